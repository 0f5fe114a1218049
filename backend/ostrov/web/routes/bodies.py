"""What the REST routes take and give."""

from dataclasses import dataclass

from pydantic import Field

from ostrov.engine.board import Board
from ostrov.engine.options import Rules
from ostrov.formats import Cause, OptionInfo
from ostrov.tables.features.planning import RuleChoices
from ostrov.tables.features.playing_on import MOST_MOVES
from ostrov.tables.model.game_plan import Choices
from ostrov.tables.protocol.messages import ClubView
from ostrov.tables.wire.incoming import Incoming
from ostrov.tables.wire.parts import Level, Occupant, Setup, Status, TableSettings
from ostrov.words import Language


class NewTable(Incoming):
    name: str
    rules: RuleChoices | None = None
    password: str | None = None
    rules_title: str | None = None


class NewGuidedGame(Incoming):
    name: str
    password: str | None = None


class NewPlayedOnGame(Incoming):
    """The game is taken up after so many of its `moves`, and the asker plays `seat`."""

    moves: int = Field(ge=0, le=MOST_MOVES)
    seat: int = Field(ge=0)
    password: str | None = None


class NewSeat(Incoming):
    """With `or_sit_out`, somebody who finds no free seat joins the table all the same."""

    name: str
    or_sit_out: bool | None = None


class PushKeys(Incoming):
    p256dh: str = Field(max_length=200)
    auth: str = Field(max_length=200)


class NewSubscription(Incoming):
    """A browser's `PushSubscription.toJSON()`, and the language of its notifications."""

    endpoint: str = Field(max_length=2000)
    keys: PushKeys
    expiration_time: int | None = Field(None, alias="expirationTime", ge=0, lt=2**53)
    language: Language | None = None


class NewBot(Incoming):
    level: Level


class NewClaim(Incoming):
    """Whoever cannot see the seats gives the player's `name`."""

    player: int | None = None
    name: str | None = None


class LinkToRedeem(Incoming):
    link: str = Field(pattern=r"^[!-~]{1,100}$")
    #: The token that the device gives up for the link's.
    replaces: str | None = Field(None, pattern=r"^[!-~]{1,100}$")


class KnownTable(Incoming):
    code: str
    token: str | None = None


class KnownTables(Incoming):
    tables: list[KnownTable] = Field(max_length=50)


@dataclass(frozen=True, slots=True)
class ErrorBody:
    """`move` is the index of a record's first illegal move, and `cause` what is wrong in its file."""

    code: str
    message: str
    move: int | None = None
    cause: Cause | None = None


@dataclass(frozen=True, slots=True)
class CreatedTable:
    code: str
    token: str


@dataclass(frozen=True, slots=True)
class SavedRules:
    title: str
    rules: Choices


@dataclass(frozen=True, slots=True)
class SeatToken:
    token: str


@dataclass(frozen=True, slots=True)
class DeviceLink:
    """A one-time code, to be opened as `/t/CODE#link=...`."""

    link: str
    expires: int


@dataclass(frozen=True, slots=True)
class Device:
    """`since` is when it was given the seat, where that is known. The `current` one is the one that asks."""

    since: int | None
    current: bool


@dataclass(frozen=True, slots=True)
class Devices:
    devices: tuple[Device, ...]


@dataclass(frozen=True, slots=True)
class PushKey:
    """The server's public key, in base64url."""

    key: str


@dataclass(frozen=True, slots=True)
class PushTrial:
    taken: bool
    #: Why not, in the words of the push service.
    reason: str


@dataclass(frozen=True, slots=True)
class Stored:
    seq: int


@dataclass(frozen=True, slots=True)
class Lobby:
    code: str
    seq: int
    status: Status
    game: int
    seats: tuple[Occupant, ...]
    open_seats: int
    host: int | None
    setup: Setup
    rules: Rules
    board: Board
    settings: TableSettings
    club: ClubView


@dataclass(frozen=True, slots=True)
class Foreseen:
    target: int
    minutes: int


@dataclass(frozen=True, slots=True)
class TableSummary:
    code: str
    status: Status
    names: tuple[str, ...]
    seated: bool
    your_turn: bool
    #: The token lost its seat to a claim, and can still take it back.
    displaced: bool = False
    name: str | None = None
    #: The names of those whom the game waits for.
    awaited: tuple[str, ...] = ()
    evening: int | None = None
    #: The names of the alerts that are true for this member, such as `offer` or `vote`, the gravest first.
    alerts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Summaries:
    """A table that no longer exists is left out."""

    tables: tuple[TableSummary, ...]


@dataclass(frozen=True, slots=True)
class MapInfo:
    name: str
    title: str
    min_seats: int
    max_seats: int


@dataclass(frozen=True, slots=True)
class PresetInfo:
    name: str
    title: str


@dataclass(frozen=True, slots=True)
class SeedProblem:
    """A map or preset file of the host's that could not be read."""

    file: str
    message: str


@dataclass(frozen=True, slots=True)
class ServerInfo:
    """With `password`, making a table takes one."""

    password: bool
    max_name: int
    max_chat: int
    max_record_bytes: int
    maps: tuple[MapInfo, ...]
    presets: tuple[PresetInfo, ...]
    options: tuple[OptionInfo, ...]
    problems: tuple[SeedProblem, ...]
