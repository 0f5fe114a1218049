"""Who really played a game. The standings go by it."""

from collections.abc import Mapping
from typing import NamedTuple


class Turnout(NamedTuple):
    """It goes by seat. A turn is its person's own if they made any move in it."""

    #: The seat's own turns, less those that a bot or the timer played. The turn under way is not in it yet.
    balance: Mapping[int, int] = {}
    #: 1 if the turn under way is its person's own, -1 if it has only been played for them, and otherwise 0.
    this_turn: int = 0
    #: The table's count of turns when each seat's person last moved.
    last_moved: Mapping[int, int] = {}

    def after_own_move(self, seat: int, active: int | None, turns: int) -> "Turnout":
        this_turn = 1 if seat == active else self.this_turn
        if this_turn == self.this_turn and self.last_moved.get(seat) == turns:
            return self
        return Turnout(self.balance, this_turn, {**self.last_moved, seat: turns})

    def after_move_for(self, seat: int, active: int | None) -> "Turnout":
        return self if seat != active or self.this_turn else Turnout(self.balance, -1, self.last_moved)

    def after_turn(self, seat: int) -> "Turnout":
        return Turnout({**self.balance, seat: self.balance.get(seat, 0) + self.this_turn}, 0, self.last_moved)

    def was_played_for(self, seat: int) -> bool:
        return self.balance.get(seat, 0) < 0

    def moved_since(self, turns: int) -> set[int]:
        return {seat for seat, last in self.last_moved.items() if last > turns}
