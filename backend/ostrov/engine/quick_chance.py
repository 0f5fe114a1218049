"""Chance for simulations and searches, which nobody needs to check."""

from collections.abc import Sequence
from random import Random

from .draws import Option


class RandomChance:
    def __init__(self, rng: Random) -> None:
        self._rng, self._random = rng, rng.random

    def __reduce__(self) -> tuple[object, ...]:
        return RandomChance, (self._rng,)

    def pick(self, stream: str, draw: int, options: Sequence[Option]) -> Option:
        return options[int(self._random() * len(options))]
