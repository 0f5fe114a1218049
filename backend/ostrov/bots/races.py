"""The races for the two awards, and which rival is the one to stop."""

from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

from ..engine.geometry import CORNER_EDGE_MASK, ENDS_OF_EDGE, places_in
from ..engine.rules.awards import AWARD_POINTS
from ..engine.rules.development import MIN_ARMY
from ..engine.rules.longest_road import MIN_LENGTH, longest_through
from .economy import Economy
from .position import Estate, Ground, Path
from .situation import Situation
from .weights import Weights

_LONGEST_CHAIN: Final = 3

trail_through = lru_cache(maxsize=16384)(longest_through)


def _lead_holds(lead: float, doubt: float) -> float:
    return 1 / (1 + exp(min(30.0, -lead / doubt)))


class Races:
    """As one seat stands in them. `gap` is how many points the leader, whoever it is, still needs."""

    def __init__(self, situation: Situation, economies: list[Economy], weights: Weights, gap: float) -> None:
        self._weights, self._gap, self._deck = weights, gap, situation.deck
        seat, holder = situation.seat, situation.awards.longest_road
        others = [other for other in range(len(economies)) if other != seat]
        rivals = [(situation.runners[other], economies[other]) for other in others]
        stocks = [situation.position.estates[other].stock("road") for other in others]
        self.holds_road, self.holds_army = holder == seat, situation.awards.largest_army == seat
        # The length, and the knights, that have the award. Its holder keeps it on a tie.
        self.road_needed = max(MIN_LENGTH, *(each.road_length + (not self.holds_road) for each, _ in rivals))
        self.army_needed = max(MIN_ARMY, *(each.knights + 1 for each, _ in rivals))
        self._road_bar = max(
            MIN_LENGTH - 0.5,
            *(
                self._road_at_end(each.road_length, stock, flow)
                for (each, flow), stock in zip(rivals, stocks, strict=True)
            ),
        )
        self._army_bar = max(
            MIN_ARMY - 0.5,
            *(self._army_at_end(each.knights + each.unplayed_cards / 2, flow) for each, flow in rivals),
        )
        spoils = holder is not None and holder != seat and situation.runners[holder].is_about_to_win
        self._road_held = weights.road_held + weights.spoiling * spoils

    def _road_at_end(self, length: int, stock: int, economy: Economy) -> float:
        return length + min(0.8 * stock, self._weights.road_pace * self._gap * economy.road_pace)

    def _army_at_end(self, knights: float, economy: Economy) -> float:
        return knights + min(0.3 * self._deck, self._weights.army_pace * self._gap * economy.card_pace)

    def road_points(self, length: int) -> int:
        return AWARD_POINTS * (length >= self.road_needed)

    def road_value(self, length: int, stock: int, economy: Economy) -> float:
        held = length >= self.road_needed
        lead = self._road_at_end(length, stock, economy) - self._road_bar + (0.4 if held else -0.4)
        chance = _lead_holds(lead, 0.4 + self._weights.road_doubt * self._gap)
        return self._road_held * held + self._weights.road_race * chance

    def army_value(self, knights: float, economy: Economy) -> float:
        """`knights` are those played and those in hand."""
        lead = self._army_at_end(knights, economy) - self._army_bar + (0.4 if self.holds_army else -0.2)
        return self._weights.army_race * _lead_holds(lead, 0.3 + self._weights.army_doubt * self._gap)


def threats(situation: Situation, economies: list[Economy], weights: Weights) -> list[float]:
    """How much each rival's luck matters to this seat: 1 for the strongest, less for the others."""
    strengths = {
        other: situation.runners[other].likely_points + economy.worth / 20
        for other, economy in enumerate(economies)
        if other != situation.seat
    }
    top = max(strengths.values())
    return [
        0.0 if other == situation.seat else exp(weights.leader * (strengths[other] - top))
        for other in range(len(economies))
    ]


class Chain(NamedTuple):
    """Pieces laid one after another, and the trail that they would make."""

    path: Path
    edges: tuple[int, ...]
    length: int


def chain_to_length(ground: Ground, length: int) -> Chain | None:
    """The shortest chain that gives the seat a trail this long. It may join two stretches."""
    own = ground.own
    if (own.roads | own.ships).bit_count() + _LONGEST_CHAIN < length:
        return None
    chains = [
        chain
        for path in ground.paths
        for chain in _best_chains(
            own, path, ground.next_edges(own, path), ground.free_edges(own, path), ground.foreign
        )
        if chain.length >= length
    ]
    return min(chains, key=lambda chain: len(chain.edges), default=None)


@lru_cache(maxsize=2048)
def _best_chains(estate: Estate, path: Path, first: int, free: int, foreign: int) -> list[Chain]:
    """For each number of pieces, the chain that makes the longest trail."""
    best = [Chain(path, (), 0)] * min(_LONGEST_CHAIN, estate.stock(path))

    def extend(grown: Estate, choices: int, edges: tuple[int, ...]) -> None:
        for edge in places_in(choices):
            longer, chain = grown.with_paths(path, 1 << edge), (*edges, edge)
            length = trail_through(edge, longer.roads, longer.ships, longer.buildings, foreign)
            if length > best[len(edges)].length:
                best[len(edges)] = Chain(path, chain, length)
            for end in ENDS_OF_EDGE[edge] if len(chain) < len(best) else ():
                onward = CORNER_EDGE_MASK[end] & ~(1 << edge)
                if not (foreign >> end & 1 or onward & grown.line(path)):
                    extend(longer, onward & free, chain)

    extend(estate, first, ())
    return best
