"""Rule 5's turn: a roll, then trading, building and buying in any order, then the next seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, get_args

from ..cards import COSTS, holds
from ..draws import Chance
from ..events import GameEvent, TurnKind, TurnStarted
from ..moves import BuyCard, EndTurn, GameMove, Roll
from ..reasons import Verdict
from ..state import MAIN, MAX_SEATS, GameState, Turn
from ..waits import Automatic, Awaited, Listed
from .bank import legal_bank_trades
from .development import legal_plays
from .ending import end_after_last_round
from .timing import out_of_turn

_ROLL: Final = Roll()
_BUY_CARD: Final = BuyCard()
_END_TURN: Final = EndTurn()
_STARTED: Final = {
    kind: [TurnStarted(seat, kind) for seat in range(MAX_SEATS)] for kind in get_args(TurnKind)
}


@dataclass(frozen=True, slots=True)
class TurnRoll(Awaited):
    step = "roll"

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        return [_ROLL, *legal_plays(game, seat)]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        return _ROLL


@dataclass(frozen=True, slots=True)
class TurnActions(Awaited):
    step = "act"

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        hand = game.players[seat].hand
        moves: list[Listed] = [_END_TURN]
        for piece in game.pieces:
            if holds(hand, piece.cost):
                moves += piece.legal(game, seat)
        if holds(hand, COSTS["card"]) and any(game.deck.values()):
            moves.append(_BUY_CARD)
        if not game.turn.only_building:
            moves += legal_bank_trades(game, seat)
            moves += legal_plays(game, seat)
        return moves

    def fallback(self, game: GameState, seat: int) -> GameMove:
        return _END_TURN


TURN_ROLL: Final = TurnRoll()
TURN_ACTIONS: Final = TurnActions()


@dataclass(frozen=True, slots=True)
class NewTurn(Automatic):
    seat: int
    turn: Turn

    def carry_out(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        return start_turn(game, self.seat, self.turn)


def start_turn(game: GameState, seat: int, turn: Turn) -> list[GameEvent]:
    game.players[game.active].fresh = ()
    game.active = seat
    game.turn = turn
    game.turn_number += 1
    game.card_played = False
    game.offers = ()
    game.snubs = frozenset()
    if turn.kind == "main":
        game.roller = seat
        game.main_turns += 1
        game.rolled = False
    events: list[GameEvent] = [_STARTED[turn.kind][seat]]
    for module in game.modules:
        events += module.on_turn_start(game)
    return events


def judge_end_turn(game: GameState, seat: int, move: EndTurn) -> Verdict:
    return out_of_turn(game, seat, "act")


def end_turn(game: GameState, seat: int, move: EndTurn, chance: Chance) -> list[GameEvent]:
    for module in game.modules:
        if extra := module.extra_turn(game):
            return start_turn(game, *extra)
    if game.main_turns == game.last_turn:
        return end_after_last_round(game)
    game.awaited = TURN_ROLL
    return start_turn(game, game.order[game.main_turns % len(game.order)], MAIN)
