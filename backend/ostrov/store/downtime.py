"""Spans of time in which nobody could move: at any table, or at one that was deleted."""

import time
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, delete, func, insert, select, union_all, update

from ostrov.store.catalog import CHANGED_AT
from ostrov.store.damage import LARGEST_TIME
from ostrov.store.database import Database
from ostrov.store.errors import Conflict
from ostrov.store.health import Health
from ostrov.store.schema import downtime, pulse, table_downtime, tables

Span = tuple[float, float]

_KEPT_SECONDS = 60 * 24 * 3600


class Downtime:
    """A `Conflict` here means that another process has just stored the same, so it is no error."""

    def __init__(self, database: Database, health: Health) -> None:
        self._database = database
        self._health = health

    async def pulse(self) -> None:
        """Say, durably, that a server could store a move now."""
        with suppress(Conflict):
            await self._database.write(lambda connection: _pulse(connection, time.time()))
            self._health.note_write()

    async def since_last_pulse(self) -> None:
        """Record the span from the last pulse of any process until now, and pulse."""
        with suppress(Conflict):
            await self._database.write(record_since_last_pulse)

    async def record(self, start: float, end: float) -> None:
        """A span for all tables."""
        with suppress(Conflict):
            await self._database.write(partial(_record, start=start, end=end))

    async def spans(self, table: str, after: float) -> list[Span]:
        """This table's spans that ended after that time, in order. Those that overlap come as one."""
        return _joined(await self._database.read(partial(_spans, table=table, after=after)))


def record_since_last_pulse(connection: Connection) -> None:
    # With the lock, the second of two servers that start together finds the first one's pulse.
    last = connection.scalar(select(pulse.c.at).where(pulse.c.at < LARGEST_TIME).with_for_update())
    if last is None:
        last = connection.scalar(
            select(func.max(CHANGED_AT)).select_from(tables).where(CHANGED_AT < LARGEST_TIME)
        )
    now = time.time()
    if last is not None:
        _record(connection, last, now)
    _pulse(connection, now)


def record_for_table(connection: Connection, table: str, start: float, end: float) -> None:
    if start < end:
        connection.execute(insert(table_downtime).values(table_code=table, started_at=start, ended_at=end))


def drop_old(connection: Connection) -> None:
    for spans in (downtime, table_downtime):
        connection.execute(delete(spans).where(spans.c.ended_at < time.time() - _KEPT_SECONDS))


def _pulse(connection: Connection, now: float) -> None:
    if not connection.execute(update(pulse).values(at=now)).rowcount:
        connection.execute(insert(pulse).values(id=1, at=now))


def _record(connection: Connection, start: float, end: float) -> None:
    if start < end:
        connection.execute(insert(downtime).values(started_at=start, ended_at=end))


def _spans(connection: Connection, table: str, after: float) -> list[Span]:
    everyones, own = (
        select(spans.c.started_at, spans.c.ended_at).where(
            spans.c.ended_at > after, spans.c.ended_at < LARGEST_TIME, spans.c.started_at < spans.c.ended_at
        )
        for spans in (downtime, table_downtime)
    )
    found = connection.execute(union_all(everyones, own.where(table_downtime.c.table_code == table)))
    return [(start, end) for start, end in found]


def _joined(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
