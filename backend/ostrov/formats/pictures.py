"""A map's picture, and the count along its coast that places harbours."""

from collections.abc import Iterable, Mapping

from ..engine.chart import coast
from ..engine.geometry import (
    EDGE_NAMES,
    EDGES_OF_HEX,
    ENDS_OF_EDGE,
    HEX_COORDINATES,
    HEXES,
    RADIUS,
    hex_groups,
)
from .errors import Cause, FormatError


def read_picture(picture: str) -> dict[str, str]:
    """Each hex's mark, by the hex's name. A hex is one character, and the picture's middle is 0,0."""
    marks = {
        (column, row): mark
        for row, line in enumerate(picture.expandtabs().splitlines())
        for column, mark in enumerate(line)
        if not mark.isspace()
    }
    if not marks:
        return {}
    columns, rows = zip(*marks, strict=True)
    middle_column, middle_row = (min(columns) + max(columns)) // 2, (min(rows) + max(rows)) // 2
    middle_column += (middle_column + middle_row + columns[0] + rows[0]) % 2
    hexes = {}
    for (column, row), mark in marks.items():
        r = row - middle_row
        q, askew = divmod(column - middle_column - r, 2)
        if askew:
            raise FormatError(
                "bad_map",
                f"picture: Row {row - min(rows) + 1} is out of step. Put one space between hexes, "
                "and shift each row by one column from the row above.",
                cause=Cause("out_of_step", str(row - min(rows) + 1)),
            )
        if f"{q},{r}" not in HEXES:
            message = f"picture: It reaches more than {RADIUS} hexes from its middle."
            raise FormatError("bad_map", message, cause=Cause("too_far", str(RADIUS)))
        hexes[f"{q},{r}"] = mark
    return hexes


def draw_picture(marks: Mapping[str, str]) -> str:
    """The picture of these hexes' marks. Read back, its hexes are named from its own middle."""
    spots = {(2 * q + r, r): mark for at, mark in marks.items() for q, r in [HEX_COORDINATES[HEXES[at]]]}
    columns, rows = zip(*spots, strict=True)
    lines = (
        "".join(spots.get((column, row), " ") for column in range(min(columns), max(columns) + 1))
        for row in range(min(rows), max(rows) + 1)
    )
    return "".join(f"{line.rstrip()}\n" for line in lines)


def main_coast(land: Iterable[str]) -> list[str]:
    """The largest island's coastal edges, clockwise from its top-left hex's NW edge."""
    island = hex_groups(HEXES[at] for at in land)[0]
    shore = coast(set(island))
    top_left = min(island, key=lambda tile: HEX_COORDINATES[tile][::-1])
    # Going clockwise round a hex, edge i runs from the corner it shares with edge i - 1.
    leaving = {
        (set(ENDS_OF_EDGE[edge]) & set(ENDS_OF_EDGE[EDGES_OF_HEX[tile][side - 1]])).pop(): edge
        for tile in island
        for side, edge in enumerate(EDGES_OF_HEX[tile])
        if shore >> edge & 1
    }
    arriving = {edge: sum(ENDS_OF_EDGE[edge]) - corner for corner, edge in leaving.items()}
    walk = [EDGES_OF_HEX[top_left][5]]
    while (onward := leaving[arriving[walk[-1]]]) != walk[0]:
        walk.append(onward)
    return [EDGE_NAMES[edge] for edge in walk]
