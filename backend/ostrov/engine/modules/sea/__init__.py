"""The sea: ships, the pirate, gold and islets. A board that has sea or gold is played with it."""

from collections.abc import Sequence
from typing import ClassVar

from ...board import Board
from ...events import GameEvent
from ...geometry import EDGE_NAMES, EDGES, HEX_NAMES, HEXES, mask_of, places_in
from ...harvests import Entitlement
from ...module import Module, Rule
from ...options import Rules
from ...parts import ScoreLine
from ...state import GameState
from ...waits import Listed
from .gold import judge_pick_gold, pick_gold, resume_gold, strike_gold
from .islets import islet_score, settle_islet
from .messages import (
    SEA_MESSAGES,
    BuildShip,
    MovePirate,
    MoveShip,
    PickGold,
    SeaView,
)
from .pirate import PIRATE, judge_move_pirate, move_pirate
from .sailing import judge_move_ship, legal_sailings, move_ship
from .ships import SHIP, build_ship, judge_build_ship
from .state import SeaState


class Sea(Module):
    name = "sea"
    optional = False
    rules: ClassVar = {
        BuildShip: Rule(judge_build_ship, build_ship),
        MoveShip: Rule(judge_move_ship, move_ship),
        MovePirate: Rule(judge_move_pirate, move_pirate),
        PickGold: Rule(judge_pick_gold, pick_gold),
    }
    messages: ClassVar = SEA_MESSAGES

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
        if sea.new_ships or sea.ship_moved:
            game.put(SeaState(sea.ships, sea.pirate, new_ships=0, ship_moved=False))
        return ()

    def on_production(self, game: GameState, claims: list[Entitlement]) -> Sequence[GameEvent]:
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
            for edge in places_in(fleet):
                game.toggle_path(seat, edge)

    def restore_wait(self, game: GameState, step: str, asked: dict[int, int]) -> None:
        if step == "gold":
            resume_gold(game, asked)
