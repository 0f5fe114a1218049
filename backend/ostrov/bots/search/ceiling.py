"""Whether a seat could reach the target in this turn. A yes may be wrong, but a no never is."""

from collections.abc import Iterator

from ...engine.simulation import (
    AWARD_POINTS,
    CITY,
    CORNER_EDGE_MASK,
    DISCOVERIES,
    FREE_ROADS,
    ISLAND_POINTS,
    MIN_ARMY,
    MIN_LENGTH,
    SETTLEMENT,
    Game,
    SeaState,
    one_step_on,
    places_in,
)
from ..knowledge.hands import NOTHING, PRICE, Hand, minus, plus, slack, times
from ..modules import plays_in


def may_win(game: Game, seat: int, sure_draws: int) -> bool:
    """`sure_draws` are the cards in the deck, if they can only be points."""
    player = game.players[seat]
    hand, free = tuple(player.counts), game.awaited.count(seat) if game.step == "free_road" else 0
    owed = game.awaited.count(seat) if game.step not in ("roll", "act", "robber", "free_road") else 0
    ways = [(hand, owed, free, 0)]
    for card in _playable(game, seat):
        if card == "knight" and game.largest_army != seat:
            rival = MIN_ARMY - 1 if game.largest_army is None else game.players[game.largest_army].knights
            ways.append((hand, owed, free, AWARD_POINTS * (player.knights >= rival)))
        elif card == "road_building":
            ways.append((hand, owed, free + FREE_ROADS, 0))
        elif card == "discoveries":
            ways.append((hand, owed + DISCOVERIES, free, 0))
        elif card == "monopoly":
            for kind, stock in enumerate(game.stock):
                ways.append(
                    ((*hand[:kind], game.board.supply.bank - stock, *hand[kind + 1 :]), owed, free, 0)
                )
    reach = _Reach(game, seat, sure_draws)
    short = game.rules.target - player.points
    return any(reach.may_gain(short - army, cards, wild, paths) for cards, wild, paths, army in ways)


def _playable(game: Game, seat: int) -> Iterator[str]:
    player = game.players[seat]
    for card in () if game.card_played else set(player.cards):
        if game.rules.play_fresh_cards or player.cards.count(card) > player.fresh.count(card):
            yield card


class _Reach:
    def __init__(self, game: Game, seat: int, sure_draws: int) -> None:
        self._game, self._seat, self._player, self._draws = game, seat, game.players[seat], sure_draws
        self._paths = game.players[seat].paths
        self._can_sail = bool(self._paths & ~self._player.roads) and not game.get(SeaState).ship_moved
        self._free = game.chart.land_corners & ~game.crowded
        self._rings = [self._player.reach | self._player.buildings]

    def may_gain(self, points: int, hand: Hand, wild: int, free_paths: int) -> bool:
        """With these cards, `wild` more of any kind, and so many paths for nothing."""
        game, player = self._game, self._player
        from_modules = 0
        for play in plays_in(game):
            more, cards = play.ceiling(game, self._seat, sum(hand) + wild, free_paths + self._can_sail)
            from_modules, wild = from_modules + more, wild + cards
        for paid in range(min(30, (sum(hand) + wild) // 2) + 1):
            sites = self._sites(free_paths + paid + self._can_sail)
            rates = tuple(player.lots)
            for corner in places_in(sites):
                rates = tuple(map(min, rates, game.chart.corner_lots[corner]))
            # A ship takes wool where a road takes brick.
            lefts = [
                minus(minus(hand, times(PRICE["road"], paid - ships)), times(PRICE["ship"], ships))
                for ships in range(paid + 1 if game.chart.sea else 1)
            ]
            lefts = [left for left in lefts if slack(left, NOTHING, rates) + wild >= 0]
            if not lefts:
                break
            bills = self._bills(points - from_modules, sum(lefts[0]) + wild, sites, free_paths + paid)
            if any(slack(left, bill, rates) + wild >= 0 for bill in bills for left in lefts):
                return True
        return False

    def _bills(self, points: int, cards: int, sites: int, paths: int) -> Iterator[Hand]:
        """For each set of purchases that might bring so many points, once so many paths are laid."""
        game, player = self._game, self._player
        islets = sum(
            1 for islet in game.chart.small_islands if islet & sites and not islet & player.buildings
        )
        stock = SETTLEMENT.stock(game, self._seat)
        for settled in range(min(sites.bit_count(), cards // 4) + 1):
            road = AWARD_POINTS * self._may_take_road(paths, sites if settled else 0)
            short = points - settled - ISLAND_POINTS * min(settled, islets) - road
            most_cities = min(CITY.stock(game, self._seat), player.settlements.bit_count() + settled)
            for cities in range(max(0, settled - stock, short - self._draws), most_cities + 1):
                buildings = plus(times(PRICE["settlement"], settled), times(PRICE["city"], cities))
                yield plus(buildings, times(PRICE["card"], max(0, short - cities)))

    def _sites(self, paths: int) -> int:
        game = self._game
        while len(self._rings) <= paths:
            passable = self._rings[-1] & ~(game.buildings & ~self._player.buildings)
            self._rings.append(self._rings[-1] | one_step_on(game, passable))
        return self._rings[paths] & self._free

    def _may_take_road(self, paths: int, sites: int) -> bool:
        """A settlement may join the seat's roads to its ships, or cut a rival's."""
        game, needed = self._game, MIN_LENGTH
        if game.longest_road == self._seat or not (paths or sites or self._can_sail):
            return False
        for other, rival in enumerate(game.players):
            if other != self._seat and rival.road_length >= needed:
                theirs = rival.paths
                if not any((CORNER_EDGE_MASK[site] & theirs).bit_count() > 1 for site in places_in(sites)):
                    needed = rival.road_length + 1
        return self._paths.bit_count() + paths >= needed
