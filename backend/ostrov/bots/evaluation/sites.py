"""The inputs about a seat's free sites, and its room to grow."""

from functools import lru_cache
from typing import Final

from ...engine.simulation import CORNER_VICINITY_MASK, EDGE_CORNER_MASK, Game, places_in
from ..knowledge.hands import KINDS
from ..knowledge.packing import packed
from ..knowledge.spread import FARTHEST, Spread, Survey
from .economy import NO_SITE, site_bill

# The share of a site's worth that is left at each distance, in eighths.
_NEARNESS: Final = [8, 5, 3, 2]
# An islet's points, as pips.
_ISLET: Final = 8


def site_inputs(game: Game, spread: Spread, seat: int) -> tuple[bytes, int]:
    """With the number of the bill for the most promising site."""
    known = spread.sites[seat]
    if known is None:
        known = _look_around(game, spread, seat)
        spread.sites[seat] = known
    return known


def _look_around(game: Game, spread: Spread, seat: int) -> tuple[bytes, int]:
    player, own, free = game.players[seat], spread.reaches[seat], spread.free
    lacking = 0
    for kind in range(5):
        if not player.income[kind]:
            lacking |= 1 << kind
    islets = 0
    for islet in game.chart.small_islands:
        if not islet & player.buildings:
            islets |= islet
    rings: list[int] = []
    threats: list[int] = []
    contested = seen = 0
    for distance in range(FARTHEST + 1):
        ring = own.by_any[distance] & free & ~seen
        seen |= ring
        rings.append(ring)
        if distance < FARTHEST:
            for other, reach in enumerate(spread.reaches):
                if other != seat:
                    contested |= reach.by_any[distance] & free
            threats.append(contested)
    sites, corner, distance = _sites(spread.survey, tuple(rings), tuple(threats), lacking, islets)
    bill = NO_SITE if corner < 0 else site_bill(distance, not own.by_road[distance] >> corner & 1)
    loose_ends = 0
    for end in places_in(_ends(player.paths) & ~(game.buildings & ~player.buildings)):
        if game.ways[end]:
            loose_ends += 1
    return sites + _ROOM[min(loose_ends, 4)][min(own.by_road[1].bit_count(), 6)], bill


_ROOM: Final = [[packed([ends / 4, steps / 6]) for steps in range(7)] for ends in range(5)]


@lru_cache(maxsize=1024)
def _ends(paths: int) -> int:
    """The corners at which just one of these paths ends."""
    once = twice = 0
    for edge in places_in(paths):
        twice |= once & EDGE_CORNER_MASK[edge]
        once |= EDGE_CORNER_MASK[edge]
    return once & ~twice


@lru_cache(maxsize=128)
def _worths(survey: Survey, lacking: int) -> list[int]:
    """Of each corner in half pips, to a seat that has none of the resources in this mask."""
    return [
        2 * survey.pips[corner]
        + 3 * (survey.harbours >> corner & 1)
        + sum([income[kind] for kind in KINDS if lacking >> kind & 1])
        for corner, income in enumerate(survey.chart.corner_income)
    ]


@lru_cache(maxsize=2048)
def _sites(
    survey: Survey, rings: tuple[int, ...], threats: tuple[int, ...], lacking: int, islets: int
) -> tuple[bytes, int, int]:
    """`threats` are the sites that a rival reaches as soon. With the best site, if any, and its distance."""
    worths: list[int] = _worths(survey, lacking)
    best, safe, islet = [0, 0, 0, 0], [0, 0, 0], 0
    ranked: list[tuple[int, int, int]] = []
    for distance, ring in enumerate(rings):
        if ring & islets:
            islet = max(islet, _NEARNESS[distance])
        for corner in places_in(ring):
            worth = worths[corner] + 2 * _ISLET * (islets >> corner & 1)
            best[distance] = max(best[distance], worth)
            if distance < FARTHEST and not threats[distance] & CORNER_VICINITY_MASK[corner]:
                safe[distance] = max(safe[distance], worth)
            ranked.append((worth * _NEARNESS[distance], corner, distance))
    ranked.sort(reverse=True)
    # The best three that leave room for each other.
    tops: list[float] = []
    crowded = 0
    for promise, corner, _ in ranked:
        if len(tops) < 3 and not crowded >> corner & 1:
            tops.append(promise / 160)
            crowded |= CORNER_VICINITY_MASK[corner]
    inputs = [worth / 20 for worth in best]
    inputs += [min(ring.bit_count(), 3) / 3 for ring in rings[:FARTHEST]]
    inputs += [worth / 20 for worth in safe]
    inputs += tops + [0.0] * (3 - len(tops)) + [islet / 8]
    return (packed(inputs), ranked[0][1], ranked[0][2]) if ranked else (packed(inputs), -1, 0)
