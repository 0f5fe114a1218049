"""What the server writes into the client's one page: where it lives, its build, and a link preview."""

import asyncio
import re
from contextlib import suppress
from html import escape
from urllib.parse import quote

from starlette.requests import Request

from ostrov.store import StoreError
from ostrov.tables.model.codes import read_code
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.services import services_of
from ostrov.web.visits import look
from ostrov.words import Words, language_of

_TABLE_PATH = re.compile(r"/t/([^/]+)/?")
_LOOK_UP_SECONDS = 0.5


def site_of(request: Request) -> str:
    """The address of the home page, without its last slash."""
    settings = services_of(request).settings
    return settings.public_url or f"{request.scope['scheme']}://{request.headers.get('host', '')}"


async def render(template: str, request: Request) -> str:
    settings = services_of(request).settings
    say = Words(language_of(request.headers.get("accept-language", "")))
    inviter = await _inviter(request)
    tags = (
        ("name", "ostrov-public-url", settings.public_url or ""),
        ("name", "ostrov-build", services_of(request).build),
        ("property", "og:type", "website"),
        ("property", "og:site_name", "Ostrov"),
        ("property", "og:title", say("preview.invitation", name=inviter) if inviter else "Ostrov"),
        ("property", "og:description", say("preview.description")),
        ("property", "og:url", site_of(request) + quote(request.scope["path"])),
        ("property", "og:image", f"{site_of(request)}/preview.png"),
    )
    head = f'<head><base href="{escape(settings.prefix)}/">' + "".join(
        f'<meta {kind}="{name}" content="{escape(content)}">' for kind, name, content in tags
    )
    return template.replace("<head>", head, 1)


async def _inviter(request: Request) -> str | None:
    """The first person at the table that the path names. The page is served whatever goes wrong here."""
    match = _TABLE_PATH.fullmatch(request.scope["path"])
    if match is None or read_code(match[1]) is None:
        return None
    with suppress(Refusal, StoreError, TimeoutError):
        # The preview is for whoever has only the link: it counts as a guess, and a closed table refuses it.
        visit = await asyncio.wait_for(look(request, match[1], None), _LOOK_UP_SECONDS)
        return next((member.name for member in visit.table.state.staying if not member.bot), None)
    return None
