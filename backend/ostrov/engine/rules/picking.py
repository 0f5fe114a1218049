"""Seats choose cards from the bank, one seat after another, from what it has left."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, cast

from ..cards import RESOURCES, Cards, Resource, size
from ..draws import Chance
from ..events import BankShort, GameEvent
from ..moves import GameMove
from ..reasons import Verdict
from ..state import GameState
from ..templates import PickTemplate
from ..waits import Awaited, Listed
from .bank import judge_taking


@dataclass(frozen=True, slots=True)
class Picks(Awaited):
    """`queue` has each seat that is owed cards, with its count. The first picks now."""

    queue: tuple[tuple[int, int], ...]
    template: ClassVar[type[PickTemplate]]

    def seats(self, game: GameState) -> tuple[int, ...]:
        return (self.queue[0][0],)

    def count(self, seat: int) -> int:
        return self.queue[0][1]

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        return [self.template(self.count(seat))]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        """Card by card, whatever the seat has least of."""
        hand = game.players[seat].hand
        chosen: Counter[Resource] = Counter()
        for _ in range(self.count(seat)):
            in_stock = (kind for kind in RESOURCES if game.bank[kind] > chosen[kind])
            chosen[min(in_stock, key=lambda kind: hand[kind] + chosen[kind])] += 1
        return self.template(self.count(seat)).taking(chosen)

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        """The next seat picks no more than the bank has, and nobody picks from an empty one."""
        stock = size(game.bank)
        if not self.queue or not stock:
            game.finish_wait()
            return [BankShort(None, tuple(seat for seat, _ in self.queue))] if self.queue else []
        (picker, count), *later = self.queue
        if count <= stock:
            return []
        game.awaited = replace(self, queue=((picker, stock), *later))
        return [BankShort(None, (picker,))]


def judge_pick(game: GameState, seat: int, kind: type[Picks], cards: Cards) -> Verdict:
    if not isinstance(game.awaited, kind) or seat not in game.awaited.seats(game):
        return "not_due"
    return judge_taking(game, cards, game.awaited.count(seat))


def take_pick(game: GameState, seat: int, cards: Cards) -> None:
    picks = cast(Picks, game.awaited)
    game.take_from_bank(seat, cards)
    game.awaited = replace(picks, queue=picks.queue[1:])
