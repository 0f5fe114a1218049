"""What the server sends over the socket."""

from dataclasses import dataclass
from typing import Any, Literal

from ostrov.bots import HintReason
from ostrov.engine import Board, Cards, Event, LegalMove, Move, PublicView, Reason, Rules, View
from ostrov.tables.wire.club import ClubView
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import (
    ClaimView,
    ClockView,
    Commitment,
    FoulView,
    Length,
    Me,
    Occupant,
    Practice,
    Presence,
    Setup,
    TableSettings,
    VoteOutcome,
    VoteView,
)
from ostrov.tables.wire.preferences import Preferences
from ostrov.tables.wire.refusals import Displaced, Refusal, RefusalCode

LogEvent = Event | News


@dataclass(frozen=True)
class TableParts:
    """`game` is the number of the running or the latest game. `host` and `paused` name players."""

    me: Me
    game: int
    seats: tuple[Occupant, ...]
    host: int | None
    settings: TableSettings
    setup: Setup
    planned_modules: tuple[str, ...]
    commitment: Commitment
    paused: int | None
    clock: ClockView | None
    vote: VoteView | None
    stopped_by: VoteOutcome | None
    claims: tuple[ClaimView, ...]
    ticket: str | None
    club: ClubView
    preferences: Preferences | None
    length: Length
    foul: FoulView | None
    last_round_at: int | None
    practice: Practice | None


@dataclass(frozen=True)
class LobbyView(TableParts):
    status: Literal["lobby"]
    rules: Rules
    board: Board
    hand: Cards | None
    legal: tuple[LegalMove, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class GameView(TableParts, View):
    status: Literal["playing", "finished"]


TableView = LobbyView | GameView


@dataclass(frozen=True, slots=True)
class LogEntry:
    seq: int
    at: int
    events: tuple[LogEvent, ...]


@dataclass(frozen=True, slots=True)
class LogPage:
    """Oldest first. With `earlier`, there is more to ask for before the first of these."""

    log: tuple[LogEntry, ...]
    earlier: bool


@dataclass(frozen=True, slots=True)
class MissedMove:
    """`changes` is a patch to the public view."""

    events: tuple[LogEvent, ...]
    changes: dict[str, Any]


@dataclass(frozen=True, slots=True)
class MissedMoves:
    """The game from `start` up to `seq`, as one seat saw it."""

    start: PublicView
    moves: tuple[MissedMove, ...]
    seq: int


@dataclass(frozen=True, slots=True)
class StateMessage:
    """The whole view. `build` changes with the client's files, so that an old tab can reload.

    `beside` has the player of each token in the hello's `beside`, or null for one that holds no seat.
    """

    seq: int
    view: TableView
    presence: Presence
    log: tuple[LogEntry, ...]
    earlier: bool
    now: int
    build: str
    beside: tuple[int | None, ...]
    type: Literal["state"] = "state"


@dataclass(frozen=True, slots=True)
class UpdateMessage:
    """`view` has the top-level parts that changed, each of them whole.

    After a hello with `patches`, a key may also be a path such as `players.2.points`.
    """

    seq: int
    at: int
    events: tuple[LogEvent, ...]
    view: dict[str, Any]
    type: Literal["update"] = "update"


@dataclass(frozen=True, slots=True)
class PresenceMessage:
    presence: Presence
    type: Literal["presence"] = "presence"


@dataclass(frozen=True, slots=True)
class WaitingMessage:
    """At a closed table, this is all that somebody who asks for a seat is told until it is theirs."""

    grants_at: int | None
    now: int
    type: Literal["waiting"] = "waiting"


@dataclass(frozen=True, slots=True)
class AckMessage:
    id: str
    seq: int
    type: Literal["ack"] = "ack"


@dataclass(frozen=True, slots=True)
class RefusedMessage:
    id: str | None
    code: RefusalCode | Reason
    message: str
    type: Literal["refused"] = "refused"


@dataclass(frozen=True, slots=True)
class PongMessage:
    seq: int
    now: int
    type: Literal["pong"] = "pong"


@dataclass(frozen=True, slots=True)
class HintMessage:
    """What the strongest bot would do in the asker's place, and a code for why."""

    id: str
    move: Move | None
    reason: HintReason | None
    type: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class ByeMessage:
    """Why the socket is about to close. A token that lost its seat to a claim gets `regain_until`."""

    code: RefusalCode
    message: str
    regain_until: int | None = None
    type: Literal["bye"] = "bye"

    @classmethod
    def of(cls, why: Refusal) -> "ByeMessage":
        return cls(why.code, why.message, why.regain_until if isinstance(why, Displaced) else None)


ServerMessage = (
    StateMessage
    | UpdateMessage
    | PresenceMessage
    | WaitingMessage
    | AckMessage
    | RefusedMessage
    | PongMessage
    | HintMessage
    | ByeMessage
)
