"""Hears the other processes' notices, and keeps listening through any loss of the connection."""

import asyncio
import logging
from collections.abc import Callable
from typing import NoReturn

from ostrov.store import notices
from ostrov.store.connections import CONNECT_SECONDS, DRIVER_ERRORS, Session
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
    session = await database.connections.open("listener")
    try:
        await _ask(session, f"LISTEN {notices.CHANNEL}")
        if listening.is_set():
            tell(Notice("missed"))
        listening.set()
        while True:
            async for heard in session.notifies(timeout=_PING_SECONDS):
                for notice in notices.decode(database.process_id, heard.payload):
                    tell(notice)
            # A line that died silently is only found by using it.
            await _ask(session, "SELECT 1")
    finally:
        await session.close()


async def _ask(session: Session, statement: str) -> None:
    async with asyncio.timeout(CONNECT_SECONDS):
        await session.execute(statement)
