"""The lines that a seat's own is set against: `master`'s, and the obvious one."""

from collections.abc import Callable
from typing import Final

from ...engine import DeclareVow, EndTurn, Game, Move, PlayKnight, apply, view
from . import adviser
from .adviser import Position
from .lines import SameDice, Trial
from .report import Line, Topic

_LONGEST_LINE: Final = 30


def advised(
    trial: Trial, position: Position, start: Line = (), *, whole_turn: bool, declares: bool = False
) -> Line:
    """A knight comes last, so that nothing counts on its theft. With `declares`, no vow is kept back."""

    def best_move(game: Game) -> Move:
        seen = view(game, position.seat)
        move = adviser.best_move(seen, position.memory, without=["play_knight"])
        if move == EndTurn() and declares and DeclareVow() in seen.legal:
            return DeclareVow()
        if move == EndTurn() and PlayKnight() in seen.legal:
            return PlayKnight() if adviser.best_move(seen, position.memory) == PlayKnight() else move
        return move

    return _line(trial, start, whole_turn, best_move)


def obvious(trial: Trial, position: Position, *, whole_turn: bool) -> Line:
    def plain_move(game: Game) -> Move:
        """In a discard, others may be waited for first."""
        while (asked := adviser.quick_move(game))[0] != position.seat:
            apply(game, *asked, SameDice(""))
        return asked[1]

    return _line(trial, (), whole_turn, plain_move)


def whole(trial: Trial, position: Position, topic: Topic, line: Line) -> Line:
    """A trade in the seat's own turn is worth what can be done with it, so `master` plays out that turn."""
    is_own_turn = topic == "trade" and position.game.active == position.seat
    return advised(trial, position, line, whole_turn=True) if is_own_turn else line


def _line(trial: Trial, line: Line, whole_turn: bool, choose: Callable[[Game], Move]) -> Line:
    while len(line) < _LONGEST_LINE:
        game = trial.played(line).game
        # A card that it bought may have won in this guess, and not in another.
        is_done = game.over or (PlayKnight() in line and game.step == "act")
        line += (EndTurn() if is_done else choose(game),)
        if not whole_turn or line[-1] == EndTurn():
            break
    return line
