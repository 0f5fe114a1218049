"""The pieces on the board, as masks, and the ways from them to free sites."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from ..engine import BuildRoad, BuildShip, PlacedPieces, View
from ..engine.cards import PIECES
from ..engine.geometry import (
    CORNER_VICINITY_MASK,
    CORNERS,
    EDGE_NAMES,
    EDGES,
    HEX_EDGE_MASK,
    HEXES,
    STEPS_FROM_CORNER,
    edges_at,
    ends_of,
    mask_of,
    places_in,
    union,
)
from ..engine.modules.sea.islets import ISLAND_POINTS
from .land import Land, land_of

Path = Literal["road", "ship"]

_FARTHEST: Final = {"road": 3, "ship": 4}


class Estate(NamedTuple):
    """One seat's pieces. `buildings` has its settlements and its cities."""

    roads: int
    ships: int
    buildings: int
    cities: int

    @property
    def settlements(self) -> int:
        return self.buildings & ~self.cities

    @property
    def can_settle(self) -> bool:
        return self.settlements.bit_count() < PIECES["settlement"]

    @property
    def upgradable(self) -> int:
        return self.settlements if self.cities.bit_count() < PIECES["city"] else 0

    def line(self, path: Path) -> int:
        return self.roads if path == "road" else self.ships

    def stock(self, path: Path) -> int:
        return PIECES[path] - self.line(path).bit_count()

    def with_paths(self, path: Path, edges: int) -> "Estate":
        """With pieces put on these edges, or taken off those of them that have one."""
        if path == "road":
            return Estate(self.roads ^ edges, self.ships, self.buildings, self.cities)
        return Estate(self.roads, self.ships ^ edges, self.buildings, self.cities)

    def with_settlement(self, corner: int) -> "Estate":
        return Estate(self.roads, self.ships, self.buildings | 1 << corner, self.cities)

    def with_city(self, corner: int) -> "Estate":
        return Estate(self.roads, self.ships, self.buildings, self.cities | 1 << corner)


class Site(NamedTuple):
    """A free corner that is `distance` more pieces of one kind away."""

    corner: int
    path: Path
    distance: int


@lru_cache(maxsize=4096)
def _estate(pieces: PlacedPieces) -> Estate:
    return Estate(
        roads=mask_of(EDGES[at] for at in pieces.roads),
        ships=mask_of(EDGES[at] for at in pieces.ships),
        buildings=mask_of(CORNERS[at] for at in pieces.settlements + pieces.cities),
        cities=mask_of(CORNERS[at] for at in pieces.cities),
    )


class Position(NamedTuple):
    """The board with everyone's pieces. `blockade` has the edges beside the pirate."""

    land: Land
    estates: tuple[Estate, ...]
    blockade: int

    def with_settlement(self, seat: int, corner: int) -> "Position":
        estates = list(self.estates)
        estates[seat] = estates[seat].with_settlement(corner)
        return self._replace(estates=tuple(estates))


def position_of(view: View) -> Position:
    blockade = 0 if view.pirate is None else HEX_EDGE_MASK[HEXES[view.pirate]]
    return Position(land_of(view.board), tuple(map(_estate, view.pieces)), blockade)


@lru_cache(maxsize=4096)
def crowded_by(buildings: int) -> int:
    return union(CORNER_VICINITY_MASK, places_in(buildings))


def path_move(path: Path, edge: int) -> BuildRoad | BuildShip:
    return (BuildRoad if path == "road" else BuildShip)(EDGE_NAMES[edge])


@lru_cache(maxsize=8192)
def _rings(start: int, edges: int, foreign: int, depth: int) -> tuple[int, ...]:
    """The corners at each distance from `start`, going by `edges` and never through `foreign`."""
    rings, seen = [start], start | foreign
    while len(rings) <= depth and (ring := ends_of(edges_at(rings[-1]) & edges) & ~seen):
        rings.append(ring)
        seen |= ring
    return tuple(rings)


@lru_cache(maxsize=8192)
def _sites_on(corners: int, path: Path, distance: int) -> list[Site]:
    return [Site(corner, path, distance) for corner in places_in(corners)]


class Ground:
    """What the other seats have left to one seat. Its methods take that seat's pieces, real or planned."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position, self.land, self.seat, self.own = position, position.land, seat, position.estates[seat]
        self.foreign = taken = 0
        for other, estate in enumerate(position.estates):
            if other != seat:
                self.foreign |= estate.buildings
                taken |= estate.roads | estate.ships
        chart = self.land.chart
        self._edges: dict[Path, int] = {"road": chart.road_edges & ~taken}
        if chart.sea:
            self._edges["ship"] = chart.ship_edges & ~taken & ~position.blockade
        self.paths = tuple(self._edges)

    def free_corners(self, estate: Estate) -> int:
        return self.land.chart.land_corners & ~crowded_by(self.foreign | estate.buildings)

    def free_edges(self, estate: Estate, path: Path) -> int:
        return self._edges[path] & ~(estate.roads | estate.ships)

    def frontier(self, estate: Estate, path: Path) -> int:
        """The corners from which the seat can go on."""
        return estate.buildings | ends_of(estate.line(path)) & ~self.foreign

    def next_edges(self, estate: Estate, path: Path) -> int:
        if not estate.stock(path):
            return 0
        return edges_at(self.frontier(estate, path)) & self.free_edges(estate, path)

    def rings(self, estate: Estate, path: Path) -> tuple[int, ...]:
        depth = min(_FARTHEST[path], estate.stock(path))
        return _rings(self.frontier(estate, path), self.free_edges(estate, path), self.foreign, depth)

    def sites(self, estate: Estate) -> list[Site]:
        free, sites = self.free_corners(estate), []
        for path in self.paths:
            for distance, ring in enumerate(self.rings(estate, path)):
                sites += _sites_on(ring & free, path, distance)
        return sites

    def route(self, estate: Estate, site: Site) -> list[int]:
        """The edges to build, in order."""
        rings, free = self.rings(estate, site.path), self.free_edges(estate, site.path)
        corner, edges = site.corner, []
        for ring in reversed(rings[: site.distance]):
            bit, corner = next(
                (bit, far) for bit, far in STEPS_FROM_CORNER[corner] if bit & free and ring >> far & 1
            )
            edges.append(bit.bit_length() - 1)
        return edges[::-1]

    def unsettled_islands(self, buildings: int) -> int:
        """The corners at which a settlement would earn the island bonus."""
        return sum([island for island in self.land.chart.small_islands if not island & buildings])

    def island_points(self, buildings: int) -> int:
        return ISLAND_POINTS * sum([1 for island in self.land.chart.small_islands if island & buildings])
