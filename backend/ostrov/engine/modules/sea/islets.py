"""A seat's first settlement on each islet earns more points, whoever else is there."""

from typing import Final

from ...geometry import CORNER_NAMES
from ...parts import ScoreLine
from ...state import GameState
from .messages import IslandSettled

ISLAND_POINTS: Final = 2


def settle_islet(game: GameState, seat: int, corner: int) -> list[IslandSettled]:
    for islet in game.chart.small_islands:
        if islet >> corner & 1 and not islet & game.players[seat].buildings:
            game.score(seat, ISLAND_POINTS)
            return [IslandSettled(seat, CORNER_NAMES[corner], ISLAND_POINTS)]
    return []


def islet_score(game: GameState, seat: int) -> ScoreLine:
    buildings = game.players[seat].buildings
    count = len([islet for islet in game.chart.small_islands if islet & buildings])
    return ScoreLine("islands", count, count * ISLAND_POINTS)
