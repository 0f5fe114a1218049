"""Vows: each seat keeps a secret goal, and scores by declaring it once it is true."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from ...cards import size
from ...events import BankTraded, GameEvent, Traded
from ...module import Module, Rule
from ...player import ScoreLine
from ...state import GameState
from ...waits import Listed
from .choosing import VOWS_DEALT, KeepVow, VowChoices, VowDeal, VowKept, VowsDealt, judge_keep, keep
from .deck import VOWS, VowName
from .declaring import VOW_POINTS, DeclareVow, VowDeclared, declare, judge_declare
from .state import VOW_MESSAGES, Pledge, VowReason, VowsState, deeds_of, pledge_of, put_pledge

__all__ = [
    "DeclareVow",
    "KeepVow",
    "OwnVows",
    "VowDeclared",
    "VowEvent",
    "VowKept",
    "VowReason",
    "Vows",
    "VowsDealt",
    "VowsView",
]

VowEvent = VowsDealt | VowKept | VowDeclared


@dataclass(frozen=True, slots=True)
class PledgeView:
    """A seat's `vow` is null until it is declared, or the game is over. `trades` are by partner."""

    vow: VowName | None
    declared: bool
    trades: tuple[int, ...]
    bank_lots: int


@dataclass(frozen=True, slots=True)
class VowsView:
    """`deck` has the vows that this game allows. `pledges` are by seat."""

    deck: tuple[VowName, ...]
    points: int
    pledges: tuple[PledgeView, ...]


@dataclass(frozen=True, slots=True)
class OwnVows:
    """The `kept` vow is true once `done` has reached `needed`. Both are 0 until one is kept."""

    dealt: tuple[VowName, ...]
    kept: VowName | None
    done: int
    needed: int


class Vows(Module):
    name = "vows"
    rules: ClassVar = {KeepVow: Rule(judge_keep, keep), DeclareVow: Rule(judge_declare, declare)}
    messages = VOW_MESSAGES
    target_bonus = 1

    def set_up(self, game: GameState) -> None:
        deck = tuple(name for name, vow in VOWS.items() if vow.is_possible(game))
        game.put(VowsState(deck, (Pledge(trades=(0,) * len(game.players)),) * len(game.players)))

    def on_order(self, game: GameState) -> None:
        game.wait_for(VowDeal())

    def after_move(self, game: GameState, events: Sequence[GameEvent]) -> None:
        for event in events:
            if isinstance(event, Traded):
                _count_trade(game, event.seat, event.partner)
                _count_trade(game, event.partner, event.seat)
            elif isinstance(event, BankTraded):
                pledge = pledge_of(game, event.seat)
                put_pledge(game, event.seat, replace(pledge, bank_lots=pledge.bank_lots + size(event.get)))

    def legal(self, game: GameState, seat: int) -> Sequence[Listed]:
        return [] if judge_declare(game, seat, DeclareVow()) else [DeclareVow()]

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

    def restore_wait(self, game: GameState, step: str, asked: Mapping[int, int]) -> None:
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
