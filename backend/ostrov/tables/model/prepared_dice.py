"""The guided game's dice. They are chosen for what the learner should see next, and the page says so."""

from collections.abc import Sequence
from typing import cast

from ostrov.engine import Chance, Game
from ostrov.engine.board import TOKENS, pips
from ostrov.engine.counts import KIND_OF, KINDS, Counts
from ostrov.engine.draws import Dice, Option
from ostrov.engine.rules.production import claims_on
from ostrov.engine.rules.robber import shielded
from ostrov.engine.rules.timing import round_number
from ostrov.tables.model.lessons import (
    BUILDER,
    IDLER,
    LEARNER,
    ROUNDS_OF_LESSONS,
    Aim,
    Done,
    builders_offer,
    learners_aim,
    next_settlement,
)

_ORDER_ROLLS: tuple[Dice, ...] = ((5, 6), (4, 3), (1, 3))
# The learner rolls the first seven as soon as the builder can be robbed, but within these rounds.
_SEVEN_ROUNDS = (3, 5)
# The bots spend little, and would empty the bank if no seven made them discard.
_HOARD = 12
# A card that is played, and that helps on.
_FIRST_CARD = "discoveries"


class PreparedDice:
    def __init__(self, game: Game, seat: int, done: Done, otherwise: Chance) -> None:
        self._game, self._seat, self._done, self._otherwise = game, seat, done, otherwise

    def pick(self, stream: str, draw: int, options: Sequence[Option]) -> Option:
        if stream == "deck" and draw == 0:
            return cast(Option, _FIRST_CARD)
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
            return any(game.players[seat].hand_size > _HOARD for seat in (BUILDER, IDLER))
        is_ready = not shielded(game, BUILDER) or game.players[LEARNER].points >= game.rules.target - 2
        return self._seat == LEARNER and now >= _SEVEN_ROUNDS[0 if is_ready else -1]

    def _usefulness(self, total: int) -> tuple[bool, float]:
        game = self._game
        paid = [[0] * KINDS for _ in game.players]
        for claim in claims_on(game, total)[0]:
            if claim.payout:
                paid[claim.seat][KIND_OF[claim.payout.resource]] += claim.count
        for kind in range(KINDS):
            if sum(cards[kind] for cards in paid) > game.stock[kind]:  # The bank could not pay it.
                for cards in paid:
                    cards[kind] = 0
        # The first roll comes with the lesson on production.
        is_first_harvest = any(paid[LEARNER]) and not any(game.rolls)
        learner = 3 * self._learners_progress(paid[LEARNER]) + any(paid[LEARNER])
        aim = next_settlement(game, BUILDER) if shielded(game, BUILDER) else None
        builder = 4 * _progress(aim, game.players[BUILDER].counts, paid[BUILDER]) if aim else 0
        learners, builders = (_added(game.players[seat].counts, paid[seat]) for seat in (LEARNER, BUILDER))
        if self._seat == BUILDER and builders_offer(
            learners_aim(game, self._done), self._done, learners, builders
        ):
            builder += 8
        idler = any(paid[IDLER]) and not game.players[IDLER].hand_size
        variety = pips(total) / 10 - min(game.rolls[total - 2], 3) / 3
        return is_first_harvest, learner + builder + idler + variety

    def _learners_progress(self, paid: Counts) -> float:
        learner, aim = self._game.players[LEARNER], learners_aim(self._game, self._done)
        hand = learner.counts
        after = _added(hand, paid)
        toward_a_lot = min(max(aim.spare(after)), 4) - min(max(aim.spare(hand)), 4)
        is_late = round_number(self._game) > ROUNDS_OF_LESSONS
        if aim.purchase == "settlement" or "trade_bank" in self._done or is_late:
            return _progress(aim, hand, paid) + sum(paid) / 4
        # The last card is to come from the bank.
        return _progress(aim, hand, paid) + toward_a_lot if any(aim.lacking(after)) else -2


def _added(hand: Counts, paid: Counts) -> Counts:
    return [hand[kind] + paid[kind] for kind in range(KINDS)]


def _progress(aim: Aim, hand: Counts, paid: Counts) -> int:
    """How many cards nearer they bring it."""
    return sum(map(min, aim.lacking(hand), paid))
