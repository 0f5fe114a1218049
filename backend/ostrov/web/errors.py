"""Every failure as a stable code and a message."""

import logging
from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from ostrov.formats import FormatError, explain
from ostrov.store import LinkSpent, StoreError, TableGone
from ostrov.tables.wire.refusals import Refusal

log = logging.getLogger(__name__)

_HTTP_CODES = {400: "malformed", 404: "not_found", 405: "method_not_allowed"}


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, TableGone):
        return Refusal("unknown_table")
    if isinstance(error, LinkSpent):
        return Refusal("bad_link")
    if isinstance(error, StoreError):
        return Refusal("unavailable")
    log.error("a command failed", exc_info=error)
    return Refusal("internal_error")


def malformed(errors: Sequence[Any]) -> Refusal:
    """From pydantic's list of errors."""
    return Refusal("malformed", explain(errors))


def refused(why: Refusal) -> Response:
    headers = {"WWW-Authenticate": "Bearer"} if why.status == 401 else None
    return JSONResponse({"code": why.code, "message": why.message}, why.status, headers)


def install_error_handlers(app: FastAPI) -> None:
    for kind in (Refusal, StoreError, RequestValidationError, FormatError, HTTPException):
        app.add_exception_handler(kind, _answer)


def _valid_unicode(text: str) -> str:
    return text.encode(errors="replace").decode()


async def _answer(_request: Request, error: Exception) -> Response:
    if isinstance(error, FormatError):
        cause = error.cause and {"name": error.cause.name, "at": _valid_unicode(error.cause.at)}
        message = _valid_unicode(error.message)
        return JSONResponse({"code": error.code, "message": message, "move": error.move, "cause": cause}, 422)
    if isinstance(error, HTTPException):
        body = {"code": _HTTP_CODES.get(error.status_code, "refused"), "message": error.detail}
        return JSONResponse(body, error.status_code, error.headers)
    if not isinstance(error, RequestValidationError):
        return refused(as_refusal(error))
    if isinstance(error.body, bytes) or error.errors()[0]["type"] == "json_invalid":
        return refused(Refusal("malformed", "The body must be valid JSON, sent as application/json."))
    return refused(malformed(error.errors()))
