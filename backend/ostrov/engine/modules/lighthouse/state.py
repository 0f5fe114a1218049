"""The Lighthouse's storeys, its part of the position, and its refusals."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...cards import Resource
from ...state import GameState, ModuleState


class Storey(NamedTuple):
    takes: tuple[Resource, Resource]
    points: int


STOREYS: Final = (
    Storey(("ore", "brick"), 1),
    Storey(("brick", "lumber"), 1),
    Storey(("lumber", "wool"), 1),
    Storey(("wool", "grain"), 1),
    Storey(("grain", "ore"), 2),
)
GIFTS_A_TURN: Final = 3


@dataclass(frozen=True, slots=True)
class LighthouseState(ModuleState):
    """`builders` has the seat that scored each finished storey.

    `gifts` are to the storey being built and `gifts_in_all` to any, by seat. `leader` would score it now.
    """

    gifts: tuple[int, ...]
    gifts_in_all: tuple[int, ...]
    builders: tuple[int, ...] = ()
    leader: int | None = None
    given_this_turn: int = 0

    def summed(self) -> tuple[object, ...]:
        return self.gifts, self.gifts_in_all, self.builders, self.leader, self.given_this_turn

    @property
    def is_lit(self) -> bool:
        return len(self.builders) == len(STOREYS)


def storey_size(game: GameState) -> int:
    return len(game.players) + (3 if game.rules.version == 1 else 4)


def room_for_gifts(game: GameState) -> int:
    """How many cards the active seat may still give."""
    state = game.get(LighthouseState)
    return min(GIFTS_A_TURN - state.given_this_turn, storey_size(game) - sum(state.gifts))
