"""Dealing with players. A trade must gain this seat enough, given what it gains the partner."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import prod
from statistics import fmean
from typing import Final

from ..engine import AcceptOffer, CloseTrade, CounterOffer, DeclineOffer, MakeOffer, Offer, WithdrawOffer
from .appraisal import Appraiser, appraiser_of
from .choice import Hint
from .manners import OFFERS_A_TURN, is_about_to_win, is_stingier, likely_points, undoes_a_trade, was_refused
from .memory import Terms
from .mind import Mind
from .purse import KINDS, ONE, Hand, as_cards, as_hand, lacking, minus, plus
from .situation import situation_of

_PAIRS: Final = tuple(plus(*pair) for pair in combinations_with_replacement(ONE, 2))
# How many of the terms that look best at a glance get a whole turn planned for them.
_TERMS_PLANNED: Final = 4
# A seat is asked only if it seems to gain this much. Below it, about one bot in twenty says yes.
_TEMPTING: Final = 0.02


class Trader:
    # An offer holds up the table, so it must be worth more than an answer.
    worth_asking = 0.08

    def __init__(self, mind: Mind) -> None:
        self._mind, self._view, self._memory = mind, mind.view, mind.memory
        self._is_active = mind.view.turn.seat == mind.seat
        self._models: dict[int, Appraiser] = {}

    def answer(self, offer: Offer) -> Hint:
        decline = DeclineOffer(offer.id)
        if is_about_to_win(self._view, offer.seat):
            return Hint(decline, "helps_leader")
        if offer.side_deal or not self._mind.style.trades:
            return Hint(decline, "bad_trade")
        give, get = as_hand(offer.get), as_hand(offer.give)
        if AcceptOffer(offer.id) in self._view.legal and self._is_sound((give, get)):
            # More cards go out than come in only for a purchase that follows at once.
            is_even = sum(give) <= sum(get) or (self._is_active and self._buys_more((give, get)))
            if is_even and self._profit((give, get), self._gain((give, get)), offer.seat) > 0:
                return Hint(AcceptOffer(offer.id), "good_trade")
        return self._counter(offer) or Hint(decline, "bad_trade")

    def conclude(self) -> Hint | None:
        """Close this seat's open offer with the taker who is furthest behind, or take it back."""
        for offer in self._view.offers:
            if offer.seat == self._mind.seat:
                terms = as_hand(offer.give), as_hand(offer.get)
                partners = [seat for seat in offer.accepted if not is_about_to_win(self._view, seat)]
                if any(self._gain(terms) + self._bonus(seat) > 0 for seat in partners):
                    # Never by who answered first: bots are quicker than people.
                    order = self._view.turn.order
                    partner = min(
                        partners, key=lambda seat: (likely_points(self._view, seat), order.index(seat))
                    )
                    return Hint(CloseTrade(offer.id, partner), "good_trade")
                return Hint(WithdrawOffer(offer.id), "bad_trade")
        return None

    def propose(self) -> Hint | None:
        mind = self._mind
        partners = [seat for seat in mind.rivals if not is_about_to_win(self._view, seat)]
        if not self._may_offer() or not any(mind.hand):
            return None
        holders = {card: [seat for seat in partners if self._may_hold(seat, card)] for card in ONE}
        candidates = [
            (give, get)
            for get in ONE
            if holders[get]
            for give in (*ONE, *_PAIRS)
            if self._is_sound((give, get)) and self._is_new((give, get), holders[get])
        ]
        best, offer = 0.0, None
        for terms in self._most_tempting(candidates):
            gain = self._gain(terms)
            if gain + max(map(self._bonus, mind.rivals)) < self.worth_asking:
                continue
            to = [
                seat
                for seat in holders[terms[1]]
                if self._is_new(terms, [seat]) and self._tempts(terms, seat)
                if self._profit(terms, gain, seat) > 0
            ]
            if to and (value := self._asking_value(terms, gain, to)) > best:
                best, offer = value, MakeOffer(as_cards(terms[0]), as_cards(terms[1]), tuple(to))
        return Hint(offer, "good_trade") if offer else None

    def _counter(self, offer: Offer) -> Hint | None:
        """Give a card that the maker wants, for what suits this seat better. A counter is not countered."""
        if offer.counters is not None or self._is_active or not self._may_offer():
            return None
        theirs = self._their_hand(offer.seat)
        offered, wanted = as_hand(offer.give), as_hand(offer.get)
        likely = tuple(max(round(count), shown) for count, shown in zip(theirs, offered, strict=True))
        candidates = [
            (ONE[kind], get)
            for kind in KINDS
            if wanted[kind] or not offer.get
            for get in (*ONE, *_PAIRS)
            if not lacking(likely, get) and (offer.get or not lacking(offered, get))
            if self._is_new((ONE[kind], get), [offer.seat]) and self._is_sound((ONE[kind], get))
        ]
        best, counter = 0.0, None
        for terms in self._most_tempting(candidates):
            profit = self._profit(terms, self._gain(terms), offer.seat)
            if profit > best and self._tempts(terms, offer.seat):
                best, counter = profit, CounterOffer(offer.id, as_cards(terms[0]), as_cards(terms[1]))
        return Hint(counter, "good_trade") if counter else None

    def _may_offer(self) -> bool:
        is_open = self._view.turn.kind == "main" and self._view.turn.step == "act"
        return is_open and self._mind.style.trades and len(self._memory.offered_this_turn) < OFFERS_A_TURN

    def _is_new(self, terms: Terms, seats: list[int]) -> bool:
        """Whether any of the seats may be asked this, after all that they have refused."""
        if terms in self._memory.offered_this_turn.values() or is_stingier(self._memory, terms):
            return False
        return not all(was_refused(self._memory, terms, seat) for seat in seats)

    def _their_hand(self, seat: int) -> list[float]:
        """Both levels count cards for a trade, so as not to ask for what a seat cannot have."""
        return list(self._memory.hands[seat].values())

    def _may_hold(self, seat: int, cards: Hand) -> bool:
        return all(held >= count - 0.5 for held, count in zip(self._their_hand(seat), cards, strict=True))

    def _bonus(self, partner: int) -> float:
        """What any trade with this seat is worth, whatever its terms."""
        return self._mind.appraiser.trade_gain(partner)

    def _tempts(self, terms: Terms, partner: int) -> bool:
        return self._partner_gain(terms, partner) >= _TEMPTING

    def _is_sound(self, terms: Terms) -> bool:
        give, get = terms
        if lacking(self._mind.hand, give) or any(give[kind] and get[kind] for kind in KINDS):
            return False
        return not undoes_a_trade(self._memory, give, get)

    def _most_tempting(self, candidates: list[Terms]) -> Iterator[Terms]:
        """The best few of each size, since more cards tempt the partner and fewer tempt this seat."""
        mind = self._mind
        now = mind.worth(mind.hand)
        for size in (2, 3):
            worths = {
                terms: mind.worth(after_trade(mind.hand, terms))
                for terms in candidates
                if sum(terms[0]) + sum(terms[1]) == size
            }
            ranked = sorted(worths, key=worths.__getitem__, reverse=True)[:_TERMS_PLANNED]
            yield from (terms for terms in ranked if worths[terms] > now - mind.weights.card)

    def _buys_more(self, terms: Terms) -> bool:
        plan = self._mind.planner.best(after_trade(self._mind.hand, terms))
        return plan.holdings != self._mind.plan.holdings and plan.first is not None

    def _gain(self, terms: Terms) -> float:
        mind = self._mind
        if self._is_active:
            return mind.planner.best(after_trade(mind.hand, terms)).value - mind.plan.value
        return mind.worth(after_trade(mind.hand, terms)) - mind.worth(mind.hand)

    def _profit(self, terms: Terms, gain: float, partner: int) -> float:
        weights = self._mind.weights
        gain += self._bonus(partner)
        if gain <= weights.margin or not weights.rivalry:
            return gain - weights.margin
        feeding = self._mind.appraiser.threats[partner] * max(0.0, self._partner_gain(terms, partner))
        return gain - weights.margin - weights.rivalry * feeding

    def _asking_value(self, terms: Terms, gain: float, to: list[int]) -> float:
        """The profit of a trade, by the chance that one of the seats says yes."""
        refusal = prod(1 - _chance_of_yes(self._partner_gain(terms, seat)) for seat in to)
        return (1 - refusal) * fmean(self._profit(terms, gain, seat) for seat in to)

    def _partner_gain(self, terms: Terms, partner: int) -> float:
        """As this seat would see it in the partner's place, with the hand that the partner seems to have."""
        if partner not in self._models:
            self._models[partner] = appraiser_of(situation_of(self._view, partner), self._mind.weights)
        model, (give, get) = self._models[partner], terms
        hand = tuple(map(max, map(round, self._their_hand(partner)), get))
        return model.value(model.now, after_trade(hand, (get, give))) - model.value(model.now, hand)


def _chance_of_yes(partner_gain: float) -> float:
    """As bots answer: a half at the smallest gain that tempts them, and three quarters at most."""
    return min(0.75, 0.3 + 7 * partner_gain)


def after_trade(hand: Hand, terms: Terms) -> Hand:
    return plus(minus(hand, terms[0]), terms[1])
