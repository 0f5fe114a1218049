"""The `easy` level: settle where the pips are, and save for whatever is nearest."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, cast

from ..engine import (
    RESOURCES,
    AcceptOffer,
    AskSpecialBuild,
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuildShip,
    BuyCard,
    DeclareVow,
    DeclineOffer,
    Discard,
    DiscardTemplate,
    DiscoveriesTemplate,
    EndTurn,
    KeepVow,
    Move,
    MovePirate,
    MoveRobber,
    Offer,
    PlayDiscoveries,
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
    Roll,
    View,
    WithdrawOffer,
)
from ..engine.geometry import CORNER_NAMES, CORNERS, EDGES, ENDS_OF_EDGE, HEX_CORNER_MASK, HEXES, places_in
from ..engine.modules.sea.islets import ISLAND_POINTS
from ..engine.rules.longest_road import MIN_LENGTH, longest_through
from ..engine.templates import PickTemplate
from .land import GOLD, earnings
from .manners import is_about_to_win, is_awaited, seat_of, turns_to_come, unanswered_offers, undoes_a_trade
from .memory import Memory
from .modules import easy_extra, pursuits_of
from .position import Ground, Path, Site, path_move, position_of
from .purse import KINDS, NOTHING, ONE, PRICE, Hand, Till, as_cards, as_hand, lacking, minus, plus, times


class _Goal(NamedTuple):
    """`move` is the next step to it, which costs `price`. `bill` is the whole way's."""

    appeal: float
    move: Move
    price: Hand
    bill: Hand


def easy_move(view: View, memory: Memory, rng: Random) -> Move | None:
    for offer in unanswered_offers(view):
        return _Saver(view).answer(offer, memory)
    if is_awaited(view):
        return _Saver(view).move(rng)
    ask = AskSpecialBuild(True)
    if view.turn.step == "act" and ask in view.legal:
        saver = _Saver(view)
        return ask if any(not lacking(saver.hand, goal.price) for goal in saver.goals[:1]) else None
    return None


class _Saver:
    def __init__(self, view: View) -> None:
        self.view, self.seat, self.hand = view, seat_of(view), as_hand(view.hand)
        self.ground = Ground(position_of(view), self.seat)
        self.own = self.ground.own
        self.pursuits = pursuits_of(view, self.seat, self.ground.position)
        self.is_last_turn = turns_to_come(view, self.seat) == 0
        self.income, rates = earnings(self.ground.land, self.own.buildings, self.own.cities)
        self.till = Till(rates, as_hand(view.bank.resources), self.income)
        self.goals = sorted(self._goals(), key=lambda goal: lacking(self.hand, goal.bill) - goal.appeal)
        if self.is_last_turn:
            # Only what it can pay for in full will still score.
            payable = (goal for goal in self.goals if self.till.pay(self.hand, goal.bill))
            self.goals = sorted(payable, key=lambda goal: -goal.appeal)
        self.bill = self.goals[0].bill if self.goals else NOTHING

    def move(self, rng: Random) -> Move:
        legal = self.view.legal
        match legal[0]:
            case DiscardTemplate(count):
                return Discard(as_cards(self._spare(count)))
            case PickTemplate(count) as template:
                return cast(Move, template.taking(as_cards(self._wanted(count))))
            case KeepVow():
                return rng.choice([move for move in legal if isinstance(move, KeepVow)])
        if DeclareVow() in legal:
            return DeclareVow()
        match self.view.turn.step:
            case "order" | "roll":
                return Roll()
            case "setup_settlement":
                settlements = [move for move in legal if isinstance(move, BuildSettlement)]
                return max(settlements, key=lambda move: self._promise(CORNERS[move.at]) + rng.random())
            case "setup_road" | "free_road":
                paths = [move for move in legal if isinstance(move, BuildRoad | BuildShip)]
                planned = next((goal.move for goal in self.goals if goal.move in paths), None)
                return planned or max(paths, key=self._heading)
            case "robber":
                raids = [move for move in legal if isinstance(move, MoveRobber | MovePirate)]
                return max(raids, key=lambda raid: self._damage(raid) + rng.random())
        # It makes no offers, but may be standing in for someone who did.
        left_open = next((move for move in legal if isinstance(move, WithdrawOffer)), None)
        return left_open or self._card_play() or self._spending() or self._extra() or EndTurn()

    def answer(self, offer: Offer, memory: Memory) -> Move:
        give, get = as_hand(offer.get), as_hand(offer.give)
        agreeable = (
            not offer.side_deal
            and AcceptOffer(offer.id) in self.view.legal
            and not is_about_to_win(self.view, offer.seat)
            and sum(give) <= sum(get)
            and not undoes_a_trade(memory, give, get)
            and lacking(plus(minus(self.hand, give), get), self.bill) < lacking(self.hand, self.bill)
        )
        return AcceptOffer(offer.id) if agreeable else DeclineOffer(offer.id)

    def _promise(self, corner: int) -> float:
        yields = self.ground.land.yields.get(corner, ())
        bonus = sum(each.building_gain(self.own, corner, gap=4) for each in self.pursuits)
        return 6 * bonus + sum(pips + (pips and not self.income[kind]) for kind, pips in enumerate(yields))

    def _heading(self, move: BuildRoad | BuildShip) -> float:
        path: Path = "road" if isinstance(move, BuildRoad) else "ship"
        edge = EDGES[move.at]
        sites = self.ground.sites(self.own.with_paths(path, 1 << edge))
        return (
            max(map(self._site_appeal, sites), default=0) + sum(map(self._promise, ENDS_OF_EDGE[edge])) / 20
        )

    def _site_appeal(self, site: Site) -> float:
        points = ISLAND_POINTS * (self.ground.unsettled_islands(self.own.buildings) >> site.corner & 1)
        return self._promise(site.corner) + 4 * (points - site.distance)

    def _goals(self) -> Iterator[_Goal]:
        if self.own.upgradable:
            corner = max(places_in(self.own.upgradable), key=self._promise)
            yield _Goal(3, BuildCity(CORNER_NAMES[corner]), PRICE["city"], PRICE["city"])
        site = max(self.ground.sites(self.own), key=self._site_appeal, default=None)
        if site and self.own.can_settle:
            if site.distance:
                step = path_move(site.path, self.ground.route(self.own, site)[0])
                yield _Goal(2.5, step, PRICE[site.path], plus(PRICE[site.path], PRICE["settlement"]))
            else:
                settle = BuildSettlement(CORNER_NAMES[site.corner])
                yield _Goal(3.5, settle, PRICE["settlement"], PRICE["settlement"])
        if self.view.bank.deck:
            yield _Goal(0.4, BuyCard(), PRICE["card"], PRICE["card"])
        yield from self._longest_road()

    def _longest_road(self) -> Iterator[_Goal]:
        if self.view.awards.longest_road == self.seat:
            return
        length = self.view.players[self.seat].road_length
        needed = max(MIN_LENGTH - 1, *(player.road_length for player in self.view.players)) + 1 - length
        for path in self.ground.paths:
            for edge in places_in(self.ground.next_edges(self.own, path)):
                roads, ships, own, _ = self.own.with_paths(path, 1 << edge)
                if longest_through(edge, roads, ships, own, self.ground.foreign) > length:
                    yield _Goal(0.8, path_move(path, edge), PRICE[path], times(PRICE[path], needed))
                    return

    def _spending(self) -> Move | None:
        overflowing = sum(self.hand) > self.view.rules.hand_limit
        for goal in self.goals if overflowing else self.goals[:1]:
            if goal.move in self.view.legal:
                return goal.move
            payment = self.till.pay(self.hand, goal.price)
            if payment and payment[1] and self.view.turn.kind != "special_build":
                return self.till.trade(*payment[1][0])
        return None

    def _extra(self) -> Move | None:
        return easy_extra(self.view, tuple(max(0, count) for count in minus(self.hand, self.bill)))

    def _card_play(self) -> Move | None:
        for legal in self.view.legal:
            match legal:
                case PlayKnight() | PlayRoadBuilding():
                    return legal
                case DiscoveriesTemplate(count):
                    return PlayDiscoveries(as_cards(self._wanted(count)))
                case PlayMonopoly():
                    return PlayMonopoly(RESOURCES[min(KINDS, key=self.till.stock.__getitem__)])
        return None

    def _spare(self, count: int) -> Hand:
        kept = self.hand
        for _ in range(count):
            surplus = minus(kept, self.bill)
            kept = minus(kept, ONE[max((kind for kind in KINDS if kept[kind]), key=surplus.__getitem__)])
        return minus(self.hand, kept)

    def _wanted(self, count: int) -> Hand:
        taken = NOTHING
        for _ in range(count):
            surplus = minus(plus(self.hand, taken), self.bill)
            in_stock = (kind for kind in KINDS if self.till.stock[kind] > taken[kind])
            taken = plus(taken, ONE[min(in_stock, key=surplus.__getitem__)])
        return taken

    def _damage(self, raid: MoveRobber | MovePirate) -> float:
        tile = HEXES[raid.to]
        if self.own.buildings & HEX_CORNER_MASK[tile] and isinstance(raid, MoveRobber):
            return -1
        _, pips = self.ground.land.crops.get(tile, (GOLD, 0))
        return pips + (0 if raid.victim is None else 6 * self.view.players[raid.victim].points)
