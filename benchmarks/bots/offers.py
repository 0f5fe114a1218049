"""How many offers the bots make for their trades."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from benchmarks.bots.measures import Run
from ostrov.bots import Level, play_game
from ostrov.engine import Offered, Traded
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps


def _dealings(level: Level, seed: int, number: int) -> Counter[type]:
    record = play_game([level] * 4, built_in().rules({}), f"{seed}/{number}").record
    return Counter(type(event) for _, events in steps(record, new_game(record)) for event in events)


def counts(run: Run) -> Iterator[str]:
    """Counter-offers count as offers."""
    for level in ("normal", "hard", "master"):
        games = run.play(partial(_dealings, level, run.seed), 40)
        total = sum(games, Counter())
        yield f"four {level}: {total[Offered]:,} offers for {total[Traded]:,} trades in {len(games)} games"
