"""The running or the latest game, and all that starts afresh with the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ostrov.engine import Game
from ostrov.tables.model.chatter import Chatter
from ostrov.tables.model.kept import Kept
from ostrov.tables.model.lessons import Done
from ostrov.tables.model.turn_clock import Clock
from ostrov.tables.model.turnout import Turnout
from ostrov.tables.wire.parts import Practice, Status, VoteOutcome


@dataclass
class GameInHand:
    """No field is changed in place, not even `game`, so a copy is cheap."""

    status: Status = "lobby"
    game: Game | None = None
    number: int = 0
    seats: int = 0
    #: Who had those seats when it began.
    dealt_in: tuple[int, ...] = ()
    first_seq: int = 0
    started_at: int = 0
    ended_at: int | None = None
    practice: Practice | None = None
    paused_by: int | None = None
    #: When the table has agreed that the last round starts, until it does. No outage moves a time of day.
    last_round_at: int | None = None
    stopped_by: VoteOutcome | None = None
    #: The people who voted to stop it, or for its last round.
    agreed_to_end: tuple[int, ...] = ()
    is_set_aside: bool = False
    ended_slow: bool = False
    #: What the learner of a guided game has been through.
    done: Done = frozenset()
    kept: Mapping[str, Kept] = field(default_factory=dict)
    chatter: Chatter = field(default_factory=Chatter)

    clock: Clock | None = None
    # Turns of set-up and of play. Special builds and paired turns do not count toward a round.
    turns: int = 0
    active: int | None = None
    turn_seq: int = 0
    move_seq: int = 0
    turnout: Turnout = field(default_factory=Turnout)
    #: The players whom a slow game's timer has moved for, and who have not been back since.
    overdue: frozenset[int] = frozenset()
    #: The players whose offer was taken in a slow game, and who have sent nothing since, each with its entry.
    offers_taken: Mapping[int, int] = field(default_factory=dict)
    #: When the host last sent something, or else became host or saw a game end.
    host_heard_at: int = 0

    # What the journal has taken since the game began.
    entries_by: Mapping[int, int] = field(default_factory=dict)
    moves: int = 0
    joins: int = 0
    claims: int = 0
    visited_at: int = 0
    last_sent_seq: int = 0

    @property
    def is_called_off(self) -> bool:
        """Such a game has no winner, whoever had most points."""
        return self.is_set_aside or bool(self.stopped_by and self.stopped_by.too_early)

    def copy(self) -> "GameInHand":
        twin = object.__new__(GameInHand)
        twin.__dict__.update(self.__dict__)
        return twin
