"""The one door by which a table's state reaches a viewer. What is not listed here stays secret."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

from ostrov.engine import modules_in_play, redact
from ostrov.engine.events import PublicEvent
from ostrov.engine.secrecy import Views
from ostrov.tables.model import length
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.messages import LogEntry, LogEvent
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import ClaimView, FoulView, Me, VoteView

# A view's top-level parts, by name. Together the three kinds below make a `TableView`.
Parts = dict[str, Any]

_UNTOLD = object()
_CHANGED_BY_MOVES = {
    "seq",
    "game",
    "clock",
    "turns",
    "active",
    "turn_seq",
    "move_seq",
    "usage",
    "overdue",
    "host_heard_at",
}
_table_fields = attrgetter(*(each.name for each in fields(TableState) if each.name not in _CHANGED_BY_MOVES))


def same_table(before: TableState, after: TableState) -> bool:
    """Whether the seats and all of `table_parts` are as they were, as after most moves and any chat."""
    return bool(_table_fields(before) == _table_fields(after))


def table_parts(state: TableState) -> Parts:
    """Public, and untouched by a plain move."""
    vote, foul, plan = state.vote, state.foul, state.plan
    return {
        "status": state.status,
        "game": state.game_number,
        "seats": tuple(member.occupant for member in state.members),
        "host": state.host,
        "settings": state.settings,
        "setup": plan.setup,
        "planned_modules": tuple(
            each.name for each in modules_in_play(plan.rules, plan.board, plan.max_seats)
        ),
        "commitment": state.seed.commitment(is_open=state.status != "playing"),
        "paused": state.paused_by,
        "vote": vote and VoteView(vote.by, vote.yes, vote.passes_at, vote.last_round, vote.starts_at),
        "stopped_by": state.stopped_by,
        "claims": tuple(
            ClaimView(
                each.player, each.yes, each.no, each.expires, state.approvers_for(each.player), each.grants_at
            )
            for each in state.claims
        ),
        "ticket": state.ticket,
        "club": state.club.view(),
        "length": length.estimate(plan, state.staying, state.club.paces),
        "foul": foul and FoulView(len(state.past_fouls) + 1, foul.by, foul.accused, foul.yes, foul.no),
        "last_round_at": state.last_round_at,
        "practice": state.practice,
    }


class GameParts:
    """The parts that moves change. Made from those `before`, they cost only what has changed."""

    __slots__ = ("_state", "_views")

    def __init__(self, state: TableState, before: "GameParts | None" = None) -> None:
        self._state = state
        earlier: Views | None = before._views if before else None
        self._views: Views | None = Views(state.game, earlier) if state.game else None

    def public(self) -> Parts:
        state = self._state
        clock = state.clock and state.clock.view()
        if self._views is None:
            return {"clock": clock, "rules": state.plan.rules, "board": state.plan.board, "winners": ()}
        return {"clock": clock} | self._views.public_parts()

    def own(self, me: Me) -> Parts:
        state = self._state
        if self._views is None:
            parts: Parts = {"hand": None if me.seat is None else {}, "legal": ()}
        else:
            parts = self._views.private_parts(state.seat_in_game(me))
        parts["me"] = me
        parts["preferences"] = None if me.player is None else state.member(me.player).preferences
        if state.paused_by is not None:
            parts["legal"] = ()
        return parts


def changed(before: Parts, after: Parts) -> Parts:
    return {
        name: part
        for name, part in after.items()
        if (was := before.get(name, _UNTOLD)) is not part and was != part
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
