"""Standing orders: the table rolls and declines muted offers for those who asked it to.

In a slow game it also discards, picks cards and trades for those who said how.
"""

from collections import Counter
from dataclasses import replace
from typing import Literal

from ostrov import engine
from ostrov.engine import RESOURCES, Cards, Game, Move, Resource
from ostrov.engine.cards import holds
from ostrov.tables.features.notifications import change_preferences
from ostrov.tables.model.acts import Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.hooks import Phase, follows
from ostrov.tables.model.members import Member
from ostrov.tables.wire.preferences import Orders, StandingTrade

_NO_ORDERS = Orders()


class SetOrders(Command, needs="member"):
    type: Literal["set_orders"]
    orders: Orders

    def decide(self, draft: Draft, by: int) -> None:
        change_preferences(draft, by, orders=self.orders)


def for_a_new_game(member: Member) -> Member:
    """Trades and mutes were meant for the last game."""
    orders = replace(member.preferences.orders, trades=(), muted=())
    return replace(member, preferences=replace(member.preferences, orders=orders))


@follows(Phase.ANSWERS)
def _carry_out(draft: Draft) -> None:
    state, told = draft.state, 0
    while state.is_in_play:
        for event in draft.events[told:]:
            if state.settings.slow and isinstance(event, engine.Traded):
                _use_up_trade(draft, event.seat, give=event.give, get=event.get)
                _use_up_trade(draft, event.partner, give=event.get, get=event.give)
        told = len(draft.events)
        for seat, member in enumerate(state.members):
            game, orders = state.running_game(), member.preferences.orders
            if member.bot is not None or orders == _NO_ORDERS:
                continue
            move = _at_any_pace(game, seat, orders)
            if move is None and state.settings.slow:
                move = _in_a_slow_game(game, seat, orders)
            if move is not None:
                _play(draft, seat, move)
                break
        else:
            return


def _play(draft: Draft, seat: int, move: Move) -> None:
    """An offer that an order accepts trades at once, or its maker could count a hand by withdrawing it."""
    draft.play(seat, move, "orders")
    if isinstance(move, engine.AcceptOffer) and seat != (active := draft.state.running_game().active):
        draft.play(active, engine.CloseTrade(move.offer, seat), "orders")


def _at_any_pace(game: Game, seat: int, orders: Orders) -> Move | None:
    is_to_roll = orders.roll and game.step == "roll" and game.active == seat
    # It goes by what everybody sees. To wait only for a card that can be played would give the card away.
    if is_to_roll and not engine.public_view(game).players[seat].unplayed_cards:
        return engine.Roll()
    muted = {each.seat for each in orders.muted if each.turn in (None, game.turn_number)}
    for offer in game.offers:
        is_unanswered = seat in offer.to and seat not in (*offer.accepted, *offer.declined, *offer.countered)
        # A counter answers the seat's own offer, so it is never muted.
        if offer.seat in muted and offer.counters is None and is_unanswered:
            return engine.DeclineOffer(offer.id)
    return None


def _in_a_slow_game(game: Game, seat: int, orders: Orders) -> Move | None:
    for listed in engine.legal_moves(game, seat):
        match listed:
            case engine.DiscardTemplate(count) if orders.keep is not None:
                return engine.Discard(_spare_cards(game.players[seat].hand, orders.keep, count))
            case engine.GoldTemplate(count) | engine.ThanksTemplate(count):
                if orders.take and game.bank[orders.take] >= count:
                    return listed.taking({orders.take: count})
            case engine.AcceptOffer() if _is_wanted(game, seat, listed.offer, orders):
                return listed
    return None


def _spare_cards(hand: Cards, keep: Cards, count: int) -> Cards:
    """Card by card, whatever the seat has most of beyond what it would keep."""
    chosen: Counter[Resource] = Counter()
    for _ in range(count):
        held = (kind for kind in RESOURCES if hand[kind] > chosen[kind])
        chosen[max(held, key=lambda kind: hand[kind] - chosen[kind] - keep.get(kind, 0))] += 1
    return dict(chosen)


def _is_wanted(game: Game, seat: int, number: int, orders: Orders) -> bool:
    (offer,) = (each for each in game.offers if each.id == number)
    if offer.side_deal or seat in (*offer.declined, *offer.countered):
        return False
    return any(_fits(trade, give=offer.get, get=offer.give) for trade in orders.trades)


def _fits(trade: StandingTrade, give: Cards, get: Cards) -> bool:
    return holds(Counter(trade.give), give) and holds(Counter(get), trade.get)


def _use_up_trade(draft: Draft, seat: int, give: Cards, get: Cards) -> None:
    member = draft.state.members[seat]
    trades = list(member.preferences.orders.trades)
    if not member.left and (used := next((each for each in trades if _fits(each, give, get)), None)):
        trades.remove(used)
        change_preferences(draft, member.id, orders=replace(member.preferences.orders, trades=tuple(trades)))
