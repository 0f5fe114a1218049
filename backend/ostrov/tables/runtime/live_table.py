"""A table in memory, and the one queue through which it changes: decide, store, and only then tell."""

import asyncio
import logging
import weakref
from collections.abc import Callable, Sequence

from ostrov.engine import IllegalMove
from ostrov.store import AlreadyStored, Entry, LostRace, TableGone, Unavailable
from ostrov.tables.bots.autoplay import Autoplay
from ostrov.tables.bots.runner import BotRunner
from ostrov.tables.clocks import monotonic_ms, now_ms
from ostrov.tables.features import dice, timer
from ostrov.tables.model.draft import Decision, Draft
from ostrov.tables.model.game_plan import UnlaidPlan
from ostrov.tables.model.state import TableState
from ostrov.tables.protocol import journal, routing
from ostrov.tables.protocol.messages import LogEntry
from ostrov.tables.protocol.routing import Request
from ostrov.tables.runtime import boards
from ostrov.tables.runtime.alarm import Alarm
from ostrov.tables.runtime.downtime import Span
from ostrov.tables.runtime.services import Services
from ostrov.tables.runtime.writes import write_for
from ostrov.tables.viewers import views
from ostrov.tables.viewers.other_processes import OtherProcesses
from ostrov.tables.viewers.room import Room
from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.workers import giving_way

log = logging.getLogger(__name__)


class LiveTable:
    """Being behind the journal is always safe: the next write loses its race, and the table catches up."""

    def __init__(self, code: str, state: TableState, services: Services) -> None:
        self.code = code
        self.state = state
        settings, store = services.config.settings, services.store
        others = OtherProcesses(code, store)
        self.room = Room(
            state,
            settings,
            services.process,
            others,
            on_attendance=self.reconsider,
            on_cut_lines=self._note_cut_lines,
        )
        # A cycle would keep a closed table in memory until the next full garbage collection.
        weak_self = weakref.proxy(self)
        self.bots = BotRunner(weak_self, store, services.workers, settings.bot_think_seconds)
        self.autoplay = Autoplay(weak_self, self.bots, services.tasks, settings.bot_pace)
        self.closed: Refusal | None = None
        self.used_at = self.written_at = monotonic_ms()
        # An asyncio lock is fair, so it is the table's queue.
        self.queue = asyncio.Lock()
        self._config, self._workers, self._tasks = services.config, services.workers, services.tasks
        self._store, self._writer, self._archive = store, services.writer, services.archive
        self._downtime, self._set_back = services.downtime, services.downtime.set_back
        self._stored_downtime: list[Span] = []
        self._alarm = Alarm()
        self._is_reconsidering = False
        #: Whether time has been lost since its last draft.
        self.is_behind_time = False
        #: Whether another process went down with a player on it.
        self._were_lines_cut = False
        self._is_newly_loaded = True

    @classmethod
    def load(cls, code: str, entries: Sequence[Entry], services: Services) -> "LiveTable":
        """It runs on a thread, so it must touch nothing that the event loop can see."""
        table = cls(code, journal.blank_state(entries[0]), services)
        for stored, entry in zip(giving_way(entries), journal.replay(table.state, entries), strict=True):
            table.room.remember(entry, stored.sender)
        table.room.attendance.follow(table.state)
        return table

    @property
    def takes_commands(self) -> bool:
        return self.closed is None and self._writer.works

    async def submit(
        self,
        decide: Decision | Request,
        sender: str,
        command_id: str,
        on_stored: Callable[[int], None] = lambda seq: None,
    ) -> int:
        """Carry out somebody's command once, however often it is sent. Returns its place in the journal.

        `on_stored` is called with that place before any viewer is told.
        """
        self._require_service()
        async with self.queue:
            self.used_at = monotonic_ms()
            while True:
                try:
                    draft = await self._draft(decide, sender)
                except (Refusal, IllegalMove):
                    # It may have been judged on an old position, or be a resend of what was allowed then.
                    if await self._catch_up():
                        continue
                    seq = await self._store.find_command(self.code, sender, command_id)
                    if seq is None:
                        raise
                    on_stored(seq)
                    return seq
                try:
                    await self._commit(draft, sender, command_id)
                except LostRace:
                    if not await self._catch_up():
                        raise
                except AlreadyStored as stored:
                    on_stored(stored.seq)
                    await self._catch_up()
                    return stored.seq
                else:
                    on_stored(draft.state.seq)
                    self._adopt(draft, sender)
                    return draft.state.seq

    async def act(self, decide: Decision = lambda draft: None) -> None:
        """Make the table's own move. It is meant for this place in the journal, so a lost race drops it."""
        async with self.queue:
            draft = await self._draft(decide, None)
            if not draft.facts:
                self._note_up_to_date()
                return
            try:
                await self._commit(draft, None, None)
            except LostRace:
                await self._catch_up()
            else:
                self._adopt(draft, None)

    async def catch_up(self) -> None:
        async with self.queue:
            await self._catch_up()

    def is_idle(self, idle_ms: float) -> bool:
        """Whether nobody is at it, and nothing has happened to it for so long."""
        last_used = max(self.used_at, self.written_at, self.room.changed_at)
        return self.room.is_empty and last_used < monotonic_ms() - idle_ms and not self.queue.locked()

    def reconsider(self) -> None:
        """Somebody came or went, a deadline passed, or time was lost: see what follows from it."""
        # A table that was loaded only to be read is left as it is.
        is_unvisited = self._is_newly_loaded and self.room.is_empty
        is_only_read = is_unvisited and not timer.counts_time_unattended(self.state)
        if not (is_only_read or self._is_reconsidering) and self._may_change_by_itself():
            self._is_reconsidering = True
            self._tasks.spawn(self._reconsider())
        self._set_alarm()
        self.autoplay.wake()

    async def learn_of_downtime(self) -> None:
        self._stored_downtime = await self._downtime.stored_spans(self.code, self.state.timed_at)

    async def reseed_if_restored(self) -> None:
        """Another process may do it first, and the operator may write in between."""
        restored_seq = await self._store.restored_seq(self.code)
        while dice.has_seed_of_backup(self.state, restored_seq):
            before = self.state.seq
            await self.act(dice.reseed)
            if self.state.seq == before:
                raise Refusal("broken_table")

    async def allow_for_downtime(self) -> None:
        """Until its next entry, a table would show its deadlines as they were before."""
        if self._lost_time() and timer.counts_time_unattended(self.state):
            await self.act()

    def note_lost_time(self, lost: int) -> None:
        self.room.attendance.excuse(lost)
        self.is_behind_time = True
        self.reconsider()

    def _note_cut_lines(self) -> None:
        self._were_lines_cut = True

    def _may_change_by_itself(self) -> bool:
        state, current = self.state, self.state.current
        has_something_open = current.clock or current.kept or current.overdue or state.status != "playing"
        return bool(has_something_open or state.deadlines(state.timed_at) or self.is_behind_time)

    def close(self, why: Refusal) -> None:
        self.closed = why
        self.room.close(why)
        self.autoplay.stop()
        self._alarm.cancel()

    def _require_service(self) -> None:
        if self.closed is not None:
            raise Refusal(self.closed.why)
        if not self._writer.works:
            raise Unavailable

    async def _draft(self, decide: Decision | Request, sender: str | None) -> Draft:
        self._require_service()
        plan = None
        if isinstance(decide, Request):
            planned = decide.prepare(self.state, self.room.attendance, self._config)
            plan = await boards.laid(planned, self._workers) if isinstance(planned, UnlaidPlan) else planned
            decide = decide.decide
        draft = Draft(self.state, self._downtime.now(), self.room.attendance, self._config, plan)
        timer.allow_for_lost_time(draft, self._lost_time())
        # With players on another process, the game went on while this one did not have it.
        if self._were_lines_cut or (self._is_newly_loaded and not self.room.others.players):
            timer.stop_for_cut_lines(draft)
        decide(draft)
        routing.settle(draft)
        draft.state.count_entry(sender, draft.at)
        return draft

    def _lost_time(self) -> int:
        """What the deadlines in the state do not yet allow for."""
        set_back = self._downtime.set_back - self._set_back
        return self._downtime.lost(self.state.timed_at, self._stored_downtime) - set_back

    def _note_up_to_date(self) -> None:
        self._were_lines_cut = self._is_newly_loaded = self.is_behind_time = False
        self._set_back = self._downtime.set_back
        if self._stored_downtime:
            self._stored_downtime = [span for span in self._stored_downtime if span[1] > self.state.timed_at]

    async def _commit(self, draft: Draft, sender: str | None, command_id: str | None) -> None:
        try:
            await self._writer.append(write_for(self.code, self.state, draft, sender, command_id))
        except TableGone:
            self.close(Refusal("unknown_table"))
            raise Refusal("unknown_table") from None

    def _adopt(self, draft: Draft, sender: str | None) -> None:
        before, self.state = self.state, draft.state
        self.written_at = monotonic_ms()
        self._downtime.note_write()
        self._announce(before, LogEntry(draft.state.seq, draft.at, tuple(draft.events)), sender)
        if draft.result is not None:
            self._archive.note_result(self.code, draft.result, self.state.current.first_seq, self.state.seq)

    async def _catch_up(self) -> bool:
        """Apply what other processes have stored. Returns whether there was any."""
        entries = await self._store.read_after(self.code, self.state.seq)
        for stored in entries:
            before, self.state = self.state, self.state.copy()
            try:
                entry = next(journal.replay(self.state, [stored]))
            except Exception:
                log.exception("a table's journal cannot be followed", extra={"seq": stored.seq})
                self.close(Refusal("broken_table"))
                raise Refusal("broken_table") from None
            self._announce(before, entry, stored.sender)
        return bool(entries)

    def _announce(self, before: TableState, entry: LogEntry, sender: str | None) -> None:
        self._note_up_to_date()
        same_table = views.same_table(before, self.state)
        self.room.tell(before, self.state, entry, sender, same_table=same_table)
        self.autoplay.observe(entry)
        self._set_alarm()

    async def _reconsider(self) -> None:
        async with self.queue:  # Whatever comes up during this wait is covered too.
            self._is_reconsidering = False
        await self.act()

    def _set_alarm(self) -> None:
        if self.closed is not None or (self.room.is_empty and not self.state.settings.slow):
            return
        state, now = self.state, now_ms() - self._lost_time()
        delays = [deadline - now for deadline in state.deadlines(now)]
        if (change := self.room.attendance.next_change(state)) is not None:
            delays.append(change)
        if delays:
            self._alarm.ring_within(min(delays), self._ring)

    def _ring(self) -> None:
        self.room.tell_presence()
        self.reconsider()
