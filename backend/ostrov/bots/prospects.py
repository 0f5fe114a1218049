"""The free sites that a seat can hope for, given how far they are and who else is near."""

from collections.abc import Callable
from functools import cached_property
from typing import Final, NamedTuple

from ..engine.geometry import CORNER_VICINITY_MASK
from ..engine.modules.sea.islets import ISLAND_POINTS
from .economy import Economy, economy_of
from .position import Estate, Ground, Site
from .purse import plus
from .weights import Weights

_SITES_COUNTED: Final = 4


class Prospect(NamedTuple):
    """`gain` is what settling the site would bring, and `promise` the share of it that can be counted on."""

    promise: float
    gain: float
    site: Site


class Prospector:
    """For a seat with this economy, to whom a pip is worth `pip` points. `bonus` is what the modules add."""

    def __init__(
        self,
        ground: Ground,
        economy: Economy,
        pip: float,
        weights: Weights,
        bonus: Callable[[Estate, int], float],
    ) -> None:
        self._bonus = bonus
        self._ground, self._economy, self._pip, self._weights = ground, economy, pip, weights
        self._gains: dict[int, float] = {}
        self._prospects: dict[tuple[Site, int], Prospect] = {}
        self._best: dict[tuple[int, ...], list[Prospect]] = {}

    def income_gain(self, corner: int) -> float:
        """Of one more settlement's worth of cards from this corner, and its harbour."""
        if corner not in self._gains:
            land, now = self._ground.land, self._economy
            income, rates = plus(now.income, land.yields[corner]), land.rates_with(now.rates, corner)
            self._gains[corner] = self._pip * (economy_of(income, rates, self._weights).worth - now.worth)
        return self._gains[corner]

    def best(self, estate: Estate) -> list[Prospect]:
        """A few sites that leave room for each other, the most promising first."""
        reach = estate.roads, estate.ships, estate.buildings
        if reach not in self._best:
            unsettled = self._ground.unsettled_islands(estate.buildings)
            ranked = [
                self._prospects.get((site, unsettled)) or self._assess(site, unsettled)
                for site in self._ground.sites(estate)
            ]
            chosen, crowded = self._best.setdefault(reach, []), 0
            for prospect in sorted(ranked, reverse=True):
                if not crowded >> prospect.site.corner & 1:
                    chosen.append(prospect)
                    crowded |= CORNER_VICINITY_MASK[prospect.site.corner]
                    if len(chosen) == _SITES_COUNTED:
                        break
        return self._best[reach]

    def _assess(self, site: Site, unsettled: int) -> Prospect:
        weights = self._weights
        gain = 1 + self.income_gain(site.corner) + ISLAND_POINTS * (unsettled >> site.corner & 1)
        gain += self._bonus(self._ground.own, site.corner)
        promise = gain * weights.distance**site.distance
        for nearness, corners in enumerate(self._rivals_reach):
            if corners & CORNER_VICINITY_MASK[site.corner]:
                danger = (1.0 if corners >> site.corner & 1 else 0.7) * 0.5**nearness
                promise *= 1 - min(0.95, weights.contest * danger * (1 + site.distance / 2))
                break
        prospect = self._prospects[site, unsettled] = Prospect(promise, gain, site)
        return prospect

    @cached_property
    def _rivals_reach(self) -> list[int]:
        """The free corners that some rival could settle after no, one and two more pieces."""
        ground, reach = self._ground, [0, 0, 0]
        free = ground.free_corners(ground.own)
        for other, estate in enumerate(ground.position.estates):
            if other != ground.seat and self._weights.contest:
                theirs = Ground(ground.position, other)
                for path in theirs.paths:
                    for distance, ring in enumerate(theirs.rings(estate, path)[: len(reach)]):
                        reach[distance] |= ring & free
        return reach
