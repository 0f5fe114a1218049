"""Judging one decision as `master` would have in that seat, from the seat's own view and memory."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, TypeVar

from ...engine import (
    AcceptOffer,
    BuildCity,
    BuildDyke,
    BuildRoad,
    BuildSettlement,
    BuildShip,
    BuyCard,
    CloseTrade,
    DeclineOffer,
    Discard,
    EndTurn,
    GiveCards,
    Move,
    MoveShip,
    TradeBank,
    View,
    WithdrawOffer,
)
from ...engine.geometry import CORNERS
from ...engine.rules.development import CARD_PLAYED
from ..manners import is_about_to_win, likely_points
from ..master.dealing import Dealer
from ..master.judge import Judge
from ..master.opening import SetupSearch
from ..master.player import best_discard
from ..master.raids import Raid, mannerly, raid_values
from ..master.turn import Search
from ..purse import as_cards, as_hand, minus
from .report import Reason

_Move = TypeVar("_Move", bound=Move)


class Verdict(NamedTuple):
    """The odds after the moves `made`, after the `better` ones, and after the next best to those made."""

    made: float
    best: float
    rest: float
    better: tuple[Move, ...]
    reason: Reason


def _among(values: Mapping[_Move, float], move: _Move, best: _Move, reason: Reason) -> Verdict:
    others = sorted((value for each, value in values.items() if each != move), reverse=True)
    return Verdict(values[move], values[best], fmean(others[:2] or [values[move]]), (best,), reason)


def on_settlement(judge: Judge, move: BuildSettlement) -> Verdict:
    values = SetupSearch(judge).settlements(also=move)
    best = max(values, key=values.__getitem__)
    yields = judge.now.public.land.yields
    pips = {each: sum(yields[CORNERS[each.at]]) for each in values if isinstance(each, BuildSettlement)}
    against = move if best != move else max(values, key=lambda each: (each != move, values[each]))
    is_richer = (
        isinstance(best, BuildSettlement)
        and isinstance(against, BuildSettlement)
        and pips[best] > pips[against]
    )
    return _among(values, move, best, "richer_site" if is_richer else "better_mix")


def on_starting_path(judge: Judge, move: Move) -> Verdict:
    values = SetupSearch(judge).paths()
    return _among(values, move, max(values, key=values.__getitem__), "better_road")


def on_raid(judge: Judge, move: Raid) -> Verdict:
    raids = [each for each in judge.view.legal if isinstance(each, Raid)]
    values = raid_values(judge, judge.now, [*raids, move])
    best = max(mannerly(judge, raids), key=values.__getitem__)
    points = {rival: likely_points(judge.view, rival) for rival in judge.guesses}
    leaders = [rival for rival in points if points[rival] == max(points.values())]
    robs_leader = leaders == [best.victim] and (best == move or best.victim != move.victim)
    return _among(values, move, best, "rob_leader" if robs_leader else "better_block")


def on_discard(judge: Judge, move: Discard) -> Verdict:
    hand, cards = judge.mind.hand, as_hand(move.cards)
    better = best_discard(judge, sum(cards))
    made, best = judge.worths([minus(hand, cards), minus(hand, better)])
    return Verdict(made, best, made, (Discard(as_cards(better)),), "keep_for_build")


def on_trade(judge: Judge, move: AcceptOffer | CloseTrade) -> Verdict:
    """Against no trade at all."""
    offer = next(offer for offer in judge.view.offers if offer.id == move.offer)
    terms, partner = (as_hand(offer.get), as_hand(offer.give)), offer.seat
    if isinstance(move, CloseTrade):
        terms, partner = (terms[1], terms[0]), move.partner
    without, gain, feeding = Dealer(Search(judge)).appraise(terms, partner)
    if gain >= feeding:
        return Verdict(without + gain - feeding, without + gain - feeding, without, (move,), "good_trade")
    refusal = WithdrawOffer(offer.id) if isinstance(move, CloseTrade) else DeclineOffer(offer.id)
    feeds = gain > 0 or is_about_to_win(judge.view, partner)
    return Verdict(
        without + gain - feeding, without, without, (refusal,), "feeds_rival" if feeds else "poor_trade"
    )


class Spending:
    """A stretch of a seat's own turn in which it learns nothing new, from the view at its start."""

    def __init__(self, judge: Judge) -> None:
        self._search, self._view = Search(judge), judge.view
        self._plans = self._search.best()
        best = self._plans[0]
        gain, self._lot = self._search.lighten(best.outcome, best.left)
        self._best = best.value + gain

    def verdict(self, played: Sequence[Move], end: Judge) -> Verdict:
        """`end` is the position before the last move played, if that ends the turn or draws a card."""
        last = played[-1]
        if isinstance(last, EndTurn):
            made = end.worths([end.mind.hand])[0]
        else:
            search = Search(end)
            plans = search.best() if not isinstance(last, BuyCard) else search.after_buying()
            made = plans[0].value + search.lighten(plans[0].outcome, plans[0].left)[0]
        rest = max((plan.value for plan in self._plans if not set(plan.moves) & set(played)), default=made)
        if made >= self._best - 1e-3:
            return Verdict(
                made,
                made,
                rest,
                tuple(played),
                self._reason(played, (), self._takes_road(end.view), end.view),
            )
        best = self._plans[0]
        better = (*self._search.spelt_out(best), *filter(None, [self._lot]))
        takes_road = best.outcome.game.longest_road == self._view.seat and not self._takes_road(end.view)
        takes_road &= self._view.awards.longest_road != self._view.seat
        ending = () if best.outcome.drawn else (EndTurn(),)
        return Verdict(
            made, self._best, rest, (*better, *ending), self._reason(better, played, takes_road, end.view)
        )

    def _takes_road(self, end: View) -> bool:
        return end.awards.longest_road == end.seat != self._view.awards.longest_road

    def _reason(self, better: Sequence[Move], worse: Sequence[Move], takes_road: bool, end: View) -> Reason:
        def has_more(*kinds: type) -> bool:
            return sum(type(move) in kinds for move in better) > sum(type(move) in kinds for move in worse)

        def differs(*kinds: type) -> bool:
            return any(type(move) in kinds and move not in worse for move in better)

        paths = BuildRoad, BuildShip, MoveShip
        is_overflowing = (
            bool(worse) and isinstance(worse[-1], EndTurn) and end.players[end.seat or 0].over_limit
        )
        found: list[tuple[bool, Reason]] = [
            (takes_road, "longest_road"),
            (has_more(*CARD_PLAYED) or differs(*CARD_PLAYED), "play_card"),
            (has_more(BuildCity), "build_city"),
            (has_more(BuildSettlement), "build_settlement"),
            (has_more(BuildDyke), "build_dyke"),
            (has_more(GiveCards), "give_cards"),
            (differs(BuildCity, BuildSettlement), "better_place"),
            (is_overflowing and bool(better), "too_many_cards"),
            (has_more(BuyCard), "buy_card"),
            (differs(*paths), "better_road"),
            (differs(TradeBank), "keep_for_build"),
        ]
        return next((reason for applies, reason in found if applies), "save_cards")
