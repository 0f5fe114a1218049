"""All that the review asks of the bots."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Final, NamedTuple

from ...engine import Game, Move, View
from ...engine.simulation import sample
from ..evaluation.chances import chances
from ..knowledge.memory import Memory
from ..levels.styles import MASTER
from ..levels.thinking import lines
from ..search.quick import quick_moves
from ..search.winning import winning_line
from .report import Line

__all__ = ["Memory", "Position", "best_move", "chances", "imagined", "quick_move", "quick_moves", "sure_win"]

# The review plays lines on for itself.
_STYLE: Final = replace(MASTER, futures=0, playouts=1)


class Position(NamedTuple):
    """A moment of a game, with what one seat saw and remembered then."""

    game: Game
    seat: int
    view: View
    memory: Memory


def best_move(seen: View, memory: Memory, *, without: Sequence[str] = ()) -> Move:
    """What `master` would do if it could not deal with players, or make the moves named."""
    won = winning_line(seen)
    found = [won] if won else []
    if not won or any(move.do in without for move in won):
        found = [line.moves for line in lines(seen, memory, _STYLE)]
    return next(moves[0] for moves in found if not any(move.do in without for move in moves))


def sure_win(seen: View, most_positions: int = 4000) -> Line | None:
    return winning_line(seen, most_positions=most_positions)


def imagined(position: Position, rng: Random) -> Game:
    """A whole game that agrees with all that the seat knew."""
    return sample(position.view, position.memory.hands, rng)


def quick_move(game: Game) -> tuple[int, Move]:
    seat, moves = quick_moves(game)
    return seat, moves[0]
