"""The points that go with the Longest Road and the Largest Army."""

from typing import Final

from ..events import Award, AwardMoved, GameEvent
from ..state import GameState

AWARD_POINTS: Final = 2


def pass_award(game: GameState, award: Award, previous: int | None, holder: int | None) -> list[GameEvent]:
    if holder == previous:
        return []
    if previous is not None:
        game.score(previous, -AWARD_POINTS)
    if holder is not None:
        game.score(holder, AWARD_POINTS)
    return [AwardMoved(award, holder, previous)]
