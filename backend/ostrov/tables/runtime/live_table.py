"""A table in memory, and the one queue through which it changes: decide, store, and only then tell."""

import asyncio
import logging
import weakref
from collections.abc import Callable, Sequence

from ostrov.engine import IllegalMove
from ostrov.store import AlreadyStored, Entry, LostRace, TableGone, Unavailable
from ostrov.tables.bots.autoplay import Autoplay
from ostrov.tables.bots.runner import BotRunner
from ostrov.tables.clocks import StepDetector, monotonic_ms, now_ms
from ostrov.tables.decisions import playing, routing
from ostrov.tables.decisions.draft import Decision, Draft, Lay
from ostrov.tables.model import journal
from ostrov.tables.model.state import TableState
from ostrov.tables.runtime.alarm import Alarm
from ostrov.tables.runtime.services import Services
from ostrov.tables.runtime.writes import write_for
from ostrov.tables.viewers import views
from ostrov.tables.viewers.other_processes import OtherProcesses
from ostrov.tables.viewers.room import Room
from ostrov.tables.wire.messages import LogEntry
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
            state, settings, services.process, others, on_attendance=self.review, on_outage=self.note_outage
        )
        # A cycle would keep a closed table in memory until the next full garbage collection.
        weak_self = weakref.proxy(self)
        self.bots = BotRunner(weak_self, store, services.workers, settings.bot_think_seconds)
        self.autoplay = Autoplay(weak_self, self.bots, services.tasks, settings.bot_pace)
        self.closed: Refusal | None = None
        self.used_at = self.written_at = monotonic_ms()
        # An asyncio lock is fair, so it is the table's queue.
        self.queue = asyncio.Lock()
        self._config, self._boards, self._tasks = services.config, services.boards, services.tasks
        self._store, self._writer = store, services.writer
        self._process_started = services.process.started
        self._alarm = Alarm()
        self._review_due = False
        self._wall_clock = StepDetector()
        # After an outage, the time that it took is charged to nobody. A load may follow one.
        self._had_outage = False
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
        decide: Decision,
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

    def review(self) -> None:
        """Somebody came or went, or a deadline passed: see what follows from it."""
        state = self.state
        # A table that was loaded only to be read is left as it is.
        is_only_read = self._is_newly_loaded and self.room.is_empty and not state.settings.slow
        if (state.clock or state.vote or state.claims or state.unmet or state.last_round_at) and not (
            is_only_read or self._review_due
        ):
            self._review_due = True
            self._tasks.spawn(self._review())
        self._set_alarm()
        self.autoplay.wake()

    def check_wall_clock(self) -> None:
        if self._wall_clock.step():
            self.review()

    def note_outage(self) -> None:
        self._had_outage = True
        self.room.tell_presence()

    def close(self, why: Refusal) -> None:
        self.closed = why
        self.room.close(why)
        self.autoplay.stop()
        self._alarm.cancel()

    def _require_service(self) -> None:
        if self.closed is not None:
            raise Refusal(self.closed.code, self.closed.message)
        if not self._writer.works:
            raise Unavailable

    async def _draft(self, decide: Decision, sender: str | None) -> Draft:
        def judge(lay: Lay) -> Draft:
            self._require_service()
            draft = Draft(self.state, now_ms(), self.room.attendance, self._config, lay)
            playing.follow_wall_clock(draft, self._wall_clock.step())
            # With players on another process, the game went on while this one did not have it.
            if self._had_outage:
                playing.excuse_outage(draft, over_for=0)
            elif self._is_newly_loaded and not self.room.others.players:
                playing.excuse_outage(draft, over_for=monotonic_ms() - self._process_started)
            decide(draft)
            routing.settle(draft)
            draft.state.count_entry(sender, draft.at)
            return draft

        return await self._boards.supply(judge)

    def _note_up_to_date(self) -> None:
        """The deadlines in the state now allow for every outage and every step of the wall clock."""
        self._had_outage = self._is_newly_loaded = False
        self._wall_clock.reset()

    async def _commit(self, draft: Draft, sender: str | None, command_id: str | None) -> None:
        try:
            await self._writer.append(write_for(self.code, self.state, draft, sender, command_id))
        except TableGone:
            self.close(Refusal("unknown_table"))
            raise Refusal("unknown_table") from None

    def _adopt(self, draft: Draft, sender: str | None) -> None:
        before, self.state = self.state, draft.state
        self.written_at = monotonic_ms()
        self._announce(before, LogEntry(draft.state.seq, draft.at, tuple(draft.events)), sender)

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

    async def _review(self) -> None:
        async with self.queue:  # Whatever comes up during this wait is covered by the same review.
            self._review_due = False
        await self.act()

    def _set_alarm(self) -> None:
        if self.closed is not None or (self.room.is_empty and not self.state.settings.slow):
            return
        state, now = self.state, now_ms() - self._wall_clock.step()
        delays = [deadline - now for deadline in state.deadlines(now)]
        if (change := self.room.attendance.next_change(state)) is not None:
            delays.append(change)
        if delays:
            self._alarm.ring_within(min(delays), self._ring)

    def _ring(self) -> None:
        self.room.tell_presence()
        self.review()
