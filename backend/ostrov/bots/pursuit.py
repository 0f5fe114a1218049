"""The points at which a module adds to the bots' judgement. `modules/` has a subclass for each."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ..engine import DevelopmentCard, Move
from .choice import HintReason
from .holdings import Holdings
from .position import Estate
from .purse import Hand


class Extra(NamedTuple):
    """A module's move that a seat can buy."""

    move: Move
    price: Hand
    reason: HintReason


@dataclass(frozen=True)
class Pursuit:
    """One seat's stake in a module. It is part of a situation, so it is frozen and leaves out the hands.

    Values are in points. `gap` is how many the leader still needs, which tells how long the game will last.
    """

    # The module's name, which is also that of the weight for how much a level cares about it.
    name: ClassVar[str]
    # The hint for a piece that is built for its sake.
    reason: ClassVar[HintReason] = "more_points"

    def points(self, holdings: Holdings) -> int:
        """The points from this module that the seat would have for certain."""
        raise NotImplementedError

    def unclaimed(self, holdings: Holdings) -> int:
        """Those of them that take one more move, which costs nothing."""
        return 0

    def is_fleeting(self) -> bool:
        """Whether unclaimed points can be lost again."""
        return False

    def hopes(self, holdings: Holdings, gap: float) -> float:
        """What it can expect beyond those."""
        raise NotImplementedError

    def extras(self, holdings: Holdings) -> Iterable[Extra]:
        return ()

    def building_gain(self, estate: Estate, corner: int, gap: float) -> float:
        """Of a settlement on this corner, or of a city if the seat has one there."""
        return 0.0

    def trade_gain(self, partner: int | None) -> float:
        """Of any trade with this seat, or with the bank."""
        return 0.0

    def card_gain(self, card: DevelopmentCard) -> float:
        """Of playing this card, whatever it does."""
        return 0.0
