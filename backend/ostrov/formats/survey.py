"""What is wrong with a drawn map, and what its players should know of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from ..engine.board import YIELDS
from ..engine.geometry import HEX_CORNER_MASK, HEX_NAMES, HEXES, hex_groups, union
from .drawings import Drawing, drawing_file, read_drawing
from .errors import Cause, FormatError
from .maps import has_room, read_map

# Laying more land than this takes seconds, and anybody can bring a map.
MOST_LAND: Final = 80


@dataclass(frozen=True, slots=True)
class Survey:
    """A map with `faults` cannot be played. `file` is its map file, once it has any land."""

    faults: tuple[Cause, ...]
    warnings: tuple[Cause, ...]
    file: str | None


def survey(drawing: Drawing) -> Survey:
    drawing.check_places()
    if not drawing.land:
        return Survey((Cause("no_land"),), (), None)
    return Survey(tuple(_faults(drawing)), tuple(_warnings(drawing)), drawing_file(drawing))


def _faults(drawing: Drawing) -> Iterator[Cause]:
    main_island = hex_groups(HEXES[tile.at] for tile in drawing.land)[0]
    if not has_room(union(HEX_CORNER_MASK, main_island), max(drawing.seats)):
        yield Cause("small_island", str(max(drawing.seats)))
    if all(tile.terrain != "desert" for tile in drawing.land):
        yield Cause("no_desert")
    if len(drawing.land) > MOST_LAND:
        yield Cause("too_much_land", str(MOST_LAND))


def _warnings(drawing: Drawing) -> Iterator[Cause]:
    terrains = {tile.terrain for tile in drawing.land}
    yield from (
        Cause("missing_resource", resource) for each, resource in YIELDS.items() if each not in terrains
    )
    land = {HEXES[tile.at] for tile in drawing.land}
    start = hex_groups(land)[0][0]
    for linked in hex_groups(HEXES[tile.at] for tile in drawing.hexes):
        if start not in linked and (stranded := land.intersection(linked)):
            yield Cause("out_of_reach", HEX_NAMES[min(stranded)])


def playable_file(data: bytes) -> tuple[str, str]:
    """A map's title, and its file as the workshop writes it. Raises `FormatError` if it cannot be played."""
    drawing = read_drawing(data)
    if len(drawing.land) > MOST_LAND:
        message = f"A table's own map has at most {MOST_LAND} hexes of land."
        raise FormatError("bad_map", message, cause=Cause("too_much_land", str(MOST_LAND)))
    file = drawing_file(drawing)
    return read_map("", file.encode()).title, file
