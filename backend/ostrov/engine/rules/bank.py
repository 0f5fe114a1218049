"""Rule 8, with the bank: whole lots at the seat's best rate. Other rules judge a move's cards here too."""

from functools import lru_cache
from typing import Final

from ..cards import RESOURCES, Cards, CountedCards, FrozenCards
from ..counts import KIND_OF, KINDS, as_cards, as_counts, covers, total
from ..draws import Chance
from ..events import BankTraded, GameEvent
from ..moves import TradeBank
from ..reasons import Verdict
from ..state import GameState
from ..waits import Listed
from .timing import out_of_turn

# By the rate, the resource given and the resource got.
_SINGLE_LOTS: Final = [
    [[TradeBank({given: rate}, {got: 1}) for got in RESOURCES] for given in RESOURCES] for rate in range(5)
]


def judge_cards(cards: object) -> Verdict:
    """What the cards in any move must be: resources, in whole counts that are not negative."""
    if type(cards) is CountedCards:
        return None
    if not isinstance(cards, dict):
        return "not_a_move"
    for resource in cards:
        count = cards[resource]
        if resource not in KIND_OF or not isinstance(count, int):
            return "not_a_move"
        if count < 0:
            return "wrong_count"
    return None


def judge_taking(game: GameState, cards: Cards, count: int) -> Verdict:
    """Why a free choice of `count` cards from the bank cannot be these."""
    if refusal := judge_cards(cards):
        return refusal
    taken = as_counts(cards)
    if total(taken) != count:
        return "wrong_count"
    return None if covers(game.stock, taken) else "bank_short"


def judge_terms(give: Cards, get: Cards) -> Verdict:
    """What no trade may have, with the bank or with a player."""
    if refusal := judge_cards(give) or judge_cards(get):
        return refusal
    given, got = as_counts(give), as_counts(get)
    for kind in range(KINDS):
        if given[kind] and got[kind]:
            return "same_resource"
    return None


def judge_trade_bank(game: GameState, seat: int, move: TradeBank) -> Verdict:
    if refusal := out_of_turn(game, seat, "act") or judge_terms(move.give, move.get):
        return refusal
    if game.turn.only_building:
        return "not_in_this_turn"
    give, get = as_counts(move.give), as_counts(move.get)
    if not total(give) or not total(get):
        return "one_sided"
    player, lots = game.players[seat], 0
    for kind, count in enumerate(give):
        if count:
            if count % player.lots[kind]:
                return "wrong_rate"
            lots += count // player.lots[kind]
    if lots != total(get):
        return "wrong_rate"
    if not covers(player.counts, give):
        return "cannot_afford"
    return None if covers(game.stock, get) else "bank_short"


def trade_bank(game: GameState, seat: int, move: TradeBank, chance: Chance) -> list[GameEvent]:
    give, get = as_counts(move.give), as_counts(move.get)
    game.pay(seat, give)
    game.take(seat, get)
    for module in game.modules:
        module.on_bank_trade(game, seat, total(get))
    return [] if game.quiet else [_traded(seat, tuple(give), tuple(get))]


@lru_cache(maxsize=1024)
def _traded(seat: int, give: tuple[int, ...], get: tuple[int, ...]) -> BankTraded:
    return BankTraded(seat, FrozenCards(as_cards(list(give))), FrozenCards(as_cards(list(get))))


def add_bank_trades(game: GameState, seat: int, moves: list[Listed]) -> None:
    """Single lots only: a trade of several lots is the same as several of these."""
    player = game.players[seat]
    for given, rate in enumerate(player.lots):
        if player.counts[given] >= rate:
            for got, move in enumerate(_SINGLE_LOTS[rate][given]):
                if got != given and game.stock[got]:
                    moves.append(move)
