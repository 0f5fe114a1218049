"""Every failure as a stable code and a message."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket, WebSocketDisconnect

from ostrov.formats import FormatError, explain
from ostrov.store import LinkSpent, StoreError, TableGone
from ostrov.tables.protocol.messages import ByeMessage
from ostrov.tables.wire.encoding import to_json
from ostrov.tables.wire.refusals import Refusal

log = logging.getLogger(__name__)

_HTTP_CODES = {400: "malformed", 404: "not_found", 405: "method_not_allowed"}
_POLICY_VIOLATION = 1008
_TRY_AGAIN_LATER = 1013
# What a send raises once the peer has gone, by ASGI's and Starlette's conventions.
GONE = (WebSocketDisconnect, RuntimeError)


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


async def turn_away(websocket: WebSocket, why: Refusal) -> None:
    """The socket is accepted first, because a browser is not told why a handshake was refused."""
    try:
        await websocket.accept()
        await say_bye(websocket, why)
    except GONE:
        await asyncio.sleep(0)  # uvicorn learns in the next turn that it left, and until then logs an error.


async def say_bye(websocket: WebSocket, why: Refusal) -> None:
    await websocket.send_text(to_json(ByeMessage.of(why)).decode())
    await websocket.close(_TRY_AGAIN_LATER if why.status in (408, 429, 503) else _POLICY_VIOLATION)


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
