"""What a browser sends over the socket. A `player` is an occupant's id, which outlasts a shift of seats."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, SkipValidation

from ostrov.engine import Move
from ostrov.tables.wire.club import Reply
from ostrov.tables.wire.parts import Accused, Colour, Level, Pace, Reaction
from ostrov.tables.wire.preferences import Orders, QuietHours

LONGEST_LIVE_TIMER = 600
LONGEST_SLOW_TIMER = 3 * 24 * 3600

CommandId = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f]*$")]
Seq = Annotated[int, Field(ge=0, lt=2**31)]
# An option's value, or null to let it follow the preset and the map again. The catalog checks it,
# and can say what that option takes.
RuleChoices = dict[str, SkipValidation[str | int | bool | list[str] | None]]


class Incoming(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Hello(Incoming):
    """The first message. A null token watches; `since` is the last `seq` seen; a `screen` is a TV.

    With `patches`, an update may name a path inside a part of the view, and send only that value.
    To watch a closed table takes a `ticket`: the one in its view, or a seat's token.
    `beside` has the tokens of the seats that share this device. They count as present, and are shown nothing.
    """

    type: Literal["hello"]
    token: str | None = None
    since: Seq | None = None
    screen: bool | None = None
    patches: bool | None = None
    ticket: str | None = None
    beside: Annotated[list[str], Field(max_length=20)] | None = None


class Ping(Incoming):
    type: Literal["ping"]


class Look(Incoming):
    """Whether the page is in sight. A player who is looking at the table gets no notification."""

    type: Literal["look"]
    looking: bool


class Identified(Incoming):
    """The `id` is unique to its sender, so a command that is sent twice counts once."""

    id: CommandId


class AskHint(Identified):
    type: Literal["hint"]


class PlayMove(Identified):
    type: Literal["move"]
    move: Annotated[Move, Field(discriminator="do")]
    seen: Seq | None = None


class Chat(Identified):
    type: Literal["chat"]
    text: str


class React(Identified):
    type: Literal["react"]
    reaction: Reaction


class Rename(Identified):
    type: Literal["rename"]
    name: str


class PickColour(Identified):
    type: Literal["pick_colour"]
    colour: Colour


class Leave(Identified):
    """Give up the seat for good. In a running game, a bot plays on in it.

    With `seen`, the last `seq`, it is refused if a game has started since.
    """

    type: Literal["leave"]
    seen: Seq | None = None


class Contribute(Identified):
    type: Literal["contribute"]
    game: int
    randomness: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class Pause(Identified):
    type: Literal["pause"]


class Resume(Identified):
    type: Literal["resume"]


class CallVote(Identified):
    type: Literal["call_vote"]
    seen: Seq | None = None


class ProposeLastRound(Identified):
    """A vote for a last round: now, or `at` a time."""

    type: Literal["propose_last_round"]
    at: int | None = None
    seen: Seq | None = None


class CallFoul(Identified):
    type: Literal["call_foul"]
    accused: tuple[Accused, Accused]


class AnswerFoul(Identified):
    """`number` is the call's. Its caller takes it back by not agreeing."""

    type: Literal["answer_foul"]
    number: int
    agree: bool


class WithdrawVote(Identified):
    type: Literal["withdraw_vote"]


class CastVote(Identified):
    type: Literal["vote"]
    yes: bool


class Nudge(Identified):
    type: Literal["nudge"]
    player: int


class StandIn(Identified):
    """Hand an away or idle seat, or one's own, to a bot."""

    type: Literal["stand_in"]
    player: int


class TakeBack(Identified):
    type: Literal["take_back"]


class AnswerClaim(Identified):
    type: Literal["answer_claim"]
    player: int
    approve: bool


class SetRules(Identified):
    """Options that are left out stay as they are. The rules lose their name unless a `title` is given."""

    type: Literal["set_rules"]
    rules: RuleChoices
    title: str | None = None


class SettingsPatch(Incoming):
    model_config = ConfigDict(extra="forbid")

    timer: Annotated[int, Field(ge=0, le=LONGEST_SLOW_TIMER)] | None = None
    hints: bool | None = None
    pace: Pace | None = None
    closed: bool | None = None
    slow: bool | None = None


class Configure(Identified):
    type: Literal["configure"]
    settings: SettingsPatch


class Reshuffle(Identified):
    type: Literal["reshuffle"]


class Swap(Identified):
    type: Literal["swap"]
    what: Literal["hex", "token", "harbour"]
    first: str
    second: str


class AddBot(Identified):
    type: Literal["add_bot"]
    level: Level


class Remove(Identified):
    type: Literal["remove"]
    player: int


class Start(Identified):
    type: Literal["start"]


class Rematch(Identified):
    type: Literal["rematch"]
    map: Literal["same", "new"]


class OpenLobby(Identified):
    type: Literal["open_lobby"]


class RemoveSpectators(Identified):
    type: Literal["remove_spectators"]


class SetPlaying(Identified):
    """Take a seat in the next game, or sit it out. The host can say so for another `player`."""

    type: Literal["set_playing"]
    playing: bool
    player: int | None = None


class ProposeEvening(Identified):
    type: Literal["propose_evening"]
    at: int


class AnswerEvening(Identified):
    """`at` is the time that is answered, which may have been changed since."""

    type: Literal["answer_evening"]
    at: int
    reply: Reply


class CancelEvening(Identified):
    type: Literal["cancel_evening"]


class SetOrders(Identified):
    type: Literal["set_orders"]
    orders: Orders


class SetQuietHours(Identified):
    type: Literal["set_quiet_hours"]
    quiet: QuietHours | None


class NameTable(Identified):
    """A blank name takes the name away."""

    type: Literal["name_table"]
    name: str


class PassHost(Identified):
    type: Literal["pass_host"]
    player: int


class Merge(Identified):
    """`player`, a member or a former one, is the same person as the member `into`."""

    type: Literal["merge"]
    player: int
    into: int


class Unmerge(Identified):
    type: Literal["unmerge"]
    player: int


class Strike(Identified):
    """Take a finished game out of the standings, or put it back."""

    type: Literal["strike"]
    game: int
    struck: bool


# By who may send them: any member, those with a seat, the host or an acting host, and the host alone.
MemberCommand = (
    Chat
    | React
    | Rename
    | PickColour
    | Leave
    | AnswerClaim
    | SetPlaying
    | ProposeEvening
    | AnswerEvening
    | CancelEvening
    | SetOrders
    | SetQuietHours
)
SeatCommand = (
    Contribute
    | Pause
    | Resume
    | CallVote
    | WithdrawVote
    | CastVote
    | Nudge
    | StandIn
    | TakeBack
    | ProposeLastRound
    | CallFoul
    | AnswerFoul
)
HostCommand = (
    SetRules | Configure | Reshuffle | Swap | AddBot | Remove | Start | Rematch | OpenLobby | RemoveSpectators
)
OwnerCommand = NameTable | PassHost | Merge | Unmerge | Strike
Command = PlayMove | MemberCommand | SeatCommand | HostCommand | OwnerCommand
ClientMessage = Annotated[Hello | Ping | Look | AskHint | Command, Field(discriminator="type")]
