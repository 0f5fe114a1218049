"""`master`'s trades. The manners and the guess at who will agree are `hard`'s, and the values its own."""

from collections.abc import Iterator, Sequence
from typing import Final

from ..memory import Terms
from ..purse import minus
from ..trading import Trader, after_trade
from .turn import Plan, Search

# How many of the terms that look best at a glance get a turn planned for them.
_TERMS_PLANNED: Final = 10
_MARGIN: Final = 0.01
# A partner in its own turn spends the card at once, which its hand alone does not show.
_SPENT_AT_ONCE: Final = 1.3


class Dealer(Trader):
    worth_asking = 0.02

    def __init__(self, search: Search) -> None:
        super().__init__(search.judge.mind)
        self._search, self._judge = search, search.judge
        self._plans: dict[Terms | None, Plan] = {}

    def appraise(self, terms: Terms, partner: int) -> tuple[float, float, float]:
        """The odds with no trade, what this one adds to them, and what the partner's gain takes away."""
        gain = self._gain(terms) + self._bonus(partner)
        return self._plans[None].value, gain, self._feeding(terms, partner)

    def _feeding(self, terms: Terms, partner: int) -> float:
        (shift,) = self._judge.shifts([(partner, minus(*terms))])
        return max(0.0, shift) * (1.0 if self._is_active else _SPENT_AT_ONCE)

    def _plan(self, wanted: Sequence[Terms]) -> None:
        fresh = [terms for terms in (None, *wanted) if terms not in self._plans]
        hands = [after_trade(self._mind.hand, terms) if terms else self._mind.hand for terms in fresh]
        found = self._search.plans(
            [self._search.start(hand) for hand in hands], depth=2 * self._is_active, width=2
        )
        self._plans.update(zip(fresh, (plans[0] for plans in found), strict=True))

    def _gain(self, terms: Terms) -> float:
        if terms not in self._plans:
            self._plan([terms])
        return self._plans[terms].value - self._plans[None].value

    def _buys_more(self, terms: Terms) -> bool:
        self._plan([terms])
        return bool(self._plans[terms].moves) and self._plans[terms].outcome is not self._plans[None].outcome

    def _bonus(self, partner: int) -> float:
        return self._judge.point * super()._bonus(partner) if self._view.rules.modules else 0.0

    def _profit(self, terms: Terms, gain: float, partner: int) -> float:
        gain += self._bonus(partner) - _MARGIN
        return gain if gain <= 0 else gain - self._feeding(terms, partner)

    def _most_tempting(self, candidates: list[Terms]) -> Iterator[Terms]:
        """Of the terms that somebody may take, those that look best before a turn is planned for them."""
        hand, partners = (
            self._mind.hand,
            self._mind.rivals if self._is_active else [self._view.turn.seat or 0],
        )
        now, *worths = self._judge.worths([hand, *(after_trade(hand, terms) for terms in candidates)])
        chosen: list[Terms] = []
        for worth, terms in sorted(zip(worths, candidates, strict=True), reverse=True):
            if len(chosen) == _TERMS_PLANNED or worth < now - 0.05 * self._is_active:
                break
            if any(self._may_hold(seat, terms[1]) and self._tempts(terms, seat) for seat in partners):
                chosen.append(terms)
        if chosen:
            self._plan(chosen)
        yield from chosen
