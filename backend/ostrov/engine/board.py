"""A map as it was laid for one game. Plain data, with places by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal

from .cards import RESOURCES, DevelopmentCard, Resource

Terrain = Literal["forest", "pasture", "fields", "hills", "mountains", "desert", "gold", "sea"]
HarbourTrade = Literal["any", "lumber", "wool", "grain", "brick", "ore"]

YIELDS: Final[Mapping[Terrain, Resource]] = {
    "forest": "lumber",
    "pasture": "wool",
    "fields": "grain",
    "hills": "brick",
    "mountains": "ore",
}
# What a hex yields, as a number: a resource's place in `RESOURCES`, or one of these.
GOLD: Final = 5
NO_CROP: Final = -1
CROPS: Final[Mapping[Terrain, int]] = {
    **{terrain: RESOURCES.index(resource) for terrain, resource in YIELDS.items()},
    "gold": GOLD,
}
BARREN: Final[tuple[Terrain, ...]] = ("desert", "sea")
TOKENS: Final = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)


def pips(token: int | None) -> int:
    """How many of the 36 rolls make this token pay."""
    return 0 if token is None else 6 - abs(7 - token)


@dataclass(frozen=True, slots=True)
class Hex:
    at: str
    terrain: Terrain
    token: int | None = None


@dataclass(frozen=True, slots=True)
class Harbour:
    at: str
    trade: HarbourTrade


@dataclass(frozen=True, slots=True)
class Supply:
    """What is in the box: the bank's cards of each resource, and the development deck."""

    bank: int
    deck: dict[DevelopmentCard, int]


@dataclass(frozen=True, slots=True)
class Board:
    """`robber` and `pirate` are where the two start. A board with sea hexes is played with ships."""

    hexes: tuple[Hex, ...]
    harbours: tuple[Harbour, ...]
    robber: str
    supply: Supply
    pirate: str | None = None
