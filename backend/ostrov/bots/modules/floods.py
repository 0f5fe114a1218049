"""The Flood: a dyke is worth the cards that it will save, and its part in the race for Keeper."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from ...engine import BuildDyke, Game, View
from ...engine.geometry import CORNER_NAMES, CORNERS, HEXES, HEXES_OF_CORNER, mask_of, places_in
from ...engine.modules.floods.dykes import DYKE, KEEPER_DYKES, KEEPER_POINTS
from ...engine.modules.floods.lowland import corners_beside
from ...engine.modules.floods.state import FloodState
from ..holdings import Holdings
from ..land import Land
from ..position import Estate, Position
from ..purse import Hand, as_hand, lacking
from ..pursuit import Extra, Pursuit

_PRICE: Final = as_hand(DYKE.cost)
# The floods that come while the leader gains one point, and what a card is worth.
_FLOODS_A_POINT: Final = 0.35
_CARD: Final = 0.16
# The share of the title that a seat can count on while a rival may still outbuild it, and one dyke short.
_TITLE_AT_RISK: Final = 0.7
_TITLE_NEAR: Final = 0.3


@dataclass(frozen=True)
class Dykes(Pursuit):
    """`needed` dykes make the seat Keeper. `rise` is how near the next flood is, from 0 to 1."""

    land: Land
    lowland: int
    dykes: int
    needed: int
    seats: int
    rise: float
    name = "floods"

    @cached_property
    def _losses(self) -> dict[int, float]:
        """For each corner beside lowland, the harvest of which a flood costs a settlement."""
        return {
            corner: sum(
                self.land.chart.pips[tile] for tile in HEXES_OF_CORNER[corner] if self.lowland >> tile & 1
            )
            * self.seats
            / 36
            for corner in places_in(corners_beside(self.lowland))
        }

    @cached_property
    def _low_corners(self) -> int:
        return corners_beside(self.lowland)

    def _planned(self, holdings: Holdings) -> int:
        return self.dykes | mask_of(
            CORNERS[move.at] for move in holdings.extras if isinstance(move, BuildDyke)
        )

    def _floods_to_come(self, gap: float) -> float:
        return _FLOODS_A_POINT * (gap - 1) + self.rise / 2

    def _cards_a_flood(self, corner: int, is_city: int, is_dry: int) -> float:
        """What the silt brings, less what the flood takes."""
        harvest = self._losses[corner]
        return harvest if is_dry else -1 - harvest * is_city

    def points(self, holdings: Holdings) -> int:
        return KEEPER_POINTS * (self._planned(holdings).bit_count() >= self.needed)

    def hopes(self, holdings: Holdings, gap: float) -> float:
        estate, dykes = holdings.estate, self._planned(holdings)
        low = estate.buildings & self._low_corners
        cards = sum(
            self._cards_a_flood(corner, estate.cities >> corner & 1, dykes >> corner & 1)
            for corner in places_in(low)
        )
        count, title = dykes.bit_count(), 0.0
        if self.needed <= count < DYKE.supply:
            title = _TITLE_AT_RISK - 1
        elif count < self.needed <= min(DYKE.supply, low.bit_count()):
            title = _TITLE_NEAR ** (self.needed - count)
        return _CARD * cards * self._floods_to_come(gap) + KEEPER_POINTS * title

    def extras(self, holdings: Holdings) -> Iterator[Extra]:
        estate, dykes = holdings.estate, self._planned(holdings)
        exposed = places_in(estate.buildings & self._low_corners & ~dykes)
        if exposed and dykes.bit_count() < DYKE.supply:
            corner = max(exposed, key=lambda each: self._losses[each] * (1 + (estate.cities >> each & 1)))
            yield Extra(BuildDyke(CORNER_NAMES[corner]), _PRICE, "keep_dry")

    def building_gain(self, estate: Estate, corner: int, gap: float) -> float:
        if corner not in self._losses or self.dykes >> corner & 1:
            return 0.0
        lost = self._losses[corner] if estate.buildings >> corner & 1 else 1
        return -_CARD * lost * self._floods_to_come(gap)


def pursuit(view: View, seat: int, position: Position) -> Dykes | None:
    river = view.modules.floods
    if river is None:
        return None
    held = KEEPER_DYKES - 1 if river.keeper is None else len(river.dykes[river.keeper])
    return Dykes(
        position.land,
        lowland=mask_of(HEXES[at] for at in river.lowland),
        dykes=mask_of(CORNERS[at] for at in river.dykes[seat]),
        needed=held + (river.keeper != seat),
        seats=len(view.players),
        # In two steps, so that a situation outlasts most rolls.
        rise=float(river.water == "flood" or (river.water == "dry" and 2 * river.gauge >= river.flood_mark)),
    )


def ceiling(game: Game, seat: int, cards: int) -> int:
    state = game.get(FloodState)
    needed = KEEPER_DYKES if state.keeper is None else state.dykes[state.keeper].bit_count() + 1
    within_reach = min(DYKE.supply, state.dykes[seat].bit_count() + cards // sum(_PRICE))
    return KEEPER_POINTS * (state.keeper != seat and within_reach >= needed)


def easy_dyke(view: View, spare: Hand) -> BuildDyke | None:
    dykes = (move for move in view.legal if isinstance(move, BuildDyke))
    return None if lacking(spare, _PRICE) else next(dykes, None)
