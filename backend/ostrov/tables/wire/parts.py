"""The table's own parts of a view. Times are milliseconds since the epoch, on the server's clock."""

from dataclasses import dataclass
from typing import Literal

from ostrov.bots import Level as Level

Colour = Literal["poppy", "cobalt", "amber", "ivory", "plum", "lagoon"]
Pace = Literal["slow", "normal", "fast"]
# A game that counts in no standings: the guided first game, or one played on from a finished game's move.
Practice = Literal["guided", "played_on"]
Lesson = Literal[
    "order",
    "first_settlement",
    "second_settlement",
    "first_road",
    "roll",
    "road",
    "free_road",
    "settlement",
    "city",
    "card",
    "play_card",
    "bank",
    "offer",
    "close_trade",
    "refused",
    "good_offer",
    "poor_offer",
    "discard",
    "robber",
    "nothing_to_buy",
    "save_for_settlement",
    "save_for_city",
    "save_for_card",
]
Status = Literal["lobby", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class Person:
    """Somebody as they were called at the time. `id` stays theirs while seats shift."""

    id: int
    name: str
    colour: Colour


@dataclass(frozen=True, slots=True)
class Occupant:
    """Who holds a seat. With `stand_in`, the bot plays for a person; with `left`, that person is gone."""

    id: int
    name: str
    colour: Colour
    bot: Level | None
    stand_in: bool
    left: bool


@dataclass(frozen=True, slots=True)
class Me:
    """The viewer. A member who sits out has no `seat`. `claim` is the player whose seat they ask for."""

    seat: int | None
    player: int | None
    claim: int | None


@dataclass(frozen=True, slots=True)
class TableSettings:
    """What the host can change in a game too. A `closed` table lets no newcomer watch or sit.

    A `slow` game goes on with nobody connected, and being away from it is no fault.
    """

    timer: int = 0
    hints: bool = False
    pace: Pace = "normal"
    closed: bool = False
    slow: bool = False


@dataclass(frozen=True, slots=True)
class Setup:
    """How the rules came about: `chosen` are the options that the host set, and the rest follow.

    `changed` are those whose values are not the preset's. `title` is the table's name for its rules.
    """

    preset: str
    chosen: tuple[str, ...]
    min_seats: int
    max_seats: int
    laid: bool
    changed: tuple[str, ...]
    title: str | None = None


@dataclass(frozen=True, slots=True)
class Length:
    """How long the next game should take. The table's own pace in its last `games` has gone into it."""

    minutes: int
    games: int


@dataclass(frozen=True, slots=True)
class Commitment:
    """The hash of game number `game`'s seed. While it is `open`, browsers add their randomness."""

    game: int
    hash: str
    open: bool
    contributors: tuple[int, ...]
    #: The first move that draws from it. It is 0 unless the game was restored from a backup.
    from_move: int


@dataclass(frozen=True, slots=True)
class Countdown:
    """A seat that the timer waits for. It has a `deadline` only while the clock runs."""

    seat: int
    remaining_ms: int
    deadline: int | None


@dataclass(frozen=True, slots=True)
class ClockView:
    running: bool
    total_ms: int
    warning_ms: int
    seats: tuple[Countdown, ...]


@dataclass(frozen=True, slots=True)
class VoteOutcome:
    """The people who agreed to stop a game, and those who were away or idle.

    A game that was stopped `too_early`, before a whole round was played, counts for nobody.
    """

    agreed: tuple[int, ...]
    absent: tuple[int, ...]
    too_early: bool = False


@dataclass(frozen=True, slots=True)
class Presence:
    """What is true now and is not in the journal. `host` is the acting host while the real one is absent.

    The `idle` are connected, but the game has long waited for them; in a slow game, their timer has run
    out. `offer_deadline` is when the bot whose turn it is stops waiting for answers to its offer.
    """

    away: tuple[int, ...]
    host: int | None
    spectators: int
    screens: int
    storing: bool
    idle: tuple[int, ...]
    offer_deadline: int | None = None
