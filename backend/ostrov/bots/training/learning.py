"""Gradient descent on the network, from the positions of recent games."""

from typing import Final

import numpy as np

from ..evaluation.network import Numbers, Weights
from ..modules import PLAYS
from .self_play import Played

# For each number of seats, some positions' inputs and targets.
Lesson = list[tuple[Numbers, Numbers]]

_LAYERS: Final = ("first", "first_bias", "second", "second_bias", "last")
# What has been learned from many games before changes this much more slowly than inputs that are new.
_SETTLED: Final = 0.15
# How strongly the weights are drawn back to where they started.
_ANCHOR: Final = 0.1


class Positions:
    """The latest of the games with so many seats. The inputs of a module that was not played are 0."""

    def __init__(self, seats: int, weights: Weights, room: int) -> None:
        self._base = len(weights["first"])
        self._inputs = np.zeros((room, seats, self._base + sum(play.width for play in PLAYS)), np.float32)
        self._targets = np.zeros((room, seats), np.float32)
        self.added = 0

    def add(self, played: Played, modules: tuple[str, ...]) -> None:
        is_used = [True] * self._base + [play.name in modules for play in PLAYS for _ in range(play.width)]
        rows = np.zeros((len(played.targets), *self._inputs.shape[1:]), np.float32)
        rows[:, :, is_used] = played.inputs
        places = np.arange(self.added, self.added + len(rows)) % len(self._targets)
        self._inputs[places], self._targets[places] = rows, played.targets
        self.added += len(places)

    def sample(self, count: int, rng: np.random.Generator) -> tuple[Numbers, Numbers]:
        places = rng.integers(min(self.added, len(self._targets)), size=count)
        return self._inputs[places], self._targets[places]


class Learner:
    """Adam on the cross-entropy. Games are played with the `average` of its weights, which is steadier."""

    def __init__(self, weights: Weights) -> None:
        self._inputs = {name: len(weights[name]) for name in ("first", *(play.name for play in PLAYS))}
        joined = weights | {"first": np.concatenate([weights[name] for name in self._inputs])}
        self._start = {name: joined[name].astype(np.float32) for name in _LAYERS}
        self._weights, self._average = (
            {name: each.copy() for name, each in self._start.items()} for _ in range(2)
        )
        self._means, self._squares = (
            {name: 0 * each for name, each in self._start.items()} for _ in range(2)
        )
        self._paces = {name: np.full_like(each, _SETTLED) for name, each in self._start.items()}
        self._paces["first"][self._start["first"][:, :-1].std(axis=1) < 0.03] = 1
        self._paces["first"][:, -1] *= 3
        self._steps = 0

    def average(self) -> Weights:
        rows = np.split(self._average["first"], np.cumsum(list(self._inputs.values()))[:-1])
        return {**self._average, **dict(zip(self._inputs, rows, strict=True))}

    def learn(self, lesson: Lesson, rate: float) -> None:
        self._steps += 1
        pace = rate * min(1.0, self._steps / 100) * (1 - 0.995**self._steps) ** 0.5
        for name, slope in self.slopes(lesson).items():
            weights, mean, square = self._weights[name], self._means[name], self._squares[name]
            # The tiny term keeps a dead unit's averages clear of the denormal numbers, which are slow.
            mean += 0.1 * (slope + 1e-15 - mean)
            square += 0.005 * (slope * slope + 1e-20 - square)
            pull = _ANCHOR * (weights - self._start[name])
            weights -= pace * (self._paces[name] * mean / (np.sqrt(square) + 1e-7) + pull)
            self._average[name] += 0.005 * (weights - self._average[name])

    def slopes(self, lesson: Lesson) -> Weights:
        weights = self._weights
        inputs = np.concatenate([rows.reshape(-1, rows.shape[-1]) for rows, _ in lesson])
        sums = inputs @ weights["first"] + weights["first_bias"]
        first = np.maximum(sums[:, :-1], 0)
        second = np.maximum(first @ weights["second"] + weights["second_bias"], 0)
        strengths, errors, start = second @ weights["last"] + sums[:, -1], [], 0
        for _, targets in lesson:
            table = strengths[start : start + targets.size].reshape(targets.shape)
            odds = np.exp(table - table.max(axis=1, keepdims=True))
            errors.append((odds / odds.sum(axis=1, keepdims=True) - targets).ravel())
            start += targets.size
        error = np.concatenate(errors) / len(inputs)
        at_second = np.outer(error, weights["last"]) * (second > 0)
        at_first = np.column_stack((at_second @ weights["second"].T * (first > 0), error))
        slopes = inputs.T @ at_first, at_first.sum(0), first.T @ at_second, at_second.sum(0), error @ second
        return dict(zip(_LAYERS, slopes, strict=True))
