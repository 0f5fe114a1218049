"""Who is at a table, and the telling of what happens there."""

import asyncio
from collections.abc import Callable

from ostrov.store import StoreError
from ostrov.tables import views
from ostrov.tables.attendance import Attendance
from ostrov.tables.audience import Audience, Line, Viewer, require_room
from ostrov.tables.log import RecentLog
from ostrov.tables.services import Services, now_ms
from ostrov.tables.state import TableState
from ostrov.tables.wire.commands import Hello
from ostrov.tables.wire.messages import LogEntry
from ostrov.tables.wire.news import PersonNews, TableNews
from ostrov.tables.wire.parts import Presence
from ostrov.tables.wire.refusals import Refusal

_SPECTATORS_REMOVED = TableNews("spectators_removed")


class Room:
    def __init__(
        self, code: str, state: TableState, services: Services, on_attendance: Callable[[], None]
    ) -> None:
        self.attendance = Attendance(services.house.settings, known_since=services.started)
        self.audience = Audience()
        self.changed_at = 0
        #: Whether news of who is connected through other processes may have been lost.
        self.must_look_again = False
        self._code = code
        self._state = state
        self._services = services
        self._on_attendance = on_attendance
        self._log = RecentLog()
        self._looking = asyncio.Lock()
        self._is_closed = False

    def enter(self, line: Line, token_hash: str | None, hello: Hello) -> Viewer:
        state, since = self._state, hello.since
        viewer = Viewer(line, token_hash, state.identify(token_hash), bool(hello.screen), bool(hello.patches))
        if token_hash is None and state.settings.closed:
            raise Refusal("table_closed")
        require_room(viewer, self.attendance.sockets, self._services.house.settings)
        self.audience.add(viewer, state)
        self._count(newcomer=viewer)
        # A client that is ahead of the journal has met a restored backup, and needs the whole log.
        self._tell_state(viewer, since if since is not None and since <= state.seq else 0)
        return viewer

    def leave(self, viewer: Viewer) -> None:
        self.audience.remove(viewer)
        self._count()

    def close(self, why: Refusal) -> None:
        for viewer in self.audience.viewers:
            self.audience.dismiss(viewer, why)
        self._is_closed = True
        self._services.storage.store.presence.announce(self._code, [])

    async def look_elsewhere(self) -> None:
        """Learn who is connected through other processes."""
        async with self._looking:
            try:
                words = await self._services.storage.store.presence.elsewhere(self._code)
            except StoreError:
                self.must_look_again = True
                raise
            self.must_look_again = False
            self.attendance.set_elsewhere(words, now_ms())
        self.tell_presence()
        self._on_attendance()

    def remember(self, entry: LogEntry, sender: str | None) -> None:
        self._log.add(entry, self._state.game_seq)
        if sender is not None and sender.isdigit():
            self.attendance.saw(int(sender), entry.at)
        elif sender is not None:
            for event in entry.events:
                if isinstance(event, PersonNews) and event.type == "joined":
                    self.attendance.saw(event.who.id, entry.at)

    def tell(
        self, before: TableState, state: TableState, entry: LogEntry, sender: str | None, *, same_table: bool
    ) -> None:
        self._state = state
        self.remember(entry, sender)
        if not self.audience:
            return
        if same_table:
            self.audience.tell_update(state, entry, views.game_parts(state))
        else:
            self._tell_table_changed(before, state, entry)
        if _SPECTATORS_REMOVED in entry.events:
            self._remove_spectators()

    def tell_presence(self, newcomer: Viewer | None = None) -> None:
        if self.audience:
            self.audience.tell_presence(self._presence(), newcomer)

    def _tell_table_changed(self, before: TableState, state: TableState, entry: LogEntry) -> None:
        back_in_lobby = state.game is None and before.game is not None
        restarted = self.audience.regroup(state, start_over=back_in_lobby)
        self.audience.tell_update(state, entry, views.game_parts(state) | views.table_parts(state))
        for viewer in restarted:
            self.audience.add(viewer, state)
        if state.members is not before.members or state.host != before.host:
            self._count()
        for viewer in restarted:
            self._tell_state(viewer, 0)

    def _remove_spectators(self) -> None:
        for viewer in self.audience.viewers:
            if viewer.me.player is None:
                self.audience.dismiss(viewer, Refusal("spectators_removed"))

    def _presence(self) -> Presence:
        return self.attendance.presence(self._state, now_ms(), storing=self._services.storage.works)

    def _tell_state(self, viewer: Viewer, since: int) -> None:
        page = self._log.page(self._state.seat_in_game(viewer.me), since)
        self.audience.tell_state(viewer, self._state, page, self._presence(), now_ms(), self._services.build)

    def _count(self, newcomer: Viewer | None = None) -> None:
        if self._is_closed:
            return
        self.changed_at = now = now_ms()
        self.attendance.set_here([viewer.word for viewer in self.audience.viewers], now)
        self._services.storage.store.presence.announce(self._code, self.attendance.announcement())
        self.tell_presence(newcomer)
        self._on_attendance()
