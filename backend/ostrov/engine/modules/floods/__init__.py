"""The Flood: the river floods the richest coastal hexes, and dykes protect the buildings there."""

from collections.abc import Sequence
from typing import ClassVar

from ...events import GameEvent
from ...geometry import CORNER_NAMES, CORNERS, HEX_NAMES, mask_of, pick
from ...harvests import Entitlement
from ...module import Module, Rule
from ...parts import ScoreLine
from ...state import GameState
from .dykes import KEEPER_POINTS, build_dyke, dyke_of, judge_build_dyke
from .lowland import lowland_of
from .messages import (
    FLOOD_MESSAGES,
    BuildDyke,
    FloodView,
)
from .river import Flooding, FloodLosses, drowned_harvests, flood_mark, lowland_pays, recede, rise
from .state import FloodState, water


class Floods(Module):
    name = "floods"
    rules: ClassVar = {BuildDyke: Rule(judge_build_dyke, build_dyke)}
    messages: ClassVar = FLOOD_MESSAGES
    target_bonus = 1

    def set_up(self, game: GameState) -> None:
        game.put(FloodState(lowland_of(game.chart), dykes=(0,) * len(game.players)))
        game.pieces += (dyke_of(game),)

    def on_turn_start(self, game: GameState) -> Sequence[GameEvent]:
        return recede(game) if game.turn.kind == "main" else ()

    def on_roll(self, game: GameState, total: int) -> Sequence[GameEvent]:
        return drowned_harvests(game, total) + rise(game, total)

    def cards_due(self, game: GameState, claim: Entitlement) -> int:
        return lowland_pays(game, claim)

    def score_lines(self, game: GameState, seat: int) -> Sequence[ScoreLine]:
        return [ScoreLine("keeper", 1, KEEPER_POINTS)] if game.get(FloodState).keeper == seat else []

    def view(self, game: GameState) -> FloodView:
        state, now = game.get(FloodState), water(game)
        rounds = 2 if now == "silt" else 1
        ends = game.main_turns if state.flooded_in is None else state.flooded_in + rounds * len(game.players)
        return FloodView(
            lowland=tuple(pick(HEX_NAMES, state.lowland)),
            gauge=state.gauge,
            flood_mark=flood_mark(game),
            water=now,
            turns_left=ends - game.main_turns,
            dykes=tuple(tuple(pick(CORNER_NAMES, own)) for own in state.dykes),
            keeper=state.keeper,
        )

    def restore(self, game: GameState, shown: FloodView) -> None:
        lasts = len(game.players) * (2 if shown.water == "silt" else 1)
        flooded_in = None if shown.water == "dry" else game.main_turns + shown.turns_left - lasts
        dykes = tuple(mask_of(CORNERS[at] for at in own) for own in shown.dykes)
        game.put(FloodState(game.get(FloodState).lowland, dykes, shown.gauge, flooded_in, shown.keeper))

    def restore_wait(self, game: GameState, step: str, asked: dict[int, int]) -> None:
        state = game.get(FloodState)
        if step == "flood":
            game.wait_for(FloodLosses(asked))
        elif state.gauge == flood_mark(game) and state.flooded_in is None:
            game.wait_for(Flooding())
