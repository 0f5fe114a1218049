"""The sea's part of the position, and its refusals."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal

from ...geometry import EDGE_NAMES, HEX_NAMES, sorted_names
from ...state import ModuleState

SeaReason = Literal[
    "needs_water", "pirate_blocks", "not_your_ship", "ship_already_moved", "ship_is_new", "ship_not_open"
]

SEA_MESSAGES: Final[Mapping[str, str]] = {
    "needs_water": "That must be at sea or on the coast.",
    "pirate_blocks": "The pirate is beside that edge.",
    "not_your_ship": "The seat has no ship there.",
    "ship_already_moved": "Only one ship moves in a turn.",
    "ship_is_new": "A ship cannot move in the turn in which it was built.",
    "ship_not_open": "Only a ship at an open end can move.",
}


@dataclass(frozen=True, slots=True)
class SeaState(ModuleState):
    """`ships` has a mask of edges for each seat. `new_ships` and `ship_moved` are about this turn."""

    ships: tuple[int, ...]
    pirate: int | None
    new_ships: int = 0
    ship_moved: bool = False

    def summed(self) -> tuple[object, ...]:
        ships = [sorted_names(EDGE_NAMES, fleet) for fleet in (*self.ships, self.new_ships)]
        return ships, None if self.pirate is None else HEX_NAMES[self.pirate], self.ship_moved

    def ships_with(self, seat: int, fleet: int) -> tuple[int, ...]:
        """Everyone's ships, with this seat's replaced."""
        return (*self.ships[:seat], fleet, *self.ships[seat + 1 :])
