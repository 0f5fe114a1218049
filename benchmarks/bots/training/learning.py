"""Gradient descent on the network, from the positions of recent games."""

import numpy as np

from benchmarks.bots.training.model import FIRST, INPUTS, SECOND

Weights = dict[str, np.ndarray]
Lesson = list[tuple[np.ndarray, np.ndarray]]

# In the order of the model's struct.
NAMES = ("first", "first_bias", "second", "second_bias", "last")
# The inputs for a seat's pips, its best site and the points that it lacks.
_PIPS, _BEST_SITE, _LACKS = 10, 45, 88


def first_weights(rng: np.random.Generator) -> Weights:
    """Random, but for one path that likes income and points, so that the first games end."""
    weights = {
        "first": rng.normal(0, 0.7 / INPUTS**0.5, (INPUTS, FIRST)),
        "first_bias": np.zeros(FIRST),
        "second": rng.normal(0, 1 / FIRST**0.5, (FIRST, SECOND)),
        "second_bias": np.zeros(SECOND),
        "last": rng.normal(0, 0.05, SECOND),
    }
    weights["first"][:, 0] = weights["second"][0] = weights["second"][:, 0] = 0
    weights["first"][[_PIPS, _BEST_SITE, _LACKS], 0] = 1, 0.5, -2
    weights["first_bias"][0], weights["second"][0, 0], weights["last"][0] = 3, 1, 1
    return {name: values.astype(np.float32) for name, values in weights.items()}


class Memory:
    """The latest positions of the games with so many seats."""

    def __init__(self, seats: int, room: int) -> None:
        self._rows = np.zeros((room, seats, INPUTS), np.float32)
        self._targets = np.zeros((room, seats), np.float32)
        self._added = 0

    def add(self, rows: np.ndarray, targets: np.ndarray) -> None:
        room, seats = self._targets.shape
        places = np.arange(self._added, self._added + len(targets) // seats) % room
        self._rows[places], self._targets[places] = (
            rows.reshape(-1, seats, INPUTS),
            targets.reshape(-1, seats),
        )
        self._added += len(places)

    def sample(self, count: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        places = rng.integers(min(self._added, len(self._targets)), size=count)
        return self._rows[places], self._targets[places]


class Learner:
    """Adam on the cross-entropy. It plays with the `average` of its recent weights, which is steadier."""

    def __init__(self, weights: Weights) -> None:
        self._weights = {name: weights[name].copy() for name in NAMES}
        self.average = {name: weights[name].copy() for name in NAMES}
        self._means = {name: np.zeros_like(weights[name]) for name in NAMES}
        self._squares = {name: np.zeros_like(weights[name]) for name in NAMES}
        self._steps = 0

    def packed(self) -> np.ndarray:
        return np.concatenate([self.average[name].ravel() for name in NAMES])

    def learn(self, lesson: Lesson, rate: float) -> None:
        self._steps += 1
        pace = rate * min(1.0, self._steps / 100) * (1 - 0.995**self._steps) ** 0.5
        for name, slope in self._slopes(lesson).items():
            weights, mean, square = self._weights[name], self._means[name], self._squares[name]
            # The tiny term keeps a dead unit's averages clear of the denormal numbers, which are slow.
            mean += 0.1 * (slope + 1e-15 - mean)
            square += 0.005 * (slope * slope + 1e-20 - square)
            weights -= pace * (mean / (np.sqrt(square) + 1e-7) + 0.01 * weights)
            self.average[name] += 0.005 * (weights - self.average[name])

    def _slopes(self, lesson: Lesson) -> Weights:
        weights = self._weights
        inputs = np.concatenate([rows.reshape(-1, INPUTS) for rows, _ in lesson])
        first = np.maximum(inputs @ weights["first"] + weights["first_bias"], 0)
        second = np.maximum(first @ weights["second"] + weights["second_bias"], 0)
        strengths, errors, start = second @ weights["last"], [], 0
        for _, targets in lesson:
            table = strengths[start : start + targets.size].reshape(targets.shape)
            odds = np.exp(table - table.max(axis=1, keepdims=True))
            # Only differences count, so a light pull keeps the strengths from drifting off together.
            drift = 1e-4 * table.mean(axis=1, keepdims=True)
            errors.append((odds / odds.sum(axis=1, keepdims=True) - targets + drift).ravel())
            start += targets.size
        error = np.concatenate(errors) / len(inputs)
        at_second = np.outer(error, weights["last"]) * (second > 0)
        at_first = at_second @ weights["second"].T * (first > 0)
        slopes = inputs.T @ at_first, at_first.sum(0), first.T @ at_second, at_second.sum(0), error @ second
        return dict(zip(NAMES, slopes, strict=True))
