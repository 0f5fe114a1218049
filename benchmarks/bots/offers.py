"""How many offers the bots make for their trades, and whether holding back costs them games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import prod, sqrt
from statistics import fmean, stdev

from benchmarks.bots.measures import Run
from ostrov.bots import Bot, Level, play_game
from ostrov.bots.memory import Terms
from ostrov.bots.strategist import styled_move
from ostrov.bots.trading import Trader
from ostrov.bots.weights import HARD, NORMAL
from ostrov.engine import Offered, Traded
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps

_TABLE: tuple[Level, ...] = ("normal", "hard", "normal", "hard")


class EagerTrader(Trader):
    """The yardstick: it asks for whatever suits itself, however little the partner would gain."""

    def _is_new(self, terms: Terms, seats: list[int]) -> bool:
        if terms in self._memory.offered_this_turn.values():
            return False
        return any((seat, terms) not in self._memory.refused for seat in seats)

    def _their_hand(self, seat: int) -> list[float]:
        return self._mind.expected_hand(seat)

    def _tempts(self, terms: Terms, partner: int) -> bool:
        return self._is_active or self._partner_gain(terms, partner) >= 0

    def _asking_value(self, terms: Terms, gain: float, to: list[int]) -> float:
        chances = (min(0.9, max(0.05, 0.35 + 5 * self._partner_gain(terms, seat))) for seat in to)
        return gain * (1 - prod(1 - chance for chance in chances))


def eager(level: Level) -> Bot:
    return partial(styled_move, HARD if level == "hard" else NORMAL, trading=EagerTrader)


def _dealings(bots: list[Level | Bot], seed: int, number: int) -> Counter[type]:
    record = play_game(bots, built_in().rules({}), f"{seed}/{number}").record
    return Counter(type(event) for _, events in steps(record, new_game(record)) for event in events)


def counts(run: Run) -> Iterator[str]:
    """Counter-offers count as offers."""
    tables: dict[str, list[Level | Bot]] = {"as they are": [*_TABLE], "eager": [*map(eager, _TABLE)]}
    for name, bots in tables.items():
        games = run.play(partial(_dealings, bots, run.seed), 40)
        total = sum(games, Counter())
        yield f"{name}: {total[Offered]:,} offers for {total[Traded]:,} trades in {len(games)} games"


def both_ways(level: Level, seed: int, number: int) -> tuple[int, float]:
    """One board and its dice, played twice with the seats swapped: the wins, and the lead in points."""
    wins, lead = 0, 0.0
    for first in (0, 1):
        bots = [level if seat % 2 == first else eager(level) for seat in range(4)]
        match = play_game(bots, built_in().rules({}), f"{seed}/{number}")
        wins += match.winners[0] % 2 == first
        lead += (fmean(match.points[first::2]) - fmean(match.points[1 - first :: 2])) / 2
    return wins, lead


def _margin(values: Sequence[float]) -> float:
    """Half of the 95% interval of their mean."""
    return 1.96 * stdev(values) / sqrt(len(values))


def against_eager(level: Level, run: Run) -> Iterator[str]:
    """Two of each at a table, so an equal wins half of the games. `--games` counts pairs of games."""
    pairs = run.play(partial(both_ways, level, run.seed), 200)
    shares, leads = [wins / 2 for wins, _ in pairs], [lead for _, lead in pairs]
    yield f"two {level} against two eager {level}, in {2 * len(pairs)} games:"
    yield f"  won {fmean(shares):.1%} ± {_margin(shares):.1%}"
    yield f"  ahead by {fmean(leads):.2f} ± {_margin(leads):.2f} points"
