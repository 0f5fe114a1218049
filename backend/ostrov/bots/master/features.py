"""What the network is told of one seat. The trainer's features.h has the same inputs, in the same order."""

from functools import cached_property, lru_cache
from typing import Final

from ...engine import Game
from ...engine.geometry import (
    CORNER_EDGE_MASK,
    CORNER_VICINITY_MASK,
    HEX_CORNER_MASK,
    ends_of,
    places_in,
)
from ...engine.rules.development import MIN_ARMY
from ...engine.rules.longest_road import MIN_LENGTH
from ...engine.rules.robber import SHIELD_POINTS
from ..land import GOLD, Land, earnings, land_of
from ..manners import LAST_STRETCH, POINTS_A_HIDDEN_CARD
from ..position import Estate, Ground, Position, crowded_by
from ..purse import KINDS, PRICE, Hand, plus, times

# A seat's development cards, counted in the order of `DEVELOPMENT_CARDS`.
Held = tuple[int, ...]

# The bill of a goal that is out of reach.
_NEVER: Final[Hand] = (20,) * len(KINDS)
NEARNESS: Final = (1.0, 0.625, 0.375, 0.25)


class PublicGame:
    """A game as everyone sees it between two turns, when the seat `next_up` is about to roll.

    It reads no hand, card or deck of the game: `unplayed` and `deck` are the counts that all can see.
    """

    def __init__(self, game: Game, unplayed: tuple[int, ...], deck: int, next_up: int, trades: bool) -> None:
        self.game, self.unplayed, self.deck, self.next_up, self.trades = game, unplayed, deck, next_up, trades
        self.land, self.target = land_of(game.board), game.rules.target
        if game.last_turn is not None:
            # The network knows no last round, so it is shown a target that is about as near.
            self.target = min(self.target, 2 + max(player.visible_points for player in game.players))
        self.estates = tuple(
            Estate(
                each.roads,
                each.paths & ~each.roads if game.chart.sea else 0,
                each.buildings,
                each.cities,
            )
            for each in game.players
        )
        self._economies = [_economy(self.land, each.buildings, each.cities) for each in self.estates]
        self._gaps = [
            self.target - player.visible_points - POINTS_A_HIDDEN_CARD * count
            for player, count in zip(game.players, unplayed, strict=True)
        ]

    @cached_property
    def _spread(self) -> Position:
        """Without the cities, which make no difference to where anyone can go."""
        return Position(self.land, tuple(Estate(*each[:3], 0) for each in self.estates), 0)

    def public_inputs(self, seat: int) -> list[float]:
        game, player = self.game, self.game.players[seat]
        is_shielded = game.rules.robber != "open" and player.visible_points <= SHIELD_POINTS
        crop, pips = self.land.crops.get(game.robber, (GOLD, 0))
        ring = 0 if is_shielded else HEX_CORNER_MASK[game.robber]
        lost = pips * ((player.buildings & ring).bit_count() + (player.cities & ring).bit_count())
        blocked = [lost / 20 if crop == GOLD else lost * (crop == kind) / 5 for kind in KINDS]
        others = [other for other in range(len(game.players)) if other != seat]
        sites = _sites(self._spread, seat)[0]
        return [
            *self._economies[seat][0],
            *blocked,
            *sites,
            *self._races(seat, others),
            *self._table(seat, others, is_shielded),
        ]

    def _races(self, seat: int, others: list[int]) -> list[float]:
        players, estate = self.game.players, self.estates[seat]
        own, length = players[seat].road_length, max([players[other].road_length for other in others])
        has_road, lacks = self.game.longest_road == seat, max(MIN_LENGTH, length + 1) - own
        knights = [player.knights for player in players]
        return [
            own / 10,
            has_road,
            _clipped(own - length, 5),
            *[not has_road and lacks <= more for more in (1, 2, 3)],
            *[has_road and own - length <= lead for lead in (0, 1)],
            estate.stock("road") / 15,
            ((estate.roads | estate.ships).bit_count() - own) / 5,
            length / 10,
            knights[seat] / 4,
            self.game.largest_army == seat,
            _clipped(knights[seat] - max([knights[other] for other in others]), 3),
            max([knights[other] + self.unplayed[other] / 2 for other in others]) / 4,
            self.deck / 25,
            not self.deck,
            self.unplayed[seat] / 3,
        ]

    def _table(self, seat: int, others: list[int], is_shielded: bool) -> list[float]:
        game, seats = self.game, len(others) + 1
        points, gap = game.players[seat].visible_points, min([self._gaps[other] for other in others])
        wait = (game.order.index(seat) - game.order.index(self.next_up)) % seats
        flows = zip(*[self._economies[other][1] for other in others], strict=True)
        return [
            (self.target - points) / 10,
            _clipped(points - max([game.players[other].visible_points for other in others]), 5),
            gap / 10,
            gap <= LAST_STRETCH,
            is_shielded,
            self._gaps[seat] <= LAST_STRETCH,
            wait / 4,
            wait == 0,
            wait == seats - 1,
            seats / 4,
            self.trades,
            self.target / 10,
            game.rules.robber == "open",
            *[sum(flow) / len(others) / 10 for flow in flows],
            bool(game.chart.sea),
        ]

    def card_inputs(self, seat: int, held: Held) -> list[float]:
        players, (knights, points, *progress) = self.game.players, held
        lacks = max(0, self.target - players[seat].visible_points - points)
        to_beat = max(MIN_ARMY - 1, *[each.knights for other, each in enumerate(players) if other != seat])
        lead = players[seat].knights - to_beat
        return [
            lacks / 10,
            *[lacks <= most for most in (1, 2, 3, 4, 5)],
            2 / max(1, lacks),
            knights > 0,
            knights / 2,
            _clipped(lead + knights, 3),
            self.game.largest_army != seat and knights > 0 and lead >= 0,
            *progress,
            points / 2,
        ]

    def needs(self, seat: int) -> list[float]:
        """What a hand is judged against: four bills, the bank's rates, and how slowly each resource comes."""
        estate, (_, flows, rates) = self.estates[seat], self._economies[seat]
        return [
            *(PRICE["city"] if estate.upgradable else _NEVER),
            *(_sites(self._spread, seat)[1] if estate.can_settle else _NEVER),
            *(PRICE["card"] if self.deck else _NEVER),
            *PRICE["road"],
            *rates,
            *[4 / (flow + 1) for flow in flows],
        ]


def _clipped(value: int, most: int) -> float:
    return max(-most, min(most, value)) / most


@lru_cache(maxsize=4096)
def _economy(land: Land, buildings: int, cities: int) -> tuple[list[float], list[float], Hand]:
    """The inputs that follow from a seat's buildings, its pips of each resource, and its rates."""
    (income, rates), estate = earnings(land, buildings, cities), Estate(0, 0, buildings, cities)
    flows = lumber, wool, grain, brick, ore = [pips + income[GOLD] / 4 for pips in income[:GOLD]]
    paying = {
        tile: pips * ((buildings & ring).bit_count() + (cities & ring).bit_count())
        for tile, (_, pips) in land.crops.items()
        if buildings & (ring := HEX_CORNER_MASK[tile])
    }
    inputs = [
        *[flow / 10 for flow in flows],
        *[min(flow, 3) / 3 for flow in flows],
        sum(income) / 20,
        income[GOLD] / 5,
        *[(4 - rate) / 2 for rate in rates],
        sum([flow / rate for flow, rate in zip(flows, rates, strict=True)]) / 5,
        sum([not paying.keys().isdisjoint(tiles) for tiles in land.chart.hexes_by_token.values()]) / 8,
        min(grain / 2, ore / 3) / 3,
        min(lumber, brick) / 5,
        min(wool, grain, ore) / 5,
        min(lumber, brick, wool, grain) / 4,
        estate.settlements.bit_count() / 4,
        cities.bit_count() / 3,
        estate.can_settle,
        max([sum(land.yields[corner]) for corner in places_in(estate.upgradable)], default=0) / 10,
        buildings.bit_count() == 0,
        buildings.bit_count() == 1,
        max(paying.values(), default=0) / 10,
    ]
    return inputs, flows, rates


@lru_cache(maxsize=1024)
def _worths(land: Land, lacking: tuple[int, ...]) -> dict[int, float]:
    """Of each corner, to a seat that has none of these resources."""
    return {
        corner: sum(pips) + 1.5 * (corner in land.harbours) + sum([pips[kind] for kind in lacking]) / 2
        for corner, pips in land.yields.items()
    }


@lru_cache(maxsize=256)
def _reach(position: Position) -> list[list[tuple[int, int]]]:
    """By seat and distance: the corners reached by road, and those reached by road or by ship."""
    reach = []
    for seat, estate in enumerate(position.estates):
        ground = Ground(position, seat)
        rings = [(*ground.rings(estate, path), 0, 0, 0)[: len(NEARNESS)] for path in ground.paths]
        reach.append([(roads, roads | last) for roads, last in zip(rings[0], rings[-1], strict=True)])
    return reach


@lru_cache(maxsize=1024)
def _sites(position: Position, seat: int) -> tuple[list[float], Hand]:
    """The inputs about free sites and room to grow, and the bill for the most promising site."""
    ground, reach = Ground(position, seat), _reach(position)
    own, income = ground.own, earnings(ground.land, ground.own.buildings, 0)[0]
    worths = _worths(ground.land, tuple([kind for kind in KINDS if not income[kind]]))
    free, islets = ground.land.chart.land_corners, ground.unsettled_islands(own.buildings)
    taken = 0
    for estate in position.estates:
        free &= ~crowded_by(estate.buildings)
        taken |= estate.roads | estate.ships
    best, safe, counts, ranked = [0.0] * 4, [0.0] * 4, [], []
    contested = seen = 0
    islet = 0.0
    for distance, nearness in enumerate(NEARNESS):
        for other, rings in enumerate(reach):
            contested |= rings[distance][1] & free if other != seat else 0
        ring = reach[seat][distance][1] & free & ~seen
        seen |= ring
        counts.append(min(ring.bit_count(), 3) / 3)
        islet = max(islet, nearness * bool(ring & islets))
        for corner in places_in(ring):
            worth = worths[corner] + 8 * (islets >> corner & 1)
            best[distance] = max(best[distance], worth / 10)
            if not contested & CORNER_VICINITY_MASK[corner]:
                safe[distance] = max(safe[distance], worth / 10)
            ranked.append((worth * nearness, corner, distance))
    tops, bill, crowded = [], _NEVER, 0
    for promise, corner, distance in sorted(ranked, reverse=True):
        if not crowded >> corner & 1:
            if not crowded:
                price = PRICE["road" if reach[seat][distance][0] >> corner & 1 else "ship"]
                bill = plus(PRICE["settlement"], times(price, distance))
            tops.append(promise / 10)
            crowded |= CORNER_VICINITY_MASK[corner]
    paths, edges = own.roads | own.ships, ground.land.chart.road_edges | ground.land.chart.ship_edges
    loose_ends = sum(
        [
            (CORNER_EDGE_MASK[corner] & paths).bit_count() == 1
            and bool(CORNER_EDGE_MASK[corner] & edges & ~taken)
            for corner in places_in(ends_of(paths) & ~ground.foreign)
        ]
    )
    room = min(loose_ends, 4) / 4, min(reach[seat][1][0].bit_count(), 6) / 6
    return [*best, *counts[:3], *safe[:3], *[*tops, 0, 0, 0][:3], islet, *room], bill
