"""A table's finished games, and the standings across them."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from ostrov.tables.wire.parts import Colour, Level, VoteOutcome


@dataclass(frozen=True, slots=True)
class Finisher:
    """With `stand_in`, a bot finished the game in this person's seat."""

    id: int
    name: str
    colour: Colour
    points: int
    won: bool
    bot: Level | None
    stand_in: bool


@dataclass(frozen=True, slots=True)
class GameResult:
    """`players` are by seat."""

    number: int
    ended_at: int
    map: str
    by_vote: bool
    players: tuple[Finisher, ...]
    stopped_by: VoteOutcome | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    id: int
    name: str
    colour: Colour
    played: int
    won: int
    average_points: float


@dataclass(frozen=True, slots=True)
class Standings:
    """`players` has the most wins first, and `games` the oldest.

    `broken_games` has the numbers of those whose stored result cannot be read, which count for nobody.
    """

    players: tuple[Standing, ...]
    games: tuple[GameResult, ...]
    broken_games: tuple[int, ...] = ()


# A result is stored as it is sent.
RESULT = TypeAdapter(GameResult)
