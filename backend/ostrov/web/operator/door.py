"""What a request passes on its way to one of the operator's routes."""

import hmac
from collections.abc import Callable, Coroutine
from typing import Annotated, Any
from urllib.parse import parse_qsl

from fastapi import Depends, Request, Response
from fastapi.routing import APIRoute

from ostrov.store import StoreError, TableGone
from ostrov.web.edge.cookies import is_from_another_site
from ostrov.web.operator.pages import access_of, render, session_of
from ostrov.web.services import services_of

_FORM_BYTES = 4096


class Stopped(Exception):
    """`why` names the words that the visitor is shown."""

    def __init__(self, status: int, why: str) -> None:
        self.status = status
        self.why = why


class OperatorRoute(APIRoute):
    """It is off without a password, takes no other site's form, and answers a failure with a page."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            session = request.scope["operator"] = await access_of(request).session_of(request)
            try:
                if request.method == "POST" and is_from_another_site(request, services_of(request).settings):
                    raise Stopped(403, "foreign_form")
                return await handle(request)
            except Stopped as stopped:
                status, why = stopped.status, stopped.why
            except TableGone:
                status, why = 404, "no_table"
            except StoreError:
                status, why = 503, "database_away"
            return render(request, "stopped" if session.form_token else "sign_in", status, why=why)

        return guarded


async def _form(request: Request) -> dict[str, str]:
    if len(body := await request.body()) > _FORM_BYTES:
        raise Stopped(413, "foreign_form")
    return dict(parse_qsl(body.decode(errors="replace")))


Form = Annotated[dict[str, str], Depends(_form)]


async def require_operator(request: Request, form: Form) -> None:
    session = session_of(request)
    if session.is_in_doubt:
        raise Stopped(503, "in_doubt")
    token = session.form_token
    if token is None:
        raise Stopped(403, "signed_out")
    if request.method == "POST" and not hmac.compare_digest(form.get("token", "").encode(), token.encode()):
        raise Stopped(403, "foreign_form")
