"""Resource cards, development cards and what things cost."""

from collections.abc import Mapping
from operator import index
from types import MappingProxyType
from typing import Any, Final, Literal, NoReturn, TypeVar, get_args

Resource = Literal["lumber", "wool", "grain", "brick", "ore"]
DevelopmentCard = Literal["knight", "victory_point", "road_building", "discoveries", "monopoly"]
Piece = Literal["road", "ship", "settlement", "city", "dyke"]
Purchase = Literal[Piece, "card"]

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


def frozen(cards: Mapping[Resource, Any]) -> FrozenCards:
    """Whole numbers of another type, such as NumPy's, become plain ones, which compiled rules insist on."""
    for count in cards.values():
        if type(count) is not int:
            return FrozenCards({key: index(n) if hasattr(n, "__index__") else n for key, n in cards.items()})
    return FrozenCards(cards)


# Draws of chance count through cards in these orders, so they can never change.
RESOURCES: Final[tuple[Resource, ...]] = get_args(Resource)
DEVELOPMENT_CARDS: Final[tuple[DevelopmentCard, ...]] = get_args(DevelopmentCard)

COSTS: Final[Mapping[Purchase, FrozenCards]] = MappingProxyType(
    {
        "road": FrozenCards({"lumber": 1, "brick": 1}),
        "ship": FrozenCards({"lumber": 1, "wool": 1}),
        "settlement": FrozenCards({"lumber": 1, "wool": 1, "grain": 1, "brick": 1}),
        "city": FrozenCards({"grain": 2, "ore": 3}),
        "card": FrozenCards({"wool": 1, "grain": 1, "ore": 1}),
    }
)
PIECES: Final[Mapping[Piece, int]] = MappingProxyType({"road": 15, "ship": 15, "settlement": 5, "city": 4})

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
