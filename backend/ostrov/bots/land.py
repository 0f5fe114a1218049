"""What each corner of a board is good for."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from ..engine import RESOURCES, Board, Harbour, Hex, Supply
from ..engine.board import YIELDS, pips
from ..engine.chart import Chart
from ..engine.geometry import CORNERS_OF_HEX, HEXES, places_in
from .purse import Hand, plus

# Pips, or cards in 36 rolls, of each resource and then of gold.
Income = tuple[int, ...]

GOLD: Final = len(RESOURCES)
NO_INCOME: Final[Income] = (0,) * (GOLD + 1)
NO_HARBOUR: Final[Hand] = (4,) * len(RESOURCES)


@dataclass(frozen=True, slots=True, eq=False)
class Land:
    chart: Chart
    # Each producing hex's place in an income, and its pips.
    crops: Mapping[int, tuple[int, int]]
    yields: Mapping[int, Income]
    harbours: Mapping[int, Hand]

    def rates_with(self, rates: Hand, corner: int) -> Hand:
        return tuple(map(min, rates, self.harbours[corner])) if corner in self.harbours else rates


_latest: list[tuple[Board, Land]] = []


def land_of(board: Board) -> Land:
    # One decision asks hundreds of times about the same board, and its hexes are slow to hash.
    for known, land in _latest:
        if known is board:
            return land
    land = _survey(board.hexes, board.harbours, board.robber)
    _latest[:] = [(board, land), *_latest[:1]]
    return land


@lru_cache(maxsize=128)
def _survey(hexes: tuple[Hex, ...], harbours: tuple[Harbour, ...], robber: str) -> Land:
    chart = Chart(Board(hexes, harbours, robber, Supply(0, {})))
    crops = {
        HEXES[tile.at]: (GOLD if tile.terrain == "gold" else RESOURCES.index(YIELDS[tile.terrain]), chance)
        for tile in hexes
        if (chance := pips(tile.token))
    }
    yields = dict.fromkeys(places_in(chart.land_corners), NO_INCOME)
    for tile, (kind, chance) in crops.items():
        for corner in CORNERS_OF_HEX[tile]:
            yields[corner] = plus(yields[corner], tuple(chance * (each == kind) for each in range(GOLD + 1)))
    rates: dict[int, Hand] = {}
    for corners, trade in chart.harbours:
        offered = [3 if trade == "any" else 2 if trade == resource else 4 for resource in RESOURCES]
        for corner in places_in(corners):
            rates[corner] = tuple(map(min, rates.get(corner, NO_HARBOUR), offered))
    return Land(chart, crops, yields, rates)


@lru_cache(maxsize=8192)
def earnings(land: Land, buildings: int, cities: int) -> tuple[Income, Hand]:
    """The income and the bank rates that these buildings bring."""
    income, rates = NO_INCOME, NO_HARBOUR
    for corner in (*places_in(buildings), *places_in(cities)):
        income = plus(income, land.yields[corner])
        rates = land.rates_with(rates, corner)
    return income, rates
