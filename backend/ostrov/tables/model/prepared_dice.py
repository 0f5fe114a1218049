"""The guided game's dice. They are chosen for what the learner should see next, and the page says so."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from ostrov.engine import COSTS, Cards, Chance, Game, Resource
from ostrov.engine.board import TOKENS, pips
from ostrov.engine.cards import missing, size
from ostrov.engine.draws import Dice, Option
from ostrov.engine.rules.pieces import SETTLEMENT
from ostrov.engine.rules.production import claims_on
from ostrov.engine.rules.robber import shielded
from ostrov.engine.rules.timing import round_number

# The seats, which are also the order of play. The builder comes to 3 points, and the idler stays on 2.
LEARNER, BUILDER, IDLER = range(3)

_ORDER_ROLLS: tuple[Dice, ...] = ((5, 6), (4, 3), (1, 3))
# The learner rolls the first seven as soon as the builder can be robbed, but within these rounds.
_SEVEN_ROUNDS = (3, 5)
# The bots spend little, and would empty the bank if no seven made them discard.
_HOARD = 12


class PreparedDice:
    def __init__(self, game: Game, seat: int, otherwise: Chance) -> None:
        self._game, self._seat, self._otherwise = game, seat, otherwise

    def pick(self, stream: str, draw: int, options: Sequence[Option]) -> Option:
        if stream != "dice":
            return self._otherwise.pick(stream, draw, options)
        if not self._game.order:
            return cast(Option, _ORDER_ROLLS[self._seat])
        total = 7 if self._is_time_for_a_seven() else max(TOKENS, key=self._usefulness)
        return self._otherwise.pick(
            stream, draw, [each for each in options if sum(cast(Dice, each)) == total]
        )

    def _is_time_for_a_seven(self) -> bool:
        game, now = self._game, round_number(self._game)
        if game.rolls[7 - 2]:
            return any(size(game.players[seat].hand) > _HOARD for seat in (BUILDER, IDLER))
        is_ready = not shielded(game, BUILDER) or game.players[LEARNER].points >= game.rules.target - 2
        return self._seat == LEARNER and now >= _SEVEN_ROUNDS[0 if is_ready else -1]

    def _usefulness(self, total: int) -> float:
        game = self._game
        paid: dict[int, Counter[Resource]] = {seat: Counter() for seat in game.order}
        for claim in claims_on(game, total)[0]:
            if claim.payout:
                paid[claim.seat][claim.payout.resource] += claim.count
        # Until the seven has been seen, the learner gets a little of each roll and no more.
        hurry = 3 * self._progress(LEARNER, paid[LEARNER]) + size(paid[LEARNER])
        learner = 4 * bool(paid[LEARNER]) + (hurry if game.rolls[7 - 2] else -size(paid[LEARNER]))
        builder = 4 * self._progress(BUILDER, paid[BUILDER]) if shielded(game, BUILDER) else 0
        idler = bool(paid[IDLER]) and not size(game.players[IDLER].hand)
        return learner + builder + idler + pips(total) / 10 - game.rolls[total - 2] / 3

    def _progress(self, seat: int, paid: Counter[Resource]) -> int:
        """How many cards nearer they bring the seat to its nearest building."""
        hand = self._game.players[seat].hand
        after = {resource: count + paid[resource] for resource, count in hand.items()}
        lacked, lacks = (
            min(size(missing(each, bill)) for bill in self._bills(seat)) for each in (hand, after)
        )
        return lacked - lacks

    def _bills(self, seat: int) -> list[Cards]:
        game = self._game
        road: Cards = {} if SETTLEMENT.sites(game, seat) else COSTS["road"]
        settlement: Cards = Counter(COSTS["settlement"]) + Counter(road)
        return (
            [settlement, COSTS["city"]]
            if game.players[seat].settlements and seat == LEARNER
            else [settlement]
        )
