"""Vows: a step toward a vow is worth more when fewer are left. The engine counts the steps."""

from functools import lru_cache
from typing import Final

from ...engine import BuildCity, BuildSettlement, DeclareVow, KeepVow, Move, TradeBank
from ...engine.simulation import (
    CORNERS,
    VOW_POINTS,
    VOWS,
    Deeds,
    Game,
    VowName,
    deeds_of,
    places_in,
    pledge_of,
)
from ..knowledge.choice import HintReason
from ..knowledge.packing import packed
from ..knowledge.spread import Spread, Survey, survey_of
from .play import Play

# The share of a vow's worth that is left for each step that it lacks. Most steps are a building.
_A_BUILDING: Final = 0.6
_A_STEP: Final[dict[str, float]] = {
    "pedlar": 0.94,
    "wanderer": 0.8,
    "watchman": 0.66,
    "scholar": 0.62,
    "stargazer": 0.7,
    "steward": 0.68,
    "carter": 0.85,
    "roadmender": 0.85,
    "mayor": 0.68,
    "villager": 0.68,
}
_NOT_BY_BUILDING: Final = frozenset(("pedlar", "watchman", "scholar", "carter", "roadmender"))
# These can stop being true.
_FLEETING: Final = frozenset(("villager", "wanderer"))
# The share of what a site would do for the vow that counts for being so far from it.
_NEAR_A_SITE: Final = [0.4, 0.25, 0.15]
_NAMES: Final = list(VOWS)
_WIDTH: Final = 8 + len(_NAMES)
_DECLARE: Final = DeclareVow()
_FULFILLED: Final = packed([0.0, 1.0] + [0.0] * (_WIDTH - 2))
# What a rival's secret vow is taken to promise.
_UNKNOWN: Final = packed([0.7, 0.0, 1.0, 0.4, 0.0, 0.0, 0.35, 0.0] + [0.0] * len(_NAMES))


class Vows(Play):
    def __init__(self) -> None:
        super().__init__("vows", _WIDTH)

    def inputs(self, game: Game, seat: int, spread: Spread, gap: float, knows_secrets: bool) -> bytes:
        pledge, player = pledge_of(game, seat), game.players[seat]
        vow = pledge.kept
        if pledge.declared:
            return _FULFILLED
        if vow is None or not knows_secrets:
            return _UNKNOWN
        steps = float(_lacking(game, seat, vow, 0))
        if not steps:
            return _FULFILLED
        if vow == "watchman":
            steps = max(0.1, steps - 0.9 * player.cards.count("knight"))
        elif vow == "scholar":
            steps = max(0.1, steps - 0.9 * len({*player.cards} - {*player.played, "victory_point"}))
        elif vow == "wanderer":
            # A line that leads nowhere yet still lacks only its last building.
            steps = min(steps, max(0, VOWS[vow].needed - player.road_length) + 1.5)
        site = 0.0
        if vow not in _NOT_BY_BUILDING:
            now, rings = _promise(vow, steps), spread.reaches[seat].by_any
            for distance, share in enumerate(_NEAR_A_SITE):
                for corner in places_in(rings[distance] & spread.free):
                    site = max(
                        site, share * (_promise(vow, float(_lacking(game, seat, vow, 1 << corner))) - now)
                    )
        return _inputs(vow, steps, site, min(1.0, gap / 5))

    def secret_points(self, game: Game, seat: int) -> int:
        vow = _pending(game, seat)
        return VOW_POINTS if vow is not None and not _lacking(game, seat, vow, 0) else 0

    def claim(self, game: Game, seat: int, is_secretive: bool) -> Move | None:
        """Visible points attract the robber, so a secretive seat waits until they win, or could be lost."""
        if game.turn.only_building or not self.secret_points(game, seat):
            return None
        wins = game.players[seat].points + VOW_POINTS >= game.rules.target
        can_wait = not wins and game.last_turn is None and _pending(game, seat) not in _FLEETING
        return None if is_secretive and can_wait else _DECLARE

    def ceiling(self, game: Game, seat: int, cards: int, free_paths: int) -> tuple[int, int]:
        """No step takes less than a card, but for a card played, free paths, and a line that is closed."""
        vow = _pending(game, seat)
        if vow is None:
            return 0, 0
        lacks = _lacking(game, seat, vow, 0)
        steps = {
            "pedlar": 0,
            "watchman": 1,
            "scholar": 1,
            "carter": cards,
            "roadmender": cards // 2 + free_paths,
            "wanderer": lacks if cards // 2 + free_paths else 0,
        }
        # One building can be three steps.
        return (VOW_POINTS if lacks <= steps.get(vow, cards // 4 * 3) else 0), 0

    def counts_bank_trades(self, game: Game, seat: int) -> bool:
        return _pending(game, seat) == "carter" and _lacking(game, seat, "carter", 0) > 0

    def trade_gain(self, game: Game, seat: int, partner: int) -> float:
        if _pending(game, seat) != "pedlar":
            return 0.0
        trades, steps = pledge_of(game, seat).trades, _lacking(game, seat, "pedlar", 0)
        is_a_step = steps > 0 and (not trades[partner] or steps >= trades.count(0))
        return _promise("pedlar", steps - 1.0) - _promise("pedlar", float(steps)) if is_a_step else 0.0

    def building_gain(self, game: Game, seat: int, corner: int, gap: float) -> float:
        vow = _pending(game, seat)
        if vow is None or vow in _NOT_BY_BUILDING:
            return 0.0
        before, after = _lacking(game, seat, vow, 0), _lacking(game, seat, vow, 1 << corner)
        return _promise(vow, float(after)) - _promise(vow, float(before))

    def reason(self, game: Game, seat: int, move: Move) -> HintReason | None:
        if isinstance(move, KeepVow):
            return "likeliest_vow"
        if isinstance(move, BuildSettlement | BuildCity):
            return "toward_vow" if self.building_gain(game, seat, CORNERS[move.at], 1.0) > 0 else None
        return "toward_vow" if isinstance(move, TradeBank) and self.counts_bank_trades(game, seat) else None


def _pending(game: Game, seat: int) -> VowName | None:
    pledge = pledge_of(game, seat)
    return None if pledge.declared else pledge.kept


def _promise(vow: str, steps: float) -> float:
    return float(VOW_POINTS * _A_STEP.get(vow, _A_BUILDING) ** steps)


def _lacking(game: Game, seat: int, vow: VowName, built: int) -> int:
    """The steps that the vow would lack with a settlement, or a city in its place, on the corners `built`."""
    if vow in _NOT_BY_BUILDING:
        return max(0, VOWS[vow].needed - VOWS[vow].count(deeds_of(game, seat)))
    player, is_a_line = game.players[seat], vow == "wanderer"
    return _lacking_by_pieces(
        survey_of(game.chart),
        vow,
        player.buildings | built,
        player.cities | player.buildings & built,
        player.roads if is_a_line else 0,
        player.paths if is_a_line else 0,
        game.buildings & ~player.buildings,
    )


@lru_cache(maxsize=4096)
def _lacking_by_pieces(
    survey: Survey, vow: VowName, buildings: int, cities: int, roads: int, paths: int, foreign: int
) -> int:
    deeds = Deeds(survey.chart, buildings, cities, roads, paths, foreign, (), (), 0)
    return max(0, VOWS[vow].needed - VOWS[vow].count(deeds))


@lru_cache(maxsize=2048)
def _inputs(vow: str, steps: float, site: float, time_left: float) -> bytes:
    promise = _promise(vow, steps)
    return packed(
        [
            *[promise + site, 0.0, 1.0, steps / 8, steps <= 1, site, promise * time_left / 2, steps <= 2],
            *[promise if name == vow else 0.0 for name in _NAMES],
        ]
    )
