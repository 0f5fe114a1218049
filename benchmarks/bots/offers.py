"""How many offers the bots make for their trades, and whether holding back costs them games."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from benchmarks.bots.measures import Run
from ostrov.bots import Bot, Level, play_game
from ostrov.bots.memory import Terms
from ostrov.bots.rates import Rate
from ostrov.bots.series import Series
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


def against_eager(level: Level, run: Run) -> Iterator[str]:
    """Two of each at a table, so an equal wins half of the games."""
    series = Series([level, eager(level)] * 2, built_in().rules({}), run.seed)
    results = run.play(series.play, 400)
    rate = Rate(sum(each.winners[0] % 2 == 0 for each in results), len(results))
    yield f"two {level} against two eager {level}: {rate.wins} of {rate.games}, {rate}"
