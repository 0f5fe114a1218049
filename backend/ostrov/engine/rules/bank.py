"""Rule 8, with the bank: whole lots at the seat's best rate. Other rules judge a move's cards here too."""

from typing import Final

from ..cards import RESOURCES, Cards, holds, size, without_zeros
from ..draws import Chance
from ..events import BankTraded, GameEvent
from ..moves import TradeBank
from ..reasons import Verdict
from ..state import GameState
from .timing import out_of_turn

_SINGLE_LOTS: Final = {
    (given, rate): [(got, TradeBank({given: rate}, {got: 1})) for got in RESOURCES if got != given]
    for given in RESOURCES
    for rate in (2, 3, 4)
}


def judge_cards(cards: Cards) -> Verdict:
    """What the cards in any move must be: resources, in whole counts that are not negative."""
    if not isinstance(cards, dict):
        return "not_a_move"
    for resource, count in cards.items():
        if resource not in RESOURCES or not hasattr(count, "__index__"):
            return "not_a_move"
        if count < 0:
            return "wrong_count"
    return None


def judge_taking(game: GameState, cards: Cards, count: int) -> Verdict:
    """Why a free choice of `count` cards from the bank cannot be these."""
    if refusal := judge_cards(cards):
        return refusal
    if size(cards) != count:
        return "wrong_count"
    return None if holds(game.bank, cards) else "bank_short"


def judge_terms(give: Cards, get: Cards) -> Verdict:
    """What no trade may have, with the bank or with a player."""
    if refusal := judge_cards(give) or judge_cards(get):
        return refusal
    for resource, count in give.items():
        if count and get.get(resource):
            return "same_resource"
    return None


def judge_trade_bank(game: GameState, seat: int, move: TradeBank) -> Verdict:
    if refusal := out_of_turn(game, seat, "act") or judge_terms(move.give, move.get):
        return refusal
    if game.turn.only_building:
        return "not_in_this_turn"
    if not size(move.give) or not size(move.get):
        return "one_sided"
    player, lots = game.players[seat], 0
    for resource, count in move.give.items():
        if count % player.rates[resource]:
            return "wrong_rate"
        lots += count // player.rates[resource]
    if lots != size(move.get):
        return "wrong_rate"
    if not holds(player.hand, move.give):
        return "cannot_afford"
    return None if holds(game.bank, move.get) else "bank_short"


def trade_bank(game: GameState, seat: int, move: TradeBank, chance: Chance) -> list[GameEvent]:
    game.pay_bank(seat, move.give)
    game.take_from_bank(seat, move.get)
    return [BankTraded(seat, without_zeros(move.give), without_zeros(move.get))]


def legal_bank_trades(game: GameState, seat: int) -> list[TradeBank]:
    """Single lots only: a trade of several lots is the same as several of these."""
    player, moves = game.players[seat], []
    for given, rate in player.rates.items():
        if player.hand[given] >= rate:
            for got, move in _SINGLE_LOTS[given, rate]:
                if game.bank[got]:
                    moves.append(move)
    return moves
