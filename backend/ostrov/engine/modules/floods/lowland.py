"""Which hexes lie low: the richest on the main island's coast, of several resources."""

from typing import Final

from ...board import YIELDS
from ...chart import Chart
from ...geometry import HEX_CORNER_MASK, NEIGHBOURS_OF_HEX, mask_of, union_over

_SHARE: Final = 1 / 3
_RESOURCES_SHOWN: Final = 4


def lowland_of(chart: Chart) -> int:
    """A mask of hexes. It follows from the board alone, so a record need not keep it."""
    producing = [
        tile for tile in chart.land if chart.pips[tile] and HEX_CORNER_MASK[tile] & chart.main_island
    ]
    coastal = [
        tile
        for tile in producing
        if sum(chart.land_hexes >> each & 1 for each in NEIGHBOURS_OF_HEX[tile]) < 6
    ]
    richest = sorted(coastal, key=lambda tile: (-chart.pips[tile], tile))
    best_of_its_kind: dict[str, int] = {}
    for tile in richest:
        if chart.terrain[tile] in YIELDS:
            best_of_its_kind.setdefault(chart.terrain[tile], tile)
    varied = list(best_of_its_kind.values())[:_RESOURCES_SHOWN]
    ranked = list(dict.fromkeys(varied + richest))
    return mask_of(ranked[: round(len(producing) * _SHARE)])


def corners_beside(lowland: int) -> int:
    return union_over(HEX_CORNER_MASK, lowland)
