"""The Flood: a dyke is worth the cards that it will save, and its part in the race for Keeper."""

from functools import lru_cache
from typing import Final

from ...engine import BuildDyke, Move
from ...engine.simulation import (
    DYKE,
    HEXES_OF_CORNER,
    KEEPER_DYKES,
    KEEPER_POINTS,
    FloodState,
    Game,
    dyke_of,
    flood_mark,
    places_in,
    water,
)
from ..knowledge.choice import HintReason
from ..knowledge.hands import Hand, lacking
from ..knowledge.packing import clipped, packed
from ..knowledge.spread import Spread, Survey, survey_of
from .play import Play

# The floods that come while the leader gains one point, and what a card is worth.
_FLOODS_A_POINT: Final = 0.35
_CARD: Final = 0.16
# The share of the title that a seat can count on while a rival may still outbuild it, and one dyke short.
_TITLE_AT_RISK: Final = 0.7
_TITLE_NEAR: Final = 0.3


class Floods(Play):
    def __init__(self) -> None:
        super().__init__("floods", 18)

    def inputs(self, game: Game, seat: int, spread: Spread, gap: float, knows_secrets: bool) -> bytes:
        state, player = game.get(FloodState), game.players[seat]
        stake = _stake(spread.survey, state.lowland, player.buildings, player.cities, state.dykes[seat])
        rivals = max([dykes.bit_count() for other, dykes in enumerate(state.dykes) if other != seat])
        river = state.gauge / flood_mark(game), water(game), len(game.players)
        return _inputs(stake, _needed(state, seat), rivals, river, gap)

    def ceiling(self, game: Game, seat: int, cards: int, free_paths: int) -> tuple[int, int]:
        state = game.get(FloodState)
        within_reach = min(DYKE.supply, state.dykes[seat].bit_count() + cards // sum(dyke_of(game).price))
        return (KEEPER_POINTS if state.keeper != seat and within_reach >= _needed(state, seat) else 0), 0

    def building_gain(self, game: Game, seat: int, corner: int, gap: float) -> float:
        state = game.get(FloodState)
        pips = _low_pips(survey_of(game.chart), state.lowland, corner)
        if not pips or state.dykes[seat] >> corner & 1:
            return 0.0
        lost = pips * len(game.players) / 36 if game.players[seat].buildings >> corner & 1 else 1.0
        return -_CARD * lost * _floods_to_come(state.gauge / flood_mark(game), water(game), gap)

    def easy_move(self, game: Game, seat: int, spare: Hand) -> Move | None:
        dyke = dyke_of(game)
        dykes = [] if lacking(spare, tuple(dyke.price)) else dyke.legal(game, seat)
        return BuildDyke(dykes[0].at) if dykes else None

    def reason(self, game: Game, seat: int, move: Move) -> HintReason | None:
        return "keep_dry" if isinstance(move, BuildDyke) else None


def _needed(state: FloodState, seat: int) -> int:
    """The dykes with which the seat is Keeper."""
    if state.keeper is None:
        return KEEPER_DYKES
    return state.dykes[state.keeper].bit_count() + int(state.keeper != seat)


def _floods_to_come(risen: float, now: str, gap: float) -> float:
    """The river has `risen` by this share of the way to its mark."""
    is_near = now == "flood" or (now == "dry" and risen >= 0.5)
    return _FLOODS_A_POINT * (gap - 1) + (0.5 if is_near else 0.0)


def _low_pips(survey: Survey, lowland: int, corner: int) -> int:
    return sum([survey.chart.pips[tile] for tile in HEXES_OF_CORNER[corner] if lowland >> tile & 1])


@lru_cache(maxsize=1024)
def _stake(survey: Survey, lowland: int, buildings: int, cities: int, dykes: int) -> tuple[int, ...]:
    """The dykes, the buildings beside lowland that have none, the pips that a flood takes, and the silt's."""
    exposed = drowned = silt = 0
    for corner in places_in(buildings):
        pips = _low_pips(survey, lowland, corner)
        silt += pips
        if pips and not dykes >> corner & 1:
            exposed += 1
            drowned += pips * (1 + (cities >> corner & 1))
    return dykes.bit_count(), exposed, drowned, silt


@lru_cache(maxsize=4096)
def _inputs(
    stake: tuple[int, ...], needed: int, rivals: int, river: tuple[float, str, int], gap: float
) -> bytes:
    dykes, exposed, drowned, silt = stake
    risen, now, seats = river
    floods, rise = _floods_to_come(risen, now, gap), risen if now == "dry" else 0.0
    title = 0.0
    if needed <= dykes < DYKE.supply:
        title = _TITLE_AT_RISK - 1
    elif dykes < needed <= min(DYKE.supply, dykes + exposed):
        title = _TITLE_NEAR ** (needed - dykes)
    return packed(
        [
            _CARD * floods * ((silt - drowned) * seats / 36 - exposed) + KEEPER_POINTS * title,
            *[1.0, title, dykes / 3, clipped(dykes - rivals, 2), needed <= dykes, dykes == DYKE.supply],
            *[exposed / 3, drowned / 20, silt / 20],
            *[floods * exposed / 6, floods * drowned / 40, floods * silt / 40],
            *[rise, rise * exposed / 3, rise * drowned / 20],
            drowned / 20 if now == "flood" else 0.0,
            silt / 20 if now != "dry" else 0.0,
        ]
    )
