"""Judging a move and carrying it out."""

from collections.abc import Sequence
from operator import index
from typing import Final, SupportsIndex, cast

from . import moves, undo
from .chance import RecordedChance
from .checksum import has_checksum
from .draws import Chance, Draw
from .errors import IllegalMove, RulesChanged
from .events import GameEvent
from .game import Game
from .module import Rule
from .modules import MODULES, Event, Move, Reason
from .rules import bank, building, development, dice, ending, fouls, offers, robber, seven, turns

_RULES: Final[dict[type, Rule]] = {
    moves.Roll: Rule(dice.judge_roll, dice.roll),
    moves.BuildRoad: Rule(building.judge_build_road, building.build_road),
    moves.BuildSettlement: Rule(building.judge_build_settlement, building.build_settlement),
    moves.BuildCity: Rule(building.judge_build_city, building.build_city),
    moves.BuyCard: Rule(development.judge_buy_card, development.buy_card),
    moves.PlayKnight: Rule(development.judge_play, development.play_knight),
    moves.PlayRoadBuilding: Rule(development.judge_play, development.play_road_building),
    moves.PlayDiscoveries: Rule(development.judge_play_discoveries, development.play_discoveries),
    moves.PlayMonopoly: Rule(development.judge_play_monopoly, development.play_monopoly),
    moves.Discard: Rule(seven.judge_discard, seven.discard),
    moves.MoveRobber: Rule(robber.judge_move_robber, robber.move_robber),
    moves.TradeBank: Rule(bank.judge_trade_bank, bank.trade_bank),
    moves.MakeOffer: Rule(offers.judge_offer, offers.offer),
    moves.CounterOffer: Rule(offers.judge_counter, offers.counter),
    moves.AcceptOffer: Rule(offers.judge_accept, offers.accept),
    moves.DeclineOffer: Rule(offers.judge_decline, offers.decline),
    moves.WithdrawOffer: Rule(offers.judge_withdraw, offers.withdraw),
    moves.CloseTrade: Rule(offers.judge_close, offers.close),
    moves.EndTurn: Rule(turns.judge_end_turn, turns.end_turn),
    moves.Undo: Rule(undo.judge_undo, undo.undo),
    moves.EndByVote: Rule(ending.judge_end_by_vote, ending.end_by_vote),
    moves.CallLastRound: Rule(ending.judge_call_last_round, ending.call_last_round),
    moves.ForfeitCards: Rule(fouls.judge_forfeit, fouls.forfeit),
    **{kind: rule for module in MODULES for kind, rule in module.rules.items()},
}
_MODULE_OF: Final = {kind: module.name for module in MODULES for kind in module.rules}


def play(game: Game, seat: SupportsIndex, move: Move, chance: Chance) -> list[Event]:
    """Judge a move, carry it out and return what it caused. A refused move changes nothing."""
    mover = seat if isinstance(seat, int) else index(seat)
    judge(game, mover, move)
    return apply(game, mover, move, chance)


def judge(game: Game, seat: int, move: Move) -> None:
    """Raise `IllegalMove` if the rules refuse this move. Nothing is changed."""
    kind = type(move)
    rule = _RULES.get(kind)
    if rule is None:
        raise IllegalMove("not_a_move")
    if game.awaited.step == "over":
        raise IllegalMove("game_over")
    if not 0 <= seat < len(game.players):
        raise IllegalMove("no_such_seat")
    if kind in _MODULE_OF and not any(module.name == _MODULE_OF[kind] for module in game.modules):
        raise IllegalMove("not_in_these_rules")
    try:
        refusal = rule.judge(game, seat, move)
    except TypeError as error:  # A field is not of its type.
        raise IllegalMove("not_a_move") from error
    if refusal:
        raise IllegalMove(cast(Reason, refusal))


def apply(game: Game, seat: int, move: Move, chance: Chance) -> list[Event]:
    """Carry out a move unjudged. What it drew is then in `game.last_draws`."""
    before = game.copy() if game.rules.undo and type(move) in undo.UNDOABLE else None
    game.quiet = False
    events = _carry_out(game, seat, move, chance)
    if (before is not None or game.way_back is not None) and not game.over:
        undo.keep_way_back(game, before, seat, move, events)
    return events  # type: ignore[return-value]  # `Event` lists every kind that a rule can return.


def advance(game: Game, seat: int, move: Move, chance: Chance) -> None:
    """Carry out a legal move as quickly as can be: it is not judged, tells nothing, and cannot be undone."""
    game.quiet, game.way_back = True, None
    _carry_out(game, seat, move, chance)


def _carry_out(game: Game, seat: int, move: Move, chance: Chance) -> list[GameEvent]:
    game.last_draws = ()
    awaited = game.awaited
    events = _RULES[type(move)].effect(game, seat, move, chance)
    while game.awaited is not awaited:
        awaited = game.awaited
        if following := awaited.advance(game, chance):
            events += following
    if (winner := ending.winner(game)) is not None and not game.over:
        events += ending.end_game(game, (winner,))
    return events


def redo(game: Game, seat: int, move: Move, draws: Sequence[Draw], expected: int | None) -> list[Event]:
    """Carry out a stored move. It is not judged again, so a corrected judge never locks a game.

    Raise `RulesChanged` unless it draws what it drew then, and leads to the `expected` checksum.
    """
    try:
        events = apply(game, seat, move, RecordedChance(*[outcome for _, outcome in draws]))
    except IllegalMove:
        raise _changed(game, move) from None
    if game.last_draws != tuple(draws) or (expected is not None and not has_checksum(game, expected)):
        raise _changed(game, move)
    return events


def _changed(game: Game, move: Move) -> RulesChanged:
    return RulesChanged(
        f"The move {move.do} in turn {game.turn_number} no longer has the effect that it had: "
        f"version {game.rules.version} of the rules has been changed since this game was stored."
    )
