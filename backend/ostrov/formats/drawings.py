"""A map as it is drawn in the workshop, to and from a map file."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from string import ascii_letters
from typing import Annotated, Final

import tomli_w
from pydantic import Field

from ..engine import Board, Harbour, Hex, Supply, Terrain
from ..engine.board import BARREN
from ..engine.geometry import HEX_COORDINATES, HEXES, hex_groups
from ..engine.layout import Region
from ..engine.options import LEAST_TARGET, MOST_TARGET
from ..engine.state import MAX_SEATS, MIN_SEATS
from .boards import check_places
from .catalog import built_in
from .errors import Cause, FormatError
from .maps import BASE_SEATS, SEA_MARK, read_plan, without_nulls
from .pictures import draw_picture, read_picture
from .presets import Title

_FIXED_MARK: Final = "#"
_MARKS: Final = "mi" + ascii_letters.replace("m", "").replace("i", "")
_MOST_HARBOURS: Final = 60

_Seats = Annotated[int, Field(ge=MIN_SEATS, le=MAX_SEATS)]


@dataclass(frozen=True, slots=True)
class DrawnHex:
    """What is not fixed is shuffled with the hexes of the same `region` that have the same things fixed.

    Without a `region`, the main island is one and all other land another.
    """

    at: str
    terrain: Terrain
    token: int | None = None
    fixed_terrain: bool = False
    fixed_token: bool = False
    region: Annotated[int, Field(ge=0, lt=len(HEXES))] | None = None


@dataclass(frozen=True, slots=True)
class Drawing:
    """Without a `supply`, it has that of Ostrov's own island for as many seats."""

    title: Title
    seats: tuple[_Seats, _Seats]
    hexes: Annotated[tuple[DrawnHex, ...], Field(max_length=len(HEXES))]
    harbours: Annotated[tuple[Harbour, ...], Field(max_length=_MOST_HARBOURS)]
    shuffle_harbours: bool
    target: Annotated[int, Field(ge=LEAST_TARGET, le=MOST_TARGET)] | None = None
    robber: str | None = None
    pirate: str | None = None
    supply: Supply | None = None

    @property
    def land(self) -> list[DrawnHex]:
        return [tile for tile in self.hexes if tile.terrain != "sea"]

    def check_places(self) -> None:
        hexes = tuple(Hex(tile.at, tile.terrain, tile.token) for tile in self.hexes)
        check_places(Board(hexes, self.harbours, "", Supply(0, {})))


def read_drawing(data: bytes) -> Drawing:
    """A map that cannot be played is read too, so that it can be mended."""
    plan = read_plan("", data)
    blueprint = plan.blueprint
    hexes = [DrawnHex(tile.at, tile.terrain, tile.token, True, True) for tile in blueprint.fixed]
    for number, region in enumerate(blueprint.regions):
        hexes += _hexes_of(region, number)
    if len(blueprint.harbours) > _MOST_HARBOURS:
        raise FormatError(
            "bad_map", f"harbours: At most {_MOST_HARBOURS}.", cause=Cause("wrong_field", "harbours")
        )
    drawing = Drawing(
        title=plan.title,
        seats=(plan.min_seats, plan.max_seats),
        hexes=tuple(hexes),
        harbours=blueprint.harbours,
        shuffle_harbours=blueprint.shuffle_harbours,
        target=plan.target,
        robber=blueprint.robber,
        pirate=blueprint.pirate,
        supply=None if blueprint.supply == _usual_supply(plan.max_seats) else blueprint.supply,
    )
    drawing.check_places()
    # Land that is painted later should be shuffled with the rest, where the file's regions allow it.
    by_island = replace(drawing, hexes=tuple(replace(tile, region=None) for tile in hexes))
    return by_island if _places(_regions(by_island)) == _places(_regions(drawing)) else drawing


def _hexes_of(region: Region, number: int) -> list[DrawnHex]:
    one_terrain = len(set(region.terrains)) == 1
    one_token = len(set(region.tokens)) == 1 and len(region.tokens) == len(region.places)
    tokens = iter(region.tokens)
    # A file counts its terrains kind by kind, which would be drawn as stripes.
    mixed = sorted(enumerate(region.terrains), key=lambda each: region.terrains[: each[0]].count(each[1]))
    return [
        DrawnHex(at, terrain, None if terrain in BARREN else next(tokens), one_terrain, one_token, number)
        for at, (_, terrain) in zip(region.places, mixed, strict=True)
    ]


def _places(regions: list[list[DrawnHex]]) -> set[frozenset[str]]:
    return {frozenset(tile.at for tile in region) for region in regions}


def _is_fixed(tile: DrawnHex) -> bool:
    return tile.fixed_terrain and (tile.fixed_token or tile.token is None)


def _reading_order(tile: DrawnHex) -> tuple[int, ...]:
    return HEX_COORDINATES[HEXES[tile.at]][::-1]


def _regions(drawing: Drawing) -> list[list[DrawnHex]]:
    """The groups of hexes that are shuffled together, the largest first."""
    main_island = set(hex_groups(HEXES[tile.at] for tile in drawing.land)[0])
    groups = defaultdict(list)
    for tile in sorted(drawing.land, key=_reading_order):
        if not _is_fixed(tile):
            kept = tile.terrain if tile.fixed_terrain else tile.token if tile.fixed_token else None
            groups[tile.region, tile.region is None and HEXES[tile.at] in main_island, kept].append(tile)
    return sorted(groups.values(), key=len, reverse=True)


def _usual_supply(seats: int) -> Supply:
    return built_in().plan("large" if seats > BASE_SEATS else "base").blueprint.supply


def drawing_file(drawing: Drawing) -> str:
    """The drawing needs some land."""
    regions = dict(zip(_MARKS, _regions(drawing), strict=False))
    in_order = sorted(drawing.hexes, key=_reading_order)
    marks = {tile.at: SEA_MARK if tile.terrain == "sea" else _FIXED_MARK for tile in in_order}
    marks |= {tile.at: mark for mark, region in regions.items() for tile in region}
    picture = draw_picture(marks)
    moved = _renaming(in_order[0].at, next(iter(read_picture(picture))))
    fixed = [tile for tile in in_order if marks[tile.at] == _FIXED_MARK]
    deserts = [tile.at for tile in fixed if tile.terrain == "desert"]
    hexes = [{"at": moved(tile.at), "terrain": tile.terrain, "token": tile.token} for tile in fixed]
    settings = {
        "title": drawing.title,
        "seats": sorted(drawing.seats),
        "target": drawing.target,
        "picture": picture,
        "robber": moved(drawing.robber) if drawing.robber in deserts else None,
        "pirate": moved(drawing.pirate) if drawing.pirate and marks.get(drawing.pirate) == SEA_MARK else None,
        "hexes": hexes or None,
        "shuffle_harbours": drawing.shuffle_harbours,
        "harbours": [{"at": moved(harbour.at), "trade": harbour.trade} for harbour in drawing.harbours],
        "supply": asdict(drawing.supply or _usual_supply(max(drawing.seats))),
        "regions": {mark: _contents(region) for mark, region in regions.items()} or None,
    }
    return tomli_w.dumps(without_nulls(settings), multiline_strings=True)


def _contents(region: list[DrawnHex]) -> dict[str, object]:
    terrains = Counter(tile.terrain for tile in region)
    return {"terrains": dict(terrains), "tokens": [tile.token for tile in region if tile.token]}


def _renaming(old: str, new: str) -> Callable[[str], str]:
    """The name of any place, once the hex `old` has come to be called `new`."""
    (old_q, old_r), (new_q, new_r) = HEX_COORDINATES[HEXES[old]], HEX_COORDINATES[HEXES[new]]

    def moved(at: str) -> str:
        q, r, *side = at.split(",")
        return ",".join([str(int(q) + new_q - old_q), str(int(r) + new_r - old_r), *side])

    return moved
