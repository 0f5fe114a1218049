"""The `master` level's entry, which hands each kind of decision to its own search."""

from typing import cast

from ...engine import DeclareVow, Discard, DiscardTemplate, EndTurn, Move, PlayKnight, Roll, View
from ...engine.templates import PickTemplate
from ..manners import is_awaited, unanswered_offers
from ..memory import Memory
from ..mind import Mind
from ..purse import KINDS, NOTHING, ONE, Hand, as_cards, as_hand, minus, plus
from ..strategist import choose, deal
from ..weights import Style
from ..winning import winning_line
from .dealing import Dealer
from .judge import Judge
from .opening import SetupSearch
from .raids import best_raid, knight_gain
from .turn import Search


def master_move(style: Style, view: View, memory: Memory) -> Move | None:
    """`style` is the level that it borrows from where the network knows nothing."""
    step, offers = view.turn.step, unanswered_offers(view)
    if step in ("order", "vow") or view.turn.turns_left is not None or not (is_awaited(view) or offers):
        choice = choose(style, view, memory)
        return choice.move if choice else None
    if line := winning_line(view):
        return line[0]
    mind = Mind(view, memory, style)
    # Visible points attract the robber, so a vow that cannot be lost waits until it wins.
    if DeclareVow() in view.legal and any(each.is_fleeting() for each in mind.appraiser.situation.pursuits):
        return DeclareVow()
    if step == "roll" and (PlayKnight() not in view.legal or winning_line(view, past_the_roll=True)):
        return Roll()
    judge = Judge(mind)
    if not is_awaited(view):
        return Dealer(Search(judge)).answer(offers[0]).move
    match view.legal[0]:
        case DiscardTemplate(count):
            return Discard(as_cards(best_discard(judge, count)))
        case PickTemplate() as template:
            return cast(Move, template.taking(as_cards(_best_pick(judge, template.count))))
    match step:
        case "roll":
            return PlayKnight() if _is_blocked(judge) and knight_gain(judge) > 0 else Roll()
        case "setup_settlement" | "setup_road":
            values = SetupSearch(judge).paths() if step == "setup_road" else SetupSearch(judge).settlements()
            return max(values, key=values.__getitem__)
        case "robber":
            return best_raid(judge)
        case "free_road":
            return Search(judge).best(with_cards=False)[0].moves[0]
        case _:
            return _act(Search(judge))


def _is_blocked(judge: Judge) -> bool:
    game = judge.now.game
    return bool(game.players[judge.seat].hexes >> game.robber & 1 and game.chart.pips[game.robber])


def _act(search: Search) -> Move:
    judge, dealer = search.judge, Dealer(search)
    if dealing := deal(judge.mind, dealer):
        return dealing.move
    plans = search.best()
    moves = search.spelt_out(plans[0])
    plays_a_card = plans[0].outcome.held != judge.now.held
    if PlayKnight() in judge.view.legal:
        without = max(plan.value for plan in plans if plan.outcome.held == judge.now.held)
        if knight_gain(judge) > plans[0].value - without:
            return PlayKnight()
    if not plays_a_card and (offer := dealer.propose()):
        return offer.move
    return moves[0] if moves else search.lighten(judge.now, judge.mind.hand)[1] or EndTurn()


def best_discard(judge: Judge, count: int) -> Hand:
    """Card by card, keeping the best few hands at each step."""
    hands = [judge.mind.hand]
    for _ in range(count):
        fewer = sorted({minus(hand, ONE[kind]) for hand in hands for kind in KINDS if hand[kind]})
        hands = [hand for _, hand in sorted(zip(judge.worths(fewer), fewer, strict=True), reverse=True)[:12]]
    return minus(judge.mind.hand, hands[0])


def _best_pick(judge: Judge, count: int) -> Hand:
    stock, taken = as_hand(judge.view.bank.resources), NOTHING
    for _ in range(count):
        choices = [plus(taken, ONE[kind]) for kind in KINDS if stock[kind] > taken[kind]]
        _, taken = max(
            zip(judge.worths([plus(judge.mind.hand, each) for each in choices]), choices, strict=True)
        )
    return taken
