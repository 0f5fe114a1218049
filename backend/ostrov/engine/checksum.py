"""A number that is stored with each move, so that loading notices if the move now has another effect.

Stored games hold these numbers, so the text that is summed for a given position must never change.
"""

from functools import lru_cache
from typing import Final
from zlib import crc32

from .geometry import HEX_NAMES
from .player import Player
from .state import GameState, ModuleState

_BASE_BITS: Final = 32


def checksum(game: GameState) -> int:
    """The base game's sum is in the low bits, and the modules' above it."""
    return sum(map(_of_module, game.module_states.values())) << _BASE_BITS | _of_base_game(game)


def has_checksum(game: GameState, stored: int) -> bool:
    """Up to 1.2, only the base game was summed."""
    return stored == (checksum(game) if stored >> _BASE_BITS else _of_base_game(game))


def _of_base_game(game: GameState) -> int:
    """Of what the rules work out from the moves. The pieces are left out, because the moves name them."""
    awaited = game.awaited
    asked = ", ".join([f"({seat}, {awaited.count(seat)})" for seat in awaited.seats(game)])
    seats = ", ".join([_of_seat(player) for player in game.players])
    honours = f"({game.longest_road}, {game.largest_army}, {game.winners})"
    text = f"{game.active} {awaited.step} [{asked}] [{seats}] {honours} {HEX_NAMES[game.robber]}"
    return crc32(text.encode())


def _of_seat(player: Player) -> str:
    lumber, wool, grain, brick, ore = player.counts
    cards, points, length = len(player.cards), player.points, player.road_length
    return f"({lumber}, {wool}, {grain}, {brick}, {ore}, {cards}, {points}, {length})"


# Most moves leave a module's state as it was.
@lru_cache(maxsize=2048)
def _of_module(state: ModuleState) -> int:
    return crc32(repr(state.summed()).encode())
