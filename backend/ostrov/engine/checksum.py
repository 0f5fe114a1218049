"""A number that is stored with each move, so that loading notices if the move now has another effect."""

from zlib import crc32

from .geometry import HEX_NAMES
from .state import GameState


def checksum(game: GameState) -> int:
    """Of what the rules work out from the moves. The pieces are left out, because the moves name them.

    Stored games hold these numbers, so the text that is summed must never change.
    """
    awaited = game.awaited
    asked = [(seat, awaited.count(seat)) for seat in awaited.seats(game)]
    seats = [
        (*player.hand.values(), len(player.cards), player.points, player.road_length)
        for player in game.players
    ]
    honours = game.longest_road, game.largest_army, game.winners
    return crc32(f"{game.active} {awaited.step} {asked} {seats} {honours} {HEX_NAMES[game.robber]}".encode())
