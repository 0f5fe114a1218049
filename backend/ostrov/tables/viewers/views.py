"""The one door by which a table's state reaches a viewer.

What no feature marks as `@shown`, and is not listed here, stays secret.
"""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from typing import Any, Final

from ostrov.engine import redact
from ostrov.engine.events import PublicEvent
from ostrov.engine.secrecy import Views
from ostrov.tables.model.state import TableState
from ostrov.tables.protocol.messages import (
    CLUB_PARTS,
    MEMBER_PARTS,
    TABLE_PARTS,
    ClubView,
    LogEntry,
    LogEvent,
)
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Me

# A view's top-level parts, by name. Together the three kinds below make a `TableView`.
Parts = dict[str, Any]

UNTOLD: Final = object()
_game_in_hand = attrgetter("status", "paused_by", "last_round_at", "kept", "chatter")


def same_table(before: TableState, after: TableState) -> bool:
    """Whether the seats and all of `table_parts` are as they were, as after most moves and any chat."""
    return before.club is after.club and _game_in_hand(before.current) == _game_in_hand(after.current)


def club_view(state: TableState) -> Any:
    return ClubView(*(read(state) for read in CLUB_PARTS.values()))


def table_parts(state: TableState) -> Parts:
    """Public, and untouched by a plain move."""
    return {"status": state.status, "club": club_view(state)} | {
        name: read(state) for name, read in TABLE_PARTS.items()
    }


class GameParts:
    """The parts that moves change. Made from those `before`, they cost only what has changed."""

    def __init__(self, state: TableState, before: "GameParts | None" = None) -> None:
        self._state = state
        earlier: Views | None = before._views if before else None
        self._views: Views | None = Views(state.game, earlier) if state.game else None

    def public(self) -> Parts:
        state = self._state
        clock = state.current.clock and state.current.clock.view()
        if self._views is None:
            return {"clock": clock, "rules": state.plan.next_rules, "board": state.plan.board, "winners": ()}
        parts: Parts = {"clock": clock}
        parts.update(self._views.public_parts())
        return parts

    def own(self, me: Me) -> Parts:
        state = self._state
        if self._views is None:
            parts: Parts = {"hand": None if me.seat is None else {}, "legal": ()}
        else:
            parts = self._views.private_parts(state.seat_in_game(me))
        parts["me"] = me
        parts["preferences"] = None if me.player is None else state.member(me.player).preferences
        for name, read in MEMBER_PARTS.items():
            parts[name] = None if me.player is None else read(state)
        if state.current.paused_by is not None:
            parts["legal"] = ()
        return parts


def changed(before: Parts, after: Parts) -> Parts:
    return {
        name: part
        for name, part in after.items()
        if (was := before.get(name, UNTOLD)) is not part and was != part
    }


def events_for(events: Sequence[LogEvent], seat: int | None) -> tuple[LogEvent, ...]:
    seen = [event if isinstance(event, News) else redact(event, seat) for event in events]
    return tuple([event for event in seen if event is not None])


@cache
def _is_open_to_all(kind: type) -> bool:
    return issubclass(kind, News | PublicEvent)


def hold_no_secret(events: tuple[LogEvent, ...]) -> bool:
    return all(map(_is_open_to_all, map(type, events)))


def entry_for(entry: LogEntry, seat: int | None) -> LogEntry:
    return LogEntry(entry.seq, entry.at, events_for(entry.events, seat))
