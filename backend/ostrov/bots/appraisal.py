"""What a seat's position is worth, in points: those it has, and those that it is on its way to."""

from functools import cached_property, lru_cache
from operator import sub
from typing import Final, NamedTuple

from ..engine import DevelopmentCard
from ..engine.geometry import places_in
from ..engine.rules.awards import AWARD_POINTS
from .economy import Economy, economy_of
from .holdings import Goal, Holdings
from .land import earnings
from .position import Estate, Ground, Site
from .prospects import Prospector
from .purse import PRICE, Hand, minus, plus, times
from .pursuit import Extra
from .races import Chain, Races, chain_to_length, threats
from .situation import Situation
from .weights import Weights

WIN: Final = 100.0
# Values are rounded, so that equal choices tie on every machine, whatever its last digits.
DIGITS: Final = 9
# The points that a leader lacks when a game to ten begins.
_OPENING_GAP: Final = 8
# In a seat's last turn, all that is not points only breaks ties.
_AFTERTHOUGHT: Final = 0.01


class Outlook(NamedTuple):
    """What holdings are worth, whatever the hand. `goals` and `sites` have the best first."""

    value: float
    economy: Economy
    goals: list[Goal]
    sites: list[Site]
    city: int | None


class Appraiser:
    def __init__(self, situation: Situation, weights: Weights) -> None:
        self.situation, self.weights = situation, weights
        self.ground = Ground(situation.position, situation.seat)
        self.economies = [self._economy(estate) for estate in situation.position.estates]
        self.economy, own = self.economies[situation.seat], situation.runners[situation.seat]
        self.now = Holdings(self.ground.own, own.road_length)

        lead = max(
            own.points + situation.held_points, *(runner.likely_points for runner in situation.runners), 2
        )
        self.gap = max(1.0, situation.target - lead)
        if situation.turns_to_come is not None:
            self.gap = min(self.gap, 1.0 + situation.turns_to_come)
        self.is_last_turn = situation.turns_to_come == 0
        self.pursuits = [(each, zeal) for each in situation.pursuits if (zeal := getattr(weights, each.name))]
        self._pip: float = weights.pip * (self.gap / _OPENING_GAP) ** weights.fading
        self.races = Races(situation, self.economies, weights, self.gap)
        self._prospector = Prospector(self.ground, self.economy, self._pip, weights, self.building_gain)
        self._card_points = situation.held_points + AWARD_POINTS * self.races.holds_army
        self._knights = own.knights + situation.held_knights
        self._outlooks: dict[Holdings, Outlook] = {}
        self._values: dict[tuple[Holdings, Hand], float] = {}

    @cached_property
    def threats(self) -> list[float]:
        return threats(self.situation, self.economies, self.weights)

    @cached_property
    def award_chain(self) -> Chain | None:
        """The way to the Longest Road, if it is near."""
        return None if self.races.holds_road else chain_to_length(self.ground, self.races.road_needed)

    def value(self, holdings: Holdings, hand: Hand) -> float:
        value = self._values.get((holdings, hand))
        if value is None:
            outlook = self.outlook(holdings)
            value = outlook.value + self._hand_value(outlook, hand)
            value = self._values[holdings, hand] = round(value, DIGITS)
        return value

    def _hand_value(self, outlook: Outlook, hand: Hand) -> float:
        weights, cards = self.weights, sum(hand)
        value = weights.card * cards
        if self.is_last_turn:
            return _AFTERTHOUGHT * value
        over = cards - self.situation.hand_limit
        if over >= -1:
            # A hand at the limit is likely to pass it before the next turn.
            value -= weights.overflow * cards * (0.5 if over > 0 else 0.2 if over == 0 else 0.1)
        first, goal = _most_promising(outlook, hand, None)
        value += weights.first_goal * first
        if goal and weights.second_goal:
            value += weights.second_goal * _most_promising(outlook, minus(hand, goal.bill), goal)[0]
        return value

    def points(self, holdings: Holdings) -> int:
        estate = holdings.estate
        built = estate.buildings.bit_count() + estate.cities.bit_count()
        awarded = self.races.road_points(holdings.length) + self.ground.island_points(estate.buildings)
        for pursuit in self.situation.pursuits:
            awarded += pursuit.points(holdings)
        return built + awarded + self._card_points

    def hopes(self, holdings: Holdings) -> float:
        """What the modules promise beyond their certain points. The level's weights scale both."""
        return sum(
            [
                zeal * each.hopes(holdings, self.gap) + (zeal - 1) * each.points(holdings)
                for each, zeal in self.pursuits
            ]
        )

    def building_gain(self, estate: Estate, corner: int) -> float:
        """What the modules add to a settlement on this corner, or to a city."""
        return sum([zeal * each.building_gain(estate, corner, self.gap) for each, zeal in self.pursuits])

    def trade_gain(self, partner: int | None) -> float:
        return sum([zeal * pursuit.trade_gain(partner) for pursuit, zeal in self.pursuits])

    def card_gain(self, card: DevelopmentCard) -> float:
        return sum([zeal * pursuit.card_gain(card) for pursuit, zeal in self.pursuits])

    def extras(self, holdings: Holdings) -> list[Extra]:
        return [extra for pursuit, _ in self.pursuits for extra in pursuit.extras(holdings)]

    def outlook(self, holdings: Holdings) -> Outlook:
        return self._outlooks.get(holdings) or self._outlooks.setdefault(holdings, self._look_out(holdings))

    def _look_out(self, holdings: Holdings) -> Outlook:
        estate, length, drawn, _ = holdings
        economy, points = self._economy(estate), self.points(holdings)
        short = self.situation.target - points
        if short <= 0:
            return Outlook(WIN, economy, [], [], None)
        road = self.races.road_value(length, estate.stock("road"), economy)
        cards = self._cards_value(drawn, short, economy)
        value = points - self.races.road_points(length) + self._pip * economy.worth + road + cards
        value += (hopes := self.hopes(holdings))

        goals = []
        prospects = self._prospector.best(estate)
        share = self.weights.site * (1 if estate.can_settle else 0.5)
        for prospect in prospects:
            value += share * prospect.promise
            share *= self.weights.next_site
        for _, gain, site in prospects[:1] if estate.can_settle else ():
            bill = plus(PRICE["settlement"], times(PRICE[site.path], site.distance))
            goals.append(Goal(gain + self._finish(short, 1), bill))
        upgrades = {
            corner: self._prospector.income_gain(corner) + self.building_gain(estate, corner)
            for corner in places_in(estate.upgradable)
        }
        city = max(upgrades, key=upgrades.__getitem__, default=None)
        if city is not None:
            goals.append(Goal(1 + upgrades[city] + self._finish(short, 1), PRICE["city"]))
        if drawn < self.situation.deck:
            gain = self._cards_value(drawn + 1, short, economy) - cards
            if self.pursuits:
                gain += self.hopes(holdings._replace(drawn=drawn + 1)) - hopes
            goals.append(Goal(gain, PRICE["card"]))
        if length < self.races.road_needed and (chain := self.award_chain):
            left = sum([not estate.line(chain.path) >> edge & 1 for edge in chain.edges])
            gain = self.races.road_value(chain.length, estate.stock("road") - left, economy) - road
            goals.append(Goal(gain + self._finish(short, AWARD_POINTS), times(PRICE[chain.path], left)))
        if self.is_last_turn:
            value = points + drawn * self.situation.point_odds + _AFTERTHOUGHT * value
        return Outlook(value, economy, sorted(goals, reverse=True), [each.site for each in prospects], city)

    def _economy(self, estate: Estate) -> Economy:
        return economy_of(*earnings(self.ground.land, estate.buildings, estate.cities), self.weights)

    def _finish(self, short: int, points: int) -> float:
        return self.weights.finish * (points >= short)

    def _cards_value(self, drawn: int, short: int, economy: Economy) -> float:
        """Of the army as it may become, and of the cards still to be drawn in this turn."""
        weights, races = self.weights, self.races
        point, knight = self.situation.point_odds, self.situation.knight_odds
        each = point + knight * weights.knight + (1 - point - knight) * weights.progress
        winning = 2 * point if short == 1 else 0.0
        if short <= AWARD_POINTS and not races.holds_army and self._knights + 1 == races.army_needed:
            winning += knight
        army = races.army_value(self._knights + knight * drawn, economy)
        return army + drawn * (each + weights.finish * winning)


def _most_promising(outlook: Outlook, hand: Hand, done: Goal | None) -> tuple[float, Goal | None]:
    best, chosen = 0.0, None
    for goal in outlook.goals:
        if goal.gain <= best:
            break
        if goal is not done:
            promise = goal.gain * outlook.economy.nearness(tuple(map(sub, goal.bill, hand)))
            if promise > best:
                best, chosen = promise, goal
    return best, chosen


# A situation lasts until somebody builds or plays a card, and so does all that was worked out about it.
appraiser_of = lru_cache(maxsize=32)(Appraiser)
