"""Resource cards, development cards and what things cost."""

from collections.abc import Mapping
from operator import index
from types import MappingProxyType
from typing import Any, Final, Literal, NoReturn, TypeVar, get_args

Resource = Literal["lumber", "wool", "grain", "brick", "ore"]
DevelopmentCard = Literal["knight", "victory_point", "road_building", "discoveries", "monopoly"]
BasePiece = Literal["road", "settlement", "city"]

# Hands and the bank list all five resources. Elsewhere a zero may be left out.
Cards = dict[Resource, int]


class FrozenCards(Cards):
    """Cards that can be hashed and shared, because nothing can change them. `copy` gives a plain dict."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type, tuple[Cards]]:
        return FrozenCards, (dict(self),)

    def _refuse(self, *arguments: object, **named: object) -> NoReturn:
        raise TypeError("These cards cannot be changed. Change a copy.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


class CountedCards(FrozenCards):
    """A move's cards, found to be resources in whole counts that are not negative. `counts` has all five."""

    __slots__ = ("counts",)
    counts: list[int]

    def __reduce__(self) -> tuple[Any, tuple[Cards]]:
        return frozen, (dict(self),)


def frozen(cards: Mapping[Resource, Any]) -> FrozenCards:
    """They are counted once, unless a judge will refuse them. NumPy's whole numbers become plain ones."""
    counts = [0, 0, 0, 0, 0]
    for resource, count in cards.items():
        if type(count) is not int and hasattr(count, "__index__"):
            return frozen({**cards, resource: index(count)})
        if resource not in RESOURCES or type(count) is not int or count < 0:
            return FrozenCards(cards)
        counts[RESOURCES.index(resource)] = count
    counted = CountedCards(cards)
    counted.counts = counts
    return counted


# Draws of chance count through cards in these orders, so they can never change.
RESOURCES: Final[tuple[Resource, ...]] = get_args(Resource)
DEVELOPMENT_CARDS: Final[tuple[DevelopmentCard, ...]] = get_args(DevelopmentCard)

COSTS: Final[Mapping[str, FrozenCards]] = MappingProxyType(
    {
        "road": FrozenCards({"lumber": 1, "brick": 1}),
        "ship": FrozenCards({"lumber": 1, "wool": 1}),
        "settlement": FrozenCards({"lumber": 1, "wool": 1, "grain": 1, "brick": 1}),
        "city": FrozenCards({"grain": 2, "ore": 3}),
        "card": FrozenCards({"wool": 1, "grain": 1, "ore": 1}),
    }
)
PIECES: Final[Mapping[str, int]] = MappingProxyType({"road": 15, "ship": 15, "settlement": 5, "city": 4})

Kind = TypeVar("Kind")


def size(cards: Cards) -> int:
    return sum(cards.values())


def holds(hand: Cards, cards: Cards) -> bool:
    for resource, count in cards.items():  # noqa: SIM110 - three times as fast as all()
        if hand[resource] < count:
            return False
    return True


def missing(hand: Cards, cards: Cards) -> Cards:
    return {resource: count - hand[resource] for resource, count in cards.items() if hand[resource] < count}


def without_zeros(cards: Cards) -> Cards:
    if all(cards.values()):
        return cards.copy()
    return {resource: count for resource, count in cards.items() if count}


def one_by_one(counts: Mapping[Kind, int]) -> list[Kind]:
    """Lay a pile out card by card: {"wool": 2, "ore": 1} is wool, wool, ore."""
    pile = []
    for kind, count in counts.items():
        pile += [kind] * count
    return pile
