"""Rule 5's turn: a roll, then trading, building and buying in any order, then the next seat."""

from collections.abc import Sequence
from typing import Final, get_args

from ..counts import CARD_PRICE, covers
from ..draws import Chance
from ..events import GameEvent, TurnKind, TurnStarted
from ..moves import BuyCard, EndTurn, GameMove, Roll
from ..reasons import Verdict
from ..state import MAIN, MAX_SEATS, NO_SNUBS, GameState, Turn
from ..waits import Automatic, Awaited, Listed
from .bank import add_bank_trades
from .development import add_plays
from .ending import end_after_last_round
from .timing import out_of_turn

_ROLL: Final = Roll()
_BUY_CARD: Final = BuyCard()
_END_TURN: Final = EndTurn()
_STARTED: Final = {
    kind: [TurnStarted(seat, kind) for seat in range(MAX_SEATS)] for kind in get_args(TurnKind)
}


class TurnRoll(Awaited):
    step = "roll"

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        moves: list[Listed] = [_ROLL]
        add_plays(game, seat, moves)
        return moves

    def fallback(self, game: GameState, seat: int) -> GameMove:
        return _ROLL


class TurnActions(Awaited):
    step = "act"

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        hand = game.players[seat].counts
        moves: list[Listed] = [_END_TURN]
        for piece in game.pieces:
            if covers(hand, piece.price):
                moves += piece.legal(game, seat)
        if covers(hand, CARD_PRICE) and any(game.deck.values()):
            moves.append(_BUY_CARD)
        if not game.turn.only_building:
            add_bank_trades(game, seat, moves)
            add_plays(game, seat, moves)
        return moves

    def fallback(self, game: GameState, seat: int) -> GameMove:
        return _END_TURN


TURN_ROLL: Final = TurnRoll()
TURN_ACTIONS: Final = TurnActions()


class NewTurn(Automatic):
    def __init__(self, seat: int, turn: Turn) -> None:
        self.seat, self.turn = seat, turn

    def parts(self) -> tuple[object, ...]:
        return self.seat, self.turn

    def carry_out(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        return start_turn(game, self.seat, self.turn)


def start_turn(game: GameState, seat: int, turn: Turn) -> list[GameEvent]:
    game.players[game.active].fresh = ()
    game.active = seat
    game.turn = turn
    game.turn_number += 1
    game.card_played = False
    game.offers = ()
    game.snubs = NO_SNUBS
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
        if (extra := module.extra_turn(game)) is not None:
            return start_turn(game, extra[0], extra[1])
    if game.main_turns == game.last_turn:
        return end_after_last_round(game)
    game.awaited = TURN_ROLL
    return start_turn(game, game.order[game.main_turns % len(game.order)], MAIN)
