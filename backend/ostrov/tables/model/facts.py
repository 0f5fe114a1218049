"""What a fact is, and those of a game's own course. Stored facts must load for good."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ostrov.engine import AcceptOffer, Draw, Event, Game, Move, Outcome, waiting_on
from ostrov.engine.events import Confiscated, GameEnded, LastRoundSet, Traded, TurnStarted
from ostrov.formats import PlayedMove, redo_played, usual_draws
from ostrov.tables.model import length
from ostrov.tables.model.club import Club
from ostrov.tables.model.game_in_hand import GameInHand
from ostrov.tables.model.game_plan import GamePlan
from ostrov.tables.model.lessons import LEARNER, SIDE_DEAL
from ostrov.tables.model.seed import Seed
from ostrov.tables.model.state import TableState
from ostrov.tables.model.turn_clock import REPEATABLE_MOVES, Clock, Mover
from ostrov.tables.wire.news import LogEvent, News
from ostrov.tables.wire.parts import Person, Practice

Told = Sequence[LogEvent]


@dataclass(frozen=True, slots=True)
class Fact(ABC):
    """Something that happened. Each kind has a `fact` field of its own, by which it is read back."""

    @abstractmethod
    def apply(self, state: TableState, at: int) -> Told:
        """Change the table, judging nothing, and return what players are told. `state.seq` is its entry's."""


@dataclass(frozen=True, slots=True)
class GameStarted(News):
    game: int
    type: Literal["game_started"] = "game_started"


@dataclass(frozen=True, slots=True)
class TimedOut(News):
    who: Person
    type: Literal["timed_out"] = "timed_out"


@dataclass(frozen=True, slots=True)
class StoppedByVote(News):
    type: Literal["vote_passed"] = "vote_passed"


@dataclass(frozen=True, slots=True)
class Opened(Fact):
    """A table's first fact."""

    plan: GamePlan
    seed: Seed
    fact: Literal["opened"] = "opened"

    @property
    def club(self) -> Club:
        return Club(self.plan, self.seed)

    def apply(self, state: TableState, at: int) -> Told:
        state.club = self.club
        return []


@dataclass(frozen=True, slots=True)
class Started(Fact):
    """A game's first fact. It holds the whole club, so that loading can begin here."""

    club: Club
    practice: Practice | None = None
    fact: Literal["started"] = "started"

    def apply(self, state: TableState, at: int) -> Told:
        plan, seats = self.club.plan, len(self.club.members)
        state.club = self.club
        state.current = GameInHand(
            "playing",
            Game.new(plan.rules, plan.board, seats),
            number=self.club.seed.game,
            seats=seats,
            dealt_in=tuple(member.id for member in self.club.members),
            first_seq=state.seq,
            started_at=at,
            practice=self.practice,
            turn_seq=state.seq,
            move_seq=state.seq,
            host_heard_at=at,
        )
        set_timer(state, at)
        return [GameStarted(state.current.number)]


@dataclass(frozen=True, slots=True)
class Moved(Fact):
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

    def apply(self, state: TableState, at: int) -> Told:
        # Copies of a table share its game, and a draft may be thrown away.
        game = state.current.game = state.running_game().copy()
        return self.follow(state, redo_played(game, self.played), at)

    def follow(self, state: TableState, events: Sequence[Event], at: int) -> Told:
        """Bring the table up to this move, which its game has already taken."""
        current = state.current
        current.move_seq = state.seq
        current.moves += 1
        # A page declines offers by itself, so dealing does not show that anyone is there.
        if self.by == "person" and not isinstance(self.move, REPEATABLE_MOVES):
            current.turnout = current.turnout.after_own_move(self.seat, current.active, current.turns)
        elif self.by in ("bot", "timer"):
            current.turnout = current.turnout.after_move_for(self.seat, current.active)
        if current.practice == "guided" and self.seat == LEARNER:
            current.done |= {self.move.do}
        new_turn = False
        for event in events:
            if type(event) is TurnStarted:
                _end_turn(current)
                new_turn, current.active, current.turn_seq = True, event.seat, state.seq
                current.turns += event.kind in ("setup", "main")
            elif type(event) is Traded and state.settings.slow:
                maker = event.partner if isinstance(self.move, AcceptOffer) else event.seat
                current.offers_taken = {**current.offers_taken, state.members[maker].id: state.seq}
            elif type(event) is LastRoundSet:
                current.last_round_at = None
            elif type(event) is Confiscated:
                current.done |= {SIDE_DEAL}
            elif type(event) is GameEnded:
                _end_turn(current)
                _note_length(state, event, at)
        if current.practice != "guided" and not current.is_called_off:
            current.chatter = current.chatter.after(
                events, state.running_game(), state.members, turn=current.turns, move=current.moves
            )
        if current.clock is not None:
            waiting = waiting_on(state.running_game())
            current.clock = current.clock.after(
                self.seat, self.move, self.by, at, waiting, current.active, new_turn=new_turn
            )
        if self.by == "timer":
            late = state.members[self.seat]
            current.overdue |= {late.id} if state.settings.slow else set()
            return [TimedOut(late.person), *events]
        if self.by == "vote":
            return [StoppedByVote(), *events]
        # A game that is set aside has no winner to announce.
        return [] if current.is_set_aside else events


@dataclass(frozen=True, slots=True)
class Ended(Fact):
    """The next seed is drawn at once, so that its hash is out before a rematch."""

    next_seed: Seed
    fact: Literal["ended"] = "ended"

    def apply(self, state: TableState, at: int) -> Told:
        current = state.current
        state.change_club(seed=self.next_seed)
        current.status, current.ended_slow, current.host_heard_at = "finished", state.settings.slow, at
        current.ended_at = at
        current.paused_by = current.clock = current.last_round_at = None
        current.kept = {}
        return []


def set_timer(state: TableState, at: int) -> None:
    seconds, current = state.settings.timer, state.current
    if state.status != "playing" or not seconds:
        current.clock = None
    elif current.clock is None:
        current.clock = Clock.wound(seconds, waiting_on(state.running_game()))
    else:
        current.clock = current.clock.rescaled(seconds, at)


def _end_turn(current: GameInHand) -> None:
    if current.active is not None:
        current.turnout = current.turnout.after_turn(current.active)


def _note_length(state: TableState, ending: GameEnded, at: int) -> None:
    if not (ending.by_vote or ending.by_last_round or state.settings.slow or state.current.practice):
        seconds = (at - state.current.started_at) / 1000
        state.change_club(paces=length.with_game(state.club.paces, state.plan, state.members, seconds))
