"""The network gives each seat a strength. The seats' chances of winning are the strengths' softmax.

It is the only part of the search that needs numpy.
"""

from functools import cache
from importlib.resources import files
from typing import Final

import numpy as np
from numpy.typing import NDArray

from ..modules import PLAYS

Numbers = NDArray[np.floating]
# By name. The base game's inputs have their rows in "first", and each module's under the module's name.
Weights = dict[str, Numbers]

# Strengths are rounded, so that the order in which a machine sums them does not decide a tie.
_DIGITS: Final = 7
# The input for the points that a seat lacks, in tens.
_POINTS_LACKING: Final = 96


class Network:
    """Two hidden layers. The first has one more unit, which goes straight to the strength."""

    def __init__(self, weights: Weights) -> None:
        self.use(weights)

    def use(self, weights: Weights) -> None:
        """A module that it has not learned starts with inputs that change nothing."""
        units = weights["first"].shape[1]
        self.weights: Weights = {play.name: np.zeros((play.width, units)) for play in PLAYS} | {
            name: values.astype(np.float64) for name, values in weights.items()
        }
        self._firsts: dict[tuple[str, ...], Numbers] = {}
        self._bias, self._last = self.weights["first_bias"], self.weights["last"]
        self._second, self._second_bias = self.weights["second"], self.weights["second_bias"]

    def strengths(self, rows: bytes, modules: tuple[str, ...]) -> list[float]:
        """Of each row of inputs, from a game with these modules. Many cost little more than one."""
        if modules not in self._firsts:
            names = ["first", *(play.name for play in PLAYS if play.name in modules)]
            self._firsts[modules] = np.concatenate([self.weights[name] for name in names])
        first = self._firsts[modules]
        sums = np.frombuffer(rows).reshape(-1, len(first)).dot(first)
        sums += self._bias
        second = np.maximum(sums[:, :-1], 0.0).dot(self._second)
        second += self._second_bias
        strengths = np.maximum(second, 0.0, out=second).dot(self._last)
        strengths += sums[:, -1]
        found: list[float] = strengths.round(_DIGITS).tolist()
        return found


def shipped() -> Weights:
    with files("ostrov.bots.evaluation").joinpath("network.npz").open("rb") as file, np.load(file) as stored:
        return dict(stored)


NETWORK: Final = Network(shipped())


@cache
def eager(greed: float) -> Network:
    """The network, but each point that a seat has, or that a module promises it, adds this much more."""
    weights = {name: each.copy() for name, each in NETWORK.weights.items()}
    weights["first"][_POINTS_LACKING, -1] -= 10 * greed
    for play in PLAYS:
        weights[play.name][0, -1] += greed
    return Network(weights)
