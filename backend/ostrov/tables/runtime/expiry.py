"""Deletes forgotten lobbies: those that nobody but their maker joined, and at which nothing was planned."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import NoReturn

from msgspec import DecodeError, Struct, json

from ostrov.store import Store, StoreError

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 3600
# What somebody does who only tries Ostrov out. Any other fact keeps the table, so a new one errs that way.
_TRYING_OUT = frozenset(
    {
        *("opened", "planned", "configured", "contributed", "ticket_set", "spectators_removed"),
        *("seated", "unseated", "benched", "unbenched", "restyled", "bot_level_set", "host_set", "met"),
        *("tokens_set", "claim_set", "claim_closed", "preferences_set"),
        *("said", "reacted", "phrase_said", "clock_set", "time_shifted", "reseeded"),
    }
)


class _Member(Struct):
    id: int
    bot: str | None = None


class _Fact(Struct):
    """The little that is asked of a stored fact, which every version has written alike."""

    fact: str
    member: _Member | None = None


async def sweep_hourly(store: Store, idle_seconds: float) -> NoReturn:
    while True:
        with suppress(StoreError):
            if count := await expire_lobbies(store, idle_seconds):
                log.info("lobbies expired", extra={"count": count})
            if count := await store.sweep():
                log.info("deleted tables were erased", extra={"count": count})
        await asyncio.sleep(min(_SWEEP_SECONDS, idle_seconds))


async def expire_lobbies(store: Store, idle_seconds: float) -> int:
    idle_since, count = time.time() - idle_seconds, 0
    for code in await store.idle_lobbies(idle_since):
        if await _was_only_tried_out(store, code):
            count += await store.expire_lobby(code, idle_since)
        else:
            await store.never_expire(code)
    return count


async def _was_only_tried_out(store: Store, code: str) -> bool:
    """A journal that cannot be read is kept."""
    people: set[int] = set()
    async for page in store.read_pages(code, 1):
        try:
            facts = [fact for entry in page for fact in json.decode(entry.body, type=list[_Fact])]
        except DecodeError:
            return False
        people.update(fact.member.id for fact in facts if fact.member and fact.member.bot is None)
        if len(people) > 1 or any(fact.fact not in _TRYING_OUT for fact in facts):
            return False
    return True
