"""Seats choose cards from the bank, one seat after another, from what it has left."""

from collections.abc import Sequence
from typing import cast

from ..cards import Cards
from ..counts import KINDS, as_cards, as_counts, total
from ..draws import Chance
from ..events import BankShort, GameEvent
from ..moves import GameMove
from ..reasons import Verdict
from ..state import GameState
from ..templates import PickTemplate
from ..waits import Awaited, Listed
from .bank import judge_taking


class Picks(Awaited):
    """`queue` has each seat that is owed cards, with its count. The first picks now."""

    def __init__(self, queue: tuple[tuple[int, int], ...]) -> None:
        self.queue = queue

    def parts(self) -> tuple[object, ...]:
        return (self.queue,)

    def template(self, count: int) -> PickTemplate:
        raise NotImplementedError

    def seats(self, game: GameState) -> tuple[int, ...]:
        return (self.queue[0][0],)

    def count(self, seat: int) -> int:
        return self.queue[0][1]

    def legal(self, game: GameState, seat: int) -> list[Listed]:
        return [self.template(self.count(seat))]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        """Card by card, whatever the seat has least of."""
        hand, chosen = game.players[seat].counts, [0] * KINDS
        for _ in range(self.count(seat)):
            in_stock = [kind for kind in range(KINDS) if game.stock[kind] > chosen[kind]]
            chosen[min([(hand[kind] + chosen[kind], kind) for kind in in_stock])[1]] += 1
        return self.template(self.count(seat)).taking(as_cards(chosen))

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        """The next seat picks no more than the bank has, and nobody picks from an empty one."""
        stock = total(game.stock)
        if not self.queue or not stock:
            game.finish_wait()
            return [BankShort(None, tuple(seat for seat, _ in self.queue))] if self.queue else []
        (picker, count), *later = self.queue
        if count <= stock:
            return []
        game.awaited = type(self)(((picker, stock), *later))
        return [BankShort(None, (picker,))]


def judge_pick(game: GameState, seat: int, kind: type[Picks], cards: Cards) -> Verdict:
    if not isinstance(game.awaited, kind) or seat not in game.awaited.seats(game):
        return "not_due"
    return judge_taking(game, cards, game.awaited.count(seat))


def take_pick(game: GameState, seat: int, cards: Cards) -> None:
    picks = cast(Picks, game.awaited)
    game.take(seat, as_counts(cards))
    game.awaited = type(picks)(picks.queue[1:])
