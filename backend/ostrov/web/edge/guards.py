"""What every request and answer passes through. A socket's messages go by untouched, and pay nothing."""

import asyncio
import json
import logging
import re
import time

from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ostrov import metrics
from ostrov.settings import Settings
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.edge.errors import refused

log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'self'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
)
# The rest mean nothing on a script or a style sheet, of which a first visit fetches a dozen.
_ASSET_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
_HEADERS = _ASSET_HEADERS | {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
}
_ASSET_PATH = re.compile(r"/assets/[\w-]+\.(js|css)")
_BODY_SECONDS = 60
_AS_PARENTHESES = bytes.maketrans(b"[]{}", b"()()")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def nests_deeper(data: bytes | str, limit: int) -> bool:
    """Whether JSON text has lists or objects more than `limit` deep, found without parsing it."""
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    if text.count("[") + text.count("{") <= limit:
        return False
    # Only whole-string operations: a loop over the brackets of one frame would hold up every table.
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = outside_strings.encode(errors="replace").translate(_AS_PARENTHESES, _NOT_BRACKETS)
    brackets += b")" * limit  # Text that is cut off may leave some open.
    for _ in range(limit):
        brackets = brackets.replace(b"()", b"")  # This takes off the innermost level.
    return b"(" in brackets


class WithoutPrefix:
    """Takes the site's path prefix off a request that has it, so a proxy may strip it or not."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        await self._app(scope, receive, send)


class Answers:
    """Adds the headers that an answer did not set itself, then counts and logs it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started = time.monotonic()

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_asset = _ASSET_PATH.fullmatch(scope["path"])
                for name, value in (_ASSET_HEADERS if is_asset else _HEADERS).items():
                    headers.setdefault(name, value)
                if scope["scheme"] != "https":
                    # Browsers ignore it over plain HTTP, and say so in the console.
                    del headers["Cross-Origin-Opener-Policy"]
                _record(scope, message["status"], time.monotonic() - started)
            await send(message)

        return await self._app(scope, receive, send_with_headers)


def _record(scope: Scope, status: int, seconds: float) -> None:
    metrics.REQUESTS.labels(status).inc()
    # The route's pattern and not the URL, which holds the code that opens a table.
    route = getattr(scope.get("route"), "path", None)
    address = scope["client"][0] if scope.get("client") else None
    log.log(
        logging.WARNING if status == 500 else logging.DEBUG,
        "request",
        extra={
            "method": scope["method"],
            "route": route,
            "status": status,
            "ms": round(seconds * 1000),
            "address": address,
        },
    )


class BodyLimits:
    """Reads an admitted request's body before any route does, and refuses one too large, deep or slow."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            body = await self._admit(scope, receive)
        except ClientDisconnect:  # It left, perhaps while it waited for its turn, so nothing is done for it.
            return None
        except Refusal as why:
            return await refused(why)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)

    async def _admit(self, scope: Scope, receive: Receive) -> bytes:
        settings = self._settings
        # A game record is a file, larger than any command, and its reader has its own words for its faults.
        is_record = scope["limit"] is limits.IMPORTS
        limit = settings.max_record_bytes if is_record else settings.max_body_bytes
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                body = await _read_body(scope, receive, limit)
        except TimeoutError:
            raise Refusal("too_slow", f"A request's body must arrive in {_BODY_SECONDS} seconds.") from None
        if not is_record and nests_deeper(body, settings.max_nesting):
            raise Refusal("too_deep", f"JSON may nest {settings.max_nesting} levels at most.")
        return body


async def _read_body(scope: Scope, receive: Receive, limit: int) -> bytes:
    body = b""

    async def read(scope: Scope, receive: Receive, _send: Send) -> None:
        nonlocal body
        body = await Request(scope, receive).body()

    async def refuse(_answer: Message) -> None:
        """In place of Starlette's answer, which has no code and does not name the limit."""
        raise Refusal("body_too_large", f"A request's body may have {limit} bytes at most.")

    await RequestBodyLimitMiddleware(read, limit)(scope, receive, refuse)
    return body
