"""What a review says. Chances and their changes are shares of 1, and `move` indexes the record's moves."""

from dataclasses import dataclass
from typing import Literal

from ...engine import Move

# What the better moves do that the others do not. docs/bots.md has each one's meaning.
Reason = Literal[
    "wins_game",
    "richer_site",
    "better_mix",
    "better_road",
    "rob_leader",
    "better_block",
    "keep_for_build",
    "good_trade",
    "poor_trade",
    "feeds_rival",
    "build_city",
    "build_settlement",
    "buy_card",
    "longest_road",
    "play_card",
    "better_place",
    "build_dyke",
    "give_cards",
    "too_many_cards",
    "save_cards",
]


@dataclass(frozen=True, slots=True)
class Chances:
    """Each seat's chance of winning, just before this move. The last of a review comes after every move."""

    move: int
    round: int
    chances: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Swing:
    """The turn from `move` on changed this seat's chance by `change`, which is `dice` plus `choice`."""

    move: int
    round: int
    seat: int
    change: float
    dice: float
    choice: float


@dataclass(frozen=True, slots=True)
class Decision:
    """Both lists of moves start from the position before `move`.

    For a seat's best decision, `better` is the same as `played`, and `cost` is below 0: it is what the
    next best choice would have cost.
    """

    move: int
    round: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float
    reason: Reason


@dataclass(frozen=True, slots=True)
class SeatReview:
    """`dice` is what rolls and draws did to its chance in all, and `choice` what everyone's play did."""

    dice: float
    choice: float
    costliest: tuple[Decision, ...]
    best: Decision | None


@dataclass(frozen=True, slots=True)
class Review:
    """`swings` are in the order of the game, and `seats` by seat."""

    chances: tuple[Chances, ...]
    swings: tuple[Swing, ...]
    seats: tuple[SeatReview, ...]
