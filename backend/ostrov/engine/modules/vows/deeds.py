"""The public facts about a seat. A vow is judged by these alone."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from ...board import Terrain
from ...cards import DevelopmentCard
from ...chart import Chart
from ...geometry import HEX_CORNER_MASK, STEPS_FROM_CORNER, places_in, union


class Deeds(NamedTuple):
    """Pieces are masks. `paths` has those of every kind, and `foreign` the other seats' buildings.

    `trades` counts those with each opponent, and `bank_lots` the cards got from the bank by trade.
    """

    chart: Chart
    buildings: int
    cities: int
    roads: int
    paths: int
    foreign: int
    played: tuple[DevelopmentCard, ...]
    trades: tuple[int, ...]
    bank_lots: int


def corners_at(hexes: Iterable[int]) -> int:
    return union(HEX_CORNER_MASK, hexes)


def beside_terrain(chart: Chart, terrain: Terrain) -> int:
    return chart.corners_by_terrain[terrain]


def beside_numbers(chart: Chart, *tokens: int) -> int:
    return reduce(or_, map(chart.corners_by_token.__getitem__, tokens))


def longest_link(deeds: Deeds) -> int:
    """The longest unbroken line from one of the seat's buildings to another."""

    def walk(start: int, corner: int, kind: int, unused: int) -> int:
        is_own = deeds.buildings >> corner & 1
        best = (deeds.paths ^ unused).bit_count() if is_own and corner != start else 0
        if not deeds.foreign >> corner & 1:
            for step, far in STEPS_FROM_CORNER[corner]:
                if step & (unused if is_own else unused & kind):
                    same_kind = deeds.roads if step & deeds.roads else ~deeds.roads
                    best = max(best, walk(start, far, same_kind, unused ^ step))
        return best

    return max((walk(start, start, 0, deeds.paths) for start in places_in(deeds.buildings)), default=0)
