"""Resource cards as five numbers, in the order of `RESOURCES`. The rules reckon with these.

Moves, events and views name their cards instead, as `Cards`.
"""

from typing import Final

from .cards import COSTS, RESOURCES, Cards, CountedCards, Resource

Counts = list[int]

KINDS: Final = 5
KIND_OF: Final[dict[Resource, int]] = {resource: kind for kind, resource in enumerate(RESOURCES)}
_NAMES: Final = list(RESOURCES)


def as_counts(cards: Cards) -> Counts:
    if type(cards) is CountedCards:
        return cards.counts.copy()
    counts = [0, 0, 0, 0, 0]
    for resource in cards:
        counts[KIND_OF[resource]] = cards[resource]
    return counts


def as_cards(counts: Counts) -> Cards:
    """Without the zeros."""
    return {_NAMES[kind]: count for kind, count in enumerate(counts) if count}


def as_pile(counts: Counts) -> Cards:
    """With all five resources, as a view has a hand or the bank."""
    return {"lumber": counts[0], "wool": counts[1], "grain": counts[2], "brick": counts[3], "ore": counts[4]}


def of_kind(kind: int, count: int) -> Counts:
    counts = [0, 0, 0, 0, 0]
    counts[kind] = count
    return counts


def total(counts: Counts) -> int:
    return counts[0] + counts[1] + counts[2] + counts[3] + counts[4]


def covers(pile: Counts, asked: Counts) -> bool:
    return (
        pile[0] >= asked[0]
        and pile[1] >= asked[1]
        and pile[2] >= asked[2]
        and pile[3] >= asked[3]
        and pile[4] >= asked[4]
    )


def shift(source: Counts, target: Counts, counts: Counts) -> None:
    for kind, count in enumerate(counts):
        if count:
            source[kind] -= count
            target[kind] += count


def card_by_card(counts: Counts) -> list[Resource]:
    pile: list[Resource] = []
    for kind, count in enumerate(counts):
        if count:
            pile += [_NAMES[kind]] * count
    return pile


def selections(pile: Counts, count: int) -> list[Counts]:
    """Every way to take so many cards from a pile."""
    found: list[Counts] = []
    _select(pile, 0, count, total(pile), [0, 0, 0, 0, 0], found)
    return found


def _select(pile: Counts, kind: int, wanted: int, left: int, taken: Counts, found: list[Counts]) -> None:
    """`left` counts the pile's cards of this kind and the later ones."""
    if kind == KINDS:
        found.append(taken.copy())
        return
    later = left - pile[kind]
    for count in range(max(0, wanted - later), min(pile[kind], wanted) + 1):
        taken[kind] = count
        _select(pile, kind + 1, wanted - count, later, taken, found)


CARD_PRICE: Final = as_counts(COSTS["card"])
