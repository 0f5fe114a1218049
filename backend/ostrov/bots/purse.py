"""Arithmetic on hands, kept as five counts in the order of `RESOURCES`."""

from collections.abc import Mapping, Sequence
from operator import add, sub
from typing import Final, NamedTuple

from ..engine import COSTS, RESOURCES, Cards, TradeBank

Hand = tuple[int, ...]

KINDS: Final = range(len(RESOURCES))
NOTHING: Final[Hand] = (0,) * len(RESOURCES)
ONE: Final[tuple[Hand, ...]] = tuple(tuple(int(kind == one) for kind in KINDS) for one in KINDS)


def as_hand(cards: Cards | None) -> Hand:
    return tuple([cards.get(resource, 0) for resource in RESOURCES]) if cards else NOTHING


def as_cards(hand: Hand) -> Cards:
    return {resource: count for resource, count in zip(RESOURCES, hand, strict=True) if count}


PRICE: Final[Mapping[str, Hand]] = {item: as_hand(cost) for item, cost in COSTS.items()}


def plus(hand: Hand, cards: Hand) -> Hand:
    return tuple(map(add, hand, cards))


def minus(hand: Hand, cards: Hand) -> Hand:
    return tuple(map(sub, hand, cards))


def times(cards: Hand, count: int) -> Hand:
    return tuple([each * count for each in cards])


def lacking(hand: Hand, bill: Hand) -> int:
    """How many cards the hand is short of the bill."""
    return sum([due - held for held, due in zip(hand, bill, strict=True) if due > held])


class Till(NamedTuple):
    """The bank as one seat finds it. `income` tells which cards the seat will miss least."""

    rates: Hand
    stock: Hand
    income: Sequence[float]

    def pay(self, hand: Hand, bill: Hand) -> tuple[Hand, list[tuple[int, int]]] | None:
        """What the bill leaves, and the lots (kind given, kind got) that it takes. None if too dear."""
        left = list(map(sub, hand, bill))
        if min(left) >= 0:
            return tuple(left), []
        # A lot makes up one missing card, and each debt here counts as one lot short.
        if (
            sum([count // rate if count > 0 else count for count, rate in zip(left, self.rates, strict=True)])
            < 0
        ):
            return None
        lots = []
        for got in KINDS:
            if -left[got] > self.stock[got]:
                return None
            while left[got] < 0:
                spare = [kind for kind in KINDS if left[kind] >= self.rates[kind]]
                given = max(spare, key=lambda kind: left[kind] - 2 * self.rates[kind] + self.income[kind] / 4)
                left[given] -= self.rates[given]
                left[got] += 1
                lots.append((given, got))
        return tuple(left), lots

    def trade(self, given: int, got: int) -> TradeBank:
        return TradeBank({RESOURCES[given]: self.rates[given]}, {RESOURCES[got]: 1})
