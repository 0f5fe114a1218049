"""The vows. None can be true of two starting settlements and their roads alone."""

from collections.abc import Callable, Mapping
from functools import reduce
from operator import or_
from typing import Final, NamedTuple

from ...board import YIELDS, Terrain
from ...cards import PIECES
from ...chart import Chart
from ...geometry import CORNER_NAMES, CORNER_VICINITY_MASK, HEX_CORNER_MASK, places_in
from ...state import GameState
from .deeds import Deeds, beside_numbers, beside_terrain, corners_at, longest_link
from .messages import (
    VowName,
)


class Vow(NamedTuple):
    """It is true when `count` reaches `needed`. `is_possible` says so of a game that has not begun."""

    needed: int
    count: Callable[[Deeds], int]
    is_possible: Callable[[GameState], bool] = lambda game: True


def _have_room(corners: int, buildings: int) -> bool:
    """Whether so many buildings can stand on these corners together."""
    # Neighbouring corners are always a top and a bottom, so the most that fit are the corners
    # less the largest pairing of neighbours (König's theorem).
    partners: dict[int, int] = {}

    def pair(top: int, tried: set[int]) -> bool:
        for bottom in places_in(CORNER_VICINITY_MASK[top] & corners ^ 1 << top):
            if bottom not in tried:
                tried.add(bottom)
                if bottom not in partners or pair(partners[bottom], tried):
                    partners[bottom] = top
                    return True
        return False

    tops = [corner for corner in places_in(corners) if CORNER_NAMES[corner].endswith("N")]
    if max(len(tops), corners.bit_count() - len(tops)) >= buildings:
        return True
    return corners.bit_count() - sum(pair(top, set()) for top in tops) >= buildings


def _buildings_on(corners: Callable[[Chart], int], needed: int, cities: int = 0) -> Vow:
    """So many buildings on these corners, and so many of them cities. Each of either is one step."""

    def count(deeds: Deeds) -> int:
        there = corners(deeds.chart)
        return min(needed, (deeds.buildings & there).bit_count()) + min(
            cities, (deeds.cities & there).bit_count()
        )

    return Vow(
        needed + cities, count, lambda game: _have_room(corners(game.chart) & _reachable(game.chart), needed)
    )


def _reachable(chart: Chart) -> int:
    return chart.land_corners if chart.sea else chart.main_island


def _at(terrain: Terrain, needed: int, cities: int = 0) -> Vow:
    return _buildings_on(lambda chart: beside_terrain(chart, terrain), needed, cities)


def _harbours_held(deeds: Deeds) -> int:
    # On a drawn map one corner may serve two harbours, and each must have a building of its own.
    return len({corners & deeds.buildings for corners, _ in deeds.chart.harbours} - {0})


def _harbour_corners(chart: Chart) -> int:
    return reduce(or_, (corners for corners, _ in chart.harbours), 0) & _reachable(chart)


def _has_room_for(buildings: int) -> Callable[[GameState], bool]:
    """Beside the other seats' starting settlements."""
    return lambda game: _have_room(_reachable(game.chart), buildings + 2 * (len(game.players) - 1))


def _hearth(deeds: Deeds) -> int:
    rings = (HEX_CORNER_MASK[tile] for tile in deeds.chart.land)
    return max((deeds.buildings & ring).bit_count() + bool(deeds.cities & ring) for ring in rings)


def _trades_all_round(deeds: Deeds) -> int:
    return min(sum(deeds.trades), _PEDLARS_TRADES - deeds.trades.count(0))


def _neighbourly_buildings(deeds: Deeds) -> int:
    shared = corners_at(tile for tile in deeds.chart.land if HEX_CORNER_MASK[tile] & deeds.foreign)
    return (deeds.buildings & shared).bit_count()


def _numbers_touched(chart: Chart, corners: int) -> int:
    return sum([bool(there & corners) for there in chart.corners_by_token.values()])


def _resources_twice(deeds: Deeds) -> int:
    """At 9, the seat touches every resource, and four of them with two buildings."""
    return sum(min(2, (deeds.buildings & beside_terrain(deeds.chart, kind)).bit_count()) for kind in YIELDS)


def _playable_kinds(game: GameState) -> int:
    return sum(bool(count) for card, count in game.deck.items() if card != "victory_point")


_PEDLARS_TRADES: Final = 16

VOWS: Final[Mapping[VowName, Vow]] = {
    "shepherd": _at("pasture", 4),
    "ferryman": Vow(3, _harbours_held, lambda game: _have_room(_harbour_corners(game.chart), 3)),
    "hearth": Vow(4, _hearth),
    "pedlar": Vow(_PEDLARS_TRADES, _trades_all_round),
    "wanderer": Vow(6, longest_link, _has_room_for(3)),
    "patient": _buildings_on(lambda chart: beside_numbers(chart, 2, 3, 11, 12), 4),
    "forester": _at("forest", 4),
    "miller": _at("fields", 3, cities=2),
    "miner": _at("mountains", 3, cities=1),
    "potter": _at("hills", 3, cities=2),
    "fisher": _buildings_on(lambda chart: chart.coast_corners, 4),
    "hermit": _at("desert", 2, cities=1),
    "watchman": Vow(3, lambda deeds: deeds.played.count("knight"), lambda game: game.deck["knight"] >= 3),
    "scholar": Vow(2, lambda deeds: len(set(deeds.played)), lambda game: _playable_kinds(game) >= 2),
    "innkeeper": Vow(5, _neighbourly_buildings, _has_room_for(5)),
    "stargazer": Vow(
        8,
        lambda deeds: _numbers_touched(deeds.chart, deeds.buildings),
        lambda game: _numbers_touched(game.chart, _reachable(game.chart)) >= 8,
    ),
    "steward": Vow(
        2 * len(YIELDS) - 1,
        _resources_twice,
        lambda game: all(beside_terrain(game.chart, kind) & _reachable(game.chart) for kind in YIELDS),
    ),
    "carter": Vow(7, lambda deeds: deeds.bank_lots),
    "roadmender": Vow(10, lambda deeds: deeds.roads.bit_count(), _has_room_for(3)),
    "mayor": Vow(3, lambda deeds: deeds.cities.bit_count(), _has_room_for(3)),
    "villager": Vow(
        PIECES["settlement"],
        lambda deeds: (deeds.buildings & ~deeds.cities).bit_count(),
        _has_room_for(PIECES["settlement"]),
    ),
    "islander": Vow(
        2,
        lambda deeds: sum(bool(islet & deeds.buildings) for islet in deeds.chart.small_islands),
        lambda game: len(game.chart.small_islands) >= 2 and bool(game.chart.sea),
    ),
}
