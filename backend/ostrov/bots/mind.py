"""What a thinking bot works from while it makes one decision."""

from functools import cached_property

from ..engine import View
from .appraisal import Appraiser, appraiser_of
from .land import GOLD
from .manners import seat_of
from .memory import Memory
from .planner import Planner, TurnPlan, planner_of
from .purse import NOTHING, Hand, as_hand
from .situation import situation_of
from .weights import HARD, Style


class Mind:
    def __init__(self, view: View, memory: Memory, style: Style) -> None:
        self.view, self.memory, self.style, self.weights = view, memory, style, style.weights
        self.seat, self.hand = seat_of(view), as_hand(view.hand)
        self.rivals = [seat for seat in range(len(view.players)) if seat != self.seat]

    @cached_property
    def appraiser(self) -> Appraiser:
        return appraiser_of(situation_of(self.view, self.seat), self.weights)

    @cached_property
    def planner(self) -> Planner:
        """A seat that waits can only be planning a special build, which has no bank."""
        turn = self.view.turn
        has_bank = turn.seat == self.seat and turn.kind != "special_build"
        stock = as_hand(self.view.bank.resources) if has_bank else NOTHING
        ahead = HARD.purchases_ahead if self.appraiser.is_last_turn else self.style.purchases_ahead
        return planner_of(self.appraiser, ahead, stock)

    @cached_property
    def plan(self) -> TurnPlan:
        return self.planner.best(self.hand)

    def worth(self, hand: Hand) -> float:
        """Of the position with this hand, and nothing bought."""
        return self.appraiser.value(self.appraiser.now, hand)

    def expected_hand(self, seat: int) -> list[float]:
        """By the cards counted or, without foresight, by what the seat produces."""
        if self.style.foresight:
            return list(self.memory.hands[seat].values())
        income = self.appraiser.economies[seat].income[:GOLD]
        return [self.view.players[seat].hand_size * pips / max(1, sum(income)) for pips in income]
