"""What the guide suggests to the learner. Each lesson is a sentence on the page, and must be true here."""

from random import Random

from ostrov import bots, engine
from ostrov.engine import Game, Move
from ostrov.engine.cards import RESOURCES
from ostrov.engine.counts import KINDS, as_cards, as_counts, of_kind
from ostrov.engine.geometry import CORNERS
from ostrov.tables.model.lessons import BUILDER, IDLER, LEARNER, Aim, Done, learners_aim
from ostrov.tables.wire.parts import Lesson

Suggestion = tuple[Move, Lesson]

_PURCHASES = (engine.BuildRoad, engine.BuildSettlement, engine.BuildCity, engine.BuyCard)
_LEFT_TO_A_BOT: dict[str, Lesson] = {
    "order": "order",
    "setup_road": "first_road",
    "roll": "roll",
    "discard": "discard",
    "robber": "robber",
}


def suggest(game: Game, done: Done, memory: bots.Memory) -> Suggestion | None:
    """It reads the bots' hands, so that the offer which it suggests is taken."""
    seen = engine.view(game, LEARNER)
    if LEARNER not in engine.waiting_on(game):
        return _answer(game, done)
    if seen.turn.step == "setup_settlement":
        sites = [move for move in seen.legal if isinstance(move, engine.BuildSettlement)]
        is_first = not game.players[LEARNER].buildings
        best = max(sites, key=lambda move: _appeal(game, move.at))
        return best, "first_settlement" if is_first else "second_settlement"
    if seen.turn.step == "act":
        return _in_own_turn(game, done, seen)
    if engine.Roll() in seen.legal:
        return engine.Roll(), _LEFT_TO_A_BOT[seen.turn.step]
    move = bots.decide("easy", seen, memory, Random(0))
    return (move, _LEFT_TO_A_BOT.get(seen.turn.step, "free_road")) if move else None


def _appeal(game: Game, corner: str) -> int:
    had, income = game.players[LEARNER].income, game.chart.corner_income[CORNERS[corner]]
    return sum(income[kind] + 10 * (income[kind] > 0 and not had[kind]) for kind in range(KINDS))


def _answer(game: Game, done: Done) -> Suggestion | None:
    for offer in game.offers:
        if (
            offer.seat == game.active
            and LEARNER in offer.to
            and LEARNER not in offer.accepted + offer.declined
        ):
            aim, hand = learners_aim(game, done), game.players[LEARNER].counts
            helps = any(map(min, aim.lacking(hand), as_counts(offer.give)))
            is_spare = all(map(int.__ge__, aim.spare(hand), as_counts(offer.get)))
            if helps and is_spare:
                return engine.AcceptOffer(offer.id), "good_offer"
            return engine.DeclineOffer(offer.id), "poor_offer"
    return None


def _in_own_turn(game: Game, done: Done, seen: engine.View) -> Suggestion | None:
    for offer in game.offers:
        if offer.seat == LEARNER:
            closings = [move for move in seen.legal if isinstance(move, engine.CloseTrade)]
            if closings:
                return closings[0], "close_trade"
            is_refused = set(offer.to) <= set(offer.declined)
            return (engine.WithdrawOffer(offer.id), "refused") if is_refused else None
    aim = learners_aim(game, done)
    if step := _card(aim, game, seen) or _purchase(aim, game, seen) or _trade(aim, game, done, seen):
        return step
    could_buy = any(isinstance(move, _PURCHASES) for move in seen.legal)
    savings: dict[str, Lesson] = {
        "settlement": "save_for_settlement",
        "city": "save_for_city",
        "card": "save_for_card",
    }
    return engine.EndTurn(), savings[aim.purchase] if could_buy else "nothing_to_buy"


def _purchase(aim: Aim, game: Game, seen: engine.View) -> Suggestion | None:
    if aim.road:
        return (road, "road") if (road := engine.BuildRoad(aim.road)) in seen.legal else None
    if aim.purchase == "card":
        return (engine.BuyCard(), "card") if engine.BuyCard() in seen.legal else None
    kind = engine.BuildCity if aim.purchase == "city" else engine.BuildSettlement
    sites = [move for move in seen.legal if isinstance(move, engine.BuildCity | engine.BuildSettlement)]
    best = max(
        (move for move in sites if type(move) is kind), key=lambda move: _appeal(game, move.at), default=None
    )
    return (best, aim.purchase) if best else None


def _card(aim: Aim, game: Game, seen: engine.View) -> Suggestion | None:
    """Discoveries, which is the first card in the prepared deck."""
    template = next((move for move in seen.legal if isinstance(move, engine.DiscoveriesTemplate)), None)
    if template is None:
        return None
    lacking, take = aim.lacking(game.players[LEARNER].counts), [0] * KINDS
    for _ in range(template.count):
        take[
            max(range(KINDS), key=lambda kind: (game.stock[kind] > take[kind], lacking[kind] - take[kind]))
        ] += 1
    return engine.PlayDiscoveries(as_cards(take)), "play_card"


def _trade(aim: Aim, game: Game, done: Done, seen: engine.View) -> Suggestion | None:
    learner = game.players[LEARNER]
    lacking, spare = aim.lacking(learner.counts), aim.spare(learner.counts)
    wanted = sorted((kind for kind in range(KINDS) if lacking[kind]), key=learner.income.__getitem__)
    for get in wanted:
        for give in range(KINDS):
            if spare[give] >= learner.lots[give] and game.stock[get]:
                lot = as_cards(of_kind(give, learner.lots[give]))
                return engine.TradeBank(lot, {RESOURCES[get]: 1}), "bank"
    # More offers would leave the learner no need of the bank.
    is_due = "offer" not in done or "trade_bank" in done
    may_offer = is_due and any(isinstance(move, engine.OfferTemplate) for move in seen.legal)
    for get in wanted if may_offer and any(spare) else ():
        if any(game.players[seat].counts[get] for seat in (BUILDER, IDLER)):
            give = max(range(KINDS), key=spare.__getitem__)
            return engine.MakeOffer({RESOURCES[give]: 1}, {RESOURCES[get]: 1}), "offer"
    return None
