"""Whether the review's chances are honest, in games of the real engine that the network never saw."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.bots.measures import Run
from ostrov.bots import play_game
from ostrov.bots.review.chances import CONFIDENCE, strengths_in
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps

# Of every five games, so many have each of these tables.
TABLES = (
    [("master", "hard", "hard", "hard")] * 2
    + [("normal",) * 4] * 2
    + [("hard", "normal", "normal", "normal")]
)


def positions(seed: int, number: int) -> np.ndarray:
    """Before each turn and for each seat: its strength, its visible points, and its share of the win."""
    table = TABLES[number % len(TABLES)]
    # Each table's games are numbered from 0, so they are the games of its own measure.
    number = number // len(TABLES) * TABLES.count(table) + number % len(TABLES) - TABLES.index(table)
    seated = [table[(seat - number) % len(table)] for seat in range(len(table))]
    match = play_game(seated, built_in().rules({}), f"{seed}/{number}")
    game, rows, turn = new_game(match.record), [], 0
    won = [(seat in match.winners) / len(match.winners) for seat in range(len(table))]
    for _ in steps(match.record, game):
        if game.main_turns != turn and not game.over:
            turn = game.main_turns
            rows.append([strengths_in(game), [player.visible_points for player in game.players], won])
    return np.array(rows)


def _chances(scores: np.ndarray, scale: float) -> np.ndarray:
    weights = np.exp(scale * (scores - scores.max(axis=1, keepdims=True)))
    return weights / weights.sum(axis=1, keepdims=True)


def _errors(chances: np.ndarray, won: np.ndarray) -> tuple[float, float]:
    return -(won * np.log(chances)).sum(axis=1).mean(), ((chances - won) ** 2).sum(axis=1).mean()


def _best_scale(scores: np.ndarray, won: np.ndarray) -> float:
    return min(np.arange(0.2, 1.5, 0.02), key=lambda scale: _errors(_chances(scores, scale), won)[0])


def calibration(run: Run) -> Iterator[str]:
    games = run.play(partial(positions, run.seed), 1000)
    strengths, points, won = np.concatenate(games).transpose(1, 0, 2)
    chances = _chances(strengths, CONFIDENCE)
    yield f"{len(games):,} games, {len(won):,} positions; the best scale is {_best_scale(strengths, won):.2f}"
    tenths = np.minimum(chances * 10, 9).astype(int)
    for tenth in np.unique(tenths):
        said, happened = chances[tenths == tenth], won[tenths == tenth]
        yield f"  said {said.mean():.1%}, won {happened.mean():.1%}, of {len(said):,}"
    # The yardstick is fitted to these very games, which only helps it.
    by_points = _chances(points, _best_scale(points, won))
    for name, each in (("the review", chances), ("visible points alone", by_points)):
        yield "  {}: log loss {:.3f}, Brier score {:.3f}".format(name, *_errors(each, won))
