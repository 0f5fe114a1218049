"""A game's whole log in a form from which any page can be taken without replaying the journal."""

import pickle
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from ostrov.store import Entry
from ostrov.tables.history.retelling import start_of
from ostrov.tables.protocol import journal
from ostrov.tables.protocol.messages import LogEntry, LogPage
from ostrov.tables.viewers.recent_log import PAGE
from ostrov.tables.viewers.views import entry_for


class _Chunk(NamedTuple):
    """Up to a page of log entries, pickled and compressed."""

    first_seq: int
    packed: bytes


@dataclass(frozen=True, slots=True)
class PackedLog:
    """The log from `first_seq` to `last_seq`, with its secrets. `state` is the table then, pickled.

    `seats` has the game's players. There are none before a table's first game.
    """

    first_seq: int
    last_seq: int
    seats: tuple[int, ...]
    chunks: tuple[_Chunk, ...]
    state: bytes

    @property
    def size(self) -> int:
        return len(self.state) + sum(len(chunk.packed) for chunk in self.chunks)

    def page(self, last_seq: int, player: int | None) -> LogPage:
        """The page that ends at `last_seq`, as this player may see it."""
        unread = bisect_right(self.chunks, last_seq, key=attrgetter("first_seq"))
        entries: list[LogEntry] = []
        while unread and len(entries) < PAGE:
            unread -= 1
            entries[:0] = (entry for entry in _unpack(self.chunks[unread]) if entry.seq <= last_seq)
        seat = self.seats.index(player) if player in self.seats else None
        is_first_page = self.first_seq == 1 and not unread and len(entries) <= PAGE
        return LogPage(tuple(entry_for(entry, seat) for entry in entries[-PAGE:]), earlier=not is_first_page)


def extended(log: PackedLog | None, entries: Sequence[Entry]) -> PackedLog:
    """The log with the entries that follow it. It runs in a worker process."""
    if log is None:
        first = entries[0]
        state = journal.blank_state(first)
        seats = tuple(member.id for member in start_of(entries).club.members) if first.seq > 1 else ()
        log = PackedLog(first.seq, state.seq, seats, (), b"")
    else:
        state = pickle.loads(log.state)
    # The last chunk is packed again, so that a log that grows move by move still has full chunks.
    told = _unpack(log.chunks[-1]) if log.chunks else []
    told += (entry for entry in journal.replay(state, entries) if entry.events)
    chunks = (*log.chunks[:-1], *(_pack(told[at : at + PAGE]) for at in range(0, len(told), PAGE)))
    return PackedLog(log.first_seq, state.seq, log.seats, chunks, pickle.dumps(state))


def _pack(entries: list[LogEntry]) -> _Chunk:
    return _Chunk(entries[0].seq, zlib.compress(pickle.dumps(entries)))


def _unpack(chunk: _Chunk) -> list[LogEntry]:
    entries: list[LogEntry] = pickle.loads(zlib.decompress(chunk.packed))
    return entries
