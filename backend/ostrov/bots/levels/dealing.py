"""Dealing with players, within good manners. A trade must gain this seat more than it feeds the partner."""

from itertools import combinations_with_replacement
from math import prod
from typing import Final

from ...engine import (
    AcceptOffer,
    CloseTrade,
    CounterOffer,
    DeclineOffer,
    MakeOffer,
    Offer,
    View,
    WithdrawOffer,
)
from ..knowledge.choice import Hint
from ..knowledge.hands import KINDS, ONE, Hand, as_cards, as_hand, lacking
from ..knowledge.memory import Memory, Terms
from ..knowledge.standing import is_about_to_win, likely_points, unanswered_offers
from ..search.judge import Judge
from ..search.trades import MARGIN, Reply, Trades
from .manners import OFFERS_A_TURN, is_stingier, undoes_a_trade, was_refused

# By size, every handful of cards.
_HANDFULS: Final = [
    [tuple(kinds.count(kind) for kind in KINDS) for kinds in combinations_with_replacement(KINDS, size)]
    for size in range(4)
]
# For each unit of the search's width: the terms whose replies are guessed, and those that get a turn planned.
_TERMS_WEIGHED: Final = 8
_TERMS_PLANNED: Final = 2
# In its own turn, terms that look this poor at a glance may still pay for something.
_POOR: Final = -0.04
# An offer holds up the table, so it must be worth this much, and goes only to seats this likely to agree.
_WORTH_ASKING: Final = 0.008
_LIKELY: Final = 0.15


class Dealer:
    def __init__(self, judge: Judge, view: View, memory: Memory) -> None:
        self._judge, self._view, self._memory = judge, view, memory
        self._trades = Trades(judge)

    def deal(self) -> Hint | None:
        """Handle the open offers. Closing this seat's own offer comes before answering a counter."""
        own = self._conclude() if self._trades.is_active else None
        if own and own.reason == "good_trade":
            return own
        for offer in unanswered_offers(self._view):
            return self._answer(offer)
        return own

    def propose(self) -> Hint | None:
        if not self._may_offer():
            return None
        hand, generosity = self._trades.hand, self._judge.style.generosity
        partners = [seat for seat in self._judge.rivals if not is_about_to_win(self._view, seat)]
        gifts = [
            give for size in range(1, generosity + 1) for give in _HANDFULS[size] if not lacking(hand, give)
        ]
        wishes = [*ONE, *_HANDFULS[2]] if generosity > 2 else ONE
        holders = {get: [seat for seat in partners if self._may_hold(seat, get)] for get in wishes}
        candidates = {(give, get): holders[get] for get in wishes for give in gifts if sum(give) >= sum(get)}
        if best := self._best_terms(candidates):
            (give, get), to = best
            return Hint(MakeOffer(as_cards(give), as_cards(get), to), "good_trade")
        return None

    def profit(self, terms: Terms, partner: int) -> float:
        (gain,), (reply,) = self._trades.gains([terms]), self._trades.replies([(terms, partner)])
        return self._profit(gain, reply)

    def _answer(self, offer: Offer) -> Hint:
        decline, trades = DeclineOffer(offer.id), self._trades
        if is_about_to_win(self._view, offer.seat):
            return Hint(decline, "helps_leader")
        if offer.side_deal or not self._judge.trades:
            return Hint(decline, "bad_trade")
        terms = give, get = as_hand(offer.get), as_hand(offer.give)
        if AcceptOffer(offer.id) in self._view.legal and self._is_sound(terms):
            # More cards go out than come in only for a purchase that follows at once.
            is_even = sum(give) <= sum(get) or (trades.is_active and trades.buys_more(terms))
            if is_even and self.profit(terms, offer.seat) > 0:
                return Hint(AcceptOffer(offer.id), "good_trade")
        return self._counter(offer) or Hint(decline, "bad_trade")

    def _conclude(self) -> Hint | None:
        """Close this seat's open offer with the taker who is furthest behind, or take it back."""
        view = self._view
        for offer in view.offers:
            if offer.seat == view.seat:
                takers = [seat for seat in offer.accepted if not is_about_to_win(view, seat)]
                terms = as_hand(offer.give), as_hand(offer.get)
                if takers and self._trades.gains([terms])[0] + max(map(self._trades.bonus, takers)) > 0:
                    # Never by who answered first: bots are quicker than people.
                    partner = min(
                        takers, key=lambda seat: (likely_points(view, seat), view.turn.order.index(seat))
                    )
                    return Hint(CloseTrade(offer.id, partner), "good_trade")
                return Hint(WithdrawOffer(offer.id), "bad_trade")
        return None

    def _counter(self, offer: Offer) -> Hint | None:
        """Give a card that the maker wants, for what suits this seat better. A counter is not countered."""
        if offer.counters is not None or self._trades.is_active or not self._may_offer():
            return None
        offered, wanted = as_hand(offer.give), as_hand(offer.get)
        counted = self._memory.hands[offer.seat].values()
        likely = tuple(max(round(count), shown) for count, shown in zip(counted, offered, strict=True))
        candidates = {
            (ONE[kind], get): [offer.seat]
            for kind in KINDS
            if wanted[kind] or not offer.get
            for get in (*ONE, *_HANDFULS[2])
            if not lacking(likely, get) and (offer.get or not lacking(offered, get))
        }
        if best := self._best_terms(candidates):
            (give, get), _ = best
            return Hint(CounterOffer(offer.id, as_cards(give), as_cards(get)), "good_trade")
        return None

    def _best_terms(self, candidates: dict[Terms, list[int]]) -> tuple[Terms, tuple[int, ...]] | None:
        """Of these terms, each with the seats that could take them: the most promising, and whom to ask."""
        trades, memory, width = self._trades, self._memory, self._judge.style.width
        sound = [terms for terms, seats in candidates.items() if seats and self._is_sound(terms)]
        if not sound:
            return None
        glances = dict(zip(sound, trades.glances(sound), strict=True))
        least = (_POOR if trades.is_active else MARGIN) - max(map(trades.bonus, self._judge.rivals))
        weighed = [
            terms for terms in sorted(sound, key=glances.__getitem__, reverse=True) if glances[terms] > least
        ]
        asks = [
            (terms, seat)
            for terms in weighed[: _TERMS_WEIGHED * width]
            if terms not in memory.offered_this_turn.values() and not is_stingier(memory, terms)
            for seat in candidates[terms]
            if not was_refused(memory, terms, seat)
        ]
        replies: dict[Terms, list[Reply]] = {}
        for (terms, _), reply in zip(asks, trades.replies(asks), strict=True):
            if reply.chance >= _LIKELY:
                replies.setdefault(terms, []).append(reply)
        planned = sorted(replies, key=lambda terms: -self._promise(glances[terms] - _POOR, replies[terms])[0])
        planned = planned[: _TERMS_PLANNED * width]
        best, chosen = _WORTH_ASKING, None
        for terms, gain in zip(planned, trades.gains(planned) if planned else (), strict=True):
            promise, to = self._promise(gain, replies[terms])
            if promise > best:
                best, chosen = promise, (terms, to)
        return chosen

    def _promise(self, gain: float, replies: list[Reply]) -> tuple[float, tuple[int, ...]]:
        """The profit of an offer by the chance that somebody agrees, and the seats that are worth asking."""
        asked = [reply for reply in replies if self._profit(gain, reply) > 0]
        if not asked:
            return 0.0, ()
        profit = sum(each.chance * self._profit(gain, each) for each in asked) / sum(
            each.chance for each in asked
        )
        return (1 - prod(1 - each.chance for each in asked)) * profit, tuple(each.partner for each in asked)

    def _profit(self, gain: float, reply: Reply) -> float:
        feeding = reply.feeding if self._judge.style.guesses else 0.0
        return gain + self._trades.bonus(reply.partner) - MARGIN - feeding

    def _may_offer(self) -> bool:
        is_open = self._view.turn.kind == "main" and self._view.turn.step == "act"
        return is_open and self._judge.trades and len(self._memory.offered_this_turn) < OFFERS_A_TURN

    def _may_hold(self, seat: int, cards: Hand) -> bool:
        counted = self._memory.hands[seat].values()
        return all(held >= count - 0.5 for held, count in zip(counted, cards, strict=True))

    def _is_sound(self, terms: Terms) -> bool:
        give, get = terms
        if lacking(self._trades.hand, give) or any(map(min, give, get)):
            return False
        return not undoes_a_trade(self._memory, give, get)
