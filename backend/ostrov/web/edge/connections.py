"""Bounds on a TCP connection, which ASGI cannot set because they act before or below its messages.

uvicorn waits for ever for a request's head, and for a peer to read what it was sent. It also parses all that
has arrived in one go, which for tiny chunks or control frames holds up every table. `Connection` stands
between the transport and uvicorn's protocols, and knows both only by asyncio's interfaces.
"""

import asyncio
import math
import time
from collections import Counter
from contextlib import nullcontext
from functools import cached_property
from ipaddress import ip_address, ip_network
from typing import Any, cast

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from ostrov.settings import Settings
from ostrov.web.edge.addresses import address_of, subscriber
from ostrov.web.edge.counting import Rate, Slots

# Each may hold a request's head, and memory would grow with their number.
_MAX_CONNECTIONS = 600
_HEAD_SECONDS = 30
_UNREAD_SECONDS = 60
_READ_BYTES = 1024
# Parsing what one address sends may take this share of the time, and so many seconds without a break.
_PARSING_SHARE = 0.05
_PARSING_BURST = 0.003
# A longer parse was interrupted, by the garbage collector or by another process.
_LONGEST_PARSE = 0.005
# What a read costs besides its parsing, which is most of what a body costs that is thrown away.
_READ_SECONDS = 0.0001
_STATE_KEY = "ostrov.connection"


class ConnectionFactory:
    """Makes a process's connections for uvicorn, and has what they share."""

    def __init__(self, settings: Settings, limit_in_all: int | None = None) -> None:
        factor = settings.address_limit_factor
        self.room = limit_in_all or math.inf
        self.limit = _MAX_CONNECTIONS * max(1, factor)
        self.open: Counter[str] = Counter()
        self.parsing = Rate(_PARSING_SHARE * factor, burst=_PARSING_BURST * factor)
        self.buffer = bytearray(_READ_BYTES)
        self._proxies = [ip_network(proxy) for proxy in settings.trusted_proxies]

    def __call__(self, **options: Any) -> "Connection":
        return Connection(self, **options)

    @cached_property
    def turns(self) -> Slots:
        """Made on first use, as it cannot be pickled on the way to a worker."""
        return Slots(1)

    def address_of(self, transport: asyncio.BaseTransport) -> str | None:
        """None for a proxy, whose visitors' addresses only their requests tell."""
        peer = transport.get_extra_info("peername")
        if peer is None or any(ip_address(peer[0]) in proxy for proxy in self._proxies):
            return None
        return subscriber(peer[0])


class Connection(asyncio.BufferedProtocol):
    def __init__(self, shared: ConnectionFactory, app_state: dict[str, Any], **options: Any) -> None:
        self._shared = shared
        # uvicorn puts `app_state` into each request's scope, where `watching_requests` finds it.
        self.protocol: asyncio.Protocol = H11Protocol(app_state=app_state | {_STATE_KEY: self}, **options)
        self.wants_data = asyncio.Event()
        self.wants_data.set()
        self._is_writable = asyncio.Event()
        self._is_writable.set()
        self._requests = 0
        self._head_deadline: asyncio.TimerHandle | None = None
        self._unread_deadline: asyncio.TimerHandle | None = None
        self._delayed: asyncio.Task[None] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._peer = self._address = self._shared.address_of(transport)
        self.protocol.connection_made(cast(asyncio.Transport, _Transport(self, self._transport)))
        self._head_deadline = self._abort_after(_HEAD_SECONDS)
        self._shared.room -= 1
        if self._shared.room < 0:
            self._transport.abort()
        if self._peer is not None:
            self._shared.open[self._peer] += 1
            if self._shared.open[self._peer] > self._shared.limit:
                self._transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        for pending in (self._head_deadline, self._unread_deadline, self._delayed):
            if pending is not None:
                pending.cancel()
        self._shared.room += 1
        if self._peer is not None:
            self._shared.open[self._peer] -= 1
            if not self._shared.open[self._peer]:
                del self._shared.open[self._peer]
        self.protocol.connection_lost(error)
        del self.protocol  # It refers back to this, and a cycle would wait for the garbage collector.

    def request_began(self, address: str) -> None:
        self._requests += 1
        self._address = address
        if self._head_deadline is not None:
            self._head_deadline.cancel()

    def request_ended(self) -> None:
        self._requests -= 1
        if not self._requests and not self._transport.is_closing():
            self._address = self._peer
            self._head_deadline = self._abort_after(_HEAD_SECONDS)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._shared.buffer

    def buffer_updated(self, nbytes: int) -> None:
        data = bytes(self._shared.buffer[:nbytes])
        if self.wants_data.is_set() and self._is_writable.is_set() and not self._delay():
            self._parse(data)
        else:
            self._transport.pause_reading()
            self._delayed = asyncio.create_task(self._parse_later(data))

    def eof_received(self) -> bool | None:
        return self.protocol.eof_received()

    def pause_writing(self) -> None:
        self._is_writable.clear()
        self._unread_deadline = self._abort_after(_UNREAD_SECONDS)
        self.protocol.pause_writing()

    def resume_writing(self) -> None:
        self._is_writable.set()
        if self._unread_deadline is not None:
            self._unread_deadline.cancel()
        self.protocol.resume_writing()

    def close(self, *, is_socket: bool) -> None:
        """A transport's `close` waits until the peer has read everything, which it may never do."""
        if self._transport.is_closing():
            return
        if is_socket:
            self._transport.abort()  # The operating system still sends what it has taken.
        else:
            self._transport.close()
            if self._is_writable.is_set():
                self._unread_deadline = self._abort_after(_UNREAD_SECONDS)

    def _delay(self) -> float:
        return 0 if self._address is None else self._shared.parsing.delay(self._address, 0)

    def _parse(self, data: bytes) -> None:
        started = time.perf_counter()
        self.protocol.data_received(data)
        if self._address is not None:
            parsing = min(time.perf_counter() - started, _LONGEST_PARSE)
            self._shared.parsing.spend(self._address, parsing + _READ_SECONDS)

    async def _parse_later(self, data: bytes) -> None:
        await self.wants_data.wait()
        await self._is_writable.wait()  # A ping is answered even when the peer reads nothing.
        async with nullcontext() if self._address is None else self._shared.turns[self._address]:
            await asyncio.sleep(self._delay())
            if not self._transport.is_closing():
                self._transport.resume_reading()
                self._parse(data)

    def _abort_after(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._transport.abort)


class _Transport:
    """The transport as uvicorn sees it."""

    def __init__(self, connection: Connection, transport: asyncio.Transport) -> None:
        self._connection = connection
        self._transport = transport
        self._is_socket = False
        self.write = transport.write
        self.pause_reading = connection.wants_data.clear
        self.resume_reading = connection.wants_data.set

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def set_protocol(self, protocol: asyncio.Protocol) -> None:
        self._connection.protocol = protocol
        self._is_socket = True

    def close(self) -> None:
        self._connection.close(is_socket=self._is_socket)


def watching_requests(app: ASGIApp) -> ASGIApp:
    """Tells each connection while a request or a socket is under way on it, and whose it is."""

    async def watched(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
        connection: Connection = scope["state"].pop(_STATE_KEY)
        connection.request_began(address_of(scope))
        try:
            return await app(scope, receive, send)
        finally:
            connection.request_ended()

    return watched
