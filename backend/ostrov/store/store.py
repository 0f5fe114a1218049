"""Everything that the rest of Ostrov asks of the database."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Self, cast

from sqlalchemy import Connection

from ostrov import metrics
from ostrov.store import catalog, challenges, deletion, downtime, journal, links, reviews, waking
from ostrov.store.batches import Batches
from ostrov.store.database import Database, Work
from ostrov.store.errors import (
    CannotOpen,
    Conflict,
    LinkSpent,
    OutcomeUnknown,
    StoreError,
    TableGone,
    Unavailable,
)
from ostrov.store.group_commit import commit_together
from ostrov.store.health import Health
from ostrov.store.migrate import migrate
from ostrov.store.outbox import Outbox
from ostrov.store.presence import PresenceExchange, SharedPresenceExchange
from ostrov.store.rows import Entry, GameRow, LinkKind, LinkRow, Notice, SeatRow, TableRow, Write
from ostrov.store.sharing import Sharing
from ostrov.store.urls import connect

if TYPE_CHECKING:
    from ostrov.store.postgres import Postgres

_GOODBYE_SECONDS = 1
_LISTEN_SECONDS = 15
_PAGE_ENTRIES = 250


class Store:
    """Tables' journals in one database. Any call may raise `Unavailable`, and any write `OutcomeUnknown`."""

    def __init__(self, database: Database) -> None:
        self._health = Health(database)
        self.downtime = downtime.Downtime(database, self._health)
        self.presence = PresenceExchange()
        self.outbox = Outbox(database)
        self.sharing = Sharing(database)
        self.shared = database.is_shared
        self._database = database
        self._commits: Batches[Write, None] = Batches(partial(commit_together, database))
        self._tails: Batches[tuple[str, int], list[Entry]] = Batches(database.tails)
        self._subscribers: list[Callable[[Notice], None]] = []
        self._background: list[asyncio.Task[None]] = []

    @classmethod
    async def open(
        cls,
        url: str,
        *,
        serving: bool = True,
        before_migration: Callable[[Database], Awaitable[None]] | None = None,
    ) -> Self:
        """Connect and migrate, or raise `CannotOpen`. Only a store that is `serving` hears notices."""
        database = connect(url)
        store = cls(database)
        try:
            await migrate(database, before_migration)
            if serving and database.is_shared:
                await store._join_other_processes(cast("Postgres", database))
        except (StoreError, TimeoutError) as error:
            await store.close()
            raise CannotOpen(f"cannot use the database ({database.label}): {error}") from None
        return store

    async def close(self) -> None:
        self._health.stop()
        for task in self._background:
            task.cancel()
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await asyncio.gather(*self._background, return_exceptions=True)
                await self._commits.finish()
                if isinstance(self.presence, SharedPresenceExchange):
                    await self.presence.leave()
        await self._database.close()

    async def healthy(self) -> bool:
        return await self._health.check()

    async def has_challenge(self, secret: str) -> bool:
        return await self._database.read(partial(challenges.is_left, secret=secret))

    def subscribe(self, callback: Callable[[Notice], None]) -> None:
        """Be told of other processes' changes, and of expiry. A notice can be missed: see `heads`."""
        self._subscribers.append(callback)

    # The journal

    async def append(self, write: Write) -> None:
        """Return once the write is durable, or raise the `Conflict` that says why it cannot be."""
        try:
            if write.only_entries:
                await self._commits.submit(write)
            else:
                await self._database.write(partial(self._append_with_rows, write))
        except LinkSpent:
            raise
        except Conflict:
            raise await self._database.read(partial(journal.explain_conflict, write=write)) from None
        except (Unavailable, OutcomeUnknown) as error:
            metrics.FAILED_WRITES.labels(type(error).__name__).inc()
            self._health.note_failure(error)
            raise
        self._health.note_write()

    async def load_from(self, table: str) -> int | None:
        """The seq at which loading a table begins, or None if there is no such table."""
        return await self._database.read(partial(journal.load_from, table=table))

    async def restored_seq(self, table: str) -> int | None:
        """The last seq that came out of a backup. If it is the table's last, nothing was stored since."""
        return await self._database.read(partial(journal.restored_seq, table=table))

    async def load(self, table: str) -> list[Entry]:
        """The entries from the table's `load_from` on. There are none if there is no such table."""
        first = await self.load_from(table)
        return [] if first is None else await self.read(table, first)

    async def read(self, table: str, first: int, last: int | None = None) -> list[Entry]:
        return [entry async for page in self.read_pages(table, first, last) for entry in page]

    async def read_pages(self, table: str, first: int, last: int | None = None) -> AsyncIterator[list[Entry]]:
        """Each page is a query of its own, so a long journal keeps no other reader waiting."""
        read = partial(journal.read, table=table, last=last, limit=_PAGE_ENTRIES)
        while page := await self._database.read(partial(read, first=first)):
            yield page
            if len(page) < _PAGE_ENTRIES:
                return
            first = page[-1].seq + 1

    async def read_after(self, table: str, seq: int) -> list[Entry]:
        """What other processes have added. Tables that ask together share one query."""
        return await self._tails.submit((table, seq))

    async def find_command(self, table: str, sender: str, command_id: str) -> int | None:
        return await self._database.read(
            partial(journal.find_command, table=table, sender=sender, command_id=command_id)
        )

    async def heads(self, tables: Iterable[str]) -> dict[str, int]:
        """The last seq of each of these tables that still exists."""
        return await self._database.read(partial(journal.heads, codes=list(tables)))

    async def take_due_tables(self, most: int, again_seconds: float) -> list[str]:
        """The codes of tables whose `Write.wake` has come. Only one process gets each."""
        if not await self._database.read(waking.is_any_due):
            return []
        return await self._database.write(partial(waking.take_due, most=most, again_seconds=again_seconds))

    # Look-ups and removal

    async def seats(self, table: str) -> list[SeatRow]:
        return await self._database.read(partial(catalog.seats_of, table=table))

    async def games(self, table: str) -> list[GameRow]:
        return await self._database.read(partial(catalog.games_of, table=table))

    async def game(self, table: str, number: int) -> GameRow | None:
        found = await self._database.read(partial(catalog.games_of, table=table, number=number))
        return found[0] if found else None

    async def start_of_game_at(self, table: str, seq: int) -> int | None:
        """The first seq of the last game that had begun by `seq`."""
        return await self._database.read(partial(catalog.start_of_game_at, table=table, seq=seq))

    async def tables(self, *, deleted: bool = False) -> list[TableRow]:
        return await self._database.snapshot(partial(catalog.all_tables, deleted=deleted))

    async def table(self, table: str) -> TableRow | None:
        return await self._database.snapshot(partial(catalog.one_table, table=table))

    async def is_empty(self) -> bool:
        return not await self._database.read(catalog.has_any_table)

    async def delete_table(self, table: str) -> bool:
        """Hide a table, until `restore_table` brings it back or `sweep` erases it."""
        return bool(await self._delete(partial(deletion.delete_table, table=table)))

    async def restore_table(self, table: str) -> bool:
        return await self._database.write(partial(deletion.restore_table, table=table))

    async def erase_table(self, table: str) -> bool:
        """Remove a table for good, whether it is deleted or not."""
        found = await self._delete(partial(deletion.begin_erasing, table=table))
        await self._erase_marked()
        return bool(found)

    async def sweep(self) -> int:
        """Remove old links, old downtime, and the tables that were deleted long ago, which it counts."""
        await self._database.write(links.drop_expired)
        await self._database.write(downtime.drop_old)
        count = 0
        while marked := await self._database.write(deletion.expire_deleted):
            count += len(marked)
        await self._erase_marked()
        return count

    async def idle_lobbies(self, idle_since: float) -> list[str]:
        """The tables that never had a game, and were neither changed nor restored since that time."""
        return await self._database.read(partial(deletion.idle_lobbies, idle_since=idle_since))

    async def expire_lobby(self, table: str, idle_since: float) -> bool:
        """Delete a table, if it is still among the `idle_lobbies`."""
        news = await self._delete(partial(deletion.expire_lobby, table=table, idle_since=idle_since))
        for notice in news:
            self._tell(notice)
        return bool(news)

    async def never_expire(self, table: str) -> None:
        """Leave a table out of `idle_lobbies` for good."""
        await self._database.write(partial(deletion.never_expire, table=table))

    # Reviews

    async def review(self, table: str, number: int, reviewer: str) -> str | None:
        return await self._database.read(
            partial(reviews.body_of, table=table, number=number, reviewer=reviewer)
        )

    async def review_summaries(self, table: str, reviewer: str) -> dict[int, str]:
        return await self._database.read(partial(reviews.summaries_of, table=table, reviewer=reviewer))

    async def keep_review(self, table: str, number: int, reviewer: str, body: str, summary: str) -> None:
        """Nothing is kept if its game has gone, or another process was quicker."""
        with suppress(Conflict):
            await self._database.write(lambda to: reviews.keep(to, table, number, reviewer, body, summary))

    # One-time links

    async def create_link(
        self, table: str, player: str, lifetime_seconds: float, kind: LinkKind = "device"
    ) -> str:
        try:
            return await self._database.write(
                partial(
                    links.create, table=table, player=player, lifetime_seconds=lifetime_seconds, kind=kind
                )
            )
        except Conflict:
            raise TableGone from None

    async def find_link(self, table: str, code: str) -> LinkRow | None:
        """Whose seat a link opens, and who made it. `Write.spends_link` uses it up."""
        return await self._database.read(partial(links.find, table=table, code=code))

    async def _join_other_processes(self, database: "Postgres") -> None:
        from ostrov.store.listener import listen

        self.presence = presence = SharedPresenceExchange(database, database.process_id, self._tell)
        listening = asyncio.Event()
        await presence.renew()
        self._background += [
            asyncio.create_task(presence.keep()),
            asyncio.create_task(listen(database, self._tell, listening)),
        ]
        await asyncio.wait_for(listening.wait(), _LISTEN_SECONDS)

    def _append_with_rows(self, write: Write, connection: Connection) -> None:
        journal.insert_with_rows(connection, write)
        self._database.notify(connection, [Notice("journal", write.table, write.entries[-1].seq)])

    async def _delete(self, delete: Work[list[str]]) -> list[Notice]:
        def delete_and_notify(connection: Connection) -> list[Notice]:
            news = [Notice("deleted", table) for table in delete(connection)]
            self._database.notify(connection, news)
            return news

        return await self._database.write(delete_and_notify)

    async def _erase_marked(self) -> None:
        """This also finishes an erasing that a crash interrupted."""
        while await self._database.write(deletion.erase_some):
            pass

    def _tell(self, notice: Notice) -> None:
        # Through the loop, so that a subscriber's error cannot end the listener.
        for callback in self._subscribers:
            asyncio.get_running_loop().call_soon(callback, notice)
