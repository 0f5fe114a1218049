"""Rules 11, 14 and 15: the longest trail of a seat's paths, and who has the award.

A module may add paths of another kind. Those `others` join roads only at the seat's own building.
"""

from collections.abc import Iterable
from typing import Final

from ..events import GameEvent
from ..geometry import CORNER_EDGE_MASK, ENDS_OF_EDGE, STEPS_FROM_CORNER, places_in
from ..state import GameState
from .awards import pass_award
from .pieces import paths_of

MIN_LENGTH: Final = 5


def after_adding(game: GameState, seat: int, edge: int) -> list[GameEvent]:
    """A new piece can only lengthen trails that use it."""
    player = game.players[seat]
    others = paths_of(game, seat) & ~player.roads
    length = longest_through(edge, player.roads, others, player.buildings, game.buildings)
    if length <= player.road_length:
        return []
    player.road_length = length
    return _settle_award(game)


def recount(game: GameState, seats: Iterable[int]) -> list[GameEvent]:
    for seat in seats:
        player = game.players[seat]
        others = paths_of(game, seat) & ~player.roads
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
    foreign = buildings & ~own
    first_kind = roads if roads >> edge & 1 else others

    def walk(corner: int, kind: int, unused: int, other_end: int | None) -> int:
        """Go on from `corner`, or stop there and spend what is left from `other_end`."""
        best = 0 if other_end is None else walk(other_end, first_kind, unused, None)
        if foreign >> corner & 1:
            return best
        onward = unused if own >> corner & 1 else unused & kind
        for step, far in STEPS_FROM_CORNER[corner]:
            if step & onward:
                length = 1 + walk(far, roads if step & roads else others, unused ^ step, other_end)
                if length > best:
                    best = length
        return best

    start, end = ENDS_OF_EDGE[edge]
    rest = (roads | others) ^ 1 << edge
    # Starting from a loose end, there is only one way to share the pieces between the two ends.
    if CORNER_EDGE_MASK[start] & rest:
        start, end = end, start
    return 1 + walk(start, first_kind, rest, end)


def _settle_award(game: GameState) -> list[GameEvent]:
    lengths = [player.road_length for player in game.players]
    best = max(lengths)
    leaders = [seat for seat, length in enumerate(lengths) if length == best and best >= MIN_LENGTH]
    if game.longest_road in leaders:
        return []
    previous, game.longest_road = game.longest_road, leaders[0] if len(leaders) == 1 else None
    return pass_award(game, "longest_road", previous, game.longest_road)
