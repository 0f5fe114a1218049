"""The `easy` level: settle where the pips are, and save for whatever is nearest."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import Final, NamedTuple, cast

from ...engine import (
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
from ...engine.simulation import (
    CITY,
    CORNER_EDGE_MASK,
    CORNER_NAMES,
    CORNERS,
    EDGE_NAMES,
    EDGES,
    ENDS_OF_EDGE,
    HEX_CORNER_MASK,
    HEXES,
    ISLAND_POINTS,
    MIN_LENGTH,
    ROAD,
    SETTLEMENT,
    SHIP,
    Game,
    PickTemplate,
    PieceKind,
    RandomChance,
    advance,
    ends_of,
    pirate_edges,
    places_in,
    sample,
)
from ..knowledge.hands import (
    KINDS,
    NOTHING,
    ONE,
    PRICE,
    Hand,
    as_cards,
    as_hand,
    lacking,
    minus,
    plus,
    slack,
    times,
)
from ..knowledge.memory import Memory
from ..knowledge.payments import Till
from ..knowledge.spread import rings_from, spread_of, toggled
from ..knowledge.standing import is_about_to_win, is_awaited, seat_of, turns_to_come, unanswered_offers
from ..modules import plays_in
from .manners import undoes_a_trade

_FARTHEST: Final = {"road": 3, "ship": 4}
# It reads nothing that is hidden, and tries no move that draws, so any chance will do.
_ANY: Final = Random(0)


class _Site(NamedTuple):
    """A free corner that is `distance` more pieces of one kind away. `rings` are the corners on the way."""

    corner: int
    path: PieceKind
    distance: int
    rings: list[int]
    ways: list[int]

    def first_step(self, game: Game) -> Move:
        near = far = self.corner
        for ring in reversed(self.rings[: self.distance]):
            far, near = near, places_in(self.ways[near] & game.ways[near] & ring)[0]
        edge = EDGE_NAMES[places_in(CORNER_EDGE_MASK[near] & CORNER_EDGE_MASK[far])[0]]
        return BuildRoad(edge) if self.path is ROAD else BuildShip(edge)


class _Goal(NamedTuple):
    """`move` is the next step to it, which costs `price`. `bill` is the whole way's."""

    appeal: float
    move: Move
    price: Hand
    bill: Hand


def easy_move(view: View, memory: Memory, rng: Random) -> Move | None:
    for offer in unanswered_offers(view):
        return _Saver(view, memory).answer(offer, memory)
    if is_awaited(view):
        if view.turn.step in ("order", "roll"):
            return DeclareVow() if DeclareVow() in view.legal else Roll()
        return _Saver(view, memory).move(rng)
    ask = AskSpecialBuild(True)
    if view.turn.step == "act" and ask in view.legal:
        saver = _Saver(view, memory)
        return ask if any(not lacking(saver.hand, goal.price) for goal in saver.goals[:1]) else None
    return None


class _Saver:
    def __init__(self, view: View, memory: Memory) -> None:
        self.view, self.seat, self.hand = view, seat_of(view), as_hand(view.hand)
        self.game = sample(view, memory.hands, _ANY)
        self.own, self.plays = self.game.players[self.seat], plays_in(self.game)
        self.paths = [ROAD, SHIP] if self.game.chart.sea else [ROAD]

    @cached_property
    def goals(self) -> list[_Goal]:
        goals = sorted(self._goals(), key=lambda goal: lacking(self.hand, goal.bill) - goal.appeal)
        if turns_to_come(self.game, self.seat) != 0:
            return goals
        # In its last turn, only what it can pay for in full will still score.
        payable = (goal for goal in goals if slack(self.hand, goal.bill, tuple(self.own.lots)) >= 0)
        return sorted(payable, key=lambda goal: -goal.appeal)

    @property
    def bill(self) -> Hand:
        return self.goals[0].bill if self.goals else NOTHING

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
        game, income = self.game, self.own.income
        bonus = sum(play.building_gain(game, self.seat, corner, 4.0) for play in self.plays)
        yields = enumerate(game.chart.corner_income[corner])
        return 6 * bonus + sum(pips + (pips and not income[crop]) for crop, pips in yields)

    def _after(self, move: Move) -> Game:
        game = self.game.copy()
        advance(game, self.seat, move, RandomChance(_ANY))
        return game

    def _heading(self, move: BuildRoad | BuildShip) -> float:
        best = max(map(self._site_appeal, self._sites(self._after(move))), default=0)
        return best + sum(map(self._promise, ENDS_OF_EDGE[EDGES[move.at]])) / 20

    def _sites(self, game: Game) -> Iterator[_Site]:
        spread, own = spread_of(game), game.players[self.seat].buildings
        foreign = game.buildings & ~own
        for path, ways in zip(self.paths, spread.survey.ways, strict=True):
            closed = pirate_edges(game, self.seat) & game.chart.ship_edges if path is SHIP else 0
            open_ways, start = toggled(ways, closed), own | ends_of(path.placed(game, self.seat)) & ~foreign
            rings = rings_from(
                game, start, open_ways, foreign, min(_FARTHEST[path.name], path.stock(game, self.seat))
            )
            for distance, ring in enumerate(rings):
                yield from (
                    _Site(at, path, distance, rings, open_ways) for at in places_in(ring & spread.free)
                )

    def _site_appeal(self, site: _Site) -> float:
        islets = self.game.chart.small_islands
        is_new_islet = any(islet >> site.corner & 1 and not islet & self.own.buildings for islet in islets)
        return self._promise(site.corner) + 4 * (ISLAND_POINTS * is_new_islet - site.distance)

    def _goals(self) -> Iterator[_Goal]:
        game, seat = self.game, self.seat
        if self.own.settlements and CITY.stock(game, seat):
            corner = max(places_in(self.own.settlements), key=self._promise)
            yield _Goal(3, BuildCity(CORNER_NAMES[corner]), PRICE["city"], PRICE["city"])
        site = max(self._sites(game), key=self._site_appeal, default=None)
        if site and SETTLEMENT.stock(game, seat):
            if site.distance:
                price = PRICE[site.path.name]
                yield _Goal(2.5, site.first_step(game), price, plus(price, PRICE["settlement"]))
            else:
                settle = BuildSettlement(CORNER_NAMES[site.corner])
                yield _Goal(3.5, settle, PRICE["settlement"], PRICE["settlement"])
        if self.view.bank.deck:
            yield _Goal(0.4, BuyCard(), PRICE["card"], PRICE["card"])
        yield from self._longest_road()

    def _longest_road(self) -> Iterator[_Goal]:
        game, length = self.game, self.own.road_length
        if game.longest_road == self.seat or not game.main_turns:
            return
        needed = max(MIN_LENGTH - 1, *(player.road_length for player in game.players)) + 1 - length
        for path in self.paths:
            for move in cast(list[Move], path.legal(game, self.seat)):
                if self._after(move).players[self.seat].road_length > length:
                    yield _Goal(0.8, move, PRICE[path.name], times(PRICE[path.name], needed))
                    return

    def _spending(self) -> Move | None:
        overflowing = sum(self.hand) > self.view.rules.hand_limit
        for goal in self.goals if overflowing else self.goals[:1]:
            if goal.move in self.view.legal:
                return goal.move
            ways = Till(self.game, self.seat).ways_to_pay(self.hand, goal.price)
            if ways and (trades := ways[0][0]):
                return trades[0]
        return None

    def _extra(self) -> Move | None:
        spare = tuple(max(0, count) for count in minus(self.hand, self.bill))
        return next(filter(None, (play.easy_move(self.game, self.seat, spare) for play in self.plays)), None)

    def _card_play(self) -> Move | None:
        for legal in self.view.legal:
            match legal:
                case PlayKnight() | PlayRoadBuilding():
                    return legal
                case DiscoveriesTemplate(count):
                    return PlayDiscoveries(as_cards(self._wanted(count)))
                case PlayMonopoly():
                    return PlayMonopoly(RESOURCES[min(KINDS, key=self.game.stock.__getitem__)])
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
            in_stock = (kind for kind in KINDS if self.game.stock[kind] > taken[kind])
            taken = plus(taken, ONE[min(in_stock, key=surplus.__getitem__)])
        return taken

    def _damage(self, raid: MoveRobber | MovePirate) -> float:
        tile = HEXES[raid.to]
        if self.own.buildings & HEX_CORNER_MASK[tile] and isinstance(raid, MoveRobber):
            return -1
        pips = self.game.chart.pips[tile]
        return pips + (0 if raid.victim is None else 6 * self.view.players[raid.victim].points)
