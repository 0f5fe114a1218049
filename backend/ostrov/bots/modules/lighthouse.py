"""The Lighthouse: a gift is worth the share of the storey that it secures, or else the card of thanks."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import exp
from typing import Final

from ...engine import RESOURCES, Cards, Game, GiveCards, Move, View
from ...engine.cards import size
from ...engine.modules.lighthouse.state import (
    GIFTS_A_TURN,
    STOREYS,
    LighthouseState,
    room_for_gifts,
    storey_size,
)
from ..holdings import Holdings
from ..manners import likely_points
from ..position import Position
from ..purse import ONE, Hand, as_cards, as_hand, lacking, plus, times
from ..pursuit import Extra, Pursuit

# A card of the seat's choice, and the share of a rival's point that counts as a loss.
_THANKS: Final = 0.2
_ENVY: Final = 0.2
# The most that a storey can be counted on before it is finished.
_UNFINISHED: Final = 0.85
# How fast the hope of a storey falls with each card that it lacks, when the leader needs one more point.
_DELAY: Final = 0.15
# The share of its hope that is left to a giver who is not ahead.
_TRAILING: Final = 0.6
# At more cards than this for each turn played, a storey is finished before such a giver can catch up.
_FAST: Final = 0.5
_TRAILING_WHEN_FAST: Final = 0.25
# Lighting the lamp is worth this for each point of the seat's lead, up to two.
_ENDING: Final = 0.5


@dataclass(frozen=True)
class Gifts(Pursuit):
    """Of the storey being built: it `lacks` so many cards, and the seat leads it with `to_lead` given.

    `lead` is the seat's in points over its best rival. `scored` are its points from finished storeys.
    """

    scored: int
    takes: tuple[int, ...] = ()
    worth: int = 0
    lacks: int = 0
    given: int = 0
    to_lead: int = 0
    allowance: int = 0
    ends_game: bool = False
    lead: float = 0.0
    rises_fast: bool = False
    name = "lighthouse"

    def points(self, holdings: Holdings) -> int:
        more = _planned(holdings)
        return self.scored + self.worth * (more == self.lacks and self.given + more >= self.to_lead)

    def hopes(self, holdings: Holdings, gap: float) -> float:
        more = _planned(holdings)
        given, lacks = self.given + more, self.lacks - more
        if not given:
            return 0.0
        is_ahead = given >= self.to_lead
        if not lacks:
            lead = self.lead + (self.worth if is_ahead else -self.worth / 2)
            ending = _ENDING * max(-2.0, min(2.0, lead)) * self.ends_game
            return ending + (0.0 if is_ahead else _THANKS - _ENVY * self.worth)
        # With this many more, no rival could pass it.
        to_secure = max(0, (self.to_lead + lacks - given + 1) // 2)
        share = 0.0 if to_secure > lacks else given / (given + to_secure) * (1 if is_ahead else _TRAILING)
        hope = _UNFINISHED * exp(-_DELAY * lacks / gap**0.5) * (share * self.worth + (1 - share) * _THANKS)
        return hope * (_TRAILING_WHEN_FAST if self.rises_fast and not is_ahead else 1)

    def extras(self, holdings: Holdings) -> Iterator[Extra]:
        if self.takes and not _planned(holdings):
            first, second = (ONE[kind] for kind in self.takes)
            for count in range(1, min(self.allowance, self.lacks) + 1):
                for of_first in range(count + 1):
                    gift = plus(times(first, of_first), times(second, count - of_first))
                    is_ahead = self.given + count >= self.to_lead
                    yield Extra(GiveCards(as_cards(gift)), gift, "lead_storey" if is_ahead else "earn_thanks")


def _planned(holdings: Holdings) -> int:
    return sum([size(move.cards) for move in holdings.extras if isinstance(move, GiveCards)])


def pursuit(view: View, seat: int, position: Position) -> Gifts | None:
    tower = view.modules.lighthouse
    if tower is None:
        return None
    scored = sum(storey.points for storey in tower.storeys if storey.builder == seat)
    unbuilt = [storey for storey in tower.storeys if storey.builder is None]
    if not unbuilt:
        return Gifts(scored)
    rivals = [other for other in range(len(view.players)) if other != seat]
    return Gifts(
        scored,
        takes=tuple(map(RESOURCES.index, unbuilt[0].takes)),
        worth=unbuilt[0].points,
        lacks=tower.size - sum(tower.gifts),
        given=tower.gifts[seat],
        to_lead=max(tower.gifts[other] for other in rivals) + (tower.leader != seat),
        allowance=tower.allowance if view.turn.seat == seat else GIFTS_A_TURN,
        ends_game=len(unbuilt) == 1 and view.turn.turns_left is None,
        lead=likely_points(view, seat) - max(likely_points(view, other) for other in rivals),
        rises_fast=sum(tower.gifts_in_all) > _FAST * len(view.players) * view.turn.round,
    )


def ceiling(game: Game, seat: int, cards: int) -> tuple[int, int]:
    """A storey that the seat can finish brings its points or a card. No turn's gifts finish two."""
    state = game.get(LighthouseState)
    lacks = storey_size(game) - sum(state.gifts)
    if state.is_lit or lacks > min(cards, room_for_gifts(game)):
        return 0, 0
    scores = state.leader == seat or state.gifts[seat] + lacks > max(state.gifts)
    return (STOREYS[len(state.builders)].points, 0) if scores else (0, 1)


def bills(game: Game) -> list[tuple[Cards, list[Move]]]:
    """One card at a time: a larger gift is the same as several of these."""
    state = game.get(LighthouseState)
    takes = () if state.is_lit or not room_for_gifts(game) else STOREYS[len(state.builders)].takes
    return [({kind: 1}, [GiveCards({kind: 1})]) for kind in takes]


def easy_gift(view: View, spare: Hand) -> GiveCards | None:
    """As much as it can spare. It keeps one more of each kind, unless its hand is filling up."""
    kept = 2 * size(view.hand or {}) <= view.rules.hand_limit + 2
    plenty = tuple(max(0, count - kept) for count in spare)
    gifts = (move for move in view.legal if isinstance(move, GiveCards))
    spared = (gift for gift in gifts if not lacking(plenty, as_hand(gift.cards)))
    return max(spared, key=lambda gift: size(gift.cards), default=None)
