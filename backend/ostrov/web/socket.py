"""A table's socket: a hello, then commands one way and updates the other."""

import asyncio
import json
import time
from dataclasses import asdict
from functools import partial
from typing import Any

from fastapi import APIRouter, WebSocket

from ostrov import metrics
from ostrov.engine import IllegalMove
from ostrov.tables.audience import Viewer, to_json
from ostrov.tables.decisions import routing
from ostrov.tables.hall import Hall
from ostrov.tables.live import LiveTable
from ostrov.tables.services import now_ms
from ostrov.tables.values import hash_token
from ostrov.tables.wire.commands import AskHint, Command, Hello, Ping
from ostrov.tables.wire.messages import AckMessage, PongMessage, RefusedMessage
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.errors import as_refusal
from ostrov.web.frames import find_id, parse_frame
from ostrov.web.line import SocketLine
from ostrov.web.visits import find_table

router = APIRouter()

_ACKS = metrics.COMMANDS.labels("ack")
# A browser that comes back sends again, all at once, what was not answered.
_BURST_SECONDS = 2


@router.websocket("/tables/{code}/ws")
async def table_socket(websocket: WebSocket, code: str) -> None:
    await websocket.accept()
    line = SocketLine(websocket)
    reader = asyncio.create_task(_Conversation(websocket, line).hold(code))
    endings: list[asyncio.Future[Any]] = [reader, line.hung_up]
    metrics.SOCKETS.inc()
    try:
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    finally:
        metrics.SOCKETS.dec()
        reader.cancel()
    if line.hung_up.done():
        await line.close()


class _Conversation:
    """Commands are carried out beside the reading, so that a slow commit never delays a pong."""

    def __init__(self, websocket: WebSocket, line: SocketLine) -> None:
        self._websocket = websocket
        self._line = line
        self._hall: Hall = websocket.app.state.hall
        self._settings = self._hall.house.settings
        self._burst = _BURST_SECONDS * self._settings.commands_per_second
        self._allowance = float(self._burst)
        self._counted_at = time.monotonic()
        self._unanswered = 0
        self._is_hinting = False

    async def hold(self, code: str) -> None:
        try:
            hello = await self._await_hello()
            if hello is None:
                return
            table = await find_table(self._websocket, code, hello.token)
            if table.closed is not None:
                raise Refusal("unavailable")
            token_hash = None if hello.token is None else hash_token(hello.token)
            viewer = table.room.enter(self._line, token_hash, hello)
            try:
                while (frame := await self._receive()) is not None:
                    if not self._hear(frame, table, viewer):
                        await asyncio.sleep(0)  # A flood must leave the other sockets their turn.
            finally:
                table.room.leave(viewer)
        except Exception as error:
            self._line.hang_up(as_refusal(error))

    async def _receive(self) -> str | bytes | None:
        message = await self._websocket.receive()
        if message["type"] != "websocket.receive":
            return None
        frame: str | bytes = message.get("text") or message.get("bytes") or ""
        return frame

    async def _await_hello(self) -> Hello | None:
        try:
            async with asyncio.timeout(self._settings.hello_seconds):
                frame = await self._receive()
        except TimeoutError:
            raise Refusal("no_hello") from None
        if frame is None:
            return None
        try:
            hello = parse_frame(frame, self._settings.max_nesting)
            if not isinstance(hello, Hello):
                raise Refusal("no_hello")
        except Refusal as why:
            self._refuse(find_id(frame), why)
            raise
        return hello

    def _hear(self, frame: str | bytes, table: LiveTable, viewer: Viewer) -> bool:
        """Returns whether the frame was a command that is now under way."""
        try:
            message = parse_frame(frame, self._settings.max_nesting)
        except Refusal as why:
            self._refuse(find_id(frame), why)
            return False
        if isinstance(message, Ping):
            self._line.send(to_json(PongMessage(table.state.seq, now_ms())))
        elif isinstance(message, Hello):
            self._refuse(None, Refusal("malformed", "Hello has been said already."))
        elif not self._is_within_rate():
            limit = self._settings.commands_per_second
            self._refuse(message.id, Refusal("too_fast", f"A socket may send {limit} commands a second."))
        elif viewer.me.player is None:
            self._refuse(message.id, Refusal("not_seated"))
        else:
            self._unanswered += 1
            self._hall.tasks.spawn(self._answer(message, table, viewer))
            return True
        return False

    async def _answer(self, command: Command | AskHint, table: LiveTable, viewer: Viewer) -> None:
        try:
            if isinstance(command, AskHint):
                await self._hint(command, table, viewer)
            else:
                decide = partial(routing.decide, token_hash=viewer.token_hash, command=command)
                await table.submit(decide, str(viewer.me.player), command.id, partial(self._ack, command.id))
        except IllegalMove as illegal:
            self._refuse(command.id, illegal)
        except Exception as error:
            self._refuse(command.id, as_refusal(error))
        finally:
            self._unanswered -= 1

    async def _hint(self, request: AskHint, table: LiveTable, viewer: Viewer) -> None:
        if self._is_hinting:
            raise Refusal("too_fast", "A socket may ask for one hint at a time.")
        self._is_hinting = True
        try:
            self._line.send(to_json(await table.autoplay.minds.hint(viewer.me, request.id)))
        finally:
            self._is_hinting = False

    def _ack(self, command_id: str, seq: int) -> None:
        _ACKS.inc()
        self._line.send(to_json(AckMessage(command_id, seq)))

    def _refuse(self, command_id: str | None, why: Refusal | IllegalMove) -> None:
        metrics.COMMANDS.labels(why.code).inc()
        # The standard library's writer, since the id of a malformed command may hold a lone surrogate.
        refused = RefusedMessage(command_id, why.code, why.message)
        self._line.send(json.dumps(asdict(refused), separators=(",", ":")).encode())

    def _is_within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._settings.commands_per_second
        self._allowance, self._counted_at = min(self._burst, self._allowance + earned), now
        if self._allowance < 1 or self._unanswered >= self._burst:
            return False
        self._allowance -= 1
        return True
