"""A table's socket: a hello, then commands one way and updates the other."""

import asyncio
from functools import partial
from typing import Any

from fastapi import APIRouter, WebSocket

from ostrov import metrics
from ostrov.engine import IllegalMove
from ostrov.tables.clocks import now_ms
from ostrov.tables.model.acts import Command
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.protocol import routing
from ostrov.tables.protocol.messages import AckMessage, PongMessage, RefusedMessage, ServerMessage
from ostrov.tables.runtime.live_table import LiveTable
from ostrov.tables.viewers.audience import Viewer
from ostrov.tables.wire.encoding import to_json
from ostrov.tables.wire.incoming import AskHint, Hello, Look, Ping
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.edge.addresses import address_of
from ostrov.web.edge.errors import as_refusal
from ostrov.web.edge.seat_limits import SeatKey
from ostrov.web.services import services_of
from ostrov.web.socket.frames import find_id, parse_frame
from ostrov.web.socket.line import SocketLine
from ostrov.web.visits import find_table

router = APIRouter()

_ACKS = metrics.COMMANDS.labels("ack")
_FOR_HOSTS = ("starter", "acting host")
_GOODBYE_SECONDS = 5


@router.websocket("/api/tables/{code}/ws")
@limits.SOCKETS
async def table_socket(websocket: WebSocket, code: str) -> None:
    await websocket.accept()
    line = SocketLine(websocket)
    reader = asyncio.create_task(_Conversation(websocket, line).hold(code))
    writer = asyncio.create_task(line.write())
    endings: list[asyncio.Future[Any]] = [reader, writer, line.ended]
    metrics.SOCKETS.inc()
    try:
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        reader.cancel()
        if line.ended.done() and line.ended.result():
            await asyncio.wait([writer], timeout=_GOODBYE_SECONDS)
    finally:
        metrics.SOCKETS.dec()
        reader.cancel()
        writer.cancel()


class _Conversation:
    """Commands are carried out beside the reading, so that a slow commit never delays a pong."""

    def __init__(self, websocket: WebSocket, line: SocketLine) -> None:
        self._websocket = websocket
        self._line = line
        self._address = address_of(websocket.scope)
        services = services_of(websocket)
        self._settings, self._registry = services.settings, services.registry
        self._addresses, self._seats = services.addresses, services.seat_limits

    async def hold(self, code: str) -> None:
        try:
            hello = await self._await_hello()
            if hello is None:
                return
            table = await find_table(self._websocket, code, hello.token or hello.ticket)
            if table.closed is not None:
                raise Refusal("unavailable")
            token_hash = None if hello.token is None else hash_token(hello.token)
            viewer = table.room.enter(self._line, token_hash, hello)
            try:
                while (frame := await self._receive()) is not None:
                    await self._hear(frame, table, viewer)
            finally:
                table.room.leave(viewer)
        except Exception as error:
            self._line.hang_up(as_refusal(error))

    async def _receive(self) -> str | bytes | None:
        """The next frame, once its turn has come, or None when the socket has closed."""
        message = await self._websocket.receive()
        if message["type"] != "websocket.receive":
            return None
        frame: str | bytes = message.get("text") or message.get("bytes") or ""
        await self._addresses.wait_to_read(self._address)
        return frame

    async def _await_hello(self) -> Hello | None:
        try:
            frame = await asyncio.wait_for(self._receive(), self._settings.hello_seconds)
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

    async def _hear(self, frame: str | bytes, table: LiveTable, viewer: Viewer) -> None:
        try:
            message = parse_frame(frame, self._settings.max_nesting)
        except Refusal as why:
            self._refuse(find_id(frame), why)
            return
        if isinstance(message, Ping):
            self._send(PongMessage(table.state.seq, now_ms()))
        elif isinstance(message, Look):
            table.room.set_looking(viewer, looking=message.looking)
        elif isinstance(message, Hello):
            self._refuse(None, Refusal("malformed", "Hello has been said already."))
        elif viewer.me.player is None:
            self._refuse(message.id, Refusal("not_seated"))
        else:
            seat, viewers = (table.code, viewer.me.player), len(table.room.audience.viewers)
            is_for_host = isinstance(message, Command) and message.needs in _FOR_HOSTS
            await self._addresses.wait_to_carry_out(self._address, viewers, is_for_host=is_for_host)
            try:
                self._seats.admit_command(seat)
            except Refusal as why:
                self._refuse(message.id, why)
            else:
                self._registry.tasks.spawn(self._answer(message, table, viewer, seat))

    async def _answer(
        self, command: Command | AskHint, table: LiveTable, viewer: Viewer, seat: SeatKey
    ) -> None:
        try:
            if isinstance(command, AskHint):
                routing.admit(table.state, table.room.attendance, viewer.token_hash, "seat")
                with self._seats.one_hint(seat):
                    self._send(await table.bots.hint(viewer.me, command.id))
            else:
                request = routing.Request(command, viewer.token_hash)
                await table.submit(request, str(seat[1]), command.id, partial(self._ack, command.id))
        except IllegalMove as illegal:
            self._refuse(command.id, illegal)
        except Exception as error:
            self._refuse(command.id, as_refusal(error))
        finally:
            self._seats.note_answer(seat)

    def _ack(self, command_id: str, seq: int) -> None:
        _ACKS.inc()
        self._send(AckMessage(command_id, seq))

    def _refuse(self, command_id: str | None, why: Refusal | IllegalMove) -> None:
        metrics.COMMANDS.labels(why.code).inc()
        self._send(RefusedMessage(command_id, why.code, why.message))

    def _send(self, message: ServerMessage) -> None:
        self._line.send(to_json(message))
