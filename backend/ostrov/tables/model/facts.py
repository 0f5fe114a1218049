"""The journal's vocabulary. An entry is a JSON list of facts, and stored entries must load for good."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from ostrov.engine import Draw, Move, Outcome, Rules
from ostrov.formats import PlayedMove, usual_draws
from ostrov.tables.model.club import Club
from ostrov.tables.model.club_facts import ClubFact
from ostrov.tables.model.values import Claim, Contribution, FormerHolder, Foul, Member, Plan, Seed, Vote
from ostrov.tables.wire.parts import Colour, Level, Practice, Reaction, TableSettings, VoteOutcome

Mover = Literal["person", "bot", "timer", "vote", "orders", "table"]


@dataclass(frozen=True, slots=True)
class Opened:
    """A table's first fact."""

    plan: Plan
    seed: Seed
    fact: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Started:
    """A game's first fact. It restates the whole table, so that loading can begin here."""

    rules_version: int
    plan: Plan
    seed: Seed
    members: tuple[Member, ...]
    host: int | None
    next_id: int
    settings: TableSettings
    claims: tuple[Claim, ...]
    ticket: str | None = field(default=None, repr=False)
    club: Club = field(default_factory=Club)
    fact: Literal["started"] = "started"
    practice: Practice | None = None

    @property
    def rules(self) -> Rules:
        """The plan may have been made under another version than the game began with."""
        return replace(self.plan.rules, version=self.rules_version)


@dataclass(frozen=True, slots=True)
class Moved:
    """`checksum` is of the position after the move. Old entries have none, and `outcome` for `draws`."""

    seat: int
    move: Annotated[Move, Field(discriminator="do")]
    by: Mover
    draws: tuple[Draw, ...] = ()
    checksum: int | None = None
    outcome: Annotated[Outcome | None, Field(exclude=True)] = None
    fact: Literal["moved"] = "moved"

    @property
    def played(self) -> PlayedMove:
        draws = self.draws or usual_draws(self.move, self.outcome)
        return PlayedMove(self.seat, self.move, draws, self.checksum)


@dataclass(frozen=True, slots=True)
class Ended:
    """The next seed is drawn at once, so that its hash is out before a rematch."""

    next_seed: Seed
    fact: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class LobbyOpened:
    fact: Literal["lobby_opened"] = "lobby_opened"


@dataclass(frozen=True, slots=True)
class Planned:
    plan: Plan
    fact: Literal["planned"] = "planned"


@dataclass(frozen=True, slots=True)
class Configured:
    settings: TableSettings
    fact: Literal["configured"] = "configured"


@dataclass(frozen=True, slots=True)
class Contributed:
    contribution: Contribution
    fact: Literal["contributed"] = "contributed"


@dataclass(frozen=True, slots=True)
class Seated:
    member: Member
    fact: Literal["seated"] = "seated"


@dataclass(frozen=True, slots=True)
class Unseated:
    player: int
    how: Literal["left", "removed"]
    fact: Literal["unseated"] = "unseated"


@dataclass(frozen=True, slots=True)
class Restyled:
    player: int
    name: str
    colour: Colour
    fact: Literal["restyled"] = "restyled"


@dataclass(frozen=True, slots=True)
class TokensSet:
    player: int
    tokens: tuple[str, ...] = field(repr=False)
    how: Literal["device_added", "signed_out"] | None = None
    fact: Literal["tokens_set"] = "tokens_set"


@dataclass(frozen=True, slots=True)
class HandedOver:
    """A seat changes hands: by a claim, or back to a former holder."""

    player: int
    tokens: tuple[str, ...] = field(repr=False)
    former: tuple[FormerHolder, ...]
    unmet: tuple[int, ...]
    is_return: bool = False
    fact: Literal["handed_over"] = "handed_over"


@dataclass(frozen=True, slots=True)
class Met:
    """The player is at the table, and so is no longer among anyone's `unmet`."""

    player: int
    fact: Literal["met"] = "met"


@dataclass(frozen=True, slots=True)
class TicketSet:
    ticket: str | None = field(repr=False)
    fact: Literal["ticket_set"] = "ticket_set"


@dataclass(frozen=True, slots=True)
class Nudged:
    by: int
    player: int
    fact: Literal["nudged"] = "nudged"


@dataclass(frozen=True, slots=True)
class HostSet:
    player: int | None
    fact: Literal["host_set"] = "host_set"


@dataclass(frozen=True, slots=True)
class StandInSet:
    """With no `bot`, the owner plays again."""

    player: int
    bot: Level | None
    fact: Literal["stand_in_set"] = "stand_in_set"


@dataclass(frozen=True, slots=True)
class ClaimSet:
    """A new request for a seat, or the same one with another answer."""

    claim: Claim
    fact: Literal["claim_set"] = "claim_set"


@dataclass(frozen=True, slots=True)
class ClaimClosed:
    player: int
    how: Literal["claim_granted", "claim_denied", "claim_cancelled"]
    fact: Literal["claim_closed"] = "claim_closed"


@dataclass(frozen=True, slots=True)
class VoteSet:
    """A new vote, or the same one with another yes."""

    vote: Vote
    fact: Literal["vote_set"] = "vote_set"


@dataclass(frozen=True, slots=True)
class VoteClosed:
    """With neither player, it lapsed."""

    declined_by: int | None
    withdrawn_by: int | None = None
    fact: Literal["vote_closed"] = "vote_closed"


@dataclass(frozen=True, slots=True)
class VotePassed:
    """The move that ends the game follows it."""

    outcome: VoteOutcome
    fact: Literal["vote_passed"] = "vote_passed"


@dataclass(frozen=True, slots=True)
class LastRoundAgreed:
    """It closes the vote. The last round starts `at` that time."""

    at: int
    fact: Literal["last_round_agreed"] = "last_round_agreed"


@dataclass(frozen=True, slots=True)
class FoulSet:
    """A new call, or the same one with another answer."""

    foul: Foul
    fact: Literal["foul_set"] = "foul_set"


@dataclass(frozen=True, slots=True)
class FoulClosed:
    """If it is upheld, the move that takes the cards follows it."""

    upheld: bool
    fact: Literal["foul_closed"] = "foul_closed"


@dataclass(frozen=True, slots=True)
class PauseSet:
    player: int
    paused: bool
    fact: Literal["pause_set"] = "pause_set"


@dataclass(frozen=True, slots=True)
class ClockSet:
    """`excused` follows an outage: the time since the last move is charged to nobody."""

    running: bool
    excused: bool = False
    fact: Literal["clock_set"] = "clock_set"


@dataclass(frozen=True, slots=True)
class TimeShifted:
    """Every deadline moves by this many milliseconds: the wall clock jumped, or the server was down."""

    by: int
    fact: Literal["time_shifted"] = "time_shifted"


@dataclass(frozen=True, slots=True)
class Said:
    player: int
    text: str
    fact: Literal["said"] = "said"


@dataclass(frozen=True, slots=True)
class Reacted:
    player: int
    reaction: Reaction
    fact: Literal["reacted"] = "reacted"


@dataclass(frozen=True, slots=True)
class SpectatorsRemoved:
    fact: Literal["spectators_removed"] = "spectators_removed"


Fact = (
    Opened
    | Started
    | Moved
    | Ended
    | LobbyOpened
    | Planned
    | Configured
    | Contributed
    | Seated
    | Unseated
    | Restyled
    | TokensSet
    | HandedOver
    | Met
    | TicketSet
    | Nudged
    | HostSet
    | StandInSet
    | ClaimSet
    | ClaimClosed
    | VoteSet
    | VoteClosed
    | VotePassed
    | LastRoundAgreed
    | FoulSet
    | FoulClosed
    | PauseSet
    | ClockSet
    | TimeShifted
    | Said
    | Reacted
    | SpectatorsRemoved
    | ClubFact
)

# An error in reading must not quote the entry, which may hold a seed.
_ENTRY = TypeAdapter(
    list[Annotated[Fact, Field(discriminator="fact")]], config={"hide_input_in_errors": True}
)


def dump_facts(facts: list[Fact]) -> str:
    return _ENTRY.dump_json(facts).decode()


def parse_facts(body: str) -> Sequence[Fact]:
    return _ENTRY.validate_json(body)
