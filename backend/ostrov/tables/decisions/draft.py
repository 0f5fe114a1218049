"""The copy of a table on which a command is judged."""

from collections.abc import Callable, Iterable

from ostrov.engine import Board, Move, checksum, play
from ostrov.engine.events import GameEnded
from ostrov.engine.options import Layout
from ostrov.formats import Catalog
from ostrov.formats.maps import MapPlan
from ostrov.tables.model.applying import apply_fact, follow_move
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.facts import Ended, Fact, Moved, Mover, Started
from ostrov.tables.model.prepared_dice import PreparedDice
from ostrov.tables.model.state import TableState
from ostrov.tables.model.values import Seed
from ostrov.tables.viewers.attendance import Attendance
from ostrov.tables.wire.messages import LogEvent

# Lays a new board of this map.
Lay = Callable[[MapPlan, Layout], Board]

# Processes differ a little on how long somebody has been gone.
_SMALLEST_DELAY_MS = 1000


class Draft:
    """A copy of the table on which a decision records facts. It becomes the table once they are stored."""

    __slots__ = ("at", "attendance", "config", "events", "facts", "lay", "spends_link", "state")

    def __init__(
        self, state: TableState, at: int, attendance: Attendance, config: ServerConfig, lay: Lay
    ) -> None:
        self.state = state.copy()
        self.state.seq += 1
        self.at = at
        self.attendance = attendance
        self.config = config
        self.lay = lay
        self.facts: list[Fact] = []
        self.events: list[LogEvent] = []
        self.spends_link: str | None = None

    def record(self, fact: Fact) -> None:
        if isinstance(fact, Started):
            # Loading begins at this fact, so it must come first. It restates whatever came before it.
            self.facts, self.events = [], []
        self.events += apply_fact(self.state, fact, self.at)
        self.facts.append(fact)

    def play(self, seat: int, move: Move, by: Mover) -> None:
        """Raises `IllegalMove`."""
        state = self.state
        game = state.running_game().copy()
        chance = state.seed.chance()
        events = play(
            game, seat, move, PreparedDice(game, seat, chance) if state.practice == "guided" else chance
        )
        state.game = game
        moved = Moved(seat, move, by, game.last_draws, checksum(game))
        self.events += follow_move(state, moved, events, self.at)
        self.facts.append(moved)
        if events and type(events[-1]) is GameEnded:
            self.record(Ended(Seed.fresh(state.game_number + 1)))

    @property
    def catalog(self) -> Catalog:
        """The server's maps and presets, and the table's own map."""
        own = self.state.club.map
        return self.config.catalog().with_map(own.plan) if own else self.config.catalog()

    @property
    def active(self) -> set[int]:
        """The members whom the table cannot go on without: in a live game, those neither away nor idle."""
        state, attendance = self.state, self.attendance
        if state.settings.slow:
            return {
                each for each in state.roster if each not in state.overdue or each in attendance.connected
            }
        return {
            each for each in state.roster if not attendance.is_away(each) and not attendance.is_idle(each)
        }

    def unmet(self, newcomer: int) -> tuple[int, ...]:
        """The people who are not there to see somebody come to a seat."""
        return tuple(
            each for each in self.state.roster if each != newcomer and not self.attendance.was_just_here(each)
        )

    def after_waiting_for(self, players: Iterable[int], seconds: float, stored: int | None) -> int:
        """When a wait for absent people ends. It begins now, unless its end is `stored` already.

        It is put off if one of them was here since, or could not have been because the server was down.
        """
        wait = round(seconds * 1000)
        if stored is None:
            return self.at + wait
        gone = (self.attendance.gone_for(each) for each in players if each not in self.attendance.connected)
        due = self.at + wait - min(gone, default=wait)
        return due if self.at < due > stored + _SMALLEST_DELAY_MS else stored


# Judges a request against the draft, and either records facts or raises a refusal.
Decision = Callable[[Draft], None]
