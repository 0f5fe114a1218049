"""A new table that takes up a finished game at one of its moves, against bots and with new dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from ostrov.bots.review import Mistake
from ostrov.formats import PlayedMove
from ostrov.tables.features import games
from ostrov.tables.features.planning import MapDrawn
from ostrov.tables.features.roster import HostSet
from ostrov.tables.features.seating import Seated
from ostrov.tables.features.settings import Configured
from ostrov.tables.model.club import Club
from ostrov.tables.model.draft import Decision, Draft
from ostrov.tables.model.facts import Fact, Moved, Told
from ostrov.tables.model.members import Member
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.parts import Level, TableSettings

MOST_MOVES = 3000
_MOVES_AT_ONCE = 25
_RIVALS: Level = "hard"


@dataclass(frozen=True, slots=True)
class TriedAgain(Fact):
    """The game was taken up just before this mistake. Only the comparison reads it, from the journal."""

    mistake: Mistake
    fact: Literal["tried_again"] = "tried_again"

    def apply(self, state: TableState, at: int) -> Told:
        return []


def steps(
    source: Club, moves: Sequence[PlayedMove], seat: int, token_hash: str, mistake: Mistake | None
) -> list[Decision]:
    """The moves go in a few at a time, so that no other table waits for them all."""
    batches = (moves[first : first + _MOVES_AT_ONCE] for first in range(0, len(moves), _MOVES_AT_ONCE))
    return [
        partial(_seat_everyone, source=source, seat=seat, token_hash=token_hash),
        partial(_begin, source=source, mistake=mistake),
        *(partial(_take_up, moves=batch) for batch in batches),
    ]


def _seat_everyone(draft: Draft, source: Club, seat: int, token_hash: str) -> None:
    """Each seat has the name and the colour that it had, so that the board looks as it did."""
    for number, member in enumerate(source.members):
        tokens, level = ((token_hash,), None) if number == seat else ((), _RIVALS)
        draft.record(Seated(Member(number, member.name, member.colour, tokens, level)))
    draft.record(HostSet(seat))
    draft.record(Configured(TableSettings(hints=True)))
    if source.map:
        draft.record(MapDrawn(source.map))


def _begin(draft: Draft, source: Club, mistake: Mistake | None) -> None:
    games.begin(draft, source.plan, by_host=True, practice="played_on")
    if mistake is not None:
        draft.record(TriedAgain(mistake))


def _take_up(draft: Draft, moves: Sequence[PlayedMove]) -> None:
    for played in moves:
        draft.record(Moved(played.seat, played.move, "table", played.draws, played.checksum))
