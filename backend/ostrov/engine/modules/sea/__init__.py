"""The sea: ships, the pirate, gold and islets. A board that has sea or gold is played with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from ...board import Board
from ...events import GameEvent
from ...geometry import EDGE_NAMES, EDGES, HEX_NAMES, HEXES, mask_of, places_in
from ...module import Module, Rule
from ...options import Rules
from ...player import ScoreLine
from ...state import Entitlement, GameState
from ...waits import Listed
from .gold import (
    GoldPicked,
    GoldStruck,
    GoldTemplate,
    PickGold,
    judge_pick_gold,
    pick_gold,
    resume_gold,
    strike_gold,
)
from .islets import IslandSettled, islet_score, settle_islet
from .pirate import PIRATE, MovePirate, PirateMoved, judge_move_pirate, move_pirate
from .sailing import MoveShip, ShipMoved, judge_move_ship, legal_sailings, move_ship
from .ships import SHIP, BuildShip, build_ship, judge_build_ship
from .state import SEA_MESSAGES, SeaReason, SeaState

__all__ = [
    "BuildShip",
    "GoldPicked",
    "GoldStruck",
    "GoldTemplate",
    "IslandSettled",
    "MovePirate",
    "MoveShip",
    "PickGold",
    "PirateMoved",
    "Sea",
    "SeaEvent",
    "SeaReason",
    "SeaView",
    "ShipMove",
    "ShipMoved",
]

ShipMove = BuildShip | MoveShip
SeaEvent = GoldStruck | GoldPicked | PirateMoved | ShipMoved | IslandSettled


@dataclass(frozen=True, slots=True)
class SeaView:
    """`ships` and `island_points` are by seat. `new_ships` and `ship_moved` are about this turn."""

    pirate: str | None
    ships: tuple[tuple[str, ...], ...]
    island_points: tuple[int, ...]
    new_ships: tuple[str, ...] = ()
    ship_moved: bool = False


class Sea(Module):
    name = "sea"
    optional = False
    rules: ClassVar = {
        BuildShip: Rule(judge_build_ship, build_ship),
        MoveShip: Rule(judge_move_ship, move_ship),
        MovePirate: Rule(judge_move_pirate, move_pirate),
        PickGold: Rule(judge_pick_gold, pick_gold),
    }
    messages = SEA_MESSAGES

    def is_played(self, rules: Rules, board: Board, seats: int) -> bool:
        return any(tile.terrain in ("sea", "gold") for tile in board.hexes)

    def set_up(self, game: GameState) -> None:
        pirate = None if game.board.pirate is None else HEXES[game.board.pirate]
        game.put(SeaState((0,) * len(game.players), pirate))
        if game.chart.sea:
            # Price lists show the ship right after the road.
            road, *buildings = game.pieces
            game.pieces = (road, SHIP, *buildings)
            game.raiders += (PIRATE,)

    def on_turn_start(self, game: GameState) -> Sequence[GameEvent]:
        sea = game.get(SeaState)
        game.put(SeaState(sea.ships, sea.pirate, new_ships=0, ship_moved=False))
        return ()

    def on_production(self, game: GameState, claims: Sequence[Entitlement]) -> Sequence[GameEvent]:
        return strike_gold(game, claims)

    def on_settlement(self, game: GameState, seat: int, corner: int) -> Sequence[GameEvent]:
        return settle_islet(game, seat, corner)

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        return legal_sailings(game, seat)

    def score_lines(self, game: GameState, seat: int) -> Sequence[ScoreLine]:
        line = islet_score(game, seat)
        return [line] if line.count else []

    def view(self, game: GameState) -> SeaView:
        sea = game.get(SeaState)
        return SeaView(
            pirate=None if sea.pirate is None else HEX_NAMES[sea.pirate],
            ships=tuple(tuple(EDGE_NAMES[edge] for edge in places_in(fleet)) for fleet in sea.ships),
            island_points=tuple(islet_score(game, seat).points for seat in range(len(game.players))),
            new_ships=tuple(EDGE_NAMES[edge] for edge in places_in(sea.new_ships)),
            ship_moved=sea.ship_moved,
        )

    def restore(self, game: GameState, shown: SeaView) -> None:
        new, *fleets = (mask_of(EDGES[at] for at in fleet) for fleet in (shown.new_ships, *shown.ships))
        pirate = None if shown.pirate is None else HEXES[shown.pirate]
        game.put(SeaState(tuple(fleets), pirate, new, shown.ship_moved))
        for seat, fleet in enumerate(fleets):
            game.toggle_paths(seat, fleet)

    def restore_wait(self, game: GameState, step: str, asked: Mapping[int, int]) -> None:
        if step == "gold":
            resume_gold(game, asked)
