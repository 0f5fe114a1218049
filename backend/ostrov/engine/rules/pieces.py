"""Rules 4 and 5: the kinds of piece, and where each may stand, whatever it costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Final

from ..cards import COSTS, PIECES, Counts, FrozenCards, Piece, as_counts
from ..geometry import CORNER_EDGE_MASK, CORNERS, EDGES, edges_at, ends_of, pick
from ..moves import Build, BuildCity, BuildRoad, BuildSettlement
from ..state import GameState
from ..waits import BaseStep


@dataclass(frozen=True)
class PieceKind:
    name: ClassVar[Piece]
    cost: ClassVar[FrozenCards]
    # How many each seat has.
    supply: ClassVar[int]
    # The steps in which one may be placed. It is paid for only in "act".
    steps: ClassVar[tuple[BaseStep, ...]]
    # The corners or the edges: their numbers by name, and for each number the move that builds there.
    places: ClassVar[Mapping[str, int]] = CORNERS
    moves: ClassVar[Sequence[Build]]

    @property
    def price(self) -> Counts:
        return as_counts(self.cost)

    def placed(self, game: GameState, seat: int) -> int:
        """The mask of the seat's pieces of this kind."""
        raise NotImplementedError

    def sites(self, game: GameState, seat: int) -> int:
        """The mask of the places where the seat could put one."""
        raise NotImplementedError

    def why_not(self, game: GameState, place: int) -> str:
        """The refusal for a place that is not among the sites."""
        raise NotImplementedError

    def stock(self, game: GameState, seat: int) -> int:
        """How many the seat has still to place."""
        return self.supply - self.placed(game, seat).bit_count()

    def legal(self, game: GameState, seat: int) -> list[Build]:
        """The moves that would place one if it cost nothing."""
        return pick(self.moves, self.sites(game, seat)) if self.stock(game, seat) else []


class PathKind(PieceKind):
    """A piece that lies on an edge and counts toward the Longest Road. The base game has only the road."""

    steps = ("act", "setup_road", "free_road")
    places = EDGES

    def onward(self, game: GameState, seat: int, line: int) -> int:
        """The free edges that start at the seat's building, or continue `line` through an empty corner."""
        if game.turn.kind == "setup":
            return CORNER_EDGE_MASK[game.starting_sites[-1]] & ~game.paths
        return edges_at(game.players[seat].buildings | ends_of(line) & ~game.buildings) & ~game.paths


class Road(PathKind):
    name = "road"
    cost, supply = COSTS[name], PIECES[name]
    moves = tuple(map(BuildRoad, EDGES))

    def placed(self, game: GameState, seat: int) -> int:
        return game.players[seat].roads

    def sites(self, game: GameState, seat: int) -> int:
        return self.onward(game, seat, game.players[seat].roads) & game.chart.road_edges

    def why_not(self, game: GameState, place: int) -> str:
        if game.paths >> place & 1:
            return "occupied"
        return "not_connected" if game.chart.road_edges >> place & 1 else "needs_land"


class Settlement(PieceKind):
    name = "settlement"
    cost, supply = COSTS[name], PIECES[name]
    steps = ("act", "setup_settlement")
    moves = tuple(map(BuildSettlement, CORNERS))

    def placed(self, game: GameState, seat: int) -> int:
        return game.players[seat].settlements

    def sites(self, game: GameState, seat: int) -> int:
        reached = game.chart.main_island if game.turn.kind == "setup" else ends_of(paths_of(game, seat))
        return reached & game.chart.land_corners & ~game.crowded

    def why_not(self, game: GameState, place: int) -> str:
        if not game.chart.land_corners >> place & 1:
            return "needs_land"
        if game.crowded >> place & 1:
            return "occupied" if game.buildings >> place & 1 else "too_close"
        return "not_main_island" if game.turn.kind == "setup" else "not_connected"


class City(PieceKind):
    name = "city"
    cost, supply = COSTS[name], PIECES[name]
    steps = ("act",)
    moves = tuple(map(BuildCity, CORNERS))

    def placed(self, game: GameState, seat: int) -> int:
        return game.players[seat].cities

    def sites(self, game: GameState, seat: int) -> int:
        return game.players[seat].settlements

    def why_not(self, game: GameState, place: int) -> str:
        return "not_your_settlement"


ROAD: Final = Road()
SETTLEMENT: Final = Settlement()
CITY: Final = City()


def paths_of(game: GameState, seat: int) -> int:
    """The mask of the seat's paths of every kind."""
    paths = 0
    for piece in game.pieces:
        if isinstance(piece, PathKind):
            paths |= piece.placed(game, seat)
    return paths
