"""The copy of a table on which a command is judged."""

from collections.abc import Callable

from ostrov.engine import Chance, Move, checksum, play
from ostrov.engine.events import GameEnded
from ostrov.tables.model.attendance import Attendance
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.facts import Ended, Fact, Moved, Started
from ostrov.tables.model.game_plan import GamePlan
from ostrov.tables.model.prepared_dice import PreparedDice
from ostrov.tables.model.result import result_of
from ostrov.tables.model.seed import Seed
from ostrov.tables.model.state import TableState
from ostrov.tables.model.turn_clock import Mover
from ostrov.tables.wire.news import LogEvent
from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.wire.results import GameResult

_A_YEAR_MS = 366 * 24 * 3600 * 1000


class Draft:
    """A copy of the table on which a decision records facts. It becomes the table once they are stored."""

    __slots__ = (
        "at",
        "attendance",
        "config",
        "events",
        "facts",
        "next_plan",
        "result",
        "sender",
        "spends_link",
        "state",
    )

    def __init__(
        self,
        state: TableState,
        at: int,
        attendance: Attendance,
        config: ServerConfig,
        next_plan: GamePlan | None = None,
    ) -> None:
        self.state = state.copy()
        self.state.seq += 1
        self.at = at
        self.attendance = attendance
        self.config = config
        #: What the command has planned, with its board laid. Otherwise, the table's plan as it stands.
        self.next_plan = next_plan or state.plan
        #: The member whose command this is.
        self.sender: int | None = None
        self.facts: list[Fact] = []
        self.events: list[LogEvent] = []
        self.result: GameResult | None = None
        self.spends_link: str | None = None

    def record(self, fact: Fact) -> None:
        if isinstance(fact, Started):
            # Loading begins at this fact, so it must come first. It restates whatever came before it.
            self.facts, self.events = [], []
        self.events += fact.apply(self.state, self.at)
        self.facts.append(fact)

    def play(self, seat: int, move: Move, by: Mover) -> None:
        """Raises `IllegalMove`."""
        state = self.state
        game = state.running_game().copy()
        chance: Chance = state.club.seed.chance()
        if state.current.practice == "guided":
            chance = PreparedDice(game, seat, state.current.done, chance)
        events = play(game, seat, move, chance)
        state.current.game = game
        moved = Moved(seat, move, by, game.last_draws, checksum(game))
        self.events += moved.follow(state, events, self.at)
        self.facts.append(moved)
        if events and type(ending := events[-1]) is GameEnded:
            self.result = result_of(state, ending, self.at)
            self.record(Ended(Seed.fresh(state.current.number + 1)))

    @property
    def active(self) -> set[int]:
        return self.attendance.active(self.state)

    def require_coming(self, moment: int) -> None:
        if not self.at < moment <= self.at + _A_YEAR_MS:
            raise Refusal("bad_time")


# Judges a request against the draft, and either records facts or raises a refusal.
Decision = Callable[[Draft], None]
