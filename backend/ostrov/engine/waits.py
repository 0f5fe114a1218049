"""What a game waits for. Each kind of wait is a small `Value`, beside the rule that asks for it.

Waits form a stack. The turn is at the bottom, and a seven puts the robber's move on it and the discards
on that. When one is finished the next goes on, so no rule has to know what it interrupted.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from .draws import Chance
from .events import GameEvent
from .moves import GameMove
from .templates import GameTemplate
from .values import Value

if TYPE_CHECKING:
    from .state import GameState

# The waits' names in a view. In "act" the active seat trades, builds and buys.
BaseStep = Literal[
    "order", "setup_settlement", "setup_road", "roll", "discard", "robber", "free_road", "act", "over"
]
# What a list of legal moves holds.
Listed = GameMove | GameTemplate


class Awaited(Value):
    step: str = ""

    def seats(self, game: GameState) -> tuple[int, ...]:
        """Who is awaited."""
        return (game.active,)

    def count(self, seat: int) -> int:
        """How many cards or pieces are asked of an awaited seat."""
        return 1

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        """What an awaited seat may do, in a new list."""
        raise NotImplementedError

    def fallback(self, game: GameState, seat: int) -> GameMove:
        """An awaited seat's least harmful move. It spends nothing, and uses nothing hidden from the seat."""
        raise NotImplementedError

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        """Called on reaching the top of the stack, to do what needs no move, such as finishing."""
        return ()


class Automatic(Awaited):
    """Something that the game does by itself, once all that is above it on the stack is finished."""

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        game.finish_wait()
        return self.carry_out(game, chance)

    def carry_out(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        raise NotImplementedError
