"""The latest events, kept for whoever connects. Older ones are worked out again from the journal."""

from collections import deque

from ostrov.tables.protocol.messages import LogEntry, LogPage
from ostrov.tables.viewers.views import entry_for

# A page comes with every first view, which a phone waits for.
PAGE = 50


class RecentLog:
    """Holds events with their secrets, and only ever those of one game, whose seats they go by."""

    def __init__(self) -> None:
        self._entries: deque[LogEntry] = deque()
        self._last_dropped = 0

    def add(self, entry: LogEntry, game_seq: int) -> None:
        if entry.seq == game_seq:
            self._entries.clear()
            self._last_dropped = entry.seq - 1
        if entry.events:
            self._entries.append(entry)
            if len(self._entries) > PAGE:
                self._last_dropped = self._entries.popleft().seq

    def page(self, seat: int | None, since: int = 0) -> LogPage:
        log = tuple(entry_for(entry, seat) for entry in self._entries if entry.seq > since)
        return LogPage(log, earlier=self._last_dropped > since)
