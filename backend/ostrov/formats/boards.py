"""Laid boards to and from JSON, and what makes one playable."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Final

from pydantic import TypeAdapter

from ..engine import Board
from ..engine.board import BARREN, TOKENS
from ..engine.chart import coast
from ..engine.geometry import EDGES, HEXES, RADIUS
from .errors import Cause, CauseName, FormatError, validate

MAX_SUPPLY: Final = 99

_BOARD: Final = TypeAdapter(Board)


def parse_board(data: object) -> Board:
    board = validate(_BOARD, data, "bad_board", "board")
    check_board(board)
    return board


def dump_board(board: Board) -> dict[str, Any]:
    data: dict[str, Any] = _BOARD.dump_python(board, mode="json", exclude_none=True)
    return data


def check_board(board: Board) -> None:
    check_places(board)
    _check_box(board)


def check_places(board: Board) -> None:
    _check_hexes(board)
    _check_harbours(board)


def _fault(cause: CauseName, at: str, message: str) -> FormatError:
    return FormatError("bad_board", message, cause=Cause(cause, at))


def _repeated(places: Iterable[str]) -> str | None:
    return next((place for place, count in Counter(places).items() if count > 1), None)


def _check_hexes(board: Board) -> None:
    for tile in board.hexes:
        at = tile.at[:20]
        if tile.at not in HEXES:
            raise _fault("wrong_hex", at, f"{at!r} is not the name of a hex within {RADIUS} steps of 0,0.")
        if tile.terrain in BARREN and tile.token is not None:
            raise _fault("wrong_token", at, f"The {tile.terrain} at {at} cannot have a token.")
        if tile.terrain not in BARREN and tile.token not in TOKENS:
            message = f"The {tile.terrain} at {at} needs a token from 2 to 12, and not 7."
            raise _fault("wrong_token", at, message)
    if twice := _repeated(tile.at for tile in board.hexes):
        raise _fault("listed_twice", twice, f"The hex {twice} is listed twice.")


def _check_harbours(board: Board) -> None:
    shore = coast({HEXES[tile.at] for tile in board.hexes if tile.terrain != "sea"})
    for harbour in board.harbours:
        if harbour.at not in EDGES or not shore >> EDGES[harbour.at] & 1:
            at = harbour.at[:20]
            raise _fault("wrong_harbour", at, f"The harbour at {at!r} is not on a coastal edge.")
    if twice := _repeated(harbour.at for harbour in board.harbours):
        raise _fault("listed_twice", twice, f"The edge {twice} has two harbours.")


def _check_box(board: Board) -> None:
    terrain = {tile.at: tile.terrain for tile in board.hexes}
    if terrain.get(board.robber) != "desert":
        raise _fault("wrong_field", "board.robber", "The robber must start on a desert.")
    if board.pirate is not None and terrain.get(board.pirate) != "sea":
        raise _fault("wrong_field", "board.pirate", "The pirate must start on a sea hex.")
    if not 1 <= board.supply.bank <= MAX_SUPPLY:
        message = f"The bank must hold from 1 to {MAX_SUPPLY} of each resource."
        raise _fault("wrong_field", "board.supply.bank", message)
    if not all(0 <= count <= MAX_SUPPLY for count in board.supply.deck.values()):
        message = f"The deck must hold from 0 to {MAX_SUPPLY} of each card."
        raise _fault("wrong_field", "board.supply.deck", message)
