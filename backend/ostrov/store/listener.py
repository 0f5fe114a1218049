"""Hears the other processes' notices, and keeps listening through any loss of the connection."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from ostrov.store import notices
from ostrov.store.connections import CONNECT_SECONDS, DRIVER_ERRORS
from ostrov.store.postgres import Postgres
from ostrov.store.rows import Notice

log = logging.getLogger(__name__)

_PING_SECONDS = 5
_RETRY_SECONDS = 0.5


async def listen(database: Postgres, tell: Callable[[Notice], None], listening: asyncio.Event) -> NoReturn:
    while True:
        try:
            await _listen_until_cut(database, tell, listening)
        except DRIVER_ERRORS as error:
            log.debug("cannot listen for notices", extra={"reason": type(error).__name__})
        await asyncio.sleep(_RETRY_SECONDS)


async def _listen_until_cut(
    database: Postgres, tell: Callable[[Notice], None], listening: asyncio.Event
) -> None:
    def hear(_connection: object, _pid: int, _channel: str, payload: object) -> None:
        for notice in notices.decode(database.process_id, str(payload)):
            tell(notice)

    cut = asyncio.Event()
    connection = await database.connections.open("listener")
    try:
        connection.add_termination_listener(lambda _connection: cut.set())
        await asyncio.wait_for(connection.add_listener(notices.CHANNEL, hear), CONNECT_SECONDS)
        if listening.is_set():
            tell(Notice("missed"))
        listening.set()
        while not cut.is_set():
            # A line that died silently is only found by using it.
            await connection.execute("SELECT 1", timeout=CONNECT_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(cut.wait(), _PING_SECONDS)
    finally:
        connection.terminate()
