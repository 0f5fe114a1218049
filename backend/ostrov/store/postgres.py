"""PostgreSQL: held connections for the journal, and a small pool for everything else."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from typing import Final
from urllib.parse import urlsplit

from msgspec import json
from sqlalchemy import Connection, bindparam, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from ostrov.store import notices
from ostrov.store.connections import DRIVER_ERRORS, Connections
from ostrov.store.database import Database, T, Work
from ostrov.store.errors import CannotOpen
from ostrov.store.held_statement import HeldStatement
from ostrov.store.rows import Entry, Notice, Write
from ostrov.store.schema import escape, unescape

_MAINTENANCE_LOCK = int.from_bytes(b"ostrov")
_FOR_WRITES: Final = "READ COMMITTED"
_NOTIFY = select(func.pg_notify(notices.CHANNEL, bindparam("payload")))
_TAKE_ALL_THE_TIME = "SET LOCAL idle_in_transaction_session_timeout = 0"

# One statement, so one round trip, whatever the batch's size. A process that is alone tells nobody.
# A deleted table's code comes out as NULL, which the journal refuses.
_APPEND = r"""
WITH stored AS (
    INSERT INTO journal (table_code, seq, at, sender, command_id, body)
    SELECT (SELECT code FROM tables WHERE code = entry->>0 AND deleted_at IS NULL),
        (entry->>1)::int, (entry->>2)::float8, entry->>3, entry->>4, entry->>5
    FROM jsonb_array_elements($1) AS entry
)
SELECT pg_notify($2, payload) FROM unnest(string_to_array($3, E'\n')) AS payload
WHERE EXISTS (SELECT FROM processes WHERE id <> $4)
"""
_TAILS = """
SELECT json_agg(json_build_array(place, seq, body, sender, command_id, at) ORDER BY place, seq)
FROM jsonb_array_elements($1) WITH ORDINALITY AS wanted(pair, place),
LATERAL (
    SELECT * FROM journal WHERE table_code = pair->>0 AND seq > (pair->>1)::int ORDER BY seq
) AS tail
"""
_TAIL_ROWS = json.Decoder(list[tuple[int, int, str, str | None, str | None, float]])


class Postgres(Database):
    is_shared = True

    def __init__(self, url: str) -> None:
        super().__init__()
        dsn = "postgresql://" + url.partition("://")[2]
        try:
            parts = urlsplit(dsn)
        except ValueError:
            raise CannotOpen("the PostgreSQL URL is malformed") from None
        # All that is before the last @ is left out, as an unescaped password may hold any sign.
        self.label = "PostgreSQL at " + (parts.geturl().rpartition("@")[2].partition("?")[0])
        self.process_id = secrets.token_hex(8)
        self.connections = Connections(dsn)
        self._engine = create_async_engine(
            "postgresql+psycopg://",
            async_creator=self.connections.open,
            use_native_hstore=False,
            isolation_level=_FOR_WRITES,
            pool_size=4,
            max_overflow=0,
            pool_pre_ping=True,
            hide_parameters=True,
        )
        self._writer = HeldStatement(self.connections, "writer", _APPEND, commits=True)
        self._reader = HeldStatement(self.connections, "reader", _TAILS, commits=False)

    async def read(self, work: Work[T]) -> T:
        return await self._transact(work, self.connections.patience, "AUTOCOMMIT", writing=False)

    async def _write(self, work: Work[T]) -> T:
        return await self._transact(work, self.connections.patience, _FOR_WRITES, writing=True)

    async def snapshot(self, work: Work[T]) -> T:
        return await self._transact(work, None, "REPEATABLE READ", writing=False)

    async def maintain(self, work: Work[T]) -> T:
        def alone(connection: Connection) -> T:
            connection.execute(select(func.pg_advisory_xact_lock(text(str(_MAINTENANCE_LOCK)))))
            return work(connection)

        return await self._transact(alone, None, _FOR_WRITES, writing=True)

    async def append(self, writes: Sequence[Write]) -> None:
        rows = [
            (
                escape(write.table),
                entry.seq,
                entry.at,
                escape(entry.sender),
                escape(entry.command_id),
                entry.body,
            )
            for write in writes
            for entry in write.entries
        ]
        grown = [Notice("journal", write.table, write.entries[-1].seq) for write in writes]
        payloads = "\n".join(notices.encode(self.process_id, grown))
        await self._writer.run(
            json.encode(rows), notices.CHANNEL.encode(), payloads.encode(), self.process_id.encode()
        )

    async def tails(self, wanted: Sequence[tuple[str, int]]) -> list[list[Entry]]:
        found = await self._reader.run(json.encode([(escape(code), seq) for code, seq in wanted]))
        rows = _TAIL_ROWS.decode(found.get_value(0, 0) or b"[]")
        tails: list[list[Entry]] = [[] for _ in wanted]
        for place, seq, body, sender, command_id, at in rows:
            tails[place - 1].append(Entry(seq, body, unescape(sender), unescape(command_id), at))
        return tails

    def notify(self, connection: Connection, news: Sequence[Notice]) -> None:
        for payload in notices.encode(self.process_id, news):
            connection.execute(_NOTIFY, {"payload": payload})

    def reserve_for_server(self) -> AbstractContextManager[object]:
        """Any number of servers can share it."""
        return nullcontext()

    async def close(self) -> None:
        with suppress(*DRIVER_ERRORS):
            await asyncio.wait_for(self._engine.dispose(), 1)
        self._writer.close()
        self._reader.close()
        self.connections.cut_all()

    async def _transact(self, work: Work[T], seconds: float | None, isolation: str, *, writing: bool) -> T:
        committing = False
        try:
            async with asyncio.timeout(seconds), self._borrow() as connection:
                if isolation != _FOR_WRITES:
                    await connection.execution_options(isolation_level=isolation)
                if seconds is None:
                    await connection.exec_driver_sql(_TAKE_ALL_THE_TIME)
                result = await connection.run_sync(work)
                committing = writing
                await connection.commit()
        except DRIVER_ERRORS as error:
            raise self.connections.failure(error, committing=committing) from None
        return result

    @asynccontextmanager
    async def _borrow(self) -> AsyncIterator[AsyncConnection]:
        connection = await self._engine.connect()
        try:
            yield connection
        finally:
            await asyncio.shield(_give_back(connection))


async def _give_back(connection: AsyncConnection) -> None:
    """A lost connection rolls back by itself. Its error would be logged if the borrower had timed out."""
    with suppress(*DRIVER_ERRORS):
        await connection.close()
