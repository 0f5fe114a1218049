"""A share of games, with how far it can be trusted."""

from math import sqrt
from statistics import NormalDist
from typing import Final, NamedTuple

_Z: Final = NormalDist().inv_cdf(0.975)


class WinRate(NamedTuple):
    wins: int
    games: int

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which also holds near 0% and 100%."""
        middle = self.wins + _Z**2 / 2
        margin = _Z * sqrt(self.wins * (self.games - self.wins) / self.games + _Z**2 / 4)
        whole = self.games + _Z**2
        return max(0.0, (middle - margin) / whole), min(1.0, (middle + margin) / whole)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.wins / self.games:.1%} ({100 * low:.1f}–{high:.1%})"
