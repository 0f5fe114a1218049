"""What a table keeps from week to week, as its viewers see it."""

from dataclasses import dataclass
from typing import Literal

from ostrov.tables.wire.parts import Occupant, Person

Reply = Literal["yes", "maybe", "no"]


@dataclass(frozen=True, slots=True)
class EveningReply:
    player: int
    reply: Reply


@dataclass(frozen=True, slots=True)
class Evening:
    """The time that the member `by` has proposed for the next game."""

    at: int
    by: int
    replies: tuple[EveningReply, ...]


@dataclass(frozen=True, slots=True)
class Season:
    """A closed season: the games after the season before, up to `last_game`."""

    number: int
    last_game: int
    closed_at: int
    champions: tuple[Person, ...]


@dataclass(frozen=True, slots=True)
class Alias:
    """The games of `player` count for `into`."""

    player: int
    into: int


@dataclass(frozen=True, slots=True)
class ClubView:
    """`bench` has the members who are not playing. `season` is the number of the open one.

    `struck` has the numbers of the games that the host has taken out of the standings.
    `map` is the title of the table's own map, if it has one.
    """

    name: str | None
    bench: tuple[Occupant, ...]
    aliases: tuple[Alias, ...]
    season: int
    struck: tuple[int, ...]
    evening: Evening | None
    map: str | None = None
