"""The quick model of the game in self_play.c: compiling it, and telling it of a board."""

import ctypes
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from ostrov.bots.land import NO_HARBOUR, land_of
from ostrov.engine import DEVELOPMENT_CARDS, Board, Rules
from ostrov.engine.geometry import CORNERS_OF_HEX, ENDS_OF_EDGE, HEXES, edges_at, ends_of, places_in

INPUTS, FIRST, SECOND = 140, 96, 32
MAX_CORNERS, MAX_EDGES, MAX_HEXES, MAX_POSITIONS = 128, 192, 48, 400


def compiled() -> ctypes.CDLL:
    """It needs `cc` to be GCC or Clang."""
    with TemporaryDirectory() as folder:
        library = Path(folder, "self_play.so")
        flags = ["-O3", "-march=native", "-ffast-math", "-fPIC", "-c"]
        source, unit = Path(__file__).with_name("self_play.c"), library.with_suffix(".o")
        subprocess.run(["cc", *flags, source, "-o", unit], check=True)
        # Linked apart, because -ffast-math at that stage changes the arithmetic of the whole process.
        subprocess.run(["cc", "-shared", unit, "-o", library, "-lm"], check=True)
        return ctypes.CDLL(str(library))


def pointer(array: np.ndarray) -> ctypes.c_void_p:
    return array.ctypes.data_as(ctypes.c_void_p)


class Setting:
    """A board and its rules, with places numbered from 0. The open sea, far from any land, is left out."""

    def __init__(self, board: Board, rules: Rules, seats: int, trades: bool) -> None:
        land = land_of(board)
        chart = land.chart
        near = ends_of(edges_at(chart.land_corners) & (chart.road_edges | chart.ship_edges))
        self.corners = {corner: number for number, corner in enumerate(places_in(near))}
        self.edges = [
            edge
            for edge in places_in(chart.road_edges | chart.ship_edges)
            if all(end in self.corners for end in ENDS_OF_EDGE[edge])
        ]
        self.hexes = chart.land
        if len(self.corners) > MAX_CORNERS or len(self.edges) > MAX_EDGES or len(self.hexes) > MAX_HEXES:
            raise ValueError(f"The map {rules.map} is too large for the model.")
        islands = chart.main_island, *chart.small_islands
        tokens = {HEXES[tile.at]: tile.token or 0 for tile in board.hexes}
        head = [seats, rules.target, rules.hand_limit, rules.robber == "open", trades, bool(chart.sea)]
        head += [len(self.corners), len(self.edges), len(self.hexes), self.hexes.index(chart.robber_home)]
        head += [board.supply.deck.get(card, 0) for card in DEVELOPMENT_CARDS]
        tables = [
            (MAX_CORNERS, [[_island_of(corner, islands)] for corner in self.corners]),
            (MAX_CORNERS, [land.harbours.get(corner, NO_HARBOUR) for corner in self.corners]),
            (MAX_EDGES, [[self.corners[end] for end in ENDS_OF_EDGE[edge]] for edge in self.edges]),
            (
                MAX_EDGES,
                [[chart.road_edges >> edge & 1, chart.ship_edges >> edge & 1] for edge in self.edges],
            ),
            (MAX_HEXES, [[land.crops.get(tile, (0, 0))[0]] for tile in self.hexes]),
            (MAX_HEXES, [[tokens[tile]] for tile in self.hexes]),
            (MAX_HEXES, [[self.corners[corner] for corner in CORNERS_OF_HEX[tile]] for tile in self.hexes]),
        ]
        padded = [np.pad(rows, ((0, room - len(rows)), (0, 0))).ravel() for room, rows in tables]
        self.seats, self.numbers = seats, np.concatenate([head, *padded]).astype(np.int32)


def _island_of(corner: int, islands: tuple[int, ...]) -> int:
    return next((number for number, island in enumerate(islands) if island >> corner & 1), -1)
