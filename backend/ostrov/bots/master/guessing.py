"""Samples of what the rivals may hold, drawn from what one seat has seen."""

from collections import Counter
from random import Random
from typing import Final, NamedTuple

from ...engine import DEVELOPMENT_CARDS, View
from ..memory import Memory
from ..purse import KINDS, Hand
from .features import Held

_SAMPLES: Final = 6
# A point is never played, so a card that stays face down is this much likelier to be one.
_POINTS_STAY: Final = 2.5


class Guess(NamedTuple):
    hand: Hand
    held: Held


def own_cards(view: View) -> Held:
    counts = {each.card: each.count for each in view.cards}
    return tuple(counts.get(card, 0) for card in DEVELOPMENT_CARDS)


def unseen_cards(view: View) -> Held:
    """The deck and the rivals' cards together."""
    played = Counter(card for player in view.players for card in player.played)
    return tuple(
        max(0, view.board.supply.deck.get(card, 0) - played[card] - own)
        for card, own in zip(DEVELOPMENT_CARDS, own_cards(view), strict=True)
    )


def guesses(view: View, memory: Memory, rival: int) -> tuple[Guess, ...]:
    """Equally likely ones. The same knowledge gives the same samples, so a plan holds from move to move."""
    player, counted = view.players[rival], list(memory.hands[rival].values())
    sure = [int(count + 1e-6) for count in counted]
    if sum(sure) == player.hand_size and not player.unplayed_cards:
        return (Guess(tuple(sure), (0,) * len(DEVELOPMENT_CARDS)),)
    rng, unseen = Random(rival), unseen_cards(view)
    doubts = [max(1e-6, count - whole) for count, whole in zip(counted, sure, strict=True)]
    # It would have won with more.
    most_points = view.rules.target - player.points - 1
    found = []
    for sample in range(_SAMPLES):
        extra = rng.choices(KINDS, doubts, k=max(0, player.hand_size - sum(sure)))
        hand = tuple(whole + extra.count(kind) for kind, whole in enumerate(sure))
        found.append(
            Guess(hand, _draw(unseen, player.unplayed_cards, most_points, (sample + 0.5) / _SAMPLES))
        )
    return tuple(found)


def _draw(unseen: Held, count: int, most_points: int, place: float) -> Held:
    """`place`, from 0 to 1, picks the cards. Evenly spaced places cover the cases better than random ones."""
    held, point = [0] * len(unseen), DEVELOPMENT_CARDS.index("victory_point")
    for _ in range(count):
        odds: list[float] = [left - taken for left, taken in zip(unseen, held, strict=True)]
        odds[point] *= _POINTS_STAY if held[point] < most_points else 1e-6
        mark = place * sum(odds)
        for card, share in enumerate(odds):
            if mark < share:
                held[card] += 1
                place = mark / share
                break
            mark -= share
    return tuple(held)
