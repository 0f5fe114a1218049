"""Gold pays any resource. It is picked in order of play from the roller, from what the bank has left."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, cast

from ...cards import RESOURCES, Cards, Resource, size, without_zeros
from ...draws import Chance
from ...events import BankShort, CardsPicked, GameEvent, PublicEvent
from ...geometry import HEX_NAMES
from ...moves import GameMove, MoveWithCards
from ...reasons import Verdict
from ...rules.bank import judge_taking
from ...state import Entitlement, GameState
from ...templates import GameTemplate
from ...waits import Awaited, Listed


@dataclass(frozen=True, slots=True)
class PickGold(MoveWithCards):
    take: Cards
    do: Literal["pick_gold"] = "pick_gold"


@dataclass(frozen=True, slots=True)
class GoldTemplate(GameTemplate):
    """Take any `count` cards that the bank holds."""

    count: int
    do: Literal["pick_gold"] = "pick_gold"


@dataclass(frozen=True, slots=True)
class GoldStruck(PublicEvent):
    seat: int
    at: str
    count: int
    type: Literal["gold_struck"] = "gold_struck"


@dataclass(frozen=True, slots=True)
class GoldPicked(CardsPicked):
    type: Literal["gold_picked"] = "gold_picked"


@dataclass(frozen=True, slots=True)
class GoldPicks(Awaited):
    """`queue` has each seat that is owed gold, with its count. The first picks now."""

    queue: tuple[tuple[int, int], ...]
    step = "gold"

    def seats(self, game: GameState) -> tuple[int, ...]:
        return (self.queue[0][0],)

    def count(self, seat: int) -> int:
        return self.queue[0][1]

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        return [GoldTemplate(self.count(seat))]

    def fallback(self, game: GameState, seat: int) -> GameMove:
        """Card by card, whatever the seat has least of."""
        hand = game.players[seat].hand
        chosen: Counter[Resource] = Counter()
        for _ in range(self.count(seat)):
            in_stock = (kind for kind in RESOURCES if game.bank[kind] > chosen[kind])
            chosen[min(in_stock, key=lambda kind: hand[kind] + chosen[kind])] += 1
        return PickGold(chosen)

    def advance(self, game: GameState, chance: Chance) -> Sequence[GameEvent]:
        """The next seat picks no more than the bank has, and nobody picks from an empty one."""
        stock = size(game.bank)
        if not self.queue or not stock:
            game.finish_wait()
            return [BankShort(None, tuple(seat for seat, _ in self.queue))] if self.queue else []
        (picker, count), *later = self.queue
        if count <= stock:
            return []
        game.awaited = GoldPicks(((picker, stock), *later))
        return [BankShort(None, (picker,))]


def strike_gold(game: GameState, claims: Sequence[Entitlement]) -> list[GoldStruck]:
    strikes = [
        GoldStruck(claim.seat, HEX_NAMES[claim.tile], claim.count)
        for claim in claims
        if game.chart.terrain[claim.tile] == "gold"
    ]
    if strikes:
        owed: Counter[int] = Counter()
        for strike in strikes:
            owed[strike.seat] += strike.count
        game.wait_for(
            GoldPicks(tuple((seat, owed[seat]) for seat in game.seats_from(game.active) if owed[seat]))
        )
    return strikes


def judge_pick_gold(game: GameState, seat: int, move: PickGold) -> Verdict:
    if game.step != "gold" or seat not in game.awaited.seats(game):
        return "not_due"
    return judge_taking(game, move.take, game.awaited.count(seat))


def pick_gold(game: GameState, seat: int, move: PickGold, chance: Chance) -> list[GameEvent]:
    game.take_from_bank(seat, move.take)
    game.awaited = GoldPicks(cast(GoldPicks, game.awaited).queue[1:])
    return [GoldPicked(seat, without_zeros(move.take))]
