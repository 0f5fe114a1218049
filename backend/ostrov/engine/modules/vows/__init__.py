"""Vows: each seat keeps a secret goal, and scores by declaring it once it is true."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar, Final

from ...module import Module, Rule
from ...parts import ScoreLine
from ...state import GameState
from ...waits import Listed
from .choosing import VOWS_DEALT, VowChoices, VowDeal, judge_keep, keep
from .deck import VOWS
from .declaring import VOW_POINTS, declare, judge_declare
from .messages import (
    VOW_MESSAGES,
    DeclareVow,
    KeepVow,
    OwnVows,
    PledgeView,
    VowsView,
)
from .state import Pledge, VowsState, deeds_of, pledge_of, put_pledge

_DECLARE: Final = DeclareVow()


class Vows(Module):
    name = "vows"
    rules: ClassVar = {KeepVow: Rule(judge_keep, keep), DeclareVow: Rule(judge_declare, declare)}
    messages: ClassVar = VOW_MESSAGES
    target_bonus = 1

    def set_up(self, game: GameState) -> None:
        deck = tuple(name for name, vow in VOWS.items() if vow.is_possible(game))
        game.put(VowsState(deck, (Pledge(trades=(0,) * len(game.players)),) * len(game.players)))

    def on_order(self, game: GameState) -> None:
        game.wait_for(VowDeal())

    def on_trade(self, game: GameState, seat: int, partner: int) -> None:
        _count_trade(game, seat, partner)
        _count_trade(game, partner, seat)

    def on_bank_trade(self, game: GameState, seat: int, lots: int) -> None:
        own = pledge_of(game, seat)
        put_pledge(game, seat, Pledge(own.trades, own.bank_lots + lots, own.dealt, own.kept, own.declared))

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        return [] if judge_declare(game, seat, _DECLARE) else [_DECLARE]

    def score_lines(self, game: GameState, seat: int) -> Sequence[ScoreLine]:
        return [ScoreLine("vow", 1, VOW_POINTS)] if pledge_of(game, seat).declared else []

    def view(self, game: GameState) -> VowsView:
        state = game.get(VowsState)
        pledges = (
            PledgeView(
                each.kept if each.declared or game.over else None, each.declared, each.trades, each.bank_lots
            )
            for each in state.pledges
        )
        return VowsView(state.deck, VOW_POINTS, tuple(pledges))

    def restore(self, game: GameState, shown: VowsView) -> None:
        pledges = (Pledge(each.trades, each.bank_lots, (), each.vow, each.declared) for each in shown.pledges)
        game.put(VowsState(shown.deck, tuple(pledges)))

    def restore_secret(self, game: GameState, seat: int, shown: OwnVows) -> None:
        put_pledge(game, seat, replace(pledge_of(game, seat), dealt=shown.dealt, kept=shown.kept))

    def restore_wait(self, game: GameState, step: str, asked: dict[int, int]) -> None:
        if step == "vow":
            game.wait_for(VowChoices(tuple(asked)))

    def guess_secrets(self, game: GameState, seats: Sequence[int], rng: Random) -> None:
        """Any vow that nobody is known to have. A seat whose vow was true would have declared it."""
        state = game.get(VowsState)
        known = {vow for each in state.pledges for vow in (*each.dealt, each.kept)}
        unseen = [vow for vow in state.deck if vow not in known] or list(state.deck)
        for seat in seats:
            pledge, deeds = pledge_of(game, seat), deeds_of(game, seat)
            if game.order and pledge.kept is None:
                dealt = tuple(rng.sample(unseen, min(VOWS_DEALT, len(unseen))))
                kept = min(dealt, key=lambda vow: VOWS[vow].count(deeds) >= VOWS[vow].needed)
                is_choosing = game.step == "vow" and seat in game.awaited.seats(game)
                put_pledge(game, seat, replace(pledge, dealt=dealt, kept=None if is_choosing else kept))

    def secret_view(self, game: GameState, seat: int) -> OwnVows:
        pledge = pledge_of(game, seat)
        if pledge.kept is None:
            return OwnVows(pledge.dealt, None, 0, 0)
        vow = VOWS[pledge.kept]
        done = vow.needed if pledge.declared else min(vow.needed, vow.count(deeds_of(game, seat)))
        return OwnVows(pledge.dealt, pledge.kept, done, vow.needed)


def _count_trade(game: GameState, seat: int, partner: int) -> None:
    pledge = pledge_of(game, seat)
    trades = tuple(count + (other == partner) for other, count in enumerate(pledge.trades))
    put_pledge(game, seat, replace(pledge, trades=trades))
