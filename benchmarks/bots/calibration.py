"""Whether the review is honest: its chances and its mistakes, in games that the network never saw."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

import numpy as np

from benchmarks.bots.measures import Run
from ostrov.bots import Level, Match, play_game
from ostrov.bots.review import adviser, outline, with_advice
from ostrov.bots.review.alternatives import whole
from ostrov.bots.review.coach import RUNS
from ostrov.bots.review.course import Course
from ostrov.bots.review.lines import Margin, Trial
from ostrov.engine import OPTIONAL_MODULES
from ostrov.formats import built_in

KINDS: dict[str, tuple[int, dict[str, object]]] = {
    "two seats": (2, {}),
    "four seats": (4, {}),
    "six seats": (6, {"map": "large"}),
    "at sea": (4, {"map": "shores"}),
    "with modules": (4, {"modules": list(OPTIONAL_MODULES)}),
}
# Of about one strength, as the chances take a table to be.
_EVEN_TABLES: tuple[tuple[Level, ...], ...] = (("normal",), ("normal",), ("hard", "normal"))
_MIXED_TABLE: tuple[Level, ...] = ("easy", "normal", "easy", "hard")
_TO_THE_END = 400
_RUNS_TO_THE_END = 3


def played(kind: str, levels: tuple[Level, ...], seed: int, number: int) -> Match:
    seats, choices = KINDS[kind]
    seated = [levels[(seat + number) % len(levels)] for seat in range(seats)]
    return play_game(seated, built_in().rules(choices), f"{seed}/{kind}/{number}")


def positions(kind: str, seed: int, number: int) -> np.ndarray:
    """Before each turn and for each seat: its chance, and its share of the win."""
    match = played(kind, _EVEN_TABLES[number % len(_EVEN_TABLES)], seed, number)
    games = Course(match.record).games
    turns = [now for then, now in pairwise(games) if now.main_turns != then.main_turns]
    won = [(seat in match.winners) / len(match.winners) for seat in range(len(match.points))]
    return np.array([(chances, won) for chances in adviser.chances(turns)])


def _best_power(chances: np.ndarray, won: np.ndarray) -> float:
    """Above 1 the chances are too timid, and below it too sure."""

    def loss(power: float) -> float:
        weights = (chances + 1e-9) ** power
        return float(-(won * np.log(weights / weights.sum(axis=1, keepdims=True))).sum())

    return float(min(np.arange(0.4, 1.6, 0.02), key=loss))


def calibration(run: Run) -> Iterator[str]:
    for kind in KINDS:
        games = run.play(partial(positions, kind, run.seed), 1000)
        chances, won = np.concatenate(games).transpose(1, 0, 2)
        of_game = np.repeat(np.arange(len(games)), [game[:, 0].size for game in games])
        yield f"{kind}: {len(games):,} games, {len(won):,} turns; best power {_best_power(chances, won):.2f}"
        tenths = np.minimum(chances * 10, 9).astype(int).ravel()
        for tenth in np.unique(tenths):
            within = tenths == tenth
            said, gaps = chances.ravel()[within], (won - chances).ravel()[within]
            # A game's positions share its one result, so the error goes by games.
            error = np.sqrt((np.bincount(of_game[within], gaps - gaps.mean()) ** 2).sum()) / len(gaps)
            yield f"  said {said.mean():.1%}, off by {gaps.mean():+.1%} ± {1.96 * error:.1%}"


class Retrial(NamedTuple):
    """A named mistake, played on again: over fresh dice, and a few times to the game's end."""

    cost: float
    again: Margin
    to_the_end: float


def retrials(seed: int, number: int) -> tuple[list[float], list[Retrial]]:
    """With the seconds that the review's outline took, and then each seat's decisions."""
    record = played(list(KINDS)[number % len(KINDS)], _MIXED_TABLE, seed, number).record
    start, review = process_time(), outline(record)
    times = [start, process_time()]
    for seat in range(len(review.seats)):
        review = with_advice(record, review, seat)
        times.append(process_time())
    seconds, course, found = [end - begun for begun, end in pairwise(times)], Course(record), []
    for seat, told in enumerate(review.seats):
        for mistake in told.costliest:
            (position,) = course.positions(seat, [mistake.move])
            trial = Trial(position, "fresh")
            other, own = (
                whole(trial, position, mistake.topic, line) for line in (mistake.other, mistake.played)
            )
            ending = trial.margin(other, own, _RUNS_TO_THE_END, _TO_THE_END)
            found.append(Retrial(mistake.cost, trial.margin(other, own, RUNS), ending.mean))
    return seconds, found


def mistakes(run: Run) -> Iterator[str]:
    games = run.play(partial(retrials, run.seed), 20)
    found = [each for _, retried in games for each in retried]
    seconds = [each for each, _ in games]
    of_seats = [each for game in seconds for each in game[1:]]
    yield f"{len(games)} games, {len(found)} mistakes; a review took {fmean(map(sum, seconds)):.1f} s"
    yield (
        f"  its outline {fmean(game[0] for game in seconds):.1f} s,"
        f" and a seat's decisions {fmean(of_seats):.1f} s, or {max(of_seats):.1f} s at most"
    )
    confirmed = sum(each.again.mean > 2 * each.again.error for each in found)
    yield f"  confirmed again: {confirmed}, {confirmed / len(found):.0%}"
    yield f"  still ahead at all: {sum(each.again.mean > 0 for each in found)}"
    endings = [each.to_the_end for each in found]
    yield (
        f"  mean cost: {fmean(each.cost for each in found):.1%} as named,"
        f" {fmean(each.again.mean for each in found):.1%} on fresh dice,"
        f" {fmean(endings):.1%} ± {1.96 * stdev(endings) / len(endings) ** 0.5:.1%} to the end"
    )
