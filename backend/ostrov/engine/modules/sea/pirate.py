"""The pirate follows rule 6 on sea hexes, with ships for buildings, and closes its hex's edges to ships."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from ...draws import Chance
from ...events import GameEvent, PublicEvent
from ...geometry import HEX_EDGE_MASK, HEXES, hexes_along
from ...moves import Raid
from ...rules.robber import Raider, every_raid, finish_raid, judge_raid, shielded
from ...state import GameState
from .state import SeaState


@dataclass(frozen=True, slots=True)
class MovePirate(Raid):
    do: Literal["move_pirate"] = "move_pirate"


@dataclass(frozen=True, slots=True)
class PirateMoved(PublicEvent):
    seat: int
    to: str
    type: Literal["pirate_moved"] = "pirate_moved"


class Pirate(Raider):
    wrong_terrain = "needs_water"
    moves = every_raid(MovePirate)

    def hexes(self, game: GameState) -> int:
        return game.chart.sea_hexes

    def place(self, game: GameState) -> int:
        tile = game.get(SeaState).pirate
        return 0 if tile is None else 1 << tile

    def touched(self, game: GameState, seat: int) -> int:
        return hexes_along(game.get(SeaState).ships[seat])


PIRATE: Final = Pirate()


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
