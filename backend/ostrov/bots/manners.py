"""The manners that every level keeps, however well it plays."""

from typing import Final

from ..engine import Offer, View
from .memory import Memory, Terms
from .purse import KINDS, Hand, lacking

OFFERS_A_TURN: Final = 2
# One turn can bring an award or a city and a settlement, so two points from the target is "about to win".
LAST_STRETCH: Final = 2
_CLEAR_LEAD: Final = 2
# About this share of the cards that a seat keeps face down turn out to be points.
POINTS_A_HIDDEN_CARD: Final = 0.4


def seat_of(view: View) -> int:
    if view.seat is None:
        raise ValueError("A bot needs a seat's view, not a spectator's.")
    return view.seat


def is_awaited(view: View) -> bool:
    return any(wait.seat == view.seat for wait in view.turn.waiting)


def unanswered_offers(view: View) -> list[Offer]:
    """The offers made to this seat that it has not yet accepted, declined or countered."""
    return [
        offer
        for offer in view.offers
        if view.seat in offer.to and view.seat not in offer.accepted + offer.declined + offer.countered
    ]


def turns_to_come(view: View, seat: int) -> int | None:
    """The seat's main turns after the present one, once the last round is set."""
    turn = view.turn
    if turn.turns_left is None:
        return None
    begun = sum(view.rolls) + (not turn.rolled) if turn.round else 0
    wait = (turn.order.index(seat) - begun) % len(turn.order) + 1
    return (turn.turns_left - wait) // len(turn.order) + 1


def likely_points(view: View, seat: int) -> float:
    player = view.players[seat]
    return player.points + POINTS_A_HIDDEN_CARD * player.unplayed_cards


def is_about_to_win(view: View, seat: int) -> bool:
    return likely_points(view, seat) >= view.rules.target - LAST_STRETCH


def clear_leader(view: View) -> int | None:
    """The rival who is two points ahead of this seat's other rivals, or ahead and about to win."""
    rivals = [seat for seat in range(len(view.players)) if seat != view.seat]
    first, *others = sorted(rivals, key=lambda seat: likely_points(view, seat), reverse=True)
    lead = likely_points(view, first) - likely_points(view, others[0]) if others else _CLEAR_LEAD
    return first if lead >= _CLEAR_LEAD or (lead > 0 and is_about_to_win(view, first)) else None


def was_refused(memory: Memory, terms: Terms, seat: int) -> bool:
    """Whether the seat has refused these terms in this game, or terms that gave it more or asked less."""
    give, get = terms
    return any(
        refuser == seat and not lacking(given, give) and not lacking(get, asked)
        for refuser, (given, asked) in memory.refused
    )


def is_stingier(memory: Memory, terms: Terms) -> bool:
    """Whether they give fewer cards for each one asked than an offer that anybody refused in this turn."""
    give, get = terms
    return any(
        (given, asked) in memory.offered_this_turn.values() and sum(give) * sum(asked) < sum(given) * sum(get)
        for _, (given, asked) in memory.refused
    )


def undoes_a_trade(memory: Memory, give: Hand, get: Hand) -> bool:
    """A bot does not reverse a trade until it has bought something or begun its next turn."""
    return any(
        (give[kind] and kind in memory.traded_in) or (get[kind] and kind in memory.traded_away)
        for kind in KINDS
    )
