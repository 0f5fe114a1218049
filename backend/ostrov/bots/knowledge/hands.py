"""Arithmetic on hands, kept as five counts in the order of `RESOURCES`, and on development cards likewise."""

from typing import Final

from ...engine import COSTS, DEVELOPMENT_CARDS, RESOURCES, Cards, DevelopmentCard

Hand = tuple[int, ...]
# A seat's development cards, counted in the order of `DEVELOPMENT_CARDS`.
Held = tuple[int, ...]

KINDS: Final = range(len(RESOURCES))
NOTHING: Final[Hand] = (0,) * len(RESOURCES)
ONE: Final[tuple[Hand, ...]] = tuple(tuple(int(kind == one) for kind in KINDS) for one in KINDS)
KNIGHT: Final = DEVELOPMENT_CARDS.index("knight")
POINT: Final = DEVELOPMENT_CARDS.index("victory_point")


def as_hand(cards: Cards | None) -> Hand:
    return tuple([cards.get(resource, 0) for resource in RESOURCES]) if cards else NOTHING


def as_cards(hand: Hand) -> Cards:
    return {RESOURCES[kind]: count for kind, count in enumerate(hand) if count}


def as_held(cards: tuple[DevelopmentCard, ...]) -> Held:
    return tuple([cards.count(card) for card in DEVELOPMENT_CARDS]) if cards else NOTHING


PRICE: Final[dict[str, Hand]] = {item: as_hand(cost) for item, cost in COSTS.items()}


def plus(hand: Hand, cards: Hand) -> Hand:
    return (
        hand[0] + cards[0],
        hand[1] + cards[1],
        hand[2] + cards[2],
        hand[3] + cards[3],
        hand[4] + cards[4],
    )


def minus(hand: Hand, cards: Hand) -> Hand:
    return (
        hand[0] - cards[0],
        hand[1] - cards[1],
        hand[2] - cards[2],
        hand[3] - cards[3],
        hand[4] - cards[4],
    )


def times(cards: Hand, count: int) -> Hand:
    return tuple([each * count for each in cards])


def lacking(hand: Hand, bill: Hand) -> int:
    """How many cards the hand is short of the bill."""
    short = 0
    for kind, due in enumerate(bill):
        if due > hand[kind]:
            short += due - hand[kind]
    return short


def slack(hand: Hand, bill: Hand, rates: Hand) -> int:
    """The lots for the bank that the spare cards make, less the cards that are missing."""
    lots = 0
    for kind, due in enumerate(bill):
        left = hand[kind] - due
        lots += left // rates[kind] if left > 0 else left
    return lots
