"""Why one line is better than another: whatever differs between their ends, the weightiest first.

Each reason is a fact about the two lines. Where none of them holds there is no reason, and no advice.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Final, TypeVar

from ...engine import (
    RESOURCES,
    Built,
    CardBought,
    CardPlayed,
    Cards,
    Monopolised,
    ShipMoved,
    Stolen,
    StoreyBuilt,
    view,
)
from ...engine.simulation import MIN_ARMY
from .island import Island
from .lines import Played
from .report import Habit, Reason, ReasonKind

_Event = TypeVar("_Event")

MOST_REASONS: Final = 2
_MOST_GIVEN_UP: Final = 1
# Only these make up for points that a line gives up.
_WEIGHTY: Final = ("takes", "loses", "builds", "lamp", "gives_away", "cuts", "monopoly")
_BUILDINGS: Final = ("city", "settlement")
_PRIZES: Final = ("longest_road", "largest_army", "vow", "islands", "storeys", "keeper")
# A smaller difference in pips is not worth a sentence, and with no more than `_SCARCE` a seat is short.
_CLEARLY: Final = 2
_SCARCE: Final = 3
# Nobody would build toward a poorer corner than this.
_WORTH_SETTLING: Final = 5
_LEAST_ROAD: Final = 4
_NEAR_THE_ARMY: Final = 2

_KINDS: Final[dict[Habit, tuple[ReasonKind, ...]]] = {
    "winning": ("wins",),
    "placing": ("pips", "only", "more_of", "harbour", "lowland"),
    "roads": ("opens", "heads", "longer", "dead_end", "cuts", "loses"),
    "building": ("builds", "takes"),
    "saving": ("keeps", "cheaper", "scarce"),
    "hand": ("seven",),
    "cards": ("monopoly", "plays", "thin_monopoly", "buys", "army"),
    "robber": ("own_hex", "leader", "blocks", "steals"),
    "trading": ("finished", "completed", "broke", "helped_leader", "uneven", "rare"),
    "flood": ("dyke",),
    "lighthouse": ("gives_away", "lamp", "leads_storey", "idle_gift"),
}
HABITS: Final = {kind: habit for habit, kinds in _KINDS.items() for kind in kinds}


class End:
    """Where a line leaves a seat, as that seat sees it."""

    def __init__(self, played: Played, seat: int) -> None:
        self.seat, self.events, self.view = seat, played.events, view(played.game, seat)
        self.island = Island(played.game)
        self.hand = Counter(self.view.hand)
        self.income = self.island.income(seat)
        self.points = [player.points for player in self.view.players]
        self._visible_points = played.game.players[seat].visible_points
        self.built = Counter(event.piece for event in self.all(Built))
        self.rivals = [each for each in range(len(self.points)) if each != seat]

    def is_same_as(self, other: "End") -> bool:
        """The order of the moves may differ."""
        parts = "pieces", "robber", "pirate", "players", "hand", "modules"
        return all(getattr(self.view, part) == getattr(other.view, part) for part in parts)

    def all(self, kind: type[_Event]) -> list[_Event]:
        return [event for event in self.events if isinstance(event, kind)]

    def count(self, event_type: str) -> int:
        return sum(event.type == event_type for event in self.events)

    def score(self, seat: int, source: str) -> int:
        """The seat's own vow counts once it is true, as declaring it can wait."""
        vows, own = self.view.modules.vows, self.view.secrets.vows if self.view.secrets else None
        if (seat, source) == (self.seat, "vow") and vows and own and own.kept and own.done >= own.needed:
            return vows.points
        return sum(line.points for line in self.view.scores[seat] if line.source == source)

    @property
    def own_points(self) -> int:
        """With a true vow, declared or not. What a bought card turns out to be is luck, and is left out."""
        declared = sum(line.points for line in self.view.scores[self.seat] if line.source == "vow")
        return self._visible_points - declared + self.score(self.seat, "vow")

    @property
    def haul(self) -> Cards:
        return {each.resource: sum(each.taken) for each in self.all(Monopolised)}

    def missing(self, item: str) -> Cards | None:
        """None if cards alone would not buy it."""
        tags = self.view.advice.prices if self.view.advice else ()
        tag = next((tag for tag in tags if tag.item == item), None)
        own, pieces = self.view.players[self.seat], self.view.pieces[self.seat]
        has_place = self.island.richest_site(self.seat) if item == "settlement" else pieces.settlements
        if tag is None or not has_place or not own.stock[tag.item]:  # type: ignore[index]
            return None
        return {kind: count for kind, count in tag.missing.items() if count}

    @property
    def starts_the_last_round(self) -> bool:
        return any(each.lamp for each in self.all(StoreyBuilt))

    @property
    def cards_played(self) -> set[str]:
        return {each.card for each in self.all(CardPlayed)}

    @property
    def paths(self) -> set[str]:
        pieces = self.view.pieces[self.seat]
        return {*pieces.roads, *pieces.ships}

    @property
    def victim(self) -> int | None:
        return next((event.victim for event in self.all(Stolen)), None)


def explained(better: End, worse: End) -> tuple[list[Reason], list[Reason]]:
    """The reasons for a line, and its price. One that gives up points has none, unless it gains as much."""
    reasons, price = reasons_for(better, worse), price_of(better, worse)
    if any(each.kind != "pips" for each in price) and not (reasons and reasons[0].kind in _WEIGHTY):
        return [], []
    # Two rounds of playing on are too few to vouch for more.
    given_up = max(worse.own_points - better.own_points, sum(each.kind != "pips" for each in price))
    if given_up > _MOST_GIVEN_UP:
        return [], []
    if reasons and any(_outweighs(each, reasons[0]) for each in price):
        return [], []
    return reasons[:MOST_REASONS], price


def _outweighs(price: Reason, reason: Reason) -> bool:
    """A harbour or dry ground makes up for a few pips, and no more."""
    is_slight = reason.kind in ("harbour", "lowland")
    return price.kind == "pips" and is_slight and price.count - price.against > _CLEARLY


def reasons_for(better: End, worse: End) -> list[Reason]:
    kinds = _points, _rivals_points, _cards_played, _robber, _corners, _hand, _roads, _modules, _thrift
    return [reason for kind in kinds for reason in kind(better, worse)]


def price_of(better: End, worse: End) -> list[Reason]:
    """The points and the pips that only the worse line has."""
    return [*_points(worse, better), *(each for each in _corners(worse, better) if each.kind == "pips")]


def _points(better: End, worse: End) -> Iterator[Reason]:
    seat = better.seat
    for prize in _PRIZES:
        if (more := better.score(seat, prize) - worse.score(seat, prize)) > 0:
            holder = (each for each in better.rivals if better.score(each, prize) < worse.score(each, prize))
            was_held = prize == "longest_road" and not better.count("award_moved")
            item = "lamp" if prize == "storeys" and _lights_the_lamp_ahead(better, worse) else prize
            yield Reason("loses" if was_held else "takes", next(holder, None), item, count=more)
    has_islet = better.score(seat, "islands") > worse.score(seat, "islands")
    for piece in _BUILDINGS:
        more = better.built[piece] - worse.built[piece]
        # The settlement on an islet has been told with it.
        if more > int(has_islet and piece == "settlement"):
            haul = better.haul if better.haul != worse.haul else {}
            yield Reason("builds", item=piece, cards=haul, count=more, against=worse.built[piece])


def _lights_the_lamp_ahead(better: End, worse: End) -> bool:
    is_ahead = all(better.own_points > better.points[rival] for rival in better.rivals)
    return is_ahead and better.starts_the_last_round and not worse.starts_the_last_round


def _rivals_points(better: End, worse: End) -> Iterator[Reason]:
    seat = better.seat
    ahead = max(worse.rivals, key=worse.points.__getitem__)
    if (
        worse.starts_the_last_round
        and not better.starts_the_last_round
        and worse.points[ahead] > worse.points[seat]
    ):
        yield Reason("lamp", ahead, count=worse.points[ahead], against=worse.points[seat])
    for rival in better.rivals:
        if (more := worse.score(rival, "storeys") - better.score(rival, "storeys")) > 0:
            yield Reason("gives_away", rival, count=more)
        if worse.view.awards.longest_road == rival and better.view.awards.longest_road not in (rival, seat):
            yield Reason("cuts", rival)


def _robber(better: End, worse: End) -> Iterator[Reason]:
    if not better.count("robber_moved") + better.count("pirate_moved"):
        return
    seat, victim, points = better.seat, better.victim, worse.points
    if worse.island.blocked(seat) > better.island.blocked(seat) == 0:
        yield Reason(
            "own_hex",
            item="moved" if worse.count("robber_moved") else "left",
            count=worse.island.blocked(seat),
        )
    if (
        victim is not None
        and worse.victim is None
        and better.count("card_played") == worse.count("card_played")
    ):
        yield Reason("steals", victim)
    is_leader = victim is not None and points[victim] == max(points[each] for each in better.rivals)
    if (
        victim is not None
        and worse.victim is not None
        and is_leader
        and points[victim] > points[worse.victim]
    ):
        yield Reason("leader", victim, count=points[victim], against=points[worse.victim])
    # Blocking a seat is worth a word only if the other line did not do as much to one that is further ahead.
    for rival in sorted(better.rivals, key=lambda each: -points[each]):
        instead = max(worse.island.blocked(each) for each in better.rivals if points[each] >= points[rival])
        if better.island.blocked(rival) >= instead + _CLEARLY:
            yield Reason(
                "blocks", rival, count=better.island.blocked(rival), against=worse.island.blocked(rival)
            )
            break


def _corners(better: End, worse: End) -> Iterator[Reason]:
    """Of as many buildings, in other places."""
    seat = better.seat
    own, others = (end.island.buildings(seat) for end in (better, worse))
    if any(better.built[piece] != worse.built[piece] for piece in _BUILDINGS) or own == others:
        return
    count, against = better.island.pips_at(own - others), better.island.pips_at(others - own)
    if count >= against + _CLEARLY:
        yield Reason("pips", count=count, against=against)
    # A first settlement cannot have everything, and the second is still to come.
    for kind in sorted(RESOURCES, key=lambda each: worse.income[each] - better.income[each]):
        more, less = better.income[kind], worse.income[kind]
        if own.total() > 1 and less <= _SCARCE and more >= less + _SCARCE:
            yield Reason("more_of" if less else "only", item=kind, count=more, against=less)
            break
    for trade in sorted(better.island.harbours(seat) - worse.island.harbours(seat)):
        if trade == "any" or better.income[trade] > _SCARCE:
            yield Reason("harbour", item=trade)
    is_drier = better.island.exposed(seat) < worse.island.exposed(seat)
    if is_drier and better.built["dyke"] == worse.built["dyke"]:
        yield Reason("lowland")


def _cards_played(better: End, worse: End) -> Iterator[Reason]:
    hauls = better.haul, worse.haul
    more, less = (sum(haul.values()) for haul in hauls)
    # One that paid for a building is told with it.
    has_built = any(better.built[piece] > worse.built[piece] for piece in _BUILDINGS)
    if more >= less + _CLEARLY and not has_built:
        yield Reason("monopoly", cards=hauls[0], against=less)
    elif hauls[1] and not hauls[0] and less <= _SCARCE:
        yield Reason("thin_monopoly", count=less)
    for card in better.cards_played - worse.cards_played:
        if card != "monopoly":
            yield Reason("plays", item=card)


def _hand(better: End, worse: End) -> Iterator[Reason]:
    limit = better.view.rules.hand_limit
    if worse.hand.total() > limit >= better.hand.total() and not (better.view.winners or better.all(Stolen)):
        yield Reason("seven", count=worse.hand.total(), against=better.hand.total())
    if len(better.all(CardBought)) > len(worse.all(CardBought)):
        instead = next(
            (piece for piece in ("road", "ship", "dyke") if worse.built[piece] > better.built[piece]), None
        )
        yield Reason("buys", item=instead, against=len(worse.all(CardBought)))
        players, seat = better.view.players, better.seat
        lacking = (
            max(MIN_ARMY, *(players[rival].knights + 1 for rival in better.rivals)) - players[seat].knights
        )
        if 0 < lacking <= _NEAR_THE_ARMY and better.view.awards.largest_army != seat:
            yield Reason("army", count=lacking)
    # What a theft brings is luck, and so no reason.
    if better.all(Stolen) or worse.all(Stolen) or better.view.turn.kind == "setup":
        return
    for item in _BUILDINGS:
        near, far = better.missing(item), worse.missing(item)
        if near is None or far is None or better.built[item] < worse.built[item]:
            continue
        if sum(near.values()) <= 1 and sum(near.values()) < sum(far.values()):
            yield Reason("keeps", item=item, cards=near, against=sum(far.values()))
            break
    if better.count("discarded") or better.count("washed_away"):
        for kind in RESOURCES:
            if better.hand[kind] > worse.hand[kind] and not better.income[kind]:
                yield Reason("scarce", item=kind)


def _roads(better: End, worse: End) -> Iterator[Reason]:
    seat = better.seat
    if better.paths == worse.paths or set(better.island.buildings(seat)) != set(worse.island.buildings(seat)):
        return
    near, far = ([end.island.richest_site(seat, more) for end in (better, worse)] for more in (False, True))
    length, other = (end.view.players[seat].road_length for end in (better, worse))
    record = max(better.view.players[rival].road_length for rival in better.rivals)
    laid = {each.at for each in better.all(Built)} | {each.to for each in better.all(ShipMoved)}
    if laid & better.paths - worse.paths:
        if better.view.players[seat].stock["settlement"]:
            if near[0] >= max(near[1] + _CLEARLY, _WORTH_SETTLING):
                yield Reason("opens", count=near[0], against=near[1])
            elif far[0] >= max(far[1] + _CLEARLY, _WORTH_SETTLING):
                yield Reason("heads", count=far[0], against=far[1])
        has_news = better.score(seat, "longest_road") == worse.score(seat, "longest_road")
        if has_news and length > other and length >= _LEAST_ROAD and abs(length - record) <= _CLEARLY:
            yield Reason("longer", count=length, against=record)
    is_in_the_race = length < other and other >= max(_LEAST_ROAD, record - 1)
    if better.paths < worse.paths and near[0] >= near[1] and far[0] >= far[1] and not is_in_the_race:
        piece = "ship" if worse.built["ship"] > better.built["ship"] else "road"
        card = "road_building"
        yield Reason("dead_end", item=card if card in worse.cards_played - better.cards_played else piece)


def _modules(better: End, worse: End) -> Iterator[Reason]:
    seat = better.seat
    if (more := better.built["dyke"] - worse.built["dyke"]) > 0:
        yield Reason("dyke", count=more)
    tower, other = better.view.modules.lighthouse, worse.view.modules.lighthouse
    if tower and other and tower.storeys == other.storeys:
        if tower.leader == seat != other.leader:
            yield Reason("leads_storey", count=tower.gifts[seat])
        elif other.gifts[seat] > tower.gifts[seat] and other.leader != seat:
            yield Reason("idle_gift", other.leader, count=other.gifts[seat] - tower.gifts[seat])


def _thrift(better: End, worse: End) -> Iterator[Reason]:
    """The same purchases, for fewer cards."""
    same = ("built", "card_bought", "card_played", "cards_given", "stolen")
    is_same = better.built == worse.built and all(better.count(each) == worse.count(each) for each in same)
    saved = better.hand.total() - worse.hand.total()
    if is_same and saved >= _CLEARLY and worse.count("bank_traded") and not better.count("cards_given"):
        yield Reason("cheaper", count=saved)
