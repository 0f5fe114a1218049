"""All that the review asks of the bots."""

from dataclasses import replace
from random import Random
from typing import Final, NamedTuple, cast

from ...engine import Game, Move, View
from ...engine.simulation import Chance, sample
from ..evaluation.chances import chances
from ..knowledge.memory import Memory
from ..levels import decide
from ..levels.styles import MASTER
from ..levels.thinking import lines
from ..search.quick import QUICK, play_moves, quick_moves
from ..search.winning import winning_line
from .report import Line

__all__ = [
    "Memory",
    "Position",
    "best_lines",
    "chances",
    "imagined",
    "obvious_move",
    "play_quickly",
    "sure_win",
]

# The review plays lines on for itself.
_STYLE: Final = replace(MASTER, futures=0, playouts=1)
_PLACING: Final = replace(QUICK, sites=6, mistakes=0.06)


class Position(NamedTuple):
    """A moment of a game, with what one seat saw and remembered then."""

    game: Game
    seat: int
    view: View
    memory: Memory


def best_lines(seen: View, memory: Memory) -> list[Line]:
    """What `master` would do if it could not deal with players, and its next best. One stops at a draw."""
    return [line.moves for line in lines(seen, memory, _STYLE)]


def obvious_move(seen: View, memory: Memory) -> Move:
    """What `easy` would do, in a seat that the game waits for. A knight would cut its line short."""
    legal = tuple(move for move in seen.legal if not hasattr(move, "offer") and move.do != "play_knight")
    return cast(Move, decide("easy", replace(seen, legal=legal, offers=()), memory, Random(0)))


def sure_win(seen: View, most_positions: int = 4000) -> Line | None:
    return winning_line(seen, most_positions=most_positions)


def imagined(position: Position, rng: Random) -> Game:
    """A whole game that agrees with all that the seat knew."""
    return sample(position.view, position.memory.hands, rng)


def play_quickly(game: Game, chance: Chance, whim: int = 0) -> None:
    """The next moves of the seat that the game waits for. `whim` varies the set-up, which has no dice."""
    play_moves(game, *quick_moves(game, QUICK if game.main_turns else _PLACING, whim), chance)
