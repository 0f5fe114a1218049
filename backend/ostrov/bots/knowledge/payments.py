"""The trades with the bank that let a hand pay a price."""

from functools import lru_cache
from math import sqrt
from typing import Final

from ...engine import RESOURCES, Move, TradeBank
from ...engine.simulation import Game
from .hands import KINDS, NOTHING, ONE, Hand, lacking, minus, plus, slack, times

Moves = tuple[Move, ...]
# Trades with the bank, and what they add to a hand.
Payment = tuple[Moves, Hand]

_AS_IT_IS: Final[list[Payment]] = [((), NOTHING)]
_NO_WAY: Final[list[Payment]] = []
# By the kind given, the rate and the kind got.
_LOTS: Final[dict[tuple[int, int, int], Payment]] = {
    (given, rate, got): (
        (TradeBank({RESOURCES[given]: rate}, {RESOURCES[got]: 1}),),
        minus(ONE[got], times(ONE[given], rate)),
    )
    for given in KINDS
    for rate in (2, 3, 4)
    for got in KINDS
}


class Till:
    """The bank as one seat finds it. What the seat pays goes back to it, so it serves for any hand."""

    def __init__(self, game: Game, seat: int) -> None:
        player = game.players[seat]
        self._is_open = not game.turn.only_building
        self._rates, self._income = tuple(player.lots), tuple(player.income)
        self._in_all = plus(tuple(player.counts), tuple(game.stock))

    def ways_to_pay(self, hand: Hand, price: Hand) -> list[Payment]:
        """Each set of trades that makes up what is missing, the one that leaves the handiest cards first."""
        if not lacking(hand, price):
            return _AS_IT_IS
        if not self._is_open or slack(hand, price, self._rates) < 0 or lacking(self._in_all, price):
            return _NO_WAY
        return _ranked(minus(hand, price), self._rates, self._income)

    def lots(self, hand: Hand) -> list[Payment]:
        """Each single trade."""
        found: list[Payment] = []
        for given, rate in enumerate(self._rates):
            if hand[given] >= rate and self._is_open:
                for got, count in enumerate(self._in_all):
                    if got != given and count > hand[got]:
                        found.append(_LOTS[given, rate, got])
        return found


@lru_cache(maxsize=2048)
def _ranked(left: Hand, rates: Hand, income: tuple[int, ...]) -> list[Payment]:
    ways = _ways(left, rates, 0)
    # A card that the seat seldom earns is worth more, and a second of a kind less than the first.
    worths = [
        -sum([sqrt(left[kind] + change[kind]) * (1 + 4 / (income[kind] + 2)) for kind in KINDS])
        for _, change in ways
    ]
    return [ways[place] for place in sorted(range(len(ways)), key=worths.__getitem__)]


def _ways(left: Hand, rates: Hand, first: int) -> list[Payment]:
    """Kinds are given in order, from `first` on, so that no set comes twice."""
    owed = [kind for kind in KINDS if left[kind] < 0]
    if not owed:
        return _AS_IT_IS
    found: list[Payment] = []
    for given in range(first, len(left)):
        if left[given] >= rates[given]:
            lot, change = _LOTS[given, rates[given], owed[0]]
            for rest, later in _ways(plus(left, change), rates, given):
                found.append((lot + rest, plus(change, later)))
    return found
