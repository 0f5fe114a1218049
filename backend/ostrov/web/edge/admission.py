"""Counts each request and socket against its address's limits, before a body or a journal is read."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from ostrov.settings import Settings
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.edge.addresses import address_of
from ostrov.web.edge.counting import Rate, Slots
from ostrov.web.edge.errors import refused, turn_away

log = logging.getLogger(__name__)

_WAIT_SECONDS = 20
# Requests that start together hold up every table together, so only a few may.
_BURST_SECONDS = 0.02


class _Counter:
    """One limit, counted for every address."""

    def __init__(self, limit: limits.Limit) -> None:
        self._limit = limit
        self._minute = Rate(limit.per_minute, 60)
        self._second = Rate(limit.per_second, burst=max(1, limit.per_second * _BURST_SECONDS))
        self._slots = Slots(limit.at_once)

    @asynccontextmanager
    async def admit(self, address: str, *, is_socket: bool) -> AsyncIterator[None]:
        limit, slots = self._limit, self._slots[address]
        if not self._minute.take(address):
            raise Refusal("too_fast", f"One address may make {limit.per_minute} such requests a minute.")
        if is_socket and slots.locked():
            raise Refusal("too_many_sockets", f"One address may have {limit.at_once} sockets.")
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                await slots.acquire()
        except TimeoutError:
            raise Refusal(
                "too_fast", f"One address may make {limit.at_once} such requests at once."
            ) from None
        try:
            # Spaced out last, or those that queued behind a slow request would all start together.
            await self._second.wait(address)
            yield
        finally:
            slots.release()


class Admission:
    def __init__(self, app: ASGIApp, settings: Settings, limit_of: Callable[[Scope], limits.Limit]) -> None:
        self._app = app
        self._limit_of = limit_of
        factor = settings.address_limit_factor
        self._counter = cache(lambda limit: _Counter(limit.times(factor)))
        self._warnings = Rate(1, 60)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        is_socket = scope["type"] == "websocket"
        limit = scope["limit"] = self._limit_of(scope)
        async with AsyncExitStack() as admitted:
            try:
                counter = self._counter(limit)
                await admitted.enter_async_context(counter.admit(address_of(scope), is_socket=is_socket))
            except Refusal as why:
                return await self._refuse(why, limit, scope, receive, send)
            return await self._app(scope, receive, send)

    async def _refuse(
        self, why: Refusal, limit: limits.Limit, scope: Scope, receive: Receive, send: Send
    ) -> None:
        address = address_of(scope)
        if self._warnings.take(address):
            log.warning("an address is past a limit", extra={"address": address, "limit": limit.name})
        if scope["type"] == "websocket":
            await turn_away(WebSocket(scope, receive, send), why)
        else:
            await refused(why)(scope, receive, send)
