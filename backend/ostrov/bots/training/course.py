"""A course of training that can be stopped and resumed, and the match that decides whether it is kept."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Final

import numpy as np

from ..evaluation.network import Network, Weights
from .learning import Learner, Positions
from .self_play import SelfPlay, any_setting

GAMES_A_BATCH: Final = 50
# How often each position is learned from, on average, and how many are learned from at once.
_LESSONS: Final = 4
_AT_ONCE: Final = 256
_RATE: Final = 0.0006
_MISTAKES: Final = 0.15
_ROOM: Final = 40_000


def save(weights: Weights, file: Path, **notes: int) -> None:
    """Whole or not at all, so that Ctrl+C loses one batch at most."""
    draft = file.with_suffix(".part.npz")
    np.savez(
        draft,
        allow_pickle=False,
        **{name: each.astype(np.float32) for name, each in weights.items()},
        **notes,
    )
    draft.replace(file)


def load(checkpoint: Path) -> tuple[Weights, int]:
    """With the number of games that they have learned from in this course."""
    with np.load(checkpoint) as stored:
        weights = dict(stored)
    return weights, int(weights.pop("games"))


def train(start: Weights, checkpoint: Path, games: int, seed: str) -> Iterator[int]:
    """Until the checkpoint has learned from so many games. Yields that number after each batch."""
    weights, played = load(checkpoint) if checkpoint.exists() else (start, 0)
    network = Network(weights)
    learner, shuffler = Learner(network.weights), np.random.default_rng(played)
    memories: dict[int, Positions] = {}
    while played < games:
        fresh = 0
        for number in range(played, min(games, played + GAMES_A_BATCH)):
            name = f"training {seed}/{number}"
            setting = any_setting(Random(name))
            game = SelfPlay(setting, [network] * setting.seats, network, name, _MISTAKES).play()
            if setting.seats not in memories:
                room = _ROOM * (3 if setting.seats == 4 else 1)
                memories[setting.seats] = Positions(setting.seats, network.weights, room)
            memories[setting.seats].add(game, setting.rules.modules)
            fresh, played = fresh + len(game.targets), number + 1
        whole = sum(each.added for each in memories.values())
        for _ in range(1 + _LESSONS * fresh // _AT_ONCE):
            lesson = [each.sample(1 + _AT_ONCE * each.added // whole, shuffler) for each in memories.values()]
            learner.learn(lesson, _RATE * (1.1 - played / games))
        network.use(learner.average())
        save(network.weights, checkpoint, games=played)
        yield played


def paired_match(new: Weights, old: Weights, pairs: int, seed: str) -> dict[str, list[float]]:
    """The new weights' share of the wins in each pair of games, with modules and without.

    A pair has one board and one run of dice. The two sides take every other seat, and then change places.
    """
    ours, theirs = Network(new), Network(old)
    found: dict[str, list[float]] = {"with modules": [], "without": []}
    for number in range(pairs):
        name = f"match {seed}/{number}"
        setting, share = any_setting(Random(name)), 0.0
        for first in (0, 1):
            networks = [ours if seat % 2 == first else theirs for seat in range(setting.seats)]
            share += SelfPlay(setting, networks, ours, name, 0.0).play().scores[first::2].sum() / 2
        found["with modules" if setting.rules.modules else "without"].append(share)
    return found


def margin(shares: list[float]) -> float:
    """Half of the 95% interval of their mean."""
    return 1.96 * stdev(shares) / len(shares) ** 0.5 if len(shares) > 1 else 1.0


def has_won(shares: list[float]) -> bool:
    return fmean(shares) - margin(shares) > 0.5
