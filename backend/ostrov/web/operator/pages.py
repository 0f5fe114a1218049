"""Renders the page's templates. Every value is escaped."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ostrov.web.operator.wording import Wording, language_of

if TYPE_CHECKING:
    from jinja2 import Environment

FOLDER = Path(__file__).parent
# Under the site's own `no-referrer`, a form's `Origin` would be "null", like that of a hostile page.
_HEADERS = {"Referrer-Policy": "same-origin", "Vary": "Accept-Language"}


def render(request: Request, template: str, status: int = 200, **values: object) -> Response:
    html = (
        _templates()
        .get_template(f"{template}.html")
        .render(
            say=Wording(language_of(request.headers.get("accept-language", ""))),
            site=request.app.state.settings.prefix,
            form_token=request.app.state.owner.form_token(request),
            **values,
        )
    )
    return HTMLResponse(html, status, _HEADERS)


def redirect(request: Request, below: str = "") -> Response:
    return RedirectResponse(f"{request.app.state.settings.prefix}/owner{below}", 303)


def prepare() -> None:
    """Or the first visitor, who can be anyone, would hold up every table while the templates compile."""
    for name in _templates().list_templates():
        _templates().get_template(name)


@cache
def _templates() -> "Environment":
    """Jinja is loaded here, as most servers have the page off."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(FOLDER / "templates")
    return Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
