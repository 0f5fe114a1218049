"""How far each seat is from each corner. Sets of corners are masks."""

from typing import Final

from ...engine.simulation import (
    ENDS_OF_EDGE,
    ROAD,
    SHIP,
    Chart,
    Game,
    ends_of,
    places_in,
)

# For each corner, those that a piece of one kind could lead to.
Ways = list[int]

FARTHEST: Final = 3
# The charts that are remembered, and the spreads for each.
_MOST_SURVEYS: Final = 4
_MOST_SPREADS: Final = 400


def toggled(ways: Ways, edges: int) -> Ways:
    """With each of these edges closed if it was open, and opened if it was closed."""
    ways = ways.copy()
    for edge in places_in(edges):
        start, end = ENDS_OF_EDGE[edge]
        ways[start] ^= 1 << end
        ways[end] ^= 1 << start
    return ways


def rings_from(game: Game, start: int, ways: Ways, foreign: int, depth: int) -> list[int]:
    """The corners at each distance from `start`, by free edges and never through `foreign`."""
    rings, seen = [start], start | foreign
    for _ in range(depth):
        ring = 0
        for corner in places_in(rings[-1]):
            ring |= ways[corner] & game.ways[corner]
        rings.append(ring & ~seen)
        seen |= ring
    return rings


class Survey:
    """What is worked out about one board, and kept while it is being thought about."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.pips = [sum(income) for income in chart.corner_income]
        self.harbours = 0
        for corners, _ in chart.harbours:
            self.harbours |= corners
        # For roads and, at sea, for ships.
        kinds = [chart.road_edges, chart.ship_edges] if chart.sea else [chart.road_edges]
        self.ways = [toggled([0] * len(self.pips), edges) for edges in kinds]
        self.spreads: dict[tuple[int, ...], Spread] = {}
        self.latest: Spread | None = None


class Reach:
    """The corners that one seat gets to with no more pieces, with one, and so on."""

    def __init__(self, game: Game, seat: int, ways: list[Ways]) -> None:
        player = game.players[seat]
        foreign = game.buildings & ~player.buildings
        self.paths, self.roads, self.buildings = player.paths, player.roads, player.buildings
        ends = player.reach if player.paths == player.roads else ends_of(player.roads)
        self.by_road = _rings(
            game, player.buildings | ends & ~foreign, ways[0], foreign, ROAD.stock(game, seat)
        )
        self.by_any = self.by_road
        if len(ways) > 1:
            start = player.buildings | ends_of(player.paths ^ player.roads) & ~foreign
            by_ship = _rings(game, start, ways[1], foreign, SHIP.stock(game, seat))
            self.by_any = [ring | by_ship[distance] for distance, ring in enumerate(self.by_road)]
        self.corners = 0
        for ring in self.by_any:
            self.corners |= ring


def _rings(game: Game, start: int, ways: Ways, foreign: int, stock: int) -> list[int]:
    rings = rings_from(game, start, ways, foreign, min(FARTHEST, stock))
    return rings + [0] * (FARTHEST - stock) if stock < FARTHEST else rings


class Spread:
    """Everyone's reach. It is updated from the spread `before`, which mostly differs by one piece."""

    def __init__(self, game: Game, survey: Survey, before: "Spread | None") -> None:
        self.survey = survey
        self.paths: int = game.paths
        self.buildings: int = game.buildings
        self.free = game.chart.land_corners & ~game.crowded
        self.reaches: list[Reach] = []
        # Where the evaluation keeps what it has made of each seat's free sites.
        self.sites: list[tuple[bytes, int] | None] = [None] * len(game.players)
        if before is None or len(before.reaches) != len(game.players):
            self.reaches = [Reach(game, seat, survey.ways) for seat in range(len(game.players))]
            return
        touched = ends_of(game.paths ^ before.paths) | game.buildings & ~before.buildings
        # A building that has gone opens corners that nobody had reached.
        is_stale = bool(before.buildings & ~game.buildings)
        for seat, old in enumerate(before.reaches):
            player = game.players[seat]
            is_same = (player.paths, player.roads, player.buildings) == (old.paths, old.roads, old.buildings)
            stands = is_same and not is_stale and not old.corners & touched
            self.reaches.append(old if stands else Reach(game, seat, survey.ways))


_surveys: Final[list[Survey]] = []


def survey_of(chart: Chart) -> Survey:
    for known in _surveys:
        if known.chart is chart:
            return known
    survey = Survey(chart)
    _surveys[:] = [survey, *_surveys[: _MOST_SURVEYS - 1]]
    return survey


def forget_surveys() -> None:
    """With all that was worked out about their boards."""
    _surveys.clear()


def spread_of(game: Game) -> Spread:
    survey = survey_of(game.chart)
    pieces = [game.paths]
    for player in game.players:
        pieces += [player.paths, player.roads, player.buildings]
    key = tuple(pieces)
    spread = survey.spreads.get(key)
    if spread is None:
        if len(survey.spreads) >= _MOST_SPREADS:
            survey.spreads.clear()
        spread = survey.spreads[key] = survey.latest = Spread(game, survey, survey.latest)
    return spread
