"""The Lighthouse: what it adds to records and the protocol."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal

from ...cards import Cards, Resource
from ...events import CardsPicked, CardsReturned, PublicEvent
from ...moves import MoveWithCards
from ...templates import PickTemplate

LighthouseReason = Literal["lamp_is_lit", "wrong_material", "gift_too_large"]


LIGHTHOUSE_MESSAGES: Final[Mapping[str, str]] = {
    "lamp_is_lit": "The lighthouse is finished.",
    "wrong_material": "This storey does not take that resource.",
    "gift_too_large": "That is more than the storey lacks, or than a seat may give in a turn.",
}


@dataclass(frozen=True, slots=True)
class GiveCards(MoveWithCards):
    cards: Cards
    do: Literal["give_cards"] = "give_cards"


@dataclass(frozen=True, slots=True)
class CardsGiven(CardsReturned):
    cause = "lighthouse"
    type: Literal["cards_given"] = "cards_given"


@dataclass(frozen=True, slots=True)
class StoreyBuilt(PublicEvent):
    """`seat` gave most to this `storey`, counted from 1. With `lamp`, it is the last."""

    seat: int
    storey: int
    points: int
    lamp: bool
    type: Literal["storey_built"] = "storey_built"


@dataclass(frozen=True, slots=True)
class TakeThanks(MoveWithCards):
    take: Cards
    do: Literal["take_thanks"] = "take_thanks"


@dataclass(frozen=True, slots=True)
class ThanksTemplate(PickTemplate):
    """Take any `count` cards that the bank holds."""

    do: Literal["take_thanks"] = "take_thanks"

    def taking(self, cards: Cards) -> TakeThanks:
        return TakeThanks(cards)


@dataclass(frozen=True, slots=True)
class ThanksTaken(CardsPicked):
    source = "lighthouse"
    type: Literal["thanks_taken"] = "thanks_taken"


LighthouseEvent = CardsGiven | StoreyBuilt | ThanksTaken


@dataclass(frozen=True, slots=True)
class StoreyView:
    """`builder` is the seat that scored it, once it is complete."""

    takes: tuple[Resource, ...]
    points: int
    builder: int | None


@dataclass(frozen=True, slots=True)
class LighthouseView:
    """Each storey takes `size` cards. `gifts` are to the one being built and `gifts_in_all` to any, by seat.

    `leader` would score it now. The active seat may give `allowance` more cards in this turn.
    A gift of `lamp_lacks` cards lights the lamp. It is null unless the lamp is the storey being built.
    """

    storeys: tuple[StoreyView, ...]
    size: int
    gifts: tuple[int, ...]
    gifts_in_all: tuple[int, ...]
    leader: int | None
    allowance: int
    lamp_lacks: int | None
