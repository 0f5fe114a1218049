"""Lets sockets in at a table, and tells them what happens there."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from ostrov.settings import Settings
from ostrov.store import StoreError
from ostrov.tables.clocks import monotonic_ms, now_ms
from ostrov.tables.features.claims import identify
from ostrov.tables.features.devices import WAY_BACK_MS
from ostrov.tables.features.door import DoorNews
from ostrov.tables.features.seating import SeatNews
from ostrov.tables.model.attendance import Attendance
from ostrov.tables.model.state import TableState, player_of
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.protocol.messages import LogEntry
from ostrov.tables.viewers.audience import Audience, Line, Viewer
from ostrov.tables.viewers.other_processes import OtherProcesses
from ostrov.tables.viewers.places import count_sockets, require_place
from ostrov.tables.viewers.recent_log import RecentLog
from ostrov.tables.viewers.waiting import WaitingList, must_wait
from ostrov.tables.wire.incoming import Hello
from ostrov.tables.wire.parts import Presence
from ostrov.tables.wire.refusals import Displaced, Refusal


@dataclass(frozen=True, slots=True)
class ProcessInfo:
    """`build` is the client's, and `started` is on the monotonic clock."""

    build: str
    started: int
    is_storing: Callable[[], bool]


class Room:
    def __init__(
        self,
        state: TableState,
        settings: Settings,
        process: ProcessInfo,
        others: OtherProcesses,
        on_attendance: Callable[[], None],
        on_cut_lines: Callable[[], None],
    ) -> None:
        self.attendance = Attendance(settings, known_since=process.started)
        self.audience = Audience()
        self.others = others
        self.changed_at = 0
        #: Whether news of who is connected through other processes may have been lost.
        self.must_look_again = False
        self._waiting = WaitingList()
        self._state = state
        self._settings = settings
        self._process = process
        self._on_attendance = on_attendance
        self._on_cut_lines = on_cut_lines
        self._log = RecentLog()
        self._looking = asyncio.Lock()
        self._is_closed = False
        self._offer_deadline: int | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.audience or self._waiting.viewers)

    def enter(self, line: Line, token_hash: str | None, hello: Hello) -> Viewer:
        state = self._state
        if token_hash is not None and (former := state.former_holder(token_hash, now_ms())):
            # The way back to the host's seat can outlast its week, and then has no known end.
            until = former[1].until
            raise Displaced(regain_until=until if until > now_ms() else now_ms() + WAY_BACK_MS)
        beside = {each: state.player_with(each) for each in map(hash_token, hello.beside or ())}
        viewer = Viewer(
            line, token_hash, identify(state, token_hash), bool(hello.screen), bool(hello.patches), beside
        )
        if token_hash is None and not viewer.players and not state.admits(hello.ticket):
            raise Refusal("table_closed")
        require_place(viewer, self.attendance.sockets, self._settings)
        if must_wait(viewer, state):
            self._waiting.add(viewer, state, now_ms())
            self._count()
            return viewer
        self.audience.add(viewer, state)
        self._count(newcomer=viewer)
        # A client that is ahead of the journal has met a restored backup, and needs the whole log.
        self._tell_state(viewer, hello.since if hello.since is not None and hello.since <= state.seq else 0)
        return viewer

    def leave(self, viewer: Viewer) -> None:
        self.audience.remove(viewer)
        self._waiting.remove(viewer)
        self._count()

    def set_looking(self, viewer: Viewer, *, looking: bool) -> None:
        if viewer.is_looking != looking and viewer.players:
            viewer.is_looking = looking
            self._count()

    def close(self, why: Refusal) -> None:
        for viewer in self.audience.viewers:
            self.audience.dismiss(viewer, why)
        for viewer in self._waiting.viewers:
            viewer.line.hang_up(why)
        self._is_closed = True
        self._on_attendance = self._on_cut_lines = lambda: None  # They refer back to the table.
        self.others.withdraw()

    async def look_elsewhere(self) -> None:
        """Learn who is connected through other processes."""
        async with self._looking:
            try:
                was_anyone_cut_off = await self.others.ask(self.attendance, self._state.roster)
            except StoreError:
                self.must_look_again = True
                raise
            self.must_look_again = False
        if was_anyone_cut_off:
            self._on_cut_lines()
        self.tell_presence()
        self._on_attendance()

    def remember(self, entry: LogEntry, sender: str | None) -> None:
        self._log.add(entry, self._state.current.first_seq)
        if (player := player_of(sender)) is not None:
            self.attendance.saw(player, ago=now_ms() - entry.at)
        elif sender is not None:
            for event in entry.events:
                if isinstance(event, SeatNews) and event.type in ("joined", "enrolled"):
                    self.attendance.saw(event.who.id, ago=now_ms() - entry.at)

    def tell(
        self, before: TableState, state: TableState, entry: LogEntry, sender: str | None, *, same_table: bool
    ) -> None:
        self._state = state
        self.remember(entry, sender)
        was_anyone_idle = self.attendance.is_anyone_idle()
        self.attendance.follow(state, before, player_of(sender), told=bool(entry.events))
        if self.is_empty:
            return
        # They go first, since this update may hold the table's new ticket.
        for event in entry.events:
            if type(event) is DoorNews:
                self._remove_spectators(keep_screens=event.kept_screens)
        if same_table:
            self.audience.tell_update(state, entry, same_table=True)
        else:
            self._tell_table_changed(before, state, entry)
        if was_anyone_idle or state.settings.slow or before.settings.slow:
            self.tell_presence()

    def tell_presence(self, newcomer: Viewer | None = None) -> None:
        if self.audience:
            self.audience.tell_presence(self._presence(), newcomer)

    def tell_offer_deadline(self, deadline: int | None) -> None:
        self._offer_deadline = deadline
        self.tell_presence()

    def _tell_table_changed(self, before: TableState, state: TableState, entry: LogEntry) -> None:
        back_in_lobby = state.game is None and before.game is not None
        restarted = self.audience.regroup(state, start_over=back_in_lobby)
        for viewer in self.audience.viewers:  # The table may just have been closed.
            if must_wait(viewer, state):
                self.audience.remove(viewer)
                self._waiting.add(viewer, state, now_ms())
        restarted += self._waiting.follow(state, now_ms())
        self.audience.tell_update(state, entry, same_table=False)
        for viewer in restarted:
            self.audience.add(viewer, state)
        if state.club is not before.club:
            self._count()
        for viewer in restarted:
            self._tell_state(viewer, 0)

    def _remove_spectators(self, *, keep_screens: bool) -> None:
        for viewer in self.audience.viewers:
            if viewer.is_spectator and not (keep_screens and viewer.is_screen):
                self.audience.dismiss(viewer, Refusal("spectators_removed"))

    def _presence(self) -> Presence:
        presence = self.attendance.presence(self._state, storing=self._process.is_storing())
        return replace(presence, offer_deadline=self._offer_deadline)

    def _tell_state(self, viewer: Viewer, since: int) -> None:
        page = self._log.page(self._state.seat_in_game(viewer.me), since)
        self.audience.tell_state(viewer, self._state, page, self._presence(), now_ms(), self._process.build)

    def _count(self, newcomer: Viewer | None = None) -> None:
        if self._is_closed:
            return
        self.changed_at = monotonic_ms()
        sockets = count_sockets([*self.audience.viewers, *self._waiting.viewers])
        self.attendance.set_here(sockets)
        self.others.tell(sockets, self._state.roster)
        self.tell_presence(newcomer)
        self._on_attendance()
