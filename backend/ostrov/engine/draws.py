"""How a rule asks for chance. The sources that answer are in `chance.py`."""

from collections.abc import Sequence
from typing import Final, Protocol, TypeVar

Dice = tuple[int, int]
Outcome = Dice | str | int
# A stream and what it gave. The base game draws from "dice", "deck" and "theft"; a module names its own.
Draw = tuple[str, Outcome]
Option = TypeVar("Option", bound=Outcome)

ALL_ROLLS: Final[tuple[Dice, ...]] = tuple((first, second) for first in range(1, 7) for second in range(1, 7))


class Chance(Protocol):
    def pick(self, stream: str, draw: int, options: Sequence[Option]) -> Option:
        """Choose among equally likely options. `draw` counts this stream's earlier draws in the game."""
        ...
