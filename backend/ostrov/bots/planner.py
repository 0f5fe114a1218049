"""Planning a turn: the purchases, with the bank trades that they take, that leave the best position."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter
from typing import Final, Literal, NamedTuple

from ..engine import BuildCity, BuildSettlement, BuyCard, Move
from ..engine.geometry import CORNER_NAMES, CORNERS, places_in
from ..engine.modules import Purchase
from .appraisal import WIN, Appraiser
from .choice import Hint, HintReason
from .holdings import Holdings
from .position import Path, Site, path_move
from .purse import KINDS, NOTHING, ONE, PRICE, Hand, Till, minus, plus, times
from .races import trail_through

# How many part-made plans are carried on to the next purchase. This bounds the work.
_BEAM: Final = 4

# "extra" stands for whatever the modules sell.
_Kind = Literal[Purchase, "extra"]


class TurnPlan(NamedTuple):
    """`first` is its first purchase, which costs `price`. `bill` is for them all."""

    value: float
    holdings: Holdings
    bill: Hand = NOTHING
    first: Hint | None = None
    price: Hand = NOTHING
    free_paths: int = 0


class _Step(NamedTuple):
    """One purchase, perhaps with a few roads or ships on the way to it. `move` begins it."""

    holdings: Holdings
    move: Move
    reason: HintReason
    prices: tuple[Hand, ...]
    paths: int = 0


class Planner:
    def __init__(self, appraiser: Appraiser, purchases_ahead: int, stock: Hand) -> None:
        self.appraiser, self._depth = appraiser, purchases_ahead
        self.till = Till(appraiser.economy.rates, stock, appraiser.economy.income)
        self._plans: dict[tuple[Hand, int], TurnPlan] = {}
        self._steps: dict[tuple[Holdings, _Kind], list[_Step]] = {}

    def best(self, hand: Hand, free_paths: int = 0) -> TurnPlan:
        """Free roads or ships, if there are any, come first."""
        if (hand, free_paths) not in self._plans:
            self._plans[hand, free_paths] = self._search(hand, free_paths)
        return self._plans[hand, free_paths]

    def _search(self, hand: Hand, free_paths: int) -> TurnPlan:
        now = self.appraiser.now
        best = TurnPlan(self.appraiser.value(now, hand), now, free_paths=free_paths)
        beam, seen = [best], {now}
        for _ in range(max(self._depth, free_paths)):
            plans = [longer for plan in beam for longer in self._longer_plans(plan, hand, seen)]
            beam = sorted(plans, key=attrgetter("value"), reverse=True)[:_BEAM]
            if beam and (beam[0].value > best.value or best.free_paths):
                best = beam[0]
            if not beam or best.value >= WIN:
                break
        return best

    def next_move(self, plan: TurnPlan, hand: Hand) -> Hint | None:
        """The plan's first purchase, or a bank trade toward it."""
        if plan.first is None:
            return None
        move, reason = plan.first.move, plan.first.reason
        for pursuit, _ in self.appraiser.pursuits:
            if isinstance(move, BuildSettlement | BuildCity):
                estate, gap = self.appraiser.now.estate, self.appraiser.gap
                reason = (
                    pursuit.reason if pursuit.building_gain(estate, CORNERS[move.at], gap) > 0 else reason
                )
        needs = minus(plan.price, hand)
        _, lots = self.till.pay(hand, plan.bill) or (hand, [])
        for given, got in lots:
            if needs[got] > 0:
                move, reason = self.till.trade(given, got), "completes_build"
        return Hint(move, "wins_game" if plan.value >= WIN else reason)

    def lighten(self, hand: Hand) -> Hint | None:
        """A bank trade that is worth making for its own sake, with a seven or a vow in mind."""
        appraiser, till = self.appraiser, self.till
        bonus = appraiser.trade_gain(None)
        if sum(hand) <= appraiser.situation.hand_limit and not bonus:
            return None
        best, lot = appraiser.value(appraiser.now, hand) - bonus, None
        for given in KINDS:
            for got in KINDS if hand[given] >= till.rates[given] else ():
                after = plus(minus(hand, times(ONE[given], till.rates[given])), ONE[got])
                if (
                    got != given
                    and till.stock[got]
                    and (value := appraiser.value(appraiser.now, after)) > best
                ):
                    best, lot = value, (given, got)
        return lot and Hint(till.trade(*lot), "toward_vow" if bonus else "too_many_cards")

    def _longer_plans(self, plan: TurnPlan, hand: Hand, seen: set[Holdings]) -> Iterator[TurnPlan]:
        paths = self.appraiser.ground.paths
        kinds: tuple[_Kind, ...] = (
            paths if plan.free_paths else ("city", "settlement", "card", *paths, "extra")
        )
        for kind in kinds:
            if (
                kind != "extra"
                and not plan.free_paths
                and not self.till.pay(hand, plus(plan.bill, PRICE[kind]))
            ):
                continue
            for step in self._steps_from(plan.holdings, kind):
                if step.holdings in seen:
                    continue
                free = min(plan.free_paths, step.paths)
                bill = plan.bill
                for price in step.prices[free:]:
                    bill = plus(bill, price)
                if payment := self.till.pay(hand, bill):
                    seen.add(step.holdings)
                    value = self.appraiser.value(step.holdings, payment[0])
                    first = plan.first or Hint(step.move, step.reason)
                    price = plan.price if plan.first else NOTHING if free else step.prices[0]
                    yield TurnPlan(value, step.holdings, bill, first, price, plan.free_paths - free)

    def _steps_from(self, holdings: Holdings, kind: _Kind) -> list[_Step]:
        if (holdings, kind) not in self._steps:
            self._steps[holdings, kind] = list(self._find_steps(holdings, kind))
        return self._steps[holdings, kind]

    def _find_steps(self, holdings: Holdings, kind: _Kind) -> Iterator[_Step]:
        estate, _, drawn, extras = holdings
        appraiser = self.appraiser
        outlook = appraiser.outlook(holdings)
        if kind == "city" and outlook.city is not None:
            after = holdings._replace(estate=estate.with_city(outlook.city))
            yield _Step(after, BuildCity(CORNER_NAMES[outlook.city]), "best_production", (PRICE["city"],))
        elif kind == "card" and drawn < appraiser.situation.deck:
            yield _Step(holdings._replace(drawn=drawn + 1), BuyCard(), "more_points", (PRICE["card"],))
        elif kind == "settlement" and estate.can_settle:
            for site in outlook.sites:
                yield self._settling(holdings, site)
        elif kind == "extra":
            for move, price, reason in appraiser.extras(holdings):
                yield _Step(holdings._replace(extras=(*extras, move)), move, reason, (price,))
        elif kind == "road" or kind == "ship":
            yield from self._single_pieces(holdings, kind, outlook.sites)
            chain = appraiser.award_chain
            if chain and chain.path == kind and (estate.roads, estate.ships) == appraiser.ground.own[:2]:
                yield self._laying(holdings, kind, list(chain.edges))

    def _single_pieces(self, holdings: Holdings, path: Path, sites: list[Site]) -> list[_Step]:
        """Those that lead to a good site or lengthen the trail. Any will do when none does."""
        ground, estate = self.appraiser.ground, holdings.estate
        headings = {ground.route(estate, site)[0] for site in sites if site.distance and site.path == path}
        steps = {
            edge: self._laying(holdings, path, [edge]) for edge in places_in(ground.next_edges(estate, path))
        }
        useful = [
            step for edge, step in steps.items() if edge in headings or step.holdings.length > holdings.length
        ]
        return useful or list(steps.values())

    def _settling(self, holdings: Holdings, site: Site) -> _Step:
        step = _Step(holdings, BuildSettlement(CORNER_NAMES[site.corner]), "more_points", ())
        if site.distance:
            route = self.appraiser.ground.route(holdings.estate, site)
            step = self._laying(holdings, site.path, route)._replace(reason="toward_site")
        settled = step.holdings._replace(estate=step.holdings.estate.with_settlement(site.corner))
        return step._replace(holdings=settled, prices=(*step.prices, PRICE["settlement"]))

    def _laying(self, holdings: Holdings, path: Path, edges: list[int]) -> _Step:
        estate, length, drawn, extras = holdings
        for edge in edges:
            estate = estate.with_paths(path, 1 << edge)
            foreign = self.appraiser.ground.foreign
            length = max(length, trail_through(edge, estate.roads, estate.ships, estate.buildings, foreign))
        races = length > holdings.length and length >= self.appraiser.races.road_needed - 1
        return _Step(
            Holdings(estate, length, drawn, extras),
            path_move(path, edges[0]),
            "longest_road" if races else "toward_site",
            (PRICE[path],) * len(edges),
            len(edges),
        )


# An offer is proposed, answered and closed in one position, and the same hands are planned for each time.
planner_of = lru_cache(maxsize=32)(Planner)
