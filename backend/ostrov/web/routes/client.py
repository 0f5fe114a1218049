"""Serves the built client: its files, and its one page for every path that the client routes itself."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from ostrov.web.routes import page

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


class Client:
    """Takes the requests that matched no route."""

    def __init__(self, folder: Path, not_found: ASGIApp) -> None:
        self._folder = folder
        self._files = StaticFiles(directory=folder, check_dir=False)
        self._not_found = not_found

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None
        if scope["type"] == "http" and scope["method"] in ("GET", "HEAD"):
            answer = await self._answer(Request(scope))
        await (answer or self._not_found)(scope, receive, send)

    async def _answer(self, request: Request) -> Response | None:
        path: str = request.scope["path"]
        if path == "/index.html":
            return await self._page(request, "/")
        # A chat message's full stop often sticks to a link, so a table's path always gets the page.
        has_suffix = "." in path.rpartition("/")[2] and not path.startswith("/t/")
        if has_suffix or f"{path}/".startswith(("/api/", "/assets/")):
            return await self._file(request, path) if _FILE_PATH.fullmatch(path) else None
        return await self._page(request, path)

    async def _page(self, request: Request, path: str) -> Response:
        try:
            template = (self._folder / "index.html").read_text(encoding="utf-8")
        except FileNotFoundError:
            return PlainTextResponse(_NOT_BUILT, 503)
        html = await page.render(template, request, path)
        return Response(html, media_type="text/html", headers={"Cache-Control": "no-cache"})

    async def _file(self, request: Request, path: str) -> Response | None:
        headers = {"Cache-Control": _FOR_GOOD if path.startswith("/assets/") else "no-cache"}
        copies: list[tuple[str, dict[str, str]]] = []
        if text_type := _TEXT_TYPES.get(PurePosixPath(path).suffix):
            headers |= {"Content-Type": text_type, "Vary": "Accept-Encoding"}
            accepted = _accepted_encodings(request.headers.get("accept-encoding", ""))
            copies = [(_COMPRESSED[name], {"Content-Encoding": name}) for name in accepted]
        for suffix, encoding in (*copies, ("", {})):
            with suppress(HTTPException):
                answer = await self._files.get_response(path.lstrip("/") + suffix, request.scope)
                answer.headers.update(headers | encoding)
                return answer
        return None


def _accepted_encodings(header: str) -> list[str]:
    offers = (offer.partition(";q=") for offer in header.lower().replace(" ", "").split(","))
    names = {name for name, has_weight, weight in offers if not has_weight or weight.strip("0.")}
    return [name for name in _COMPRESSED if name in names]
