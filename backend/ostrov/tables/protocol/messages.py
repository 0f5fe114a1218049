"""What the server sends over the socket."""

from dataclasses import dataclass, make_dataclass
from typing import TYPE_CHECKING, Any, Literal, get_args, get_type_hints

from ostrov.bots import HintReason
from ostrov.engine import Board, Cards, Event, LegalMove, Move, PublicView, Reason, Rules, View
from ostrov.formats.described import only_described
from ostrov.tables.features import declared, declared_kinds
from ostrov.tables.model.facts import GameStarted, StoppedByVote, TimedOut
from ostrov.tables.model.hooks import Shown
from ostrov.tables.protocol.unions import union
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import ClockView, Lesson, Me, Person, Presence
from ostrov.tables.wire.preferences import Preferences
from ostrov.tables.wire.refusals import CommonCode, Displaced, Refusal, Why

NEWS = (GameStarted, TimedOut, StoppedByVote, *declared_kinds(News))
_TOP_LEVEL = [each for each in declared(Shown) if "." not in each.path]
TABLE_PARTS = {each.path: each.read for each in _TOP_LEVEL if not each.members_only}
MEMBER_PARTS = {each.path: each.read for each in _TOP_LEVEL if each.members_only}
CLUB_PARTS = {each.path.removeprefix("club."): each.read for each in declared(Shown) if "." in each.path}


def _with_fields(name: str, parts: dict[str, Any]) -> Any:
    fields = [(part, get_type_hints(read)["return"]) for part, read in parts.items()]
    return make_dataclass(name, fields, frozen=True, namespace={"__module__": __name__, "__doc__": " "})


ClubView = _with_fields("ClubView", CLUB_PARTS)

if TYPE_CHECKING:
    LogEvent = Event | News
    RefusalCode = str
else:
    LogEvent = union((Event, *NEWS))
    RefusalCode = Literal[(*get_args(CommonCode), *(each.code for each in declared(Why)))]


@dataclass(frozen=True)
class TableParts(_with_fields("FeatureParts", TABLE_PARTS | MEMBER_PARTS)):  # type: ignore[misc]
    """`game` is the number of the running or the latest game. `host` and `paused` name players."""

    me: Me
    clock: ClockView | None
    club: ClubView  # type: ignore[valid-type]
    preferences: Preferences | None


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


@only_described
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


@only_described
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
    """At a closed table, this is all that somebody who asks for a seat is told until it is theirs.

    It `waits_for` the approvers who have not answered.
    """

    grants_at: int | None
    now: int
    waits_for: tuple[Person, ...]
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
    """What a good bot would do in the asker's place, and a code for why."""

    id: str
    move: Move | None
    reason: HintReason | None
    #: In the guided game the move is the guide's, and this names what it teaches.
    lesson: Lesson | None = None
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
