"""What a review says. Chances and their changes are shares of 1, and `move` indexes the record's moves."""

from dataclasses import dataclass, field
from typing import Literal

from ...engine import Cards, Move, ScoreLine

# docs/review.md has each one's meaning, and the fields that it fills.
ReasonKind = Literal[
    "wins",
    "builds",
    "takes",
    "loses",
    "cuts",
    "gives_away",
    "lamp",
    "pips",
    "only",
    "more_of",
    "harbour",
    "lowland",
    "opens",
    "heads",
    "longer",
    "dead_end",
    "monopoly",
    "plays",
    "thin_monopoly",
    "buys",
    "army",
    "dyke",
    "leads_storey",
    "idle_gift",
    "seven",
    "keeps",
    "cheaper",
    "scarce",
    "own_hex",
    "leader",
    "blocks",
    "steals",
    "finished",
    "completed",
    "broke",
    "helped_leader",
    "uneven",
    "rare",
]
HappeningKind = Literal[
    "start",
    "roll",
    "miss",
    "blocked",
    "discard",
    "flood",
    "theft",
    "robber",
    "draw",
    "play",
    "monopoly",
    "pick",
    "trade",
    "bank",
    "forfeit",
    "build",
    "award",
    "island",
    "gift",
    "storey",
    "vow",
]
Topic = Literal["site", "path", "robber", "discard", "trade", "turn"]
Habit = Literal[
    "winning",
    "placing",
    "roads",
    "building",
    "saving",
    "hand",
    "cards",
    "robber",
    "trading",
    "flood",
    "lighthouse",
]
Line = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Chances:
    """Each seat's chance of winning, just before this move. The last of a review comes after every move."""

    move: int
    round: int
    chances: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Happening:
    """Something that `seat` did or rolled. `other` is the seat to which it happened."""

    kind: HappeningKind
    seat: int
    other: int | None = None
    item: str | None = None
    cards: Cards = field(default_factory=dict)
    count: int = 0


@dataclass(frozen=True, slots=True)
class Swing:
    """The moves from `move` up to `end` took this seat's chance from `before` to `after`."""

    move: int
    end: int
    round: int
    seat: int
    before: float
    after: float
    causes: tuple[Happening, ...]


@dataclass(frozen=True, slots=True)
class Reason:
    """One way in which a line of moves does better than another. `count` is its figure, and `against` the
    other line's. `seat` is the rival that it concerns.
    """

    kind: ReasonKind
    seat: int | None = None
    item: str | None = None
    cards: Cards = field(default_factory=dict)
    count: int = 0
    against: int = 0


@dataclass(frozen=True, slots=True)
class Decision:
    """Both lines start from the position before `move`. `cost` is how much more chance `other` leaves.

    In a seat's best decision it is below 0, and `other` is the obvious line. The `reasons` speak for the
    better of the two, and `price` is what that one gives up.
    """

    move: int
    round: int
    topic: Topic
    played: Line
    other: Line
    cost: float
    reasons: tuple[Reason, ...]
    price: tuple[Reason, ...]
    habit: Habit


@dataclass(frozen=True, slots=True)
class SeatReview:
    """`dice` is what rolls and draws did to its chance in all, and `choice` what everyone's play did."""

    dice: float
    choice: float
    costliest: tuple[Decision, ...]
    best: Decision | None


@dataclass(frozen=True, slots=True)
class Victory:
    """`scores` are those of a sole winner, who was the favourite at every turn from round `ahead_from` on."""

    winners: tuple[int, ...]
    round: int
    by: Literal["target", "vote", "last_round"]
    scores: tuple[ScoreLine, ...]
    ahead_from: int | None


@dataclass(frozen=True, slots=True)
class Review:
    """`swings` are in the order of the game, and `seats` by seat. An unfinished game has no `victory`."""

    chances: tuple[Chances, ...]
    swings: tuple[Swing, ...]
    seats: tuple[SeatReview, ...]
    victory: Victory | None


@dataclass(frozen=True, slots=True)
class Mistake:
    """A decision as a table keeps it to try again. It is stored, so its fields stay."""

    seat: int
    move: int
    topic: Topic
    played: Line
    other: Line
    cost: float


@dataclass(frozen=True, slots=True)
class Comparison:
    """A second try at a decision. `gain` is how much more chance it leaves than the first."""

    verdict: Literal["wins", "same", "advised", "beats", "as_good", "better", "no_better", "worse"]
    gain: float
