"""Who is connected to a table through other processes.

Each process holds one lease and renews it. When it dies, whichever process first sees the lease run out
removes all that it announced. Leases go by the database's clock, the only one that all of them share.
"""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NoReturn

from sqlalchemy import Connection, Double, delete, insert, literal_column, select, update

from ostrov.store.database import Database
from ostrov.store.errors import StoreError
from ostrov.store.rows import Notice
from ostrov.store.schema import presence, processes

LEASE_SECONDS = 8.0
_RENEW_SECONDS = 2.0
_NOW = literal_column("extract(epoch FROM now())::float8", Double)
IS_ALIVE = processes.c.expires_at > _NOW


class PresenceExchange:
    """For a process that serves alone: there is no other to tell or to ask."""

    def announce(self, table: str, who: Sequence[str]) -> None:
        """Say who is connected to a table through this process. It is written in the background."""

    async def elsewhere(self, table: str) -> list[str]:
        return []


class SharedPresenceExchange(PresenceExchange):
    def __init__(self, database: Database, process_id: str, tell: Callable[[Notice], None]) -> None:
        self._database = database
        self._me = process_id
        self._tell = tell
        self._here: dict[str, list[str]] = {}
        self._unwritten: set[str] = set()
        self._changed = asyncio.Event()

    def announce(self, table: str, who: Sequence[str]) -> None:
        if self._here.get(table, []) == list(who):
            return
        if who:
            self._here[table] = list(who)
        else:
            del self._here[table]
        self._unwritten.add(table)
        self._changed.set()

    async def elsewhere(self, table: str) -> list[str]:
        query = (
            select(presence.c.who)
            .join(processes)
            .where(presence.c.table_code == table, processes.c.id != self._me, IS_ALIVE)
            .order_by(processes.c.id)
        )
        lists = await self._database.read(lambda connection: connection.scalars(query).all())
        return [someone for who in lists for someone in json.loads(who)]

    async def keep(self) -> NoReturn:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _RENEW_SECONDS)
            self._changed.clear()
            with suppress(StoreError):
                await self.renew()
            await asyncio.sleep(0.02)  # A crowd that arrives together is written together.

    async def renew(self) -> None:
        tables, self._unwritten = self._unwritten, set()
        try:
            for notice in await self._database.write(partial(self._renew, tables)):
                self._tell(notice)
        except StoreError:
            self._unwritten |= tables
            raise

    async def leave(self) -> None:
        def give_up_lease(connection: Connection) -> None:
            self._remove(connection, [self._me])

        await self._database.write(give_up_lease)

    def _renew(self, tables: set[str], connection: Connection) -> list[Notice]:
        """Returns what this process itself should be told."""
        own_news = []
        lease = {"expires_at": _NOW + LEASE_SECONDS}
        if not connection.execute(update(processes).where(processes.c.id == self._me).values(lease)).rowcount:
            # Our lease ran out, so another process removed our rows and may have stopped sending notices.
            connection.execute(insert(processes).values(id=self._me, **lease))
            tables = tables | self._here.keys()
            own_news.append(Notice("missed"))
        if tables:
            self._write(connection, tables)
        run_out = select(processes.c.id).where(processes.c.expires_at < _NOW)
        if dead := connection.scalars(run_out.with_for_update(skip_locked=True)).all():
            own_news += self._remove(connection, dead)
        return own_news

    def _write(self, connection: Connection, tables: set[str]) -> None:
        connection.execute(
            delete(presence).where(presence.c.process_id == self._me, presence.c.table_code.in_(tables))
        )
        rows = [
            {"table_code": table, "process_id": self._me, "who": json.dumps(self._here[table])}
            for table in tables & self._here.keys()
        ]
        if rows:
            connection.execute(insert(presence), rows)
        self._database.notify(connection, [Notice("presence", table) for table in tables])

    def _remove(self, connection: Connection, process_ids: Sequence[str]) -> list[Notice]:
        theirs = select(presence.c.table_code).where(presence.c.process_id.in_(process_ids)).distinct()
        news = [Notice("presence", table) for table in connection.scalars(theirs)]
        connection.execute(delete(processes).where(processes.c.id.in_(process_ids)))
        self._database.notify(connection, news)
        return news
