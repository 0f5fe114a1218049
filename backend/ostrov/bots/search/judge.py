"""How good a line is for one seat, as the logarithm of its odds of winning.

Of the game that it is given, it reads only what that seat may know. The rivals' cards are `guesses`.
"""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, exp, log, prod, sqrt
from typing import Final

from ...engine import DEVELOPMENT_CARDS, Move
from ...engine.simulation import NOBODY, Game
from ..evaluation.chances import WON, Batch, chance_of
from ..evaluation.features import Position
from ..evaluation.network import NETWORK, Network
from ..knowledge.hands import NOTHING, POINT, Hand, Held, as_held, minus, plus
from ..modules import plays_in
from .lines import Line, Outcome
from .style import Style

_ALL_BUT_WON: Final = 10.0
_NEXT_TO_NONE: Final = 1e-100
_SPREAD: Final = sqrt(6) / 1024


class Guess:
    """What a rival may hold, and how likely that is."""

    def __init__(self, hand: Hand, held: Held, chance: float) -> None:
        self.hand, self.held, self.chance = hand, held, chance


class Judge:
    """`whim` picks its mistakes, which stay the same through a turn so that it keeps to a plan."""

    def __init__(
        self,
        game: Game,
        seat: int,
        style: Style,
        samples: list[Game],
        whim: int = 0,
        network: Network = NETWORK,
    ) -> None:
        self.game, self.seat, self.style, self.network = game, seat, style, network
        self.trades: bool = style.generosity > 0
        self.counts_cards = bool(samples)
        self.rivals = [other for other in range(len(game.players)) if other != seat]
        self.guesses = [_guesses(samples, other) for other in range(len(game.players))]
        self.held = as_held(game.players[seat].cards)
        self.now = Line(Outcome(game, seat, self.held, 0, 0))
        self._outcomes: dict[int, Outcome] = {}
        # The rival that good manners have it rob, if any.
        self.leader = NOBODY
        self._mistakes: float = style.mistakes
        # Of the ways to pay the bank for one purchase.
        self.ways_tried: int = min(2, style.width)
        self.counts_lots = any(play.counts_bank_trades(game, seat) for play in plays_in(game))
        self._whim = whim
        self._target: int = game.rules.target
        self._unseen: Held = ()
        self._weights: list[float] = []

    @property
    def position(self) -> Position:
        return self.now.outcome.stance(self.trades).position

    def after(self, line: Line, move: Move) -> Line:
        return line.then(move, self._outcomes)

    def batch(self) -> Batch:
        return Batch(self.game, self.network)

    def weights(self) -> list[float]:
        """By seat, what each rival weighs now. The chances are in proportion to these."""
        if not self._weights:
            batch = self.batch()
            self._add_rivals(batch, self.position)
            self._weights = self._weigh(batch.strengths(), 0)
        return self._weights

    def field(self) -> float:
        return log(sum(self.weights()))

    def worths(self, hands: list[Hand]) -> list[float]:
        """The seat's strength as it stands, with each of these hands."""
        batch, stance = self.batch(), self.now.outcome.stance(self.trades)
        for hand in hands:
            batch.add(stance, self.held, hand)
        return batch.strengths()

    def appraise(self, lines: list[Line], with_rivals: bool = False) -> None:
        """Give each line its value. Unless `with_rivals`, they are taken to stay as strong as they are."""
        batch, field = self.batch(), self.field()
        rows: list[int] = []
        for line in lines:
            outcome = line.outcome
            stance = outcome.stance(self.trades)
            hand = line.hand if self.game.main_turns else stance.position.hand_of(self.seat)
            rows.append(batch.rows)
            if outcome.drawn:
                for _, cards in self._draws(outcome.drawn):
                    batch.add(stance, plus(outcome.held, cards), hand)
            else:
                batch.add(stance, outcome.held, hand)
            if with_rivals:
                self._add_rivals(batch, stance.position)
        strengths = batch.strengths()
        for place, line in enumerate(lines):
            row, outcome = rows[place], line.outcome
            if with_rivals:
                cases = len(self._draws(outcome.drawn)) if outcome.drawn else 1
                field = log(sum(self._weigh(strengths, row + cases)))
            shift = self.mistake(outcome.game) - field
            points = outcome.game.players[self.seat].visible_points + outcome.held[POINT]
            lacks = self._target - points - outcome.stance(self.trades).secret_points
            if outcome.drawn:
                # Both sides of the odds are summed, as far ahead the chance of winning rounds to 1.
                won = lost = _NEXT_TO_NONE
                for share, cards in self._draws(outcome.drawn):
                    if cards[POINT] >= lacks:
                        won += share
                    else:
                        won += share * chance_of(strengths[row] + shift)
                        lost += share * chance_of(-strengths[row] - shift)
                    row += 1
                line.value = _short_of_won(log(won / lost))
            elif lacks <= 0:
                # Of two wins the shorter is the better.
                line.value = WON - len(line.moves) / 100
            else:
                line.value = _short_of_won(strengths[row] + shift)

    def mistake(self, game: Game, choice: int = 0) -> float:
        if not self._mistakes:
            return 0.0
        own = game.players[self.seat]
        pieces = hash(
            (self._whim, self.game.turn_number, own.paths, own.buildings, own.cities, len(own.cards), choice)
        )
        return self._mistakes * _SPREAD * ((pieces >> 8 & 1023) - (pieces >> 24 & 1023))

    def _draws(self, count: int) -> list[tuple[float, Held]]:
        if not self._unseen:
            self._unseen = tuple([self.game.deck[card] for card in DEVELOPMENT_CARDS])
            for rival in self.rivals:
                self._unseen = plus(self._unseen, as_held(self.game.players[rival].cards))
        return _ways_to_draw(self._unseen, count)

    def _add_rivals(self, batch: Batch, position: Position) -> None:
        for rival in self.rivals:
            stance = position.stance(rival, False)
            before, after = self.game.players[rival].counts, position.game.players[rival].counts
            for guess in self.guesses[rival]:
                hand = guess.hand
                if before != after and self.counts_cards:
                    hand = tuple([max(0, count) for count in plus(hand, minus(tuple(after), tuple(before)))])
                batch.add(stance, guess.held, hand)

    def _weigh(self, strengths: list[float], row: int) -> list[float]:
        weights = [0.0] * len(self.game.players)
        for rival in self.rivals:
            for guess in self.guesses[rival]:
                weights[rival] += guess.chance * exp(strengths[row])
                row += 1
        return weights


_NO_IDEA: Final = [Guess(NOTHING, NOTHING, 1.0)]


def _guesses(samples: list[Game], seat: int) -> list[Guess]:
    if not samples:
        return _NO_IDEA
    found: dict[tuple[Hand, Held], Guess] = {}
    for game in samples:
        hand, held = tuple(game.players[seat].counts), as_held(game.players[seat].cards)
        found.setdefault((hand, held), Guess(hand, held, 0.0)).chance += 1 / len(samples)
    return list(found.values())


def _short_of_won(value: float) -> float:
    """Any lead ranks below a win, and a greater lead above a smaller one."""
    beyond = value - _ALL_BUT_WON
    return value if beyond <= 0 else _ALL_BUT_WON + beyond / (beyond + 1)


@lru_cache(maxsize=256)
def _ways_to_draw(unseen: Held, count: int) -> list[tuple[float, Held]]:
    """What so many of these cards may be, with the chance of each case."""
    cases = []
    for cards in combinations_with_replacement(range(len(unseen)), count):
        counts = tuple([cards.count(card) for card in range(len(unseen))])
        ways = prod([comb(left, counts[card]) for card, left in enumerate(unseen)])
        if ways:
            cases.append((ways / comb(sum(unseen), count), counts))
    return cases
