"""Whom the game waits for, and what a seat may do now."""

from operator import index
from typing import Final, SupportsIndex, cast

from .game import Game
from .modules import LegalMove, Move
from .moves import Undo
from .rules.offers import add_dealings

_UNDO: Final = Undo()


def waiting_on(game: Game) -> tuple[int, ...]:
    """The seats without whose move the game cannot go on."""
    return game.awaited.seats(game)


def legal_moves(game: Game, seat: SupportsIndex) -> list[LegalMove]:
    """Every move that this seat can make now, some of them as templates."""
    return _listed(game, seat if isinstance(seat, int) else index(seat), in_full=True)


def moves_alone(game: Game, seat: int) -> list[LegalMove]:
    """Those that are neither an undo nor a dealing between players."""
    return _listed(game, seat, in_full=False)


def _listed(game: Game, seat: int, in_full: bool) -> list[LegalMove]:
    awaited = game.awaited
    if awaited.step == "over":
        return []
    moves = awaited.legal(game, seat) if seat in awaited.seats(game) else []
    if in_full and (awaited.step == "act" or game.offers):
        add_dealings(game, seat, moves)
    if in_full and game.way_back is not None and seat == game.active:
        moves.append(_UNDO)
    for module in game.modules:
        moves += module.legal(game, seat)
    return moves  # type: ignore[return-value]  # `LegalMove` lists every kind that a rule can return.


def fallback_move(game: Game, seat: int) -> Move | None:
    """The move made for a seat whose time has run out, or None if the game is not waiting for it."""
    return cast(Move, game.awaited.fallback(game, seat)) if seat in waiting_on(game) else None
