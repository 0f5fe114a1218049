"""Rule 6, first half: on a seven, every seat over the hand limit returns half."""

from collections.abc import Sequence
from typing import cast

from ..cards import Cards
from ..counts import KINDS, as_cards, as_counts, covers, of_kind, shift, total
from ..draws import Chance
from ..events import CardsReturned, Discarded, DiscardsDue, GameEvent
from ..moves import Discard, GameMove
from ..reasons import Verdict
from ..state import GameState
from ..templates import DiscardTemplate
from ..waits import Awaited, Listed
from .bank import judge_cards
from .robber import RobberMove


class Discards(Awaited):
    """These seats each return so many cards, at the same time."""

    step = "discard"

    def __init__(self, owed: dict[int, int]) -> None:
        self.owed = owed

    def parts(self) -> tuple[object, ...]:
        return (self.owed,)

    def seats(self, game: GameState) -> tuple[int, ...]:
        return tuple(self.owed)

    def count(self, seat: int) -> int:
        return self.owed[seat]

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        return [DiscardTemplate(self.owed[seat])]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        """Card by card, whatever the seat has most of."""
        kept, chosen = game.players[seat].counts.copy(), [0] * KINDS
        for _ in range(self.owed[seat]):
            shift(kept, chosen, of_kind(kept.index(max(kept)), 1))
        return Discard(as_cards(chosen))

    def returned(self, seat: int, cards: Cards) -> CardsReturned:
        return Discarded(seat, cards)

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        if not self.owed:
            game.finish_wait()
        return ()


def over_limit(game: GameState, seat: int) -> bool:
    return game.players[seat].hand_size > game.rules.hand_limit


def roll_seven(game: GameState) -> list[GameEvent]:
    owed = {seat: player.hand_size // 2 for seat, player in enumerate(game.players) if over_limit(game, seat)}
    game.wait_for(RobberMove())
    if not owed:
        return []
    game.wait_for(Discards(owed))
    return [] if game.quiet else [DiscardsDue(tuple(owed))]


def judge_discard(game: GameState, seat: int, move: Discard) -> Verdict:
    if not isinstance(game.awaited, Discards) or seat not in game.awaited.seats(game):
        return "not_due"
    if refusal := judge_cards(move.cards):
        return refusal
    returned = as_counts(move.cards)
    if total(returned) != game.awaited.count(seat):
        return "wrong_count"
    return None if covers(game.players[seat].counts, returned) else "cannot_afford"


def discard(game: GameState, seat: int, move: Discard, chance: Chance) -> list[GameEvent]:
    asked, returned = cast(Discards, game.awaited), as_counts(move.cards)
    game.pay(seat, returned)
    game.awaited = type(asked)({other: count for other, count in asked.owed.items() if other != seat})
    return [] if game.quiet else [asked.returned(seat, as_cards(returned))]
