"""A new table that takes up a finished game at one of its moves, against bots and with new dice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ostrov.formats import PlayedMove
from ostrov.tables.decisions import lobby
from ostrov.tables.decisions.draft import Decision, Draft
from ostrov.tables.model import club_facts, facts
from ostrov.tables.model.values import Member
from ostrov.tables.wire.parts import Level, TableSettings

MOST_MOVES = 3000
_MOVES_AT_ONCE = 25
_RIVALS: Level = "hard"


def steps(source: facts.Started, moves: Sequence[PlayedMove], seat: int, token_hash: str) -> list[Decision]:
    """The moves go in a few at a time, so that no other table waits for them all."""
    batches = (moves[first : first + _MOVES_AT_ONCE] for first in range(0, len(moves), _MOVES_AT_ONCE))
    return [
        partial(_seat_everyone, source=source, seat=seat, token_hash=token_hash),
        partial(lobby.begin, plan=replace(source.plan, rules=source.rules), practice="played_on"),
        *(partial(_take_up, moves=batch) for batch in batches),
    ]


def _seat_everyone(draft: Draft, source: facts.Started, seat: int, token_hash: str) -> None:
    """Each seat has the name and the colour that it had, so that the board looks as it did."""
    for number, member in enumerate(source.members):
        tokens, level = ((token_hash,), None) if number == seat else ((), _RIVALS)
        draft.record(facts.Seated(Member(number, member.name, member.colour, tokens, level)))
    draft.record(facts.HostSet(seat))
    draft.record(facts.Configured(TableSettings(hints=True)))
    if source.club.map:
        draft.record(club_facts.MapDrawn(source.club.map))


def _take_up(draft: Draft, moves: Sequence[PlayedMove]) -> None:
    for played in moves:
        draft.record(facts.Moved(played.seat, played.move, "table", played.draws, played.checksum))
