"""The levels by name, and the two questions that a table asks of them."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Final, Literal, get_args

from ..engine import Move, View
from ..engine.waits import BaseStep
from .choice import Hint
from .easy import easy_move
from .memory import Memory
from .random_level import random_move
from .strategist import choose, styled_move
from .weights import HARD, NORMAL, Style

Level = Literal["random", "easy", "normal", "hard", "master"]
Bot = Callable[[View, Memory, Random], Move | None]


def master_move(style: Style, view: View, memory: Memory, rng: Random) -> Move | None:
    # Imported here, so that a process in which no master thinks does without numpy.
    from .master import player

    return player.master_move(style, view, memory)


_BOTS: Final[Mapping[Level, Bot]] = {
    "random": random_move,
    "easy": easy_move,
    "normal": partial(styled_move, NORMAL),
    "hard": partial(styled_move, HARD),
    "master": partial(master_move, HARD),
}
LEVELS: Final = tuple(_BOTS)
_KNOWN_STEPS: Final = frozenset((*get_args(BaseStep), "gold", "flood", "thanks", "vow"))


def decide(level: Level, view: View, memory: Memory, rng: Random) -> Move | None:
    """The seat's next move. None means nothing to do now, and never comes while the game waits for it."""
    return _in_unknown_wait(view) or _BOTS[level](view, memory, rng)


def hint(view: View, memory: Memory) -> Hint | None:
    """What `hard` would do in this seat, and why."""
    return None if _in_unknown_wait(view) else choose(HARD, view, memory)


def _in_unknown_wait(view: View) -> Move | None:
    """Until the bots are taught a module's wait, they answer it as the timer would."""
    return view.advice.fallback if view.advice and view.turn.step not in _KNOWN_STEPS else None
