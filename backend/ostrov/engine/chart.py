"""A board worked out into the numbers and masks that the rules ask about."""

from typing import get_args

from .board import CROPS, GOLD, NO_CROP, Board, HarbourTrade, Terrain, pips
from .cards import RESOURCES
from .counts import KINDS, Counts
from .geometry import (
    EDGE_CORNER_MASK,
    EDGES,
    ENDS_OF_EDGE,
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
from .values import Value


class Chart(Value):
    def __init__(self, board: Board) -> None:
        self.board = board
        terrain = {HEXES[tile.at]: tile.terrain for tile in board.hexes}
        self.terrain: dict[int, Terrain] = terrain
        self.land = tuple([tile for tile, kind in terrain.items() if kind != "sea"])
        self.sea = tuple([tile for tile, kind in terrain.items() if kind == "sea"])
        self.robber_home = HEXES[board.robber]
        self.hexes_by_token = {
            token: tuple([HEXES[tile.at] for tile in board.hexes if tile.token == token])
            for token in range(2, 13)
        }
        # By hex, for the whole grid.
        self.pips = [0] * len(HEXES)
        self.crop = [NO_CROP] * len(HEXES)
        for each in board.hexes:
            self.pips[HEXES[each.at]] = pips(each.token)
            self.crop[HEXES[each.at]] = CROPS.get(each.terrain, NO_CROP)

        # Masks of hexes.
        self.land_hexes = mask_of(self.land)
        self.sea_hexes = mask_of(self.sea)

        # Masks of edges.
        shore = coast(set(self.land))
        self.road_edges = union(HEX_EDGE_MASK, self.land)
        self.ship_edges = union(HEX_EDGE_MASK, self.sea) | shore if self.sea else 0

        # Masks of corners.
        self.land_corners = union(HEX_CORNER_MASK, self.land)
        self.coast_corners = ends_of(shore)
        self.corners_by_terrain: dict[Terrain, int] = dict.fromkeys(get_args(Terrain), 0)
        for tile, kind in terrain.items():
            self.corners_by_terrain[kind] |= HEX_CORNER_MASK[tile]
        self.corners_by_token = {
            token: union(HEX_CORNER_MASK, tiles) for token, tiles in self.hexes_by_token.items()
        }
        islands = [union(HEX_CORNER_MASK, island) for island in hex_groups(self.land)]
        self.main_island = islands[0]
        self.small_islands = tuple(islands[1:])
        self.harbours: tuple[tuple[int, HarbourTrade], ...] = tuple(
            [(EDGE_CORNER_MASK[EDGES[port.at]], port.trade) for port in board.harbours]
        )

        # By corner, up to the board's last: the pips of each crop around it, the bank's rates for a
        # building there, and the mask of the corners that a path of any kind can join it to.
        corners = union(HEX_CORNER_MASK, terrain).bit_length()
        self.corner_income = [_income(self.crop, self.pips, corner) for corner in range(corners)]
        self.corner_lots = _lots(board, corners)
        self.ways = _ways(self.road_edges | self.ship_edges, corners)

    def parts(self) -> tuple[object, ...]:
        return (self.board,)

    def __hash__(self) -> int:
        return hash(self.board.hexes)

    def corner_pips(self, corner: int) -> int:
        return sum(self.corner_income[corner])


def _income(crops: list[int], pips_by_hex: list[int], corner: int) -> list[int]:
    income = [0] * (GOLD + 1)
    for tile in HEXES_OF_CORNER[corner]:
        if crops[tile] != NO_CROP:
            income[crops[tile]] += pips_by_hex[tile]
    return income


def _lots(board: Board, corners: int) -> list[Counts]:
    lots = [[4] * KINDS for _ in range(corners)]
    for port in board.harbours:
        for corner in places_in(EDGE_CORNER_MASK[EDGES[port.at]]):
            for kind, resource in enumerate(RESOURCES):
                if port.trade in ("any", resource):
                    lots[corner][kind] = min(lots[corner][kind], 3 if port.trade == "any" else 2)
    return lots


def _ways(edges: int, corners: int) -> list[int]:
    ways = [0] * corners
    for edge in places_in(edges):
        start, end = ENDS_OF_EDGE[edge]
        ways[start] |= 1 << end
        ways[end] |= 1 << start
    return ways


def coast(land: set[int]) -> int:
    """The edges with land on one side only."""
    edges = places_in(union(HEX_EDGE_MASK, land))
    return mask_of(edge for edge in edges if len(land.intersection(HEXES_OF_EDGE[edge])) == 1)
