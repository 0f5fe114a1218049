"""The levels by name, and the two questions that a table asks of them."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Final, Literal

from ...engine import Move, View
from ..knowledge.choice import Hint
from ..knowledge.memory import Memory
from ..search.style import Style
from .easy import easy_move
from .random_level import random_move
from .styles import HARD, HINT, MASTER, NORMAL

Level = Literal["random", "easy", "normal", "hard", "master"]
Bot = Callable[[View, Memory, Random], Move | None]


def _choose(style: Style, view: View, memory: Memory) -> Hint | None:
    # Imported here, so that a process in which no bot searches does without numpy.
    from .thinking import choose

    return choose(style, view, memory)


def styled_move(style: Style, view: View, memory: Memory, rng: Random) -> Move | None:
    choice = _choose(style, view, memory)
    return choice.move if choice else None


_BOTS: Final[Mapping[Level, Bot]] = {
    "random": random_move,
    "easy": easy_move,
    "normal": partial(styled_move, NORMAL),
    "hard": partial(styled_move, HARD),
    "master": partial(styled_move, MASTER),
}
LEVELS: Final = tuple(_BOTS)


def decide(level: Level, view: View, memory: Memory, rng: Random) -> Move | None:
    """The seat's next move. None means nothing to do now, and never comes while the game waits for it."""
    return _in_unknown_wait(view) or _BOTS[level](view, memory, rng)


def hint(view: View, memory: Memory) -> Hint | None:
    """What `hard` would do in this seat if it made no mistakes, and why."""
    return None if _in_unknown_wait(view) else _choose(HINT, view, memory)


_KNOWN_STEPS: Final = frozenset(("gold", "flood", "thanks", "vow"))


def _in_unknown_wait(view: View) -> Move | None:
    """Until the bots are taught a module's wait, they answer it as the timer would."""
    return view.advice.fallback if view.advice and view.turn.step not in _KNOWN_STEPS else None
