"""What a seat has or plans to have, and what it may save for."""

from typing import NamedTuple

from ..engine import Move
from .position import Estate
from .purse import Hand


class Holdings(NamedTuple):
    """A seat's pieces, real or planned, with their longest trail and the cards that it plans to draw.

    `extras` are the modules' moves that it plans to make.
    """

    estate: Estate
    length: int
    drawn: int = 0
    extras: tuple[Move, ...] = ()


class Goal(NamedTuple):
    gain: float
    bill: Hand
