"""Renders the page's templates. Every value is escaped."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ostrov.tables.model.codes import printed
from ostrov.web.edge.operator_access import OperatorAccess, Session
from ostrov.web.services import services_of
from ostrov.words import Words, language_of

if TYPE_CHECKING:
    from jinja2 import Environment

FOLDER = Path(__file__).parent
# Under the site's own `no-referrer`, a form's `Origin` would be "null", like that of a hostile page.
_HEADERS = {"Referrer-Policy": "same-origin", "Vary": "Accept-Language"}


def access_of(request: Request) -> OperatorAccess:
    if (access := services_of(request).operator) is None:
        raise HTTPException(404, "The owner's page is off. OSTROV_OWNER_PASSWORD turns it on.")
    return access


def session_of(request: Request) -> Session:
    """As `OperatorRoute` found it when the request came."""
    session: Session = request.scope["operator"]
    return session


def render(request: Request, template: str, status: int = 200, **values: object) -> Response:
    html = (
        _templates()
        .get_template(f"{template}.html")
        .render(
            say=Words(language_of(request.headers.get("accept-language", ""))),
            site=services_of(request).settings.prefix,
            form_token=session_of(request).form_token,
            **values,
        )
    )
    return HTMLResponse(html, status, _HEADERS)


def redirect(request: Request, below: str = "") -> Response:
    return RedirectResponse(f"{services_of(request).settings.prefix}/owner{below}", 303)


def prepare() -> None:
    """Or the first visitor, who can be anyone, would hold up every table while the templates load."""
    for name in _templates().list_templates():
        _templates().get_template(name)


@cache
def _templates() -> "Environment":
    """Jinja is loaded here, as most servers have the page off."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    loader = FileSystemLoader(FOLDER / "templates")
    templates = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters["printed"] = printed
    return templates
