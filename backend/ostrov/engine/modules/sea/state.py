"""The sea's part of the position, and its refusals."""

from dataclasses import dataclass

from ...geometry import EDGE_NAMES, HEX_NAMES, sorted_names
from ...state import ModuleState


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
