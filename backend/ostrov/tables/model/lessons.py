"""What the guided game's learner should work toward next. Its dice, its bots and its guide all go by this."""

from dataclasses import dataclass
from typing import Literal

from ostrov.engine import Game, MakeOffer
from ostrov.engine.cards import RESOURCES
from ostrov.engine.counts import CARD_PRICE, KINDS, Counts
from ostrov.engine.geometry import EDGE_CORNER_MASK, EDGE_NAMES, places_in
from ostrov.engine.rules.pieces import CITY, ROAD, SETTLEMENT
from ostrov.engine.rules.timing import round_number
from ostrov.engine.simulation import one_step_on

# The seats, which are also the order of play. The builder comes to 3 points, and the idler stays on 2.
LEARNER, BUILDER, IDLER = range(3)

#: The kinds of move that the learner has made, and `SIDE_DEAL` once they have seen one.
Done = frozenset[str]
SIDE_DEAL = "side_deal"

#: A learner who has gone their own way for so many rounds is only helped to finish.
ROUNDS_OF_LESSONS = 7
_MOST_ROADS = 3
_ANSWERS = ("accept_offer", "decline_offer", "counter_offer")


@dataclass(frozen=True, slots=True)
class Aim:
    purchase: Literal["settlement", "city", "card"]
    #: What it costs, with any roads that lead to it.
    bill: Counts
    #: The first of those roads.
    road: str | None = None

    def lacking(self, hand: Counts) -> Counts:
        return [max(0, self.bill[kind] - hand[kind]) for kind in range(KINDS)]

    def spare(self, hand: Counts) -> Counts:
        return [max(0, hand[kind] - self.bill[kind]) for kind in range(KINDS)]


def next_settlement(game: Game, seat: int) -> Aim | None:
    if not SETTLEMENT.stock(game, seat):
        return None
    if SETTLEMENT.sites(game, seat):
        return Aim("settlement", SETTLEMENT.price)
    reached = {edge: EDGE_CORNER_MASK[edge] for edge in places_in(ROAD.sites(game, seat))}
    rivals = game.buildings & ~game.players[seat].buildings
    for roads in range(1, min(_MOST_ROADS, ROAD.stock(game, seat)) + 1):
        for edge, corners in reached.items():
            if corners & ~game.crowded:
                bill = [SETTLEMENT.price[kind] + roads * ROAD.price[kind] for kind in range(KINDS)]
                return Aim("settlement", bill, EDGE_NAMES[edge])
            reached[edge] = corners | one_step_on(game, corners & ~rivals)
    return None


def learners_aim(game: Game, done: Done) -> Aim:
    """A settlement, a city and a development card, once each, and then whichever building is nearer."""
    learner, settlement = game.players[LEARNER], next_settlement(game, LEARNER)
    city = Aim("city", CITY.price) if CITY.sites(game, LEARNER) else None
    card = Aim("card", CARD_PRICE)
    if round_number(game) <= ROUNDS_OF_LESSONS:
        if settlement and learner.buildings.bit_count() <= 2 and not learner.cities:
            return settlement
        if city and not learner.cities:
            return city
        if "buy_card" not in done:
            return card
    buildings = [aim for aim in (settlement, city) if aim]
    return min(buildings, key=lambda aim: sum(aim.lacking(learner.counts)), default=card)


def builders_offer(aim: Aim, done: Done, learners: Counts, builders: Counts) -> MakeOffer | None:
    """A card that the learner lacks for one that they can spare, until they have answered an offer."""
    gives = [kind for kind in range(KINDS) if builders[kind] and aim.lacking(learners)[kind]]
    gets = [kind for kind in range(KINDS) if aim.spare(learners)[kind]]
    if not (gives and gets and done.isdisjoint(_ANSWERS)):
        return None
    give, get = max(gives, key=builders.__getitem__), min(gets, key=builders.__getitem__)
    return MakeOffer({RESOURCES[give]: 1}, {RESOURCES[get]: 1}, (LEARNER,))
