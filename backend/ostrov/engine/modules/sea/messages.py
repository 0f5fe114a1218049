"""The sea: what it adds to records and the protocol."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal

from ...cards import Cards
from ...events import CardsPicked, PublicEvent, ReversibleEvent
from ...moves import Build, GameMove, MoveWithCards, Raid
from ...templates import PickTemplate

SeaPiece = Literal["ship"]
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
class BuildShip(Build):
    do: Literal["build_ship"] = "build_ship"


@dataclass(frozen=True, slots=True)
class MoveShip(GameMove):
    at: str
    to: str
    do: Literal["move_ship"] = "move_ship"


@dataclass(frozen=True, slots=True)
class ShipMoved(ReversibleEvent):
    seat: int
    at: str
    to: str
    type: Literal["ship_moved"] = "ship_moved"


@dataclass(frozen=True, slots=True)
class MovePirate(Raid):
    do: Literal["move_pirate"] = "move_pirate"


@dataclass(frozen=True, slots=True)
class PirateMoved(PublicEvent):
    seat: int
    to: str
    type: Literal["pirate_moved"] = "pirate_moved"


@dataclass(frozen=True, slots=True)
class PickGold(MoveWithCards):
    take: Cards
    do: Literal["pick_gold"] = "pick_gold"


@dataclass(frozen=True, slots=True)
class GoldTemplate(PickTemplate):
    """Take any `count` cards that the bank holds."""

    do: Literal["pick_gold"] = "pick_gold"

    def taking(self, cards: Cards) -> PickGold:
        return PickGold(cards)


@dataclass(frozen=True, slots=True)
class GoldStruck(PublicEvent):
    seat: int
    at: str
    count: int
    type: Literal["gold_struck"] = "gold_struck"


@dataclass(frozen=True, slots=True)
class GoldPicked(CardsPicked):
    type: Literal["gold_picked"] = "gold_picked"


@dataclass(frozen=True, slots=True)
class IslandSettled(ReversibleEvent):
    seat: int
    at: str
    points: int
    type: Literal["island_settled"] = "island_settled"


ShipMove = BuildShip | MoveShip


SeaEvent = GoldStruck | GoldPicked | PirateMoved | ShipMoved | IslandSettled


@dataclass(frozen=True, slots=True)
class SeaView:
    """`ships` and `island_points` are by seat. `new_ships` and `ship_moved` are about this turn."""

    pirate: str | None
    ships: tuple[tuple[str, ...], ...]
    island_points: tuple[int, ...]
    new_ships: tuple[str, ...] = ()
    ship_moved: bool = False
