"""Rules 11, 14 and 15: the longest trail of a seat's paths, and who has the award.

A module may add paths of another kind. Those `others` join roads only at the seat's own building.
"""

from collections.abc import Iterable
from typing import Final

from ..events import GameEvent
from ..geometry import CORNER_EDGE_MASK, ENDS_OF_EDGE, STEPS_FROM_CORNER, places_in
from ..state import GameState
from .awards import pass_award

MIN_LENGTH: Final = 5
# In place of a corner: the trail has already gone on from its other end.
_SPENT: Final = -1


def after_adding(game: GameState, seat: int, edge: int) -> list[GameEvent]:
    """A new piece can only lengthen trails that use it."""
    player = game.players[seat]
    others = player.paths ^ player.roads
    length = longest_through(edge, player.roads, others, player.buildings, game.buildings)
    if length <= player.road_length:
        return []
    player.road_length = length
    return _settle_award(game)


def recount(game: GameState, seats: Iterable[int]) -> list[GameEvent]:
    for seat in seats:
        player = game.players[seat]
        others = player.paths ^ player.roads
        player.road_length = longest_trail(player.roads, others, player.buildings, game.buildings)
    return _settle_award(game)


def longest_trail(roads: int, others: int, own: int, buildings: int) -> int:
    """Of a seat with these pieces and its `own` buildings, among everyone's `buildings`."""
    best = 0
    for edge in places_in(roads | others):
        best = max(best, longest_through(edge, roads, others, own, buildings))
        # Every trail through this edge has now been counted.
        roads &= ~(1 << edge)
        others &= ~(1 << edge)
    return best


def longest_through(edge: int, roads: int, others: int, own: int, buildings: int) -> int:
    """The longest trail that uses `edge`."""
    start, end = ENDS_OF_EDGE[edge]
    rest = (roads | others) ^ 1 << edge
    # Starting from a loose end, there is only one way to share the pieces between the two ends.
    if CORNER_EDGE_MASK[start] & rest:
        start, end = end, start
    trails = _Trails(roads, others, own, buildings ^ own, roads if roads >> edge & 1 else others)
    return 1 + trails.walk(start, trails.first_kind, rest, end)


class _Trails:
    def __init__(self, roads: int, others: int, own: int, foreign: int, first_kind: int) -> None:
        self.roads, self.others, self.own, self.foreign = roads, others, own, foreign
        self.first_kind = first_kind

    def walk(self, corner: int, kind: int, unused: int, other_end: int) -> int:
        """Go on from `corner`, or stop there and spend what is left from `other_end`."""
        best = 0 if other_end == _SPENT else self.walk(other_end, self.first_kind, unused, _SPENT)
        if self.foreign >> corner & 1:
            return best
        onward = unused & CORNER_EDGE_MASK[corner]
        if self.others and not self.own >> corner & 1:
            onward &= kind
        if onward:
            for step, far in STEPS_FROM_CORNER[corner]:
                if step & onward:
                    same_kind = self.others if step & self.others else self.roads
                    length = 1 + self.walk(far, same_kind, unused ^ step, other_end)
                    if length > best:
                        best = length
        return best


def _settle_award(game: GameState) -> list[GameEvent]:
    lengths = [player.road_length for player in game.players]
    best = max(lengths)
    leaders = [seat for seat, length in enumerate(lengths) if length == best and best >= MIN_LENGTH]
    if game.longest_road in leaders:
        return []
    previous, game.longest_road = game.longest_road, leaders[0] if len(leaders) == 1 else None
    return pass_award(game, "longest_road", previous, game.longest_road)
