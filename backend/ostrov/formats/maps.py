"""Map files. docs/maps.md describes them."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Final, cast

import tomli_w
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter

from ..engine import Board, DevelopmentCard, Harbour, Hex, Supply, Terrain
from ..engine.board import BARREN, HarbourTrade
from ..engine.cards import one_by_one
from ..engine.chart import Chart
from ..engine.geometry import HEXES
from ..engine.layout import Blueprint, Region, lay_board
from ..engine.state import MAX_SEATS, MIN_SEATS
from .boards import check_board
from .errors import Cause, CauseName, FormatError, validate
from .pictures import main_coast, read_picture
from .presets import MapKind, Title
from .text import read_toml

SEA_MARK: Final = "~"
BASE_SEATS: Final = 4

_any_case = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
_Terrain = Annotated[Terrain, _any_case]
_Seats = Annotated[int, Field(ge=MIN_SEATS, le=MAX_SEATS)]
_Count = Annotated[int, Field(ge=0, le=len(HEXES))]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Hex(_Section):
    at: str
    terrain: _Terrain
    token: int | None = None


class _Harbour(_Section):
    at: str | None = None
    coast: Annotated[int, Field(ge=0)] | None = None
    trade: Annotated[HarbourTrade, _any_case]


class _Region(_Section):
    terrains: dict[_Terrain, _Count]
    tokens: list[int]


class _Supply(_Section):
    bank: int = 19
    deck: dict[Annotated[DevelopmentCard, _any_case], int] = Field(
        default={"knight": 14, "victory_point": 5, "road_building": 2, "discoveries": 2, "monopoly": 2}
    )


class _MapFile(_Section):
    title: Title = ""
    seats: tuple[_Seats, _Seats] = (MIN_SEATS, BASE_SEATS)
    target: Annotated[int, Field(ge=3, le=20)] | None = None
    picture: str = ""
    regions: dict[str, _Region] = Field(default_factory=dict)
    hexes: list[_Hex] = Field(default_factory=list)
    harbours: list[_Harbour] = Field(default_factory=list)
    shuffle_harbours: bool = False
    robber: str | None = None
    pirate: str | None = None
    supply: _Supply = Field(default_factory=_Supply)


_MAP_FILE: Final = TypeAdapter(_MapFile)


@dataclass(frozen=True, slots=True)
class MapPlan:
    """`target`, if the file sets one, goes before the preset's."""

    name: str
    title: str
    min_seats: int
    max_seats: int
    kind: MapKind
    target: int | None
    blueprint: Blueprint


def _wrong(message: str, cause: CauseName = "wrong_field", at: str = "") -> FormatError:
    """Unless `at` is given, the message begins with the field that is at fault."""
    return FormatError("bad_map", message, cause=Cause(cause, at or message.partition(":")[0]))


def read_map(name: str, data: bytes) -> MapPlan:
    plan = read_plan(name, data)
    if "desert" not in terrains_of(plan.blueprint):
        raise _wrong("The map needs a desert, for the robber to start on.", "no_desert")
    board = lay_board(plan.blueprint, "random", Random(0))
    check_board(board)
    if not has_room(Chart(board).main_island, most := plan.max_seats):
        message = f"The main island is too small for {most} seats to be sure of two settlements each."
        raise _wrong(message, "small_island", str(most))
    return plan


def read_plan(name: str, data: bytes) -> MapPlan:
    """A map as its file describes it, whether or not it can be played."""
    file = validate(_MAP_FILE, read_toml(data), "bad_map")
    fewest, most = file.seats
    if fewest > most:
        raise _wrong("seats: Give the fewest seats first, then the most.")
    blueprint = _blueprint(file)
    kind: MapKind = "sea" if "sea" in terrains_of(blueprint) else "large" if most > BASE_SEATS else "base"
    return MapPlan(name, file.title.strip() or name, fewest, most, kind, file.target, blueprint)


def terrains_of(blueprint: Blueprint) -> set[Terrain]:
    return {tile.terrain for tile in blueprint.fixed}.union(*(each.terrains for each in blueprint.regions))


def has_room(corners: int, seats: int) -> bool:
    """Each settlement takes its own corner and up to three more out of use."""
    return corners.bit_count() > 4 * (2 * seats - 1)


def _blueprint(file: _MapFile) -> Blueprint:
    marks = read_picture(file.picture)
    fixed = {tile.at: Hex(tile.at, tile.terrain, tile.token) for tile in file.hexes}
    if len(fixed) < len(file.hexes):
        raise _wrong("hexes: One hex is listed twice.")
    if strays := fixed.keys() - HEXES.keys():
        raise _wrong(
            f"hexes: {min(strays)[:20]!r} is not the name of a hex, such as '1,-2'.",
            "wrong_hex",
            min(strays)[:20],
        )
    marks = {at: mark for at, mark in marks.items() if at not in fixed}
    if unknown := set(marks.values()) - {SEA_MARK, *file.regions}:
        raise _wrong(
            f"picture: The mark {min(unknown)!r} has no [regions.{min(unknown)}].",
            "unknown_mark",
            min(unknown),
        )
    fixed |= {at: Hex(at, "sea") for at, mark in marks.items() if mark == SEA_MARK}
    regions = tuple(_region(mark, region, marks) for mark, region in file.regions.items())

    deserts = [tile.at for tile in fixed.values() if tile.terrain == "desert"]
    if file.robber is not None and file.robber not in deserts:
        raise _wrong("robber: It must name a desert that is listed under `hexes`.")
    land = [tile.at for tile in fixed.values() if tile.terrain != "sea"]
    land += [at for region in regions for at in region.places]
    if not land:
        raise _wrong("The map has no land. It needs a desert at least, for the robber.", "no_land")
    shore = main_coast(land)
    return Blueprint(
        regions=regions,
        fixed=tuple(fixed.values()),
        harbours=tuple(_harbour(harbour, shore) for harbour in file.harbours),
        shuffle_harbours=file.shuffle_harbours,
        supply=Supply(file.supply.bank, file.supply.deck),
        robber=file.robber,
        pirate=file.pirate,
    )


def _region(mark: str, region: _Region, marks: dict[str, str]) -> Region:
    places = tuple(at for at, drawn in marks.items() if drawn == mark)
    terrains = tuple(one_by_one(region.terrains))
    paying = sum(terrain not in BARREN for terrain in terrains)
    if "sea" in terrains or mark == SEA_MARK:
        raise _wrong(f"regions.{mark}: Sea is not shuffled. Draw it as {SEA_MARK} in the picture.")
    if not places or len(terrains) != len(places):
        raise _wrong(
            f"regions.{mark}: It has {len(terrains)} terrains for {len(places)} hexes in the picture.",
            "wrong_region",
        )
    if len(region.tokens) != paying:
        raise _wrong(
            f"regions.{mark}: It has {len(region.tokens)} tokens for {paying} producing hexes.",
            "wrong_region",
        )
    return Region(places, terrains, tuple(region.tokens))


def _harbour(harbour: _Harbour, shore: list[str]) -> Harbour:
    if (harbour.at is None) == (harbour.coast is None):
        raise _wrong("harbours: Each needs either `at` or `coast`.")
    if harbour.coast is not None and harbour.coast >= len(shore):
        raise _wrong(f"harbours: The coast's edges are numbered from 0 to {len(shore) - 1}.")
    return Harbour(cast(str, harbour.at) if harbour.coast is None else shore[harbour.coast], harbour.trade)


def map_file(board: Board, title: str, seats: tuple[int, int], target: int | None = None) -> str:
    """A map file that lays exactly this board."""
    settings = {
        "title": title[:60],
        "seats": list(seats),
        "target": target,
        "robber": board.robber,
        "pirate": board.pirate,
        "hexes": [{"at": tile.at, "terrain": tile.terrain, "token": tile.token} for tile in board.hexes],
        "harbours": [{"at": harbour.at, "trade": harbour.trade} for harbour in board.harbours],
        "supply": {"bank": board.supply.bank, "deck": board.supply.deck},
    }
    return tomli_w.dumps(without_nulls(settings))


def without_nulls(data: Any) -> Any:
    """TOML has no null."""
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return [without_nulls(item) for item in data] if isinstance(data, list) else data
