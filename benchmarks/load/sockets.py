"""The load generator. It is a bare protocol, since it must cost less than the relay that it saturates."""

import asyncio
import struct
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from msgspec import json

from benchmarks.load.games import SEATS, Script, token_of

_TEXT, _PING, _PONG = 1, 9, 10
_HANDSHAKE = (
    "GET /api/tables/{code}/ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: b3N0cm92LWJlbmNobWFyaw==\r\n\r\n"
)
_CONNECTING_AT_ONCE = 20
_PATIENCE_SECONDS = 120


class Socket(asyncio.Protocol):
    def __init__(self, code: str, token: str | None, hear: Callable[[bytes], None]) -> None:
        self.greeted = asyncio.get_running_loop().create_future()
        self._code, self._token, self._hear = code, token, hear
        self._buffer = b""
        self._is_upgraded = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(_HANDSHAKE.format(code=self._code).encode())

    def send(self, payload: bytes, opcode: int = _TEXT) -> None:
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 0x80 | 126, size)
        # A mask of zeros is a valid one, and the server unmasks it like any other.
        self.transport.write(bytes([0x80 | opcode]) + length + bytes(4) + payload)

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._is_upgraded and b"\r\n\r\n" in data:
            self._is_upgraded, data = True, data.partition(b"\r\n\r\n")[2]
            self.send(json.encode({"type": "hello", "token": self._token, "patches": True}))
        while self._is_upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            opcode, payload, data = data[0] & 15, data[start:end], data[end:]
            if opcode == _PING:
                self.send(payload, _PONG)
            elif not self.greeted.done():
                self.greeted.set_result(payload)
            elif opcode == _TEXT:
                self._hear(payload)
        self._buffer = data


async def open_socket(
    port: int, code: str, token: str | None, hear: Callable[[bytes], None], source: str = "127.0.0.1"
) -> Socket:
    _, socket = await asyncio.get_running_loop().create_connection(
        lambda: Socket(code, token, hear), "127.0.0.1", port, local_addr=(source, 0)
    )
    try:
        greeting = await asyncio.wait_for(socket.greeted, _PATIENCE_SECONDS)
        if b'"type":"state"' not in greeting:
            raise RuntimeError(f"the server said {greeting[:200]!r}")
    except BaseException:
        socket.transport.abort()
        raise
    return socket


@dataclass
class Party:
    """The four people of one table. `heard` has, for each of the latest moves, the ack and the updates."""

    script: Script
    sockets: list[Socket] = field(default_factory=list)
    heard: list[list[bytes]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    _missing: int = 0
    _answered: asyncio.Future[None] | None = None

    async def connect(self, ports: Sequence[int]) -> None:
        code = self.script.code
        for seat in range(SEATS):
            port = ports[seat % len(ports)]
            self.sockets.append(await open_socket(port, code, token_of(code, seat), self._listener(seat)))

    async def send(self, seat: int, frame: bytes) -> None:
        """Returns when the ack and the last viewer's update are in."""
        self._answered = asyncio.get_running_loop().create_future()
        self._missing = SEATS + 1
        self.heard.append([b""] * (SEATS + 1))
        self.sockets[seat].send(frame)
        await self._answered

    async def play(self, moves: int | None, start: float, every: float) -> None:
        """Send so many of the script's commands, or all.

        With `every`, each is timed from when it was due, so a stall counts against all that it delays.
        """
        commands, self.heard = self.script.commands[:moves], []
        self.script = replace(self.script, commands=self.script.commands[len(commands) :])
        for number, (seat, frame) in enumerate(commands):
            due = start + number * every
            if every:
                await asyncio.sleep(due - time.perf_counter())
            await self.send(seat, frame)
            if every:
                self.seconds.append(time.perf_counter() - due)

    def close(self) -> None:
        for socket in self.sockets:
            socket.transport.close()

    def _listener(self, seat: int) -> Callable[[bytes], None]:
        def hear(payload: bytes) -> None:
            if self._answered is None or self._answered.done() or b'"presence"' in payload[:20]:
                return
            if payload.endswith((b'"type":"update"}', b'"type":"ack"}')):
                self.heard[-1][0 if payload.endswith(b'"ack"}') else seat + 1] = payload
                self._missing -= 1
                if not self._missing:
                    self._answered.set_result(None)
            else:
                self._answered.set_exception(RuntimeError(f"the server said {payload[:200]!r}"))

        return hear


async def seat_parties(ports: Sequence[int], scripts: Sequence[Script]) -> list[Party]:
    parties = [Party(script) for script in scripts]
    for first in range(0, len(parties), _CONNECTING_AT_ONCE):
        await asyncio.gather(
            *(party.connect(ports) for party in parties[first : first + _CONNECTING_AT_ONCE])
        )
    return parties
