"""A table's finished games, and the standings across them."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from ostrov.tables.wire.parts import Colour, Level, Person, Practice, VoteOutcome

Void = Literal["practice", "set_aside", "too_early", "too_few_points", "unwitnessed"]


@dataclass(frozen=True, slots=True)
class Finisher:
    """With `stand_in`, a bot finished the game in this person's seat.

    With `played_for`, a bot or the timer played most of their turns, so it is never their win.
    """

    id: int
    name: str
    colour: Colour
    points: int
    won: bool
    bot: Level | None
    stand_in: bool
    played_for: bool = False


@dataclass(frozen=True, slots=True)
class GameResult:
    """`players` are by seat. Old results have no `rounds`, `target` or `witnesses`.

    The `witnesses` are the people who moved in its last round, agreed to its end, or had left.
    """

    number: int
    ended_at: int
    map: str
    by_vote: bool
    players: tuple[Finisher, ...]
    stopped_by: VoteOutcome | None = None
    rounds: int | None = None
    by_last_round: bool = False
    practice: Practice | None = None
    target: int | None = None
    witnesses: tuple[int, ...] = ()
    set_aside: bool = False


@dataclass(frozen=True, slots=True)
class Uncounted:
    """A game that counts for nobody. One that is `unwitnessed` counts once its result is accepted."""

    game: int
    why: Void


@dataclass(frozen=True, slots=True)
class Alias:
    """The games of `player` count for `into`."""

    player: int
    into: int


@dataclass(frozen=True, slots=True)
class Season:
    """A closed season: the games after the season before, up to `last_game`, less the `uncounted`.

    It is counted with its own `aliases`. They are null while the table's have not changed since.
    """

    number: int
    last_game: int
    closed_at: int
    champions: tuple[Person, ...]
    uncounted: tuple[Uncounted, ...] = ()
    aliases: tuple[Alias, ...] | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    """A person, or every `bot` of one name and level. `streak` counts the wins since the last loss."""

    id: int
    name: str
    colour: Colour
    played: int
    won: int
    average_points: float
    rating: int
    streak: int
    best_streak: int
    bot: Level | None


@dataclass(frozen=True, slots=True)
class Rivalry:
    """In their `games` together, `player` finished `ahead` of `rival` so often, and so often `behind`."""

    player: int
    rival: int
    games: int
    ahead: int
    behind: int


@dataclass(frozen=True, slots=True)
class Feat:
    """A record, and who set it first. `game` is where."""

    kind: Literal["most_points", "widest_margin", "fewest_rounds", "longest_streak"]
    value: int
    who: Person
    game: int


@dataclass(frozen=True, slots=True)
class Standings:
    """Of one `season`, or of all time. `players` has the most wins first, and `games` the oldest.

    `broken_games` has the numbers of those whose stored result cannot be read. They count for nobody,
    and nor do the `struck` and the `uncounted` ones. `seasons` has every closed season.
    """

    players: tuple[Standing, ...]
    games: tuple[GameResult, ...]
    broken_games: tuple[int, ...]
    struck: tuple[int, ...]
    season: int | None
    seasons: tuple[Season, ...]
    rivalries: tuple[Rivalry, ...]
    records: tuple[Feat, ...]
    uncounted: tuple[Uncounted, ...]


# A result is stored as it is sent.
RESULT = TypeAdapter(GameResult)
