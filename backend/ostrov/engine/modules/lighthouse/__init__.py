"""The Lighthouse: seats give cards to its storeys, and whoever gave most to one scores it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from ...events import GameEvent
from ...module import Module, Rule
from ...parts import ScoreLine
from ...state import GameState
from ...waits import Listed
from .gifts import give, judge_give, legal_gifts
from .messages import (
    LIGHTHOUSE_MESSAGES,
    GiveCards,
    LighthouseView,
    StoreyView,
    TakeThanks,
)
from .state import GIFTS_A_TURN, STOREYS, LighthouseState, storey_size
from .thanks import Thanks, judge_take_thanks, take_thanks


class Lighthouse(Module):
    name = "lighthouse"
    rules: ClassVar = {GiveCards: Rule(judge_give, give), TakeThanks: Rule(judge_take_thanks, take_thanks)}
    messages: ClassVar = LIGHTHOUSE_MESSAGES
    target_bonus = 1

    def set_up(self, game: GameState) -> None:
        nothing = (0,) * len(game.players)
        game.put(LighthouseState(gifts=nothing, gifts_in_all=nothing))

    def on_turn_start(self, game: GameState) -> Sequence[GameEvent]:
        if (state := game.get(LighthouseState)).given_this_turn:
            game.put(replace(state, given_this_turn=0))
        return ()

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        return legal_gifts(game, seat)

    def break_tie(self, game: GameState, leaders: tuple[int, ...]) -> tuple[int, ...]:
        state = game.get(LighthouseState)
        most = max(state.gifts_in_all[seat] for seat in leaders)
        return tuple(seat for seat in leaders if state.gifts_in_all[seat] == most or not state.is_lit)

    def score_lines(self, game: GameState, seat: int) -> Sequence[ScoreLine]:
        finished = zip(STOREYS, game.get(LighthouseState).builders, strict=False)
        points = [storey.points for storey, builder in finished if builder == seat]
        return [ScoreLine("storeys", len(points), sum(points))] if points else []

    def view(self, game: GameState) -> LighthouseView:
        state = game.get(LighthouseState)
        builders = dict(enumerate(state.builders))
        at_the_lamp = len(builders) == len(STOREYS) - 1
        return LighthouseView(
            storeys=tuple(
                StoreyView(storey.takes, storey.points, builders.get(level))
                for level, storey in enumerate(STOREYS)
            ),
            size=storey_size(game),
            gifts=state.gifts,
            gifts_in_all=state.gifts_in_all,
            leader=state.leader,
            allowance=GIFTS_A_TURN - state.given_this_turn,
            lamp_lacks=storey_size(game) - sum(state.gifts) if at_the_lamp else None,
        )

    def restore(self, game: GameState, shown: LighthouseView) -> None:
        builders = tuple(storey.builder for storey in shown.storeys if storey.builder is not None)
        given = GIFTS_A_TURN - shown.allowance
        game.put(LighthouseState(shown.gifts, shown.gifts_in_all, builders, shown.leader, given))

    def restore_wait(self, game: GameState, step: str, asked: dict[int, int]) -> None:
        """A view does not show who is thanked after the seat that picks now, so they are left out."""
        if step == "thanks":
            game.wait_for(Thanks(tuple(asked.items())))
