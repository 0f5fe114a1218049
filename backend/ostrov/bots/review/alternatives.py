"""The lines that a seat's own is set against: `master`'s, and the obvious one."""

from collections.abc import Callable
from typing import Final

from ...engine import DeclareVow, EndTurn, Game, PlayKnight, view
from . import adviser
from .adviser import Position
from .lines import Trial
from .report import Line, Topic

_LONGEST_LINE: Final = 30


def advised(
    trial: Trial, position: Position, start: Line = (), *, whole_turn: bool, declares: bool = False
) -> Line:
    """A knight comes last, so that nothing counts on its theft. With `declares`, no vow is kept back."""

    def next_moves(game: Game) -> Line:
        seen = view(game, position.seat)
        found = adviser.best_lines(seen, position.memory)
        plain = next((line for line in found if PlayKnight() not in line), (EndTurn(),))
        if plain[-1] != EndTurn():
            return plain if whole_turn else plain[:1]
        if len(plain) > 1:
            return plain[:-1]
        if declares and DeclareVow() in seen.legal:
            return (DeclareVow(),)
        return (PlayKnight(),) if found[0][0] == PlayKnight() else plain

    return _line(trial, start, whole_turn, next_moves)


def obvious(trial: Trial, position: Position, *, whole_turn: bool) -> Line:
    def next_moves(game: Game) -> Line:
        return (adviser.obvious_move(view(game, position.seat), position.memory),)

    return _line(trial, (), whole_turn, next_moves)


def whole(trial: Trial, position: Position, topic: Topic, line: Line) -> Line:
    """A trade in the seat's own turn is worth what can be done with it, so `master` plays out that turn."""
    is_own_turn = topic == "trade" and position.game.active == position.seat
    return advised(trial, position, line, whole_turn=True) if is_own_turn else line


def _line(trial: Trial, line: Line, whole_turn: bool, choose: Callable[[Game], Line]) -> Line:
    while len(line) < _LONGEST_LINE:
        game = trial.played(line).game
        # A card that it bought may have won in this guess, and not in another.
        is_done = game.over or (PlayKnight() in line and game.step == "act")
        line += (EndTurn(),) if is_done else choose(game)
        if not whole_turn or line[-1] == EndTurn():
            break
    return line
