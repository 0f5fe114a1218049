"""What the two kinds of cookie have in common: who may have them changed, and how they are set."""

from typing import Literal
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response

from ostrov.settings import Settings


def is_from_another_site(request: Request, settings: Settings) -> bool:
    """For a POST. Over plain HTTP, browsers send only `Origin`."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    ours = (request.headers.get("host"), urlsplit(settings.public_url or "").netloc or None)
    return origin is not None and origin.partition("://")[2] not in ours


class CookieJar:
    """Cookies that no script sees, and that are sent only below `path`."""

    def __init__(self, request: Request, path: str, same_site: Literal["lax", "strict"]) -> None:
        self._path = path
        self._same_site = same_site
        # The browser's own word for its scheme holds even behind a proxy that is not trusted.
        origin = request.headers.get("origin", "")
        self._is_https = request.scope["scheme"] == "https" or origin.startswith("https:")

    def put(self, response: Response, name: str, value: str, seconds: int) -> None:
        response.set_cookie(
            name,
            value,
            seconds,
            path=self._path,
            secure=self._is_https,
            httponly=True,
            samesite=self._same_site,
        )

    def remove(self, response: Response, name: str) -> None:
        self.put(response, name, "", 0)
