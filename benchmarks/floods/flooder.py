"""The ways in which one client can flood a server. It only ever dials the benchmark's own, on loopback."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import Any

from msgspec import json

from benchmarks.floods.targets import Target
from benchmarks.load.sockets import Socket, open_socket

CONNECTIONS = 150
_COMMANDS_AT_ONCE = 12
_CROWD = 64
_LENGTH = re.compile(rb"content-length: (\d+)")
_CODE = re.compile(rb'"code":"(\w+)"')
_DROPPED = (OSError, asyncio.IncompleteReadError)


def head(method: str, path: str, *headers: str) -> bytes:
    return "\r\n".join((f"{method} {path} HTTP/1.1", "Host: ostrov", *headers, "", "")).encode()


def request(method: str, path: str, token: str | None = None, body: Any = None) -> bytes:
    data = b"" if body is None else body if isinstance(body, bytes) else json.encode(body)
    headers = ["Content-Type: application/json", "Accept-Encoding: gzip", f"Content-Length: {len(data)}"]
    return head(method, path, *headers, *([f"Authorization: Bearer {token}"] if token else [])) + data


class Flooder:
    """Each method that floods goes on until it is cancelled. `outcomes` counts what the server said."""

    def __init__(self, port: int, address: str) -> None:
        self.port = port
        self.address = address
        self.outcomes: Counter[str] = Counter()
        self._transports: list[asyncio.WriteTransport] = []
        self._writers: list[asyncio.StreamWriter] = []  # One that nobody holds closes its connection.

    def hang_up(self) -> None:
        for transport in self._transports:
            transport.abort()

    async def gather_crowd(self, table: Target) -> None:
        """Spectators, who make each change cost more. They have addresses of their own, to come quickly."""
        for n in range(_CROWD):
            socket = await open_socket(self.port, table.code, None, lambda _: None, f"127.0.2.{n + 1}")
            self._transports.append(socket.transport)

    async def ask(self, data: bytes) -> bytes:
        reader, writer = await self._connect()
        writer.write(data)
        return await self._read_answer(reader)

    async def requests(self, make: Callable[[], bytes], pipelined: int = 1) -> None:
        async def keep_asking() -> None:
            while True:
                with suppress(*_DROPPED):
                    reader, writer = await self._connect()
                    while True:
                        writer.write(make() * pipelined)
                        for _ in range(pipelined):
                            await self._read_answer(reader)

        await asyncio.gather(*(keep_asking() for _ in range(CONNECTIONS)))

    async def send_and_stall(self, data: bytes, connections: int = CONNECTIONS) -> None:
        """Send this on many connections, and read nothing."""
        for _ in range(connections):
            _, writer = await self._connect()
            writer.transport.pause_reading()  # type: ignore[attr-defined]
            writer.write(data)
            self.outcomes["sent"] += 1
        await asyncio.Future()

    async def connect_and_leave(self) -> None:
        while True:
            _, writer = await asyncio.open_connection("127.0.0.1", self.port, local_addr=(self.address, 0))
            writer.transport.abort()
            self.outcomes["connected"] += 1

    async def come_and_go(self, table: Target) -> None:
        async def keep_coming(token: str) -> None:
            while True:
                try:
                    (await self.socket(table, token)).transport.abort()
                    self.outcomes["state"] += 1
                except RuntimeError:
                    self.outcomes["bye"] += 1

        await asyncio.gather(*(keep_coming(table.tokens[n % len(table.tokens)]) for n in range(CONNECTIONS)))

    async def frames(self, table: Target, payload: bytes, opcode: int = 1, *, reading: bool = True) -> None:
        """Send the same frame on many sockets, without waiting for answers."""

        async def keep_sending(token: str) -> None:
            socket = await self.socket(table, token, lambda _: self.outcomes.update(["answered"]))
            if not reading:
                socket.transport.pause_reading()
            for _ in range(100_000 // (len(payload) + 6) + 3):  # Far more than is read during one flood.
                socket.send(payload, opcode)
                self.outcomes["sent"] += 1

        await asyncio.gather(*(keep_sending(token) for token in table.tokens * 5))
        await asyncio.Future()

    async def commands(self, table: Target, commands: Iterator[dict[str, Any]]) -> None:
        """Send them a dozen at a time, and keep just under the seat's rate, so that few are wasted."""
        answers: asyncio.Queue[str] = asyncio.Queue()

        def hear(text: bytes) -> None:
            if text.startswith(b'{"id"') or text.endswith(b'"bye"}'):
                answers.put_nowait(code[1].decode() if (code := _CODE.search(text)) else "ack")

        socket, ids = await self.socket(table, table.tokens[0], hear), count()
        while batch := list(islice(commands, _COMMANDS_AT_ONCE)):
            for command in batch:
                socket.send(json.encode(command | {"id": str(next(ids))}))
            for _ in batch:
                self.outcomes[outcome := await answers.get()] += 1
            if outcome == "too_fast":
                await asyncio.sleep(0.3)

    async def socket(
        self, table: Target, token: str | None, hear: Callable[[bytes], None] = lambda _: None
    ) -> Socket:
        socket = await open_socket(self.port, table.code, token, hear, self.address)
        self._transports.append(socket.transport)
        return socket

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, local_addr=(self.address, 0))
        self._transports.append(writer.transport)
        self._writers.append(writer)
        return reader, writer

    async def _read_answer(self, reader: asyncio.StreamReader) -> bytes:
        answer = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(length[1]) if (length := _LENGTH.search(answer)) else 0)
        code = None if answer[9:10] == b"2" else _CODE.search(body)
        self.outcomes[(code[1] if code else answer[9:12]).decode()] += 1
        return body
