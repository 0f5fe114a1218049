"""All the tables that one process has in memory. Memory is a cache: an idle table leaves it."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NoReturn
from weakref import WeakValueDictionary

from ostrov import metrics
from ostrov.settings import Settings
from ostrov.store import Notice, Store, StoreError, Unavailable
from ostrov.tables.clocks import monotonic_ms
from ostrov.tables.features import planning
from ostrov.tables.history.archive import Archive
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.draft import Decision, Draft
from ostrov.tables.model.facts import Opened
from ostrov.tables.model.game_plan import GamePlan
from ostrov.tables.model.seed import Seed
from ostrov.tables.model.state import VISITOR, TableState
from ostrov.tables.runtime import boards
from ostrov.tables.runtime.downtime import Downtime
from ostrov.tables.runtime.live_table import LiveTable
from ostrov.tables.runtime.notifier import Notifier
from ostrov.tables.runtime.seed_folder import SeedFolder
from ostrov.tables.runtime.services import Services
from ostrov.tables.runtime.writer import JournalWriter
from ostrov.tables.shared_work import SharedWork
from ostrov.tables.tasks import Tasks
from ostrov.tables.viewers.room import ProcessInfo
from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.workers import Workers

log = logging.getLogger(__name__)

_CHECK_SECONDS = 2
_QUIET_SECONDS = 4
# A table that was used this recently may still be in use by a request.
_IN_USE_MS = 2000
_DRAIN_SECONDS = 1.5
_LOADS_AT_ONCE = 4
# A slow table waits for hours, and leaves memory soon. This is longer than a bot's pause or the timer's.
_SLOW_IDLE_MS = 15_000
_DUE_SECONDS = 1
_WAKES_AT_ONCE = 50
_WAKE_AGAIN_SECONDS = 30
# Longer than a break for supper, and far shorter than a forgotten tab stays open.
_PLAYED_ON_MS = 45 * 60_000


def request_id() -> str:
    """An id for a command that came with none, by which it is found if its commit's answer is lost."""
    return secrets.token_hex(8)


def _only_as_entry(seq: int, decide: Decision, draft: Draft) -> None:
    if draft.state.seq != seq:
        raise Refusal("stale", "Another request has made this table already.")
    decide(draft)


class TableRegistry:
    def __init__(self, store: Store, settings: Settings, build: str = "") -> None:
        self.store = store
        self.config = ServerConfig(settings, SeedFolder(settings.seeds_dir).catalog)
        self.tasks = Tasks()
        self.workers = Workers(settings.bot_processes)
        self.archive = Archive(store, self.workers, settings.review_at_once)
        self._writer = JournalWriter(store, on_change=self._storage_changed)
        self._downtime = Downtime(store, on_loss=self._note_lost_time)
        process = ProcessInfo(build, monotonic_ms(), is_storing=lambda: self._writer.works)
        self._services = Services(
            self.config, process, store, self._writer, self.tasks, self.workers, self._downtime, self.archive
        )
        self._tables: dict[str, LiveTable] = {}
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._loading: SharedWork[LiveTable] = SharedWork(_LOADS_AT_ONCE, settings.max_live_tables)
        self.notifier = Notifier(store.outbox, settings, self.tasks, self.table)
        self._loops = [
            asyncio.create_task(self._check_periodically()),
            asyncio.create_task(self._do_what_is_due()),
            asyncio.create_task(self._downtime.keep_ticking()),
        ]
        store.subscribe(self._hear)

    async def close(self) -> None:
        for loop in self._loops:
            loop.cancel()
        for table in self._tables.values():
            table.autoplay.stop()
        await self.tasks.drain(_DRAIN_SECONDS)
        for code in list(self._tables):
            self._drop(code, Refusal("unavailable", "The server is stopping."))
        self._writer.stop()
        self.archive.forget()
        self.workers.close()
        await self.notifier.close()

    async def make_plan(self, choices: planning.RuleChoices, title: str | None) -> GamePlan:
        return await boards.laid(planning.first_plan(self.config.catalog(), choices, title), self.workers)

    async def open_table(
        self, code: str, command_id: str, plan: GamePlan, seat_people: Decision, *then: Decision
    ) -> None:
        """Each decision is an entry of its own. With the same code and id, only what is missing is stored."""
        opened = Opened(plan, Seed.fresh(1))

        def open_table(draft: Draft) -> None:
            draft.record(opened)
            seat_people(draft)

        async with self._opening.setdefault(code, asyncio.Lock()):
            if await self.store.find_command(code, VISITOR, command_id) is None:
                self._require_capacity()
                table = LiveTable(code, TableState(opened.club), self._services)
            else:
                table = await self.table(code)
            await table.submit(partial(_only_as_entry, 1, open_table), VISITOR, command_id)
            for seq, decide in enumerate(then, 2):
                # With their count in the id, the steps of another request are never taken for the rest.
                step_id = f"{command_id} {seq}/{len(then)}"
                await table.submit(partial(_only_as_entry, seq, decide), VISITOR, step_id)
            if self._tables.get(code) is not table:
                # Whoever asked can work out the code, and may have had the table loaded meanwhile.
                self._drop(code, Refusal("unavailable", "The table is being loaded again."))
                self._keep(table)

    async def table(self, code: str) -> LiveTable:
        """The table as the database has it now."""
        table = self._tables.get(code)
        if table is None or table.closed is not None:
            return await self._loading.run(code, partial(self._load, code))
        table.used_at = monotonic_ms()
        if self.store.shared:
            # The visitor may come from another process, with a token or a seq that this one has yet to see.
            if not self._writer.works:
                raise Unavailable
            await table.catch_up()
        return table

    def is_played_on(self) -> bool:
        """It may be asked on any thread."""
        since = monotonic_ms() - _PLAYED_ON_MS
        return any(not each.room.is_empty and each.written_at > since for each in list(self._tables.values()))

    def look_at(self, code: str) -> None:
        """This process has written to a table's journal from outside its queue."""
        if (table := self._tables.get(code)) is not None:
            self.tasks.spawn(table.catch_up())

    async def delete(self, code: str) -> None:
        await self.store.delete_table(code)
        self._drop(code, Refusal("unknown_table"))

    async def _load(self, code: str) -> LiveTable:
        if not self._writer.works:
            raise Unavailable
        first = await self.store.load_from(code)
        if first is None:
            raise Refusal("unknown_table")
        self._require_capacity()
        entries = await self.store.read(code, first)
        try:
            if not entries or entries[0].seq != first:
                raise ValueError(f"entry {first} is missing")
            table = await asyncio.to_thread(LiveTable.load, code, entries, self._services)
        except Exception:
            log.exception("a table's journal cannot be loaded", extra={"table": code[:4]})
            raise Refusal("broken_table") from None
        await table.learn_of_downtime()
        self._require_capacity()
        # Before anyone can reach the table, so that nothing is drawn from a seed that may be known.
        await table.reseed_if_restored()
        table.used_at = monotonic_ms()
        # Kept first, so that no notice is missed from here on.
        self._keep(table)
        if self.store.shared:
            await table.catch_up()
            await table.room.look_elsewhere()
        await table.allow_for_downtime()
        return table

    def _keep(self, table: LiveTable) -> None:
        self._tables[table.code] = table
        metrics.LIVE_TABLES.set(len(self._tables))

    def _drop(self, code: str, why: Refusal) -> None:
        if (table := self._tables.pop(code, None)) is not None:
            table.close(why)
        metrics.LIVE_TABLES.set(len(self._tables))

    def _require_capacity(self) -> None:
        limit = self.config.settings.max_live_tables
        if len(self._tables) >= limit:
            self._drop_idle(_IN_USE_MS)
        if len(self._tables) >= limit:
            raise Refusal("server_full", f"The server may hold {limit} live tables.")

    def _drop_idle(self, idle_ms: float) -> None:
        for code, table in list(self._tables.items()):
            is_idle = table.is_idle(min(idle_ms, _SLOW_IDLE_MS) if table.state.settings.slow else idle_ms)
            if table.closed is not None or is_idle:
                self._drop(code, Refusal("unavailable", "The table was put away. Send it again."))

    def _hear(self, notice: Notice) -> None:
        if notice.kind == "missed":
            self.tasks.spawn(self._look_at_all())
        elif (table := self._tables.get(notice.table)) is None:
            return
        elif notice.kind == "deleted":
            self._drop(notice.table, Refusal("unknown_table"))
        elif notice.kind == "presence":
            self.tasks.spawn(table.room.look_elsewhere())
        elif notice.seq > table.state.seq:
            self.tasks.spawn(table.catch_up())

    def _storage_changed(self) -> None:
        for table in self._tables.values():
            table.room.tell_presence()
        if self._writer.works:
            self._downtime.note_recovery()
            self.tasks.spawn(self._look_at_all())

    def _note_lost_time(self, lost: int) -> None:
        for table in self._tables.values():
            table.note_lost_time(lost)

    async def _look_at_all(self) -> None:
        tables = list(self._tables.values())
        for table in tables:
            table.room.must_look_again = True
        await self._compare_heads(tables)
        for table in tables:
            table.reconsider()
        await self._look_again()

    async def _look_again(self) -> None:
        for table in list(self._tables.values()):
            if table.room.must_look_again:
                await table.room.look_elsewhere()

    async def _check_periodically(self) -> NoReturn:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            await self._check()

    async def _check(self) -> None:
        """A method of its own, so that no variable keeps a closed table alive between checks."""
        self._drop_idle(1000 * self.config.settings.idle_table_seconds)
        # A table that has just been written to was current then.
        quiet_since = monotonic_ms() - 1000 * _QUIET_SECONDS
        quiet = [table for table in self._tables.values() if table.written_at < quiet_since]
        if self._writer.works:
            await self._downtime.store()
        await self._writer.check()
        if self._writer.works:
            for table in quiet:
                if table.is_behind_time:  # The database may have failed again, just as it was told.
                    table.reconsider()
            with suppress(StoreError):
                await self._compare_heads(quiet)
                await self._look_again()

    async def _do_what_is_due(self) -> NoReturn:
        """Slow games and notifications wait in the database, where any process finds them."""
        while True:
            await asyncio.sleep(_DUE_SECONDS)
            if self._writer.works:
                with suppress(StoreError):
                    await self.notifier.send_due()
                    for code in await self.store.take_due_tables(_WAKES_AT_ONCE, _WAKE_AGAIN_SECONDS):
                        self.tasks.spawn(self._wake(code))

    async def _wake(self, code: str) -> None:
        (await self.table(code)).reconsider()

    async def _compare_heads(self, tables: Sequence[LiveTable]) -> None:
        """Make up for missed notices, and for deletions that send none."""
        known = {table.code: table.state.seq for table in tables}
        heads = await self.store.heads(known) if known else {}
        for table in tables:
            if table.code not in heads:
                self._drop(table.code, Refusal("unknown_table"))
            elif heads[table.code] > table.state.seq:
                self.tasks.spawn(table.catch_up())
            elif heads[table.code] < known[table.code]:
                # A restore or a lagging replica took its place. One more entry would leave a gap for good.
                log.error("the database has lost a table's latest entries", extra={"table": table.code[:4]})
                self.archive.forget()
                self._drop(table.code, Refusal("unavailable", "The table is being loaded again."))
