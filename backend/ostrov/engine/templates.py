"""Stand-ins, among the legal moves, for moves with too many forms to list."""

from dataclasses import dataclass
from typing import Literal

from .cards import Cards
from .moves import GameMove


class GameTemplate:
    """It cannot be played itself. Its `do` names the move that a player makes from it."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class PickTemplate(GameTemplate):
    """The seat is owed any `count` cards that the bank holds. Each module that owes some has its own kind."""

    count: int

    def taking(self, cards: Cards) -> GameMove:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class DiscardTemplate(GameTemplate):
    """Discard any `count` cards."""

    count: int
    do: Literal["discard"] = "discard"


@dataclass(frozen=True, slots=True)
class DiscoveriesTemplate(GameTemplate):
    """Take any `count` cards that the bank holds."""

    count: int
    do: Literal["play_discoveries"] = "play_discoveries"


@dataclass(frozen=True, slots=True)
class OfferTemplate(GameTemplate):
    """Offer any terms to the seats in `to`. An offer to a seat in `side_deals` risks the cards."""

    to: tuple[int, ...]
    side_deals: tuple[int, ...]
    do: Literal["offer"] = "offer"


@dataclass(frozen=True, slots=True)
class CounterTemplate(GameTemplate):
    """Answer this offer with other terms."""

    offer: int
    do: Literal["counter_offer"] = "counter_offer"


BaseTemplate = DiscardTemplate | DiscoveriesTemplate | OfferTemplate | CounterTemplate
