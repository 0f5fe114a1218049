"""A seat whose vow is true may declare it in its own turn. It is then worth its points for good."""

from dataclasses import replace
from typing import Final, cast

from ...draws import Chance
from ...events import GameEvent
from ...rules.timing import out_of_turn
from ...state import GameState
from .deck import VOWS
from .messages import DeclareVow, VowDeclared, VowName
from .state import deeds_of, pledge_of, put_pledge

VOW_POINTS: Final = 2


def judge_declare(game: GameState, seat: int, move: DeclareVow) -> str | None:
    if late := out_of_turn(game, seat, "roll", "act"):
        return late
    if game.turn.only_building:
        return "not_in_this_turn"
    pledge = pledge_of(game, seat)
    if pledge.declared:
        return "vow_declared"
    vow = pledge.kept and VOWS[pledge.kept]
    return None if vow and vow.count(deeds_of(game, seat)) >= vow.needed else "vow_not_true"


def declare(game: GameState, seat: int, move: DeclareVow, chance: Chance) -> list[GameEvent]:
    pledge = pledge_of(game, seat)
    put_pledge(game, seat, replace(pledge, declared=True))
    game.score(seat, VOW_POINTS)
    return [VowDeclared(seat, cast(VowName, pledge.kept), VOW_POINTS)]
