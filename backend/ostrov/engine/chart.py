"""A board worked out into the numbers and masks that the rules ask about."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args

from .board import CROPS, GOLD, NO_CROP, Board, HarbourTrade, Terrain, pips
from .cards import RESOURCES, Counts
from .geometry import (
    CORNERS_OF_HEX,
    EDGE_CORNER_MASK,
    EDGES,
    HEX_CORNER_MASK,
    HEX_EDGE_MASK,
    HEXES,
    HEXES_OF_CORNER,
    HEXES_OF_EDGE,
    ends_of,
    hex_groups,
    mask_of,
    places_in,
    union,
)


@dataclass(frozen=True, slots=True)
class Chart:
    terrain: Mapping[int, Terrain]
    pips: Mapping[int, int]
    # By hex, what it yields. By corner, the pips of each crop around it, and the bank's rates there.
    crop: list[int]
    corner_income: list[list[int]]
    corner_lots: list[Counts]
    hexes_by_token: Mapping[int, tuple[int, ...]]
    land: tuple[int, ...]
    sea: tuple[int, ...]
    robber_home: int
    # Masks of hexes.
    land_hexes: int
    sea_hexes: int
    # Masks of corners.
    land_corners: int
    coast_corners: int
    corners_by_terrain: Mapping[Terrain, int]
    corners_by_token: Mapping[int, int]
    main_island: int
    small_islands: tuple[int, ...]
    harbours: tuple[tuple[int, HarbourTrade], ...]
    # Masks of edges.
    road_edges: int
    ship_edges: int

    @classmethod
    def of(cls, board: Board) -> "Chart":
        terrain = {HEXES[tile.at]: tile.terrain for tile in board.hexes}
        land = tuple(number for number, kind in terrain.items() if kind != "sea")
        sea = tuple(number for number, kind in terrain.items() if kind == "sea")
        main_island, *small_islands = (union(HEX_CORNER_MASK, island) for island in hex_groups(land))
        road_edges = union(HEX_EDGE_MASK, land)
        by_token = {
            total: tuple(HEXES[tile.at] for tile in board.hexes if tile.token == total)
            for total in range(2, 13)
        }
        by_terrain = dict.fromkeys(get_args(Terrain), 0)
        for tile, kind in terrain.items():
            by_terrain[kind] |= HEX_CORNER_MASK[tile]
        shore = coast(set(land))
        corners = union(HEX_CORNER_MASK, terrain).bit_length()
        crop = [CROPS.get(terrain.get(tile, "sea"), NO_CROP) for tile in range(len(HEXES))]
        income = [[0] * (GOLD + 1) for _ in range(corners)]
        for each in board.hexes:
            for corner in CORNERS_OF_HEX[HEXES[each.at]] if each.token else ():
                income[corner][crop[HEXES[each.at]]] += pips(each.token)
        lots = [[4] * len(RESOURCES) for _ in range(corners)]
        for port in board.harbours:
            for corner in places_in(EDGE_CORNER_MASK[EDGES[port.at]]):
                for number, resource in enumerate(RESOURCES):
                    rate = 3 if port.trade == "any" else 2 if port.trade == resource else 4
                    lots[corner][number] = min(lots[corner][number], rate)
        return cls(
            crop=crop,
            corner_income=income,
            corner_lots=lots,
            terrain=terrain,
            pips={HEXES[tile.at]: pips(tile.token) for tile in board.hexes},
            hexes_by_token=by_token,
            land=land,
            sea=sea,
            robber_home=HEXES[board.robber],
            land_hexes=mask_of(land),
            sea_hexes=mask_of(sea),
            land_corners=union(HEX_CORNER_MASK, land),
            coast_corners=ends_of(shore),
            corners_by_terrain=by_terrain,
            corners_by_token={total: union(HEX_CORNER_MASK, tiles) for total, tiles in by_token.items()},
            main_island=main_island,
            small_islands=tuple(small_islands),
            harbours=tuple((EDGE_CORNER_MASK[EDGES[port.at]], port.trade) for port in board.harbours),
            road_edges=road_edges,
            ship_edges=union(HEX_EDGE_MASK, sea) | shore if sea else 0,
        )

    def corner_pips(self, corner: int) -> int:
        return sum(self.pips.get(tile, 0) for tile in HEXES_OF_CORNER[corner])


def coast(land: set[int]) -> int:
    """The edges with land on one side only."""
    edges = places_in(union(HEX_EDGE_MASK, land))
    return mask_of(edge for edge in edges if len(land.intersection(HEXES_OF_EDGE[edge])) == 1)
