"""The search of a turn: a beam over purchases, each carried out by the engine."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations_with_replacement
from math import log
from typing import Final, NamedTuple

from ...engine import (
    DEVELOPMENT_CARDS,
    RESOURCES,
    BuildCity,
    BuildSettlement,
    BuyCard,
    DevelopmentCard,
    DiscoveriesTemplate,
    Move,
    MoveShip,
    PlayDiscoveries,
    PlayMonopoly,
    PlayRoadBuilding,
)
from ...engine.geometry import CORNER_NAMES, places_in
from ...engine.rules.development import CARD_PLAYED, FREE_ROADS
from ...engine.rules.longest_road import MIN_LENGTH
from ..land import earnings
from ..position import Ground, path_move, position_of
from ..purse import KINDS, NOTHING, ONE, PRICE, Hand, Till, as_cards, as_hand, lacking, minus, plus, times
from ..races import chain_to_length
from .judge import ONE_CARD, WON, Judge, Outcome

# These bound the work: the purchases in a plan, the plans carried on, and those judged with the rivals.
_DEPTH: Final = 4
_BEAM: Final = 3
_FINALISTS: Final = 5
_MOST_DRAWN: Final = 2
_FARTHEST_SITE: Final = 2


class _Step(NamedTuple):
    """One purchase, with any roads or ships on the way to it."""

    moves: tuple[Move, ...]
    prices: tuple[Hand, ...]
    bill: Hand
    paths: int = 0
    is_extra: bool = False


class Plan(NamedTuple):
    """`hand` is what it starts with, after any card that it plays first, and `left` what its bill leaves."""

    value: float
    outcome: Outcome
    hand: Hand
    left: Hand
    moves: tuple[Move, ...] = ()
    prices: tuple[Hand, ...] = ()
    bill: Hand = NOTHING
    free_paths: int = 0


class Search:
    def __init__(self, judge: Judge) -> None:
        self.judge, view = judge, judge.view
        income, rates = earnings(judge.now.public.land, *judge.now.holdings.estate[2:])
        self.till = Till(
            rates, NOTHING if view.turn.kind == "special_build" else as_hand(view.bank.resources), income
        )
        self._steps: dict[Outcome, list[tuple[Hand, list[_Step]]]] = {}
        self._results: dict[tuple[Outcome, tuple[Move, ...]], Outcome] = {}
        self._outcomes: dict[object, Outcome] = {}

    def start(self, hand: Hand) -> Plan:
        view = self.judge.view
        free = view.turn.waiting[0].count if view.turn.step == "free_road" else 0
        return Plan(0.0, self.judge.now, hand, hand, free_paths=free)

    def plans(self, starts: Sequence[Plan], depth: int = _DEPTH, width: int = _BEAM) -> list[list[Plan]]:
        """For each start, the whole plans that were tried, roughly judged, and the best first."""
        found: list[list[Plan]] = [[] for _ in starts]
        seen: list[set[Outcome]] = [set() for _ in starts]
        layers = [[start] for start in starts]
        for level in range(depth + 1):
            if level:
                layers = [
                    [longer for plan in layer[:width] for longer in self._longer(plan, tried)]
                    for layer, tried in zip(layers, seen, strict=True)
                ]
            values = iter(
                self.judge.values(
                    [(plan.outcome, plan.left) for layer in layers for plan in layer], roughly=True
                )
            )
            layers = [_best_first([Plan(next(values), *plan[1:]) for plan in layer]) for layer in layers]
            for plans, layer in zip(found, layers, strict=True):
                plans += layer
        return [_best_first([plan for plan in plans if not plan.free_paths] or plans[-1:]) for plans in found]

    def judged(self, plans: Sequence[Plan]) -> list[Plan]:
        """With what they do to the rivals, the best first."""
        values = self.judge.values([(plan.outcome, plan.left) for plan in plans])
        return _best_first(
            [
                plan._replace(value=value + self._spoils(plan))
                for plan, value in zip(plans, values, strict=True)
            ]
        )

    def best(self, with_cards: bool = True) -> list[Plan]:
        """The best few ways to spend this turn, with or without playing a progress card."""
        start = self.start(self.judge.mind.hand)
        plays = list(self._card_plays(start)) if with_cards else []
        if len(plays) > _BEAM:
            glances = [
                plans[0].value + self._spoils(plans[0]) for plans in self.plans(plays, depth=2, width=1)
            ]
            plays = [
                plays[place] for place in sorted(range(len(plays)), key=lambda each: -glances[each])[:_BEAM]
            ]
        own, *others = self.plans([start, *plays])
        finalists = own[:_FINALISTS] + [plan for plan in own[_FINALISTS:] if not plan.moves]
        return self.judged(finalists + [plan for plans in others for plan in plans[:2]])

    def after_buying(self) -> list[Plan]:
        """The best few ways to spend this turn that begin with a card, which the hand must pay for."""
        start, card = self.start(self.judge.mind.hand), _Step((BuyCard(),), (PRICE["card"],), PRICE["card"])
        left = minus(start.hand, card.bill)
        first = Plan(
            0.0, self._result(start.outcome, card), start.hand, left, card.moves, card.prices, card.bill
        )
        return self.judged(self.plans([first])[0][:_FINALISTS])

    def spelt_out(self, plan: Plan) -> list[Move]:
        """The plan's moves, each after the bank trades that it takes."""
        moves: list[Move] = []
        hand = plan.hand
        _, lots = self.till.pay(hand, plan.bill) or (hand, [])
        for move, price in zip(plan.moves, plan.prices, strict=True):
            for given, got in lots.copy():
                if price[got] > hand[got]:
                    lots.remove((given, got))
                    moves.append(self.till.trade(given, got))
                    hand = self._after_lot(hand, given, got)
            hand = minus(hand, price)
            moves.append(move)
        return moves

    def lighten(self, outcome: Outcome, hand: Hand) -> tuple[float, Move | None]:
        """A bank trade that is worth making for its own sake, and what it gains."""
        lots = [
            (given, got)
            for given in KINDS
            for got in KINDS
            if hand[given] >= self.till.rates[given] and got != given and self.till.stock[got]
        ]
        if not lots:
            return 0.0, None
        judge = self.judge
        now, *values = judge.values(
            [(outcome, each) for each in (hand, *(self._after_lot(hand, *lot) for lot in lots))]
        )
        bonus = judge.point * judge.mind.appraiser.trade_gain(None) if judge.view.rules.modules else 0.0
        value, lot = max(zip(values, lots, strict=True))
        return (value + bonus - now, self.till.trade(*lot)) if value + bonus > now else (0.0, None)

    def _after_lot(self, hand: Hand, given: int, got: int) -> Hand:
        return plus(minus(hand, times(ONE[given], self.till.rates[given])), ONE[got])

    def _spoils(self, plan: Plan) -> float:
        """What a played card is worth besides its gain: a monopoly's harm, and a step toward a vow."""
        judge, play = self.judge, plan.moves[0] if plan.moves else None
        if not isinstance(play, PlayMonopoly | PlayDiscoveries | PlayRoadBuilding):
            return 0.0
        gain = (
            judge.point * judge.mind.appraiser.card_gain(CARD_PLAYED[type(play)])
            if judge.view.rules.modules
            else 0.0
        )
        if isinstance(play, PlayMonopoly):
            kind = RESOURCES.index(play.resource)
            groups = [
                [(stance, minus(hand, times(ONE[kind], hand[kind]))) for stance, hand in rows]
                for rows in judge.now.rivals.values()
            ]
            gain += judge.now.field - log(sum(judge.weigh(groups)))
        return gain

    def _card_plays(self, start: Plan) -> Iterator[Plan]:
        judge, now, view = self.judge, self.judge.now, self.judge.view
        spent: dict[DevelopmentCard, Outcome] = {
            card: Outcome(judge, now.game, minus(now.held, one))
            for card, one, count in zip(DEVELOPMENT_CARDS, ONE_CARD, now.held, strict=True)
            if count and card not in ("knight", "victory_point")
        }

        def playing(card: DevelopmentCard, move: Move, gain: Hand, free_paths: int = 0) -> Plan:
            hand = plus(start.hand, gain)
            return Plan(0.0, spent[card], hand, hand, (move,), (NOTHING,), free_paths=free_paths)

        for legal in view.legal:
            match legal:
                case PlayRoadBuilding():
                    yield playing("road_building", legal, NOTHING, FREE_ROADS)
                case DiscoveriesTemplate(count):
                    for cards in combinations_with_replacement(ONE, count):
                        if not lacking(self.till.stock, take := reduce(plus, cards)):
                            yield playing("discoveries", PlayDiscoveries(as_cards(take)), take)
                case PlayMonopoly(resource):
                    # Whatever is neither in the bank nor in this hand is in the rivals'.
                    kind = RESOURCES.index(resource)
                    if haul := view.board.supply.bank - self.till.stock[kind] - start.hand[kind]:
                        yield playing("monopoly", legal, times(ONE[kind], haul))

    def _longer(self, plan: Plan, seen: set[Outcome]) -> Iterator[Plan]:
        if plan.value >= WON or (sum(plan.left) < 2 and not plan.free_paths and not self._has_cheap_steps):
            return
        for price, steps in self._steps_from(plan.outcome):
            if not plan.free_paths and not self.till.pay(plan.hand, plus(plan.bill, price)):
                continue
            for step in steps:
                free = min(plan.free_paths, step.paths)
                if free < min(plan.free_paths, len(step.moves)):
                    continue
                prices = (NOTHING,) * free + step.prices[free:]
                bill = reduce(plus, prices, plan.bill) if free else plus(plan.bill, step.bill)
                payment = self.till.pay(plan.hand, bill)
                if payment and (outcome := self._result(plan.outcome, step)) not in seen:
                    seen.add(outcome)
                    moves, prices = plan.moves + step.moves, plan.prices + prices
                    yield Plan(
                        0.0, outcome, plan.hand, payment[0], moves, prices, bill, plan.free_paths - free
                    )

    @property
    def _has_cheap_steps(self) -> bool:
        """A ship sails for nothing, and a gift may be a single card."""
        modules = self.judge.view.modules
        return bool(modules.sea or modules.lighthouse)

    def _result(self, outcome: Outcome, step: _Step) -> Outcome:
        """Purchases in another order lead to the same outcome."""
        if (outcome, step.moves) not in self._results:
            if isinstance(step.moves[0], BuyCard):
                result = Outcome(self.judge, outcome.game, outcome.held, outcome.drawn + 1, outcome.extras)
            else:
                result = outcome.then(step.moves, step.is_extra)
            self._results[outcome, step.moves] = self._outcomes.setdefault(
                (result.holdings, result.held), result
            )
        return self._results[outcome, step.moves]

    def _steps_from(self, outcome: Outcome) -> list[tuple[Hand, list[_Step]]]:
        """In groups of the same bill."""
        if outcome not in self._steps:
            groups: dict[Hand, list[_Step]] = {}
            for step in self._find_steps(outcome):
                groups.setdefault(step.bill, []).append(step)
            self._steps[outcome] = list(groups.items())
        return self._steps[outcome]

    def _find_steps(self, outcome: Outcome) -> Iterator[_Step]:
        judge, public, estate = self.judge, outcome.public, outcome.holdings.estate
        ground = Ground(position_of(judge.view)._replace(estates=public.estates), judge.seat)

        def step(
            moves: Sequence[Move], prices: Sequence[Hand], paths: int = 0, is_extra: bool = False
        ) -> _Step:
            return _Step(tuple(moves), tuple(prices), reduce(plus, prices), paths, is_extra)

        for corner in places_in(estate.upgradable):
            yield step([BuildCity(CORNER_NAMES[corner])], [PRICE["city"]])
        if public.deck and outcome.drawn < _MOST_DRAWN:
            yield step([BuyCard()], [PRICE["card"]])
        for site in ground.sites(estate) if estate.can_settle else ():
            if site.distance <= _FARTHEST_SITE:
                route = [path_move(site.path, edge) for edge in ground.route(estate, site)]
                prices = [PRICE[site.path]] * site.distance + [PRICE["settlement"]]
                yield step([*route, BuildSettlement(CORNER_NAMES[site.corner])], prices, site.distance)
        for path in ground.paths:
            for edge in places_in(ground.next_edges(estate, path)):
                yield step([path_move(path, edge)], [PRICE[path]], 1)
        if judge.view.rules.modules:
            for move, price, _ in judge.mind.appraiser.extras(outcome.holdings):
                yield step([move], [price], is_extra=True)
        if estate == judge.now.holdings.estate:
            needed = max(MIN_LENGTH, *(judge.view.players[rival].road_length + 1 for rival in judge.guesses))
            if outcome.holdings.length < needed and (chain := chain_to_length(ground, needed)):
                count = len(chain.edges)
                yield step(
                    [path_move(chain.path, edge) for edge in chain.edges], [PRICE[chain.path]] * count, count
                )
        if outcome is judge.now:
            yield from (step([move], [NOTHING]) for move in judge.view.legal if isinstance(move, MoveShip))


def _best_first(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: -plan.value)
