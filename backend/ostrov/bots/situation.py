"""The part of a view by which a position is judged. It leaves out the hands, so it lasts for many moves."""

from typing import NamedTuple

from ..engine import Awards, DevelopmentCard, View
from .manners import is_about_to_win, likely_points, turns_to_come
from .modules import pursuits_of
from .position import Position, position_of
from .pursuit import Pursuit


class Runner(NamedTuple):
    """How one seat stands in the races, as everyone can see."""

    points: int
    likely_points: float
    is_about_to_win: bool
    road_length: int
    knights: int
    unplayed_cards: int


class Situation(NamedTuple):
    """`held_points` and `held_knights` are the cards of `seat`. The odds are of a card not yet seen."""

    seat: int
    position: Position
    target: int
    hand_limit: int
    runners: tuple[Runner, ...]
    awards: Awards
    deck: int
    held_points: int
    held_knights: int
    point_odds: float
    knight_odds: float
    turns_to_come: int | None
    pursuits: tuple[Pursuit, ...]


def situation_of(view: View, seat: int) -> Situation:
    """For a seat other than the viewer's, it has no development cards."""
    own = {held.card: held.count for held in view.cards}
    unseen: dict[DevelopmentCard, int] = {
        card: count - own.get(card, 0) for card, count in view.board.supply.deck.items()
    }
    runners = []
    for each, player in enumerate(view.players):
        for card in player.played:
            unseen[card] -= 1
        likely, is_close = likely_points(view, each), is_about_to_win(view, each)
        runners.append(
            Runner(player.points, likely, is_close, player.road_length, player.knights, player.unplayed_cards)
        )
    held, whole = own if seat == view.seat else {}, max(1, sum(unseen.values()))
    position = position_of(view)
    return Situation(
        seat,
        position,
        view.rules.target,
        view.rules.hand_limit,
        tuple(runners),
        view.awards,
        view.bank.deck,
        held_points=held.get("victory_point", 0),
        held_knights=held.get("knight", 0),
        point_odds=unseen.get("victory_point", 0) / whole,
        knight_odds=unseen.get("knight", 0) / whole,
        turns_to_come=turns_to_come(view, seat),
        pursuits=pursuits_of(view, seat, position),
    )
