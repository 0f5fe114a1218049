"""The Flood: what it adds to records and the protocol."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal

from ...events import CardsReturned, PublicEvent
from ...moves import Build

FloodPiece = Literal["dyke"]
Water = Literal["dry", "flood", "silt"]


FloodReason = Literal["no_dyke_site"]


FLOOD_MESSAGES: Final[Mapping[str, str]] = {
    "no_dyke_site": "A dyke goes on the seat's own building beside lowland, one to a building."
}


@dataclass(frozen=True, slots=True)
class BuildDyke(Build):
    do: Literal["build_dyke"] = "build_dyke"


@dataclass(frozen=True, slots=True)
class KeeperChanged(PublicEvent):
    seat: int
    previous: int | None
    type: Literal["keeper_changed"] = "keeper_changed"

    def closes_undo(self, mover: int) -> bool:
        return self.previous is not None


@dataclass(frozen=True, slots=True)
class RiverRose(PublicEvent):
    gauge: int
    type: Literal["river_rose"] = "river_rose"


@dataclass(frozen=True, slots=True)
class WaterChanged(PublicEvent):
    water: Water
    type: Literal["water_changed"] = "water_changed"


@dataclass(frozen=True, slots=True)
class WashedAway(CardsReturned):
    cause = "floods"
    type: Literal["washed_away"] = "washed_away"


@dataclass(frozen=True, slots=True)
class HarvestDrowned(PublicEvent):
    """The flood kept this hex from paying these seats, or some of their buildings."""

    at: str
    seats: tuple[int, ...]
    type: Literal["harvest_drowned"] = "harvest_drowned"


FloodEvent = RiverRose | WaterChanged | WashedAway | HarvestDrowned | KeeperChanged


@dataclass(frozen=True, slots=True)
class FloodView:
    """The river floods when `gauge` reaches `flood_mark`. `dykes` are by seat.

    `turns_left` counts the main turns after this one that the flood or the silt will last.
    """

    lowland: tuple[str, ...]
    gauge: int
    flood_mark: int
    water: Water
    turns_left: int
    dykes: tuple[tuple[str, ...], ...]
    keeper: int | None
