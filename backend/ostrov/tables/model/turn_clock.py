"""The turn timer, as a value that each move and each stop carries forward. Times are in milliseconds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ostrov.engine import AskSpecialBuild, Move, moves
from ostrov.tables.wire.parts import ClockView, Countdown

Mover = Literal["person", "bot", "timer", "vote", "orders", "table"]

_EARNED = 15_000
_WARNING = 15_000
# After the timer has moved for a seat, its player has this long to take over.
_AFTER_EXPIRY = 4_000
# These could be repeated for ever, so they earn no time.
REPEATABLE_MOVES: tuple[type[Move], ...] = (
    moves.MakeOffer,
    moves.CounterOffer,
    moves.AcceptOffer,
    moves.DeclineOffer,
    moves.WithdrawOffer,
    moves.CloseTrade,
    AskSpecialBuild,
    moves.Undo,
)


@dataclass(frozen=True, slots=True)
class Clock:
    """`budgets` is what each seat had left at `since`, which is null while the clock stands still.

    Only the seats in `waiting` are charged, so the roller's time keeps while others discard.
    """

    total: int
    waiting: tuple[int, ...]
    budgets: Mapping[int, int]
    since: int | None = None
    undone: int = 0
    #: The players whose pause somebody else ended in this turn.
    overruled: tuple[int, ...] = ()

    @classmethod
    def wound(cls, seconds: int, waiting: Sequence[int]) -> "Clock":
        total = seconds * 1000
        return cls(total, tuple(waiting), dict.fromkeys(waiting, total))

    @property
    def running(self) -> bool:
        return self.since is not None

    def switched(self, at: int, *, running: bool, excused: bool) -> "Clock":
        budgets = self.budgets if excused else self._budgets_at(at)
        return replace(self, budgets=budgets, since=at if running else None)

    def rescaled(self, seconds: int, at: int) -> "Clock":
        """Each seat keeps its share of the time, so changing the timer to and fro gains nothing."""
        total = seconds * 1000
        budgets = {seat: budget * total // self.total for seat, budget in self._budgets_at(at).items()}
        return replace(self, total=total, budgets=budgets, since=at if self.running else None)

    def shifted(self, by: int) -> "Clock":
        return self if self.since is None else replace(self, since=self.since + by)

    def after(
        self,
        mover: int,
        move: Move,
        by: Mover,
        at: int,
        waiting: Sequence[int],
        active: int | None,
        *,
        new_turn: bool,
    ) -> "Clock":
        since = at if self.running else None
        if new_turn:
            return Clock(self.total, tuple(waiting), dict.fromkeys(waiting, self.total), since)
        budgets, undone = self._budgets_at(at), self.undone
        if mover != active and mover in waiting and isinstance(move, moves.Roll):
            del budgets[mover]  # A tie in the roll for the order is a new wait.
        elif isinstance(move, moves.Undo):
            undone += 1
        elif mover in budgets and not isinstance(move, REPEATABLE_MOVES):
            # A move that replaces an undone one gains no time, even if the timer makes it.
            if undone:
                undone -= 1
            elif by == "timer":
                budgets[mover] = min(_AFTER_EXPIRY, self.total // 4)
            else:
                budgets[mover] = min(self.total, budgets[mover] + _EARNED)
        kept = {seat: budgets.get(seat, self.total) for seat in (*waiting, active) if seat is not None}
        return Clock(self.total, tuple(waiting), kept, since, undone, self.overruled)

    def first_deadline(self) -> tuple[int, int] | None:
        """When the timer next runs out, and for which seat."""
        if self.since is None:
            return None
        return min(((self.since + self.budgets[seat], seat) for seat in self.waiting), default=None)

    def view(self) -> ClockView:
        seats = tuple(
            Countdown(
                seat, self.budgets[seat], None if self.since is None else self.since + self.budgets[seat]
            )
            for seat in self.waiting
        )
        return ClockView(self.running, self.total, min(_WARNING, self.total // 2), seats)

    def _budgets_at(self, at: int) -> dict[int, int]:
        spent = 0 if self.since is None else max(0, at - self.since)
        return {
            seat: max(0, budget - spent) if seat in self.waiting else budget
            for seat, budget in self.budgets.items()
        }
