"""The Flood's part of the position: the lowland, the river's gauge and the dykes."""

from dataclasses import dataclass

from ...geometry import CORNER_NAMES, HEX_NAMES, sorted_names
from ...state import GameState, ModuleState
from .messages import (
    Water,
)


@dataclass(frozen=True, slots=True)
class FloodState(ModuleState):
    """`lowland` is a mask of hexes, and `dykes` has a mask of corners for each seat.

    `flooded_in` is the main turn in which the river last flooded, until its silt is used up.
    """

    lowland: int
    dykes: tuple[int, ...]
    gauge: int = 0
    flooded_in: int | None = None
    keeper: int | None = None

    def summed(self) -> tuple[object, ...]:
        dykes = [sorted_names(CORNER_NAMES, own) for own in self.dykes]
        return sorted_names(HEX_NAMES, self.lowland), dykes, self.gauge, self.flooded_in, self.keeper


def water(game: GameState) -> Water:
    """The flood lasts for a roll by every seat, and so does the silt."""
    flooded_in = game.get(FloodState).flooded_in
    if flooded_in is None:
        return "dry"
    return "flood" if game.main_turns - flooded_in <= len(game.players) else "silt"
