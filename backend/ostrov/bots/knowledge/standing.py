"""How the seats stand, as everyone can see."""

from typing import Final

from ...engine import Offer, View
from ...engine.simulation import Game

# One turn can bring an award or a city and a settlement, so two points from the target is "about to win".
LAST_STRETCH: Final = 2
# About this share of the cards that a seat keeps face down turn out to be points.
POINTS_A_HIDDEN_CARD: Final = 0.4
_CLEAR_LEAD: Final = 2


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


def turns_ended(game: Game) -> int:
    """The main turns that are over, with the present one if it is past its roll."""
    return game.main_turns if game.rolled or not game.main_turns else game.main_turns - 1


def turns_to_wait(game: Game, seat: int) -> int:
    """How many other seats roll before this one does."""
    return (game.order.index(seat) - turns_ended(game)) % len(game.order)


def turns_to_come(game: Game, seat: int) -> int | None:
    """How often the seat has still to roll, once the last round is set."""
    if game.last_turn is None:
        return None
    return (game.last_turn - turns_ended(game) - turns_to_wait(game, seat) - 1) // len(game.order) + 1


def likely_points(view: View, seat: int) -> float:
    player = view.players[seat]
    return player.points + POINTS_A_HIDDEN_CARD * player.unplayed_cards


def is_about_to_win(view: View, seat: int) -> bool:
    return likely_points(view, seat) >= view.rules.target - LAST_STRETCH


def clear_leader(view: View) -> int | None:
    """The rival who is two points ahead of this seat's other rivals, or ahead and about to win."""
    rivals = [seat for seat in range(len(view.players)) if seat != view.seat]
    first, *others = sorted(rivals, key=lambda seat: likely_points(view, seat), reverse=True)
    lead = likely_points(view, first) - likely_points(view, others[0]) if others else float(_CLEAR_LEAD)
    return first if lead >= _CLEAR_LEAD or (lead > 0 and is_about_to_win(view, first)) else None
