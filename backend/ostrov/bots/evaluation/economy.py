"""The inputs that follow from a seat's buildings, and from its hand."""

from functools import lru_cache
from typing import Final

from ...engine.simulation import CITY, GOLD, HEX_CORNER_MASK, SETTLEMENT, places_in
from ..knowledge.hands import KINDS, PRICE, Hand, plus, slack, times
from ..knowledge.packing import packed
from ..knowledge.spread import FARTHEST, Survey

# The bill of a goal that is out of reach, and then those of a settlement at each distance, by road and ship.
_BILLS: Final[list[Hand]] = [(20,) * len(KINDS)] + [
    plus(PRICE["settlement"], times(PRICE[path], distance))
    for distance in range(FARTHEST + 1)
    for path in ("road", "ship")
]
NO_SITE: Final = 0


def site_bill(distance: int, by_ship: bool) -> int:
    """The number by which `needs_of` knows the bill for such a site."""
    return 1 + 2 * distance + int(by_ship)


class Economy:
    """`flows` are the pips of each resource, with a share of any gold."""

    def __init__(self, survey: Survey, buildings: int, cities: int, income: tuple[int, ...], rates: Hand):
        chart, settlements = survey.chart, buildings & ~cities
        flows = [income[kind] + income[GOLD] / 4 for kind in KINDS]
        lumber, wool, grain, brick, ore = flows
        upgradable = settlements if cities.bit_count() < CITY.supply else 0
        self.flows, self.rates, self.can_upgrade = flows, rates, bool(upgradable)
        self.can_settle = settlements.bit_count() < SETTLEMENT.supply
        richest_hex = 0
        for tile in chart.land:
            ring = HEX_CORNER_MASK[tile]
            if buildings & ring:
                cards = (buildings & ring).bit_count() + (cities & ring).bit_count()
                richest_hex = max(richest_hex, chart.pips[tile] * cards)
        self.inputs = packed(
            [
                *[flow / 10 for flow in flows],
                *[min(flow, 3.0) / 3 for flow in flows],
                sum(income) / 20,
                income[GOLD] / 5,
                *[(4 - rate) / 2 for rate in rates],
                sum([flows[kind] / rates[kind] for kind in KINDS]) / 5,
                len([corners for corners in chart.corners_by_token.values() if corners & buildings]) / 8,
                min(grain / 2, ore / 3) / 3,
                min(lumber, brick) / 5,
                min(wool, grain, ore) / 5,
                min(lumber, brick, wool, grain) / 4,
                settlements.bit_count() / 4,
                cities.bit_count() / 3,
                self.can_settle,
                max([survey.pips[corner] for corner in places_in(upgradable)], default=0) / 10,
                buildings.bit_count() == 0,
                buildings.bit_count() == 1,
                richest_hex / 10,
            ]
        )


@lru_cache(maxsize=512)
def economy_of(survey: Survey, buildings: int, cities: int) -> Economy:
    chart, income, rates = survey.chart, [0] * (GOLD + 1), [4] * len(KINDS)
    for corner in places_in(buildings) + places_in(cities):
        for crop, pips in enumerate(chart.corner_income[corner]):
            income[crop] += pips
        for kind, rate in enumerate(chart.corner_lots[corner]):
            rates[kind] = min(rates[kind], rate)
    return Economy(survey, buildings, cities, tuple(income), tuple(rates))


class Needs:
    """What a hand is judged against: four bills, the bank's rates, and how slowly each resource comes."""

    def __init__(self, economy: Economy, site: int, has_deck: bool, hand_limit: int) -> None:
        never = _BILLS[NO_SITE]
        self.bills = [
            PRICE["city"] if economy.can_upgrade else never,
            _BILLS[site] if economy.can_settle else never,
            PRICE["card"] if has_deck else never,
            PRICE["road"],
        ]
        self.rates, self.hand_limit = economy.rates, hand_limit
        self.slowness = [4 / (flow + 1) for flow in economy.flows]


@lru_cache(maxsize=1024)
def needs_of(economy: Economy, site: int, has_deck: bool, hand_limit: int) -> Needs:
    return Needs(economy, site, has_deck, hand_limit)


@lru_cache(maxsize=8192)
def hand_inputs(hand: Hand, needs: Needs) -> bytes:
    nearness: list[float] = []
    payable: list[float] = []
    soon: list[float] = []
    for bill in needs.bills:
        missing, wait = 0, 0.0
        for kind, due in enumerate(bill):
            if due > hand[kind]:
                missing += due - hand[kind]
                wait += (due - hand[kind]) * needs.slowness[kind]
        nearness.append(1 / (1 + missing))
        payable.append(1.0 if not missing or slack(hand, bill, needs.rates) >= 0 else 0.0)
        soon.append(1 / (1 + wait))
    return _counted(hand, needs.hand_limit) + packed(nearness + payable + soon)


@lru_cache(maxsize=4096)
def _counted(hand: Hand, hand_limit: int) -> bytes:
    over = sum(hand) - hand_limit
    return packed(
        [
            *[count > least for least in range(3) for count in hand],
            *[count / 5 for count in hand],
            sum(hand) / 8,
            *[over >= least for least in (-1, 0, 1)],
            max(over, 0) / 4,
        ]
    )
