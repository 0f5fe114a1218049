"""The facts about a table's members and seasons. `facts.py` has the rest."""

from dataclasses import dataclass
from typing import Literal

from ostrov.tables.model.own_map import OwnMap
from ostrov.tables.model.values import Member
from ostrov.tables.wire.club import Alias, Evening, Reply, Season
from ostrov.tables.wire.parts import Colour
from ostrov.tables.wire.preferences import Preferences


@dataclass(frozen=True, slots=True)
class Named:
    name: str | None
    fact: Literal["named"] = "named"


@dataclass(frozen=True, slots=True)
class Enrolled:
    """A newcomer joins without taking a seat."""

    member: Member
    fact: Literal["enrolled"] = "enrolled"


@dataclass(frozen=True, slots=True)
class Benched:
    player: int
    fact: Literal["benched"] = "benched"


@dataclass(frozen=True, slots=True)
class Unbenched:
    """`colour` is the one that they play in, which may be lent."""

    player: int
    colour: Colour
    fact: Literal["unbenched"] = "unbenched"


@dataclass(frozen=True, slots=True)
class Merged:
    alias: Alias
    fact: Literal["merged"] = "merged"


@dataclass(frozen=True, slots=True)
class Unmerged:
    """A member comes back under `name`, as theirs may have been taken since."""

    player: int
    name: str | None
    fact: Literal["unmerged"] = "unmerged"


@dataclass(frozen=True, slots=True)
class SeasonClosed:
    season: Season
    fact: Literal["season_closed"] = "season_closed"


@dataclass(frozen=True, slots=True)
class GameStruck:
    game: int
    struck: bool
    fact: Literal["game_struck"] = "game_struck"


@dataclass(frozen=True, slots=True)
class EveningSet:
    player: int
    evening: Evening | None
    fact: Literal["evening_set"] = "evening_set"


@dataclass(frozen=True, slots=True)
class EveningAnswered:
    player: int
    reply: Reply
    fact: Literal["evening_answered"] = "evening_answered"


@dataclass(frozen=True, slots=True)
class PreferencesSet:
    player: int
    preferences: Preferences
    fact: Literal["preferences_set"] = "preferences_set"


@dataclass(frozen=True, slots=True)
class MapDrawn:
    map: OwnMap
    fact: Literal["map_drawn"] = "map_drawn"


ClubFact = (
    Named
    | Enrolled
    | Benched
    | Unbenched
    | Merged
    | Unmerged
    | SeasonClosed
    | GameStruck
    | EveningSet
    | EveningAnswered
    | PreferencesSet
    | MapDrawn
)
