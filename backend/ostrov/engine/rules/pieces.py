"""Rules 4 and 5: the kinds of piece, and where each may stand, whatever it costs."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from ..cards import COSTS, PIECES, FrozenCards
from ..counts import as_counts
from ..geometry import CORNER_EDGE_MASK, CORNERS, EDGES, ends_of, pick
from ..moves import Build, BuildCity, BuildRoad, BuildSettlement
from ..state import GameState
from ..waits import BaseStep


class PieceKind:
    """Each seat has `supply` of them. One may be placed in any of the `steps`, and is paid for in "act".

    `places` has the numbers of the corners or of the edges by name, and `move` builds at a name.
    """

    def __init__(
        self,
        name: str,
        cost: FrozenCards,
        supply: int,
        steps: tuple[BaseStep, ...],
        places: dict[str, int],
        move: Callable[[str], Build],
    ) -> None:
        self.name = name
        self.cost, self.price, self.supply = cost, as_counts(cost), supply
        self.steps, self.places = steps, places
        self.moves = [move(at) for at in places]

    def __reduce__(self) -> str:
        """There is one of each kind, named in capitals beside its class."""
        return self.name.upper()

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
        return list(_builds_at(self, self.sites(game, seat))) if self.stock(game, seat) else []


# A seat's sites mostly stay the same from turn to turn.
@lru_cache(maxsize=1024)
def _builds_at(piece: PieceKind, sites: int) -> tuple[Build, ...]:
    return tuple(pick(piece.moves, sites))


class PathKind(PieceKind):
    """A piece that lies on an edge and counts toward the Longest Road. The base game has only the road."""

    def __init__(self, name: str, cost: FrozenCards, supply: int, move: Callable[[str], Build]) -> None:
        super().__init__(name, cost, supply, ("act", "setup_road", "free_road"), EDGES, move)

    def onward(self, game: GameState, seat: int, line: int) -> int:
        """The free edges that start at the seat's building, or continue `line` through an empty corner."""
        if game.turn.kind == "setup":
            return CORNER_EDGE_MASK[game.starting_sites[-1]] & ~game.paths
        player = game.players[seat]
        ends = player.reach if line == player.paths else ends_of(line)
        return player.edges_from(player.buildings | ends & ~game.buildings) & ~game.paths


class Road(PathKind):
    def placed(self, game: GameState, seat: int) -> int:
        return game.players[seat].roads

    def sites(self, game: GameState, seat: int) -> int:
        return self.onward(game, seat, game.players[seat].roads) & game.chart.road_edges

    def why_not(self, game: GameState, place: int) -> str:
        if game.paths >> place & 1:
            return "occupied"
        return "not_connected" if game.chart.road_edges >> place & 1 else "needs_land"


class Settlement(PieceKind):
    def placed(self, game: GameState, seat: int) -> int:
        return game.players[seat].settlements

    def sites(self, game: GameState, seat: int) -> int:
        reached = game.chart.main_island if game.turn.kind == "setup" else game.players[seat].reach
        return reached & game.chart.land_corners & ~game.crowded

    def why_not(self, game: GameState, place: int) -> str:
        if not game.chart.land_corners >> place & 1:
            return "needs_land"
        if game.crowded >> place & 1:
            return "occupied" if game.buildings >> place & 1 else "too_close"
        return "not_main_island" if game.turn.kind == "setup" else "not_connected"


class City(PieceKind):
    def placed(self, game: GameState, seat: int) -> int:
        return game.players[seat].cities

    def sites(self, game: GameState, seat: int) -> int:
        return game.players[seat].settlements

    def why_not(self, game: GameState, place: int) -> str:
        return "not_your_settlement"


ROAD: Final = Road("road", COSTS["road"], PIECES["road"], BuildRoad)
SETTLEMENT: Final = Settlement(
    "settlement",
    COSTS["settlement"],
    PIECES["settlement"],
    ("act", "setup_settlement"),
    CORNERS,
    BuildSettlement,
)
CITY: Final = City("city", COSTS["city"], PIECES["city"], ("act",), CORNERS, BuildCity)
