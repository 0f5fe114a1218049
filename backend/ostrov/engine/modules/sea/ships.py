"""Building a ship: on a sea or coastal edge, at the seat's building or continuing its ship."""

from typing import Final

from ...cards import COSTS, PIECES
from ...draws import Chance
from ...events import GameEvent
from ...geometry import EDGES
from ...rules import longest_road
from ...rules.building import judge_build, pay_for
from ...rules.pieces import PathKind
from ...state import GameState
from .messages import BuildShip
from .pirate import pirate_edges
from .state import SeaState


class Ship(PathKind):
    def placed(self, game: GameState, seat: int) -> int:
        return game.get(SeaState).ships[seat]

    def sites(self, game: GameState, seat: int) -> int:
        return self.sites_from(game, seat, self.placed(game, seat))

    def sites_from(self, game: GameState, seat: int, fleet: int) -> int:
        return self.onward(game, seat, fleet) & game.chart.ship_edges & ~pirate_edges(game, seat)

    def why_not(self, game: GameState, place: int) -> str:
        if game.paths >> place & 1:
            return "occupied"
        if not game.chart.ship_edges >> place & 1:
            return "needs_water"
        return "pirate_blocks" if pirate_edges(game, game.active) >> place & 1 else "not_connected"


SHIP: Final = Ship("ship", COSTS["ship"], PIECES["ship"], BuildShip)


def judge_build_ship(game: GameState, seat: int, move: BuildShip) -> str | None:
    return judge_build(game, seat, SHIP, move.at) if game.chart.sea else "not_in_these_rules"


def build_ship(game: GameState, seat: int, move: BuildShip, chance: Chance) -> list[GameEvent]:
    sea, edge = game.get(SeaState), EDGES[move.at]
    ships = sea.ships_with(seat, sea.ships[seat] | 1 << edge)
    game.put(SeaState(ships, sea.pirate, sea.new_ships | 1 << edge, sea.ship_moved))
    game.toggle_path(seat, edge)
    return pay_for(game, seat, SHIP, move.at) + longest_road.after_adding(game, seat, edge)
