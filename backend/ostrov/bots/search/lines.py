"""A line is some moves, and its outcome is the game that the engine makes of them.

Lines that buy the same things share one outcome, whatever their order and their trades. So the engine and
the features work once for each, and trying another hand costs only that hand's inputs.
"""

from operator import attrgetter
from random import Random
from typing import Final, cast

from ...engine import DEVELOPMENT_CARDS, Move
from ...engine.simulation import NOBODY, Game, RandomChance, RecordedChance, advance, fallback_move, to_move
from ..evaluation.features import Position, Stance
from ..knowledge.hands import NOTHING, POINT, Hand, Held, as_held, plus
from ..knowledge.payments import Moves, Payment, Till
from .steps import BUY_CARD, Stall, stalls

# For moves that draw nothing.
NO_CHANCE: Final = RandomChance(Random(0))
_MOST_DRAWN: Final = 2
_VALUE: Final = attrgetter("value")


class Outcome:
    """The seat holds `held`, and `drawn` more cards that it has not seen.

    Its hand here is what is left without any trades, so it may have less than nothing of a resource.
    """

    def __init__(self, game: Game, seat: int, held: Held, drawn: int, mark: int) -> None:
        self.game, self.seat, self.held, self.drawn = game, seat, held, drawn
        # The same for the same purchases in any order.
        self.mark = mark
        self.step: str = game.step
        self.hand: Hand = tuple(game.players[seat].counts)
        self._stance: Stance | None = None
        self._stalls: list[Stall] | None = None
        self._till: Till | None = None

    def stance(self, trades: bool) -> Stance:
        if self._stance is None:
            self._stance = Position(self.game, trades).stance(self.seat, True)
        return self._stance

    def stalls(self) -> list[Stall]:
        if self._stalls is None:
            self._stalls = stalls(self.game, self.drawn < _MOST_DRAWN and any(self.game.deck.values()))
        return self._stalls

    def till(self) -> Till:
        if self._till is None:
            self._till = Till(self.game, self.seat)
        return self._till

    def then(self, move: Move, known: dict[int, "Outcome"]) -> "Outcome":
        """`known` has the outcomes so far, by their marks."""
        mark = self.mark + (hash(move) >> 8) * (3 if self.step == "free_road" else 1)
        outcome = known.get(mark)
        if outcome is None:
            game, seat, held = self.game.copy(), self.seat, self.held
            is_drawn = move is BUY_CARD
            advance(game, seat, move, RecordedChance(_stand_in(game)) if is_drawn else NO_CHANCE)
            if len(game.players[seat].cards) < len(self.game.players[seat].cards):
                held = as_held(game.players[seat].cards)
            step = game.step
            if self.step == "act" and step not in ("act", "free_road", "robber"):
                _answer_waits(game)
            outcome = known[mark] = Outcome(game, seat, held, self.drawn + int(is_drawn), mark)
            outcome.step = step
        return outcome


class Line:
    """`traded` is what trades have added to the outcome's hand. `value` is the logarithm of the odds."""

    def __init__(
        self, outcome: Outcome, moves: Moves = (), traded: Hand = NOTHING, value: float = 0.0
    ) -> None:
        self.outcome, self.moves, self.traded, self.value = outcome, moves, traded, value
        self.hand = outcome.hand if traded is NOTHING else plus(outcome.hand, traded)
        self.is_closed = outcome.step != "act" and outcome.step != "free_road"

    def trading(self, payment: Payment) -> "Line":
        trades, change = payment
        return Line(self.outcome, self.moves + trades, plus(self.traded, change)) if trades else self

    def then(self, move: Move, known: dict[int, Outcome]) -> "Line":
        return Line(self.outcome.then(move, known), (*self.moves, move), self.traded)


def best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=_VALUE, reverse=True)


def _answer_waits(game: Game) -> None:
    """What a purchase has set off, such as a pick of cards, is answered as the timer would."""
    while game.step != "act" and to_move(game) != NOBODY:
        advance(game, to_move(game), cast(Move, fallback_move(game, to_move(game))), NO_CHANCE)


def _stand_in(game: Game) -> str:
    """A card for the engine to draw. The line is judged over all that it might have been."""
    for card in DEVELOPMENT_CARDS:
        if game.deck[card] and card != DEVELOPMENT_CARDS[POINT]:
            return card
    return DEVELOPMENT_CARDS[POINT]
