"""The Lighthouse: a gift is worth the share of the storey that it secures, or else the card of thanks."""

from functools import lru_cache
from math import exp, sqrt
from typing import Final

from ...engine import RESOURCES, GiveCards, Move
from ...engine.simulation import GIFTS_A_TURN, STOREYS, Game, LighthouseState, room_for_gifts, storey_size
from ..knowledge.choice import HintReason
from ..knowledge.hands import ONE, Hand, as_cards, lacking, plus, times
from ..knowledge.packing import clipped, packed
from ..knowledge.spread import Spread
from .play import Play

# A card of the seat's choice, in points.
_THANKS: Final = 0.2
# The most that a storey can be counted on before it is finished.
_UNFINISHED: Final = 0.85
# How fast the hope of a storey falls with each card that it lacks, when the leader needs one more point.
_DELAY: Final = 0.15
# The share of its hope that is left to a giver who is not ahead.
_TRAILING: Final = 0.45
_TAKES: Final = [[RESOURCES.index(kind) for kind in storey.takes] for storey in STOREYS]
_WIDTH: Final = 18
_LIT: Final = packed([0.0] * _WIDTH)


class Lighthouse(Play):
    def __init__(self) -> None:
        super().__init__("lighthouse", _WIDTH)

    def inputs(self, game: Game, seat: int, spread: Spread, gap: float, knows_secrets: bool) -> bytes:
        state, income = game.get(LighthouseState), game.players[seat].income
        if state.is_lit:
            return _LIT
        level = len(state.builders)
        rivals = max([given for other, given in enumerate(state.gifts) if other != seat])
        pips = income[_TAKES[level][0]] + income[_TAKES[level][1]]
        lacks = storey_size(game) - sum(state.gifts)
        return _inputs(level, lacks, state.gifts[seat], rivals + int(state.leader != seat), pips, gap)

    def wares(self, game: Game) -> list[tuple[Hand, Move]]:
        state = game.get(LighthouseState)
        return [] if state.is_lit else _gifts(len(state.builders), room_for_gifts(game))

    def ceiling(self, game: Game, seat: int, cards: int, free_paths: int) -> tuple[int, int]:
        """A storey that the seat can finish brings its points or a card. No turn's gifts finish two."""
        state = game.get(LighthouseState)
        lacks = storey_size(game) - sum(state.gifts)
        if state.is_lit or lacks > min(cards, room_for_gifts(game)):
            return 0, 0
        scores = state.leader == seat or state.gifts[seat] + lacks > max(state.gifts)
        return (STOREYS[len(state.builders)].points, 0) if scores else (0, 1)

    def easy_move(self, game: Game, seat: int, spare: Hand) -> Move | None:
        """As much as it can spare. It keeps one more of each kind, unless its hand is filling up."""
        kept = int(2 * game.players[seat].hand_size <= game.rules.hand_limit + 2)
        plenty = tuple([max(0, count - kept) for count in spare])
        spared = [ware for ware in self.wares(game) if not lacking(plenty, ware[0])]
        return max(spared, key=lambda ware: sum(ware[0]))[1] if spared else None

    def reason(self, game: Game, seat: int, move: Move) -> HintReason | None:
        if not isinstance(move, GiveCards):
            return None
        state = game.get(LighthouseState)
        leads = state.leader == seat or state.gifts[seat] + sum(move.cards.values()) > max(state.gifts)
        return "lead_storey" if leads else "earn_thanks"


@lru_cache(maxsize=32)
def _gifts(level: int, room: int) -> list[tuple[Hand, Move]]:
    first, second = _TAKES[level]
    gifts = [
        plus(times(ONE[first], of_first), times(ONE[second], of_second))
        for of_first in range(room + 1)
        for of_second in range(room - of_first + 1)
    ]
    return [(gift, GiveCards(as_cards(gift))) for gift in gifts[1:]]


@lru_cache(maxsize=4096)
def _inputs(level: int, lacks: int, given: int, to_lead: int, pips: int, gap: float) -> bytes:
    """The storey `lacks` so many cards, and the seat leads it with `to_lead` given. It earns `pips`."""
    worth, leads = STOREYS[level].points, given >= to_lead
    # With this many more, no rival could pass it.
    to_secure = max(0, (to_lead + lacks - given + 1) // 2)
    share = (
        0.0 if to_secure > lacks or not given else given / (given + to_secure) * (1.0 if leads else _TRAILING)
    )
    soon = _UNFINISHED * exp(-_DELAY * lacks / sqrt(gap))
    can_finish = lacks <= GIFTS_A_TURN and to_secure <= lacks
    return packed(
        [
            soon * (share * worth + (1 - share) * _THANKS) if given else 0.0,
            *[1.0, level / 4, worth > 1, lacks / 7, pips / 15],
            *[given > 0, given / 4, leads, clipped(given - to_lead, 3), not to_secure, to_secure > lacks],
            *[share * worth, share * worth * soon, share * pips / 15],
            *[can_finish, can_finish and leads, worth / lacks if can_finish else 0.0],
        ]
    )
