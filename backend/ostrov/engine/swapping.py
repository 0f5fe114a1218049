"""Changing a laid board by hand."""

from dataclasses import replace
from typing import Literal

from .board import Board

Swappable = Literal["hex", "token", "harbour"]


def swap(board: Board, what: Swappable, first: str, second: str) -> Board:
    """Exchange two land hexes' terrains, two tokens or two harbours. Raise ValueError if they are not such.

    Tokens stay where they lie when terrains are exchanged, unless one is a desert, which has none.
    """
    other = {first: second, second: first}
    if what == "harbour":
        trades = {harbour.at: harbour.trade for harbour in board.harbours}
        if not other.keys() <= trades.keys():
            raise ValueError("Both places must have a harbour.")
        harbours = (replace(port, trade=trades[other.get(port.at, port.at)]) for port in board.harbours)
        return replace(board, harbours=tuple(harbours))

    land = {tile.at: tile for tile in board.hexes if tile.terrain != "sea"}
    if not other.keys() <= land.keys():
        raise ValueError("Both places must be land hexes.")
    has_desert = any(land[at].token is None for at in other)
    if what == "token" and has_desert:
        raise ValueError("A desert has no token.")
    swapped = {
        at: replace(
            land[at],
            terrain=land[source if what == "hex" else at].terrain,
            token=land[source if what == "token" or has_desert else at].token,
        )
        for at, source in other.items()
    }
    return replace(
        board,
        hexes=tuple(swapped.get(tile.at, tile) for tile in board.hexes),
        robber=other.get(board.robber, board.robber) if what == "hex" else board.robber,
    )
