"""Before anyone places, each seat is dealt three vows and keeps one, in secret."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from ...draws import Chance
from ...events import GameEvent
from ...moves import GameMove
from ...state import GameState
from ...waits import Automatic, Awaited, Listed
from .messages import (
    KeepVow,
    VowKept,
    VowName,
    VowsDealt,
)
from .state import VowsState, pledge_of, put_pledge

VOWS_DEALT: Final = 3


class VowDeal(Automatic):
    """Three to each seat, in order of play. A deck with fewer than three left is made whole again."""

    def carry_out(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        left: list[VowName] = []
        for seat in game.order:
            if len(left) < VOWS_DEALT:
                left = list(game.get(VowsState).deck)
            # A tiny map may allow fewer than three.
            count = min(VOWS_DEALT, len(left))
            dealt = tuple(left.pop(left.index(game.draw(chance, "vows", left))) for _ in range(count))
            put_pledge(game, seat, replace(pledge_of(game, seat), dealt=dealt))
        game.wait_for(VowChoices(tuple(range(len(game.players)))))
        return [VowsDealt(seat, pledge_of(game, seat).dealt) for seat in game.order]


class VowChoices(Awaited):
    """These seats choose at the same time."""

    step = "vow"

    def __init__(self, choosers: tuple[int, ...]) -> None:
        self.choosers = choosers

    def parts(self) -> tuple[object, ...]:
        return (self.choosers,)

    def seats(self, game: GameState) -> tuple[int, ...]:
        return self.choosers

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        return [KeepVow(vow) for vow in pledge_of(game, seat).dealt]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        return KeepVow(pledge_of(game, seat).dealt[0])

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        if not self.choosers:
            game.finish_wait()
        return ()


def judge_keep(game: GameState, seat: int, move: KeepVow) -> str | None:
    if game.step != "vow" or seat not in game.awaited.seats(game):
        return "not_due"
    return None if move.vow in pledge_of(game, seat).dealt else "no_such_vow"


def keep(game: GameState, seat: int, move: KeepVow, chance: Chance) -> list[GameEvent]:
    put_pledge(game, seat, replace(pledge_of(game, seat), kept=move.vow))
    game.awaited = VowChoices(tuple(other for other in game.awaited.seats(game) if other != seat))
    return [VowKept(seat, move.vow)]
