"""Serves the built client: its files, and its one page for every path that the client routes itself."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path, PurePosixPath

from fastapi import APIRouter
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from ostrov import resources
from ostrov.web.edge import limits
from ostrov.web.routes import page

router = APIRouter(include_in_schema=False)

_READING = ["GET", "HEAD"]
_NO_SCREEN = re.compile(r"^/(api|assets)(/|$)|\.[^./]*$")
# Only names like those that the build writes are looked up. None can climb out of the folder, or name a
# drive or a network path on Windows.
_FILE_PATH = re.compile(r"(/[\w-]+(\.[\w-]+)*)+", re.ASCII)
# The build writes a copy of each text file with each of these suffixes. The best comes first.
_COMPRESSED = {"br": ".br", "gzip": ".gz"}
# Spelled out, because the system's own table may be wrong, and `nosniff` makes browsers believe it.
_TEXT_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain; charset=utf-8",
}
_FOR_GOOD = "public, max-age=31536000, immutable"
_NOT_BUILT = "The client is not built. In the checkout, run: make run"


def build_id(folder: Path) -> str:
    """Changes with any change to the client, as the page names each script by its hash."""
    index = folder / "index.html"
    return hashlib.sha256(index.read_bytes() if index.is_file() else b"").hexdigest()[:12]


@router.api_route("/", methods=_READING)
@router.api_route("/index.html", methods=_READING)
@router.api_route("/t/{rest:path}", methods=_READING)  # A chat message's full stop often sticks to a link.
@limits.PAGES
async def read_page(request: Request) -> Response:
    return await _page(request)


@router.api_route("/assets/{name}", methods=_READING)
@limits.FILES
async def read_asset(request: Request) -> Response:
    return await _file(request, _FOR_GOOD)


@router.api_route("/{stem}.{suffix}", methods=_READING)
@limits.PAGES
async def read_file(request: Request) -> Response:
    """The icons, the manifest and the service worker, whose names stay from build to build."""
    return await _file(request, "no-cache")


def or_the_page(not_found: ASGIApp) -> ASGIApp:
    """For what no route takes. A path that could be one of the client's own screens gets its page."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") in _READING and not _NO_SCREEN.search(scope["path"]):
            return await (await _page(Request(scope)))(scope, receive, send)
        return await not_found(scope, receive, send)

    return answer


async def _page(request: Request) -> Response:
    try:
        template = (resources.CLIENT / "index.html").read_text(encoding="utf-8")
    except FileNotFoundError:
        return PlainTextResponse(_NOT_BUILT, 503)
    html = await page.render(template, request)
    return Response(html, media_type="text/html", headers={"Cache-Control": "no-cache"})


async def _file(request: Request, caching: str) -> Response:
    path: str = request.scope["path"]
    if not _FILE_PATH.fullmatch(path):
        raise HTTPException(404)
    files, headers = StaticFiles(directory=resources.CLIENT, check_dir=False), {"Cache-Control": caching}
    copies: list[tuple[str, dict[str, str]]] = []
    if text_type := _TEXT_TYPES.get(PurePosixPath(path).suffix):
        headers |= {"Content-Type": text_type, "Vary": "Accept-Encoding"}
        accepted = _accepted_encodings(request.headers.get("accept-encoding", ""))
        copies = [(_COMPRESSED[name], {"Content-Encoding": name}) for name in accepted]
    for suffix, encoding in (*copies, ("", {})):
        with suppress(HTTPException):
            answer = await files.get_response(path.lstrip("/") + suffix, request.scope)
            answer.headers.update(headers | encoding)
            return answer
    raise HTTPException(404)


def _accepted_encodings(header: str) -> list[str]:
    offers = (offer.partition(";q=") for offer in header.lower().replace(" ", "").split(","))
    names = {name for name, has_weight, weight in offers if not has_weight or weight.strip("0.")}
    return [name for name in _COMPRESSED if name in names]
