"""The entry of `normal` and `hard`, which hands each kind of decision to its own search."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations_with_replacement
from random import Random
from typing import cast

from ..engine import (
    RESOURCES,
    AskSpecialBuild,
    DeclareVow,
    Discard,
    DiscardTemplate,
    DiscoveriesTemplate,
    EndTurn,
    KeepVow,
    Move,
    MoveShip,
    PlayDiscoveries,
    PlayMonopoly,
    PlayRoadBuilding,
    Roll,
    View,
)
from ..engine.geometry import EDGES
from ..engine.rules.development import CARD_PLAYED, FREE_ROADS
from ..engine.rules.longest_road import longest_trail
from ..engine.templates import PickTemplate
from .appraisal import WIN
from .choice import Hint
from .holdings import Holdings
from .manners import is_awaited, unanswered_offers
from .memory import Memory
from .mind import Mind
from .modules.vows import having_kept
from .opening import Opening
from .purse import KINDS, NOTHING, ONE, as_cards, as_hand, lacking, minus, plus, times
from .raids import best_raid, knight_play
from .trading import Trader
from .weights import Style
from .winning import winning_line


def styled_move(
    style: Style, view: View, memory: Memory, rng: Random, trading: type[Trader] = Trader
) -> Move | None:
    choice = choose(style, view, memory, trading)
    return choice.move if choice else None


def choose(style: Style, view: View, memory: Memory, trading: type[Trader] = Trader) -> Hint | None:
    mind = Mind(view, memory, style)
    trader = trading(mind)
    if not is_awaited(view):
        return _while_waiting(mind, trader)
    if line := winning_line(view):
        return Hint(line[0], "wins_game")
    match view.legal[0]:
        case DiscardTemplate(count):
            return _discard(mind, count)
        case PickTemplate() as template:
            return _pick(mind, template)
        case KeepVow():
            return keep_vow(view, style)
    if DeclareVow() in view.legal:
        return Hint(DeclareVow(), "more_points")
    match view.turn.step:
        case "order" | "roll":
            knight = knight_play(mind)
            # Only one card is played in a turn, and the win may need another.
            return (
                knight if knight and not winning_line(view, past_the_roll=True) else Hint(Roll(), "only_move")
            )
        case "setup_settlement":
            return Opening(view, style).settlement()
        case "setup_road":
            return Opening(view, style).path()
        case "robber":
            return best_raid(mind)
        case "free_road":
            return mind.planner.best(mind.hand, view.turn.waiting[0].count).first
        case _:
            return deal(mind, trader) or _act(mind, trader)


def _while_waiting(mind: Mind, trader: Trader) -> Hint | None:
    view, ask = mind.view, AskSpecialBuild(True)
    for offer in unanswered_offers(view):
        return trader.answer(offer)
    can_buy = view.advice and any(price.why_not is None for price in view.advice.prices)
    if view.turn.step == "act" and can_buy and ask in view.legal and mind.plan.first:
        return Hint(ask, mind.plan.first.reason)
    return None


def deal(mind: Mind, trader: Trader) -> Hint | None:
    """Handle the open offers. Closing this seat's own offer comes before answering a counter."""
    own = trader.conclude()
    if own and own.reason == "good_trade":
        return own
    for offer in unanswered_offers(mind.view):
        return trader.answer(offer)
    return own


def _act(mind: Mind, trader: Trader) -> Hint:
    purchase = mind.planner.next_move(mind.plan, mind.hand)
    if purchase and mind.plan.value >= WIN:
        return purchase
    knight = knight_play(mind)
    if knight and knight.reason == "wins_game":
        return knight
    return (
        _progress_play(mind)
        or knight
        or _sail(mind)
        or trader.propose()
        or purchase
        or mind.planner.lighten(mind.hand)
        or Hint(EndTurn(), "save_up" if any(mind.hand) else "only_move")
    )


def _progress_play(mind: Mind) -> Hint | None:
    """A card is kept until it gains enough. The gain that it needs falls as the end nears."""
    patience = min(1.0, (mind.appraiser.gap - 1) / 5)
    best, choice = mind.plan.value, None
    for value, keep, play in _progress_plays(mind):
        value += mind.appraiser.card_gain(CARD_PLAYED[type(play.move)])
        if value - keep * patience > best:
            best, choice = (
                value - keep * patience,
                Hint(play.move, "wins_game" if value >= WIN else play.reason),
            )
    return choice


def _progress_plays(mind: Mind) -> Iterator[tuple[float, float, Hint]]:
    """Each way to play one: the value of the turn with it, and of keeping the card."""
    planner, weights = mind.planner, mind.weights
    for legal in mind.view.legal:
        match legal:
            case PlayRoadBuilding():
                plan = planner.best(mind.hand, FREE_ROADS)
                if plan.first:
                    yield plan.value, weights.keep_progress, Hint(legal, plan.first.reason)
            case DiscoveriesTemplate(count):
                for cards in combinations_with_replacement(ONE, count):
                    take = reduce(plus, cards)
                    if not lacking(planner.till.stock, take):
                        play = Hint(PlayDiscoveries(as_cards(take)), "completes_build")
                        yield planner.best(plus(mind.hand, take)).value, weights.keep_progress, play
            case PlayMonopoly(resource):
                # Whatever is neither in the bank nor in this hand is in the rivals'.
                kind = RESOURCES.index(resource)
                haul = mind.view.board.supply.bank - planner.till.stock[kind] - mind.hand[kind]
                if haul:
                    value = planner.best(plus(mind.hand, times(ONE[kind], haul))).value
                    yield (
                        value + haul * weights.card / 2,
                        weights.keep_monopoly,
                        Hint(legal, "completes_build"),
                    )


def _sail(mind: Mind) -> Hint | None:
    appraiser = mind.appraiser
    best, choice = mind.worth(mind.hand) + mind.weights.margin, None
    for move in mind.view.legal:
        if isinstance(move, MoveShip):
            estate = appraiser.now.estate.with_paths("ship", 1 << EDGES[move.at] | 1 << EDGES[move.to])
            length = longest_trail(estate.roads, estate.ships, estate.buildings, appraiser.ground.foreign)
            if (value := appraiser.value(Holdings(estate, length), mind.hand)) > best:
                best = value
                choice = Hint(move, "longest_road" if length > appraiser.now.length else "toward_site")
    return choice


def _discard(mind: Mind, count: int) -> Hint:
    kept = mind.hand
    for _ in range(count):
        kept = max((minus(kept, ONE[kind]) for kind in KINDS if kept[kind]), key=mind.worth)
    return Hint(Discard(as_cards(minus(mind.hand, kept))), "keep_for_goal")


def _pick(mind: Mind, template: PickTemplate) -> Hint:
    stock, taken = as_hand(mind.view.bank.resources), NOTHING
    for _ in range(template.count):
        choices = (plus(taken, ONE[kind]) for kind in KINDS if stock[kind] > taken[kind])
        taken = max(choices, key=lambda cards: mind.worth(plus(mind.hand, cards)))
    return Hint(cast(Move, template.taking(as_cards(taken))), "completes_build")


def keep_vow(view: View, style: Style) -> Hint:
    """The vow with which this board offers the best start."""
    dealt = [move for move in view.legal if isinstance(move, KeepVow)]
    best = max(dealt, key=lambda move: Opening(having_kept(view, move.vow), style).promise())
    return Hint(best, "likeliest_vow")
