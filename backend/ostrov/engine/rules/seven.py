"""Rule 6, first half: on a seven, every seat over the hand limit returns half."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from ..cards import RESOURCES, Cards, Resource, holds, size, without_zeros
from ..draws import Chance
from ..events import CardsReturned, Discarded, DiscardsDue, GameEvent
from ..moves import Discard, GameMove
from ..reasons import Verdict
from ..state import GameState
from ..templates import DiscardTemplate
from ..waits import Awaited, Listed
from .bank import judge_cards
from .robber import RobberMove


@dataclass(frozen=True, slots=True)
class Discards(Awaited):
    """These seats each return so many cards, at the same time."""

    owed: Mapping[int, int]
    step = "discard"

    def seats(self, game: GameState) -> tuple[int, ...]:
        return tuple(self.owed)

    def count(self, seat: int) -> int:
        return self.owed[seat]

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        return [DiscardTemplate(self.owed[seat])]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        """Card by card, whatever the seat has most of."""
        hand = game.players[seat].hand
        chosen: Counter[Resource] = Counter()
        for _ in range(self.owed[seat]):
            chosen[max(RESOURCES, key=lambda kind: hand[kind] - chosen[kind])] += 1
        return Discard(chosen)

    def returned(self, seat: int, cards: Cards) -> CardsReturned:
        return Discarded(seat, cards)

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        if not self.owed:
            game.finish_wait()
        return ()


def over_limit(game: GameState, seat: int) -> bool:
    return size(game.players[seat].hand) > game.rules.hand_limit


def roll_seven(game: GameState) -> list[GameEvent]:
    owed = {
        seat: size(player.hand) // 2 for seat, player in enumerate(game.players) if over_limit(game, seat)
    }
    game.wait_for(RobberMove())
    if not owed:
        return []
    game.wait_for(Discards(owed))
    return [DiscardsDue(tuple(owed))]


def judge_discard(game: GameState, seat: int, move: Discard) -> Verdict:
    if not isinstance(game.awaited, Discards) or seat not in game.awaited.seats(game):
        return "not_due"
    if refusal := judge_cards(move.cards):
        return refusal
    if size(move.cards) != game.awaited.count(seat):
        return "wrong_count"
    return None if holds(game.players[seat].hand, move.cards) else "cannot_afford"


def discard(game: GameState, seat: int, move: Discard, chance: Chance) -> list[GameEvent]:
    game.pay_bank(seat, move.cards)
    asked = cast(Discards, game.awaited)
    game.awaited = replace(asked, owed={other: count for other, count in asked.owed.items() if other != seat})
    return [asked.returned(seat, without_zeros(move.cards))]
