"""The pirate follows rule 6 on sea hexes, with ships for buildings, and closes its hex's edges to ships."""

from dataclasses import replace
from typing import Final

from ...draws import Chance
from ...events import GameEvent
from ...geometry import HEX_EDGE_MASK, HEXES, hexes_along
from ...rules.robber import Raider, finish_raid, judge_raid, shielded
from ...state import GameState
from .messages import MovePirate, PirateMoved
from .state import SeaState


class Pirate(Raider):
    def hexes(self, game: GameState) -> int:
        return game.chart.sea_hexes

    def place(self, game: GameState) -> int:
        tile = game.get(SeaState).pirate
        return 0 if tile is None else 1 << tile

    def touched(self, game: GameState, seat: int) -> int:
        return hexes_along(game.get(SeaState).ships[seat])


PIRATE: Final = Pirate(MovePirate, "needs_water")


def pirate_edges(game: GameState, seat: int) -> int:
    """The edges that it closes to this seat. Where hexes may be shared, it spares a shielded one."""
    tile = game.get(SeaState).pirate
    is_spared = game.rules.shared_hexes == "allowed" and shielded(game, seat)
    return 0 if tile is None or is_spared else HEX_EDGE_MASK[tile]


def judge_move_pirate(game: GameState, seat: int, move: MovePirate) -> str | None:
    return judge_raid(game, seat, PIRATE, move.to, move.victim)


def move_pirate(game: GameState, seat: int, move: MovePirate, chance: Chance) -> list[GameEvent]:
    theft = finish_raid(game, seat, move.victim, chance)
    game.put(replace(game.get(SeaState), pirate=HEXES[move.to]))
    return [PirateMoved(seat, move.to), *theft]
