"""The table's own events, which share a log with the engine's. All of them are public."""

from dataclasses import dataclass
from typing import Literal

from ostrov.tables.wire.parts import Person, Reaction

PersonNewsType = Literal[
    "joined",
    "left",
    "removed",
    "renamed",
    "bot_added",
    "stood_in",
    "took_back",
    "host_changed",
    "claim_asked",
    "claim_granted",
    "claim_denied",
    "claim_cancelled",
    "seat_returned",
    "device_added",
    "signed_out",
    "paused",
    "resumed",
    "timed_out",
    "vote_called",
    "vote_declined",
    "vote_withdrawn",
    "enrolled",
    "plays",
    "sits_out",
    "merged",
    "unmerged",
    "evening_proposed",
    "evening_cancelled",
    "last_round_proposed",
    "foul_called",
]
TableNewsType = Literal[
    "rules_changed",
    "settings_changed",
    "map_changed",
    "lobby_opened",
    "spectators_removed",
    "vote_proposed",
    "vote_passed",
    "vote_lapsed",
    "table_named",
    "went_slow",
    "went_live",
    "last_round_timed",
    "foul_upheld",
    "foul_dismissed",
    "map_drawn",
]


@dataclass(frozen=True, slots=True)
class PersonNews:
    type: PersonNewsType
    who: Person


@dataclass(frozen=True, slots=True)
class TableNews:
    type: TableNewsType


@dataclass(frozen=True, slots=True)
class GameStarted:
    game: int
    type: Literal["game_started"] = "game_started"


@dataclass(frozen=True, slots=True)
class ChatLine:
    who: Person
    text: str
    type: Literal["chat"] = "chat"


@dataclass(frozen=True, slots=True)
class ReactionShown:
    who: Person
    reaction: Reaction
    type: Literal["reaction"] = "reaction"


@dataclass(frozen=True, slots=True)
class NudgeShown:
    who: Person
    by: Person
    type: Literal["nudged"] = "nudged"


@dataclass(frozen=True, slots=True)
class GameNews:
    type: Literal["game_struck", "game_put_back"]
    game: int


@dataclass(frozen=True, slots=True)
class SeasonNews:
    season: int
    champions: tuple[Person, ...]
    type: Literal["season_closed"] = "season_closed"


News = PersonNews | TableNews | GameStarted | ChatLine | ReactionShown | NudgeShown | GameNews | SeasonNews
