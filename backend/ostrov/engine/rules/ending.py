"""Rule 12: winning, stopping by vote, the last round, and the dead end."""

from math import ceil
from typing import Final

from ..draws import Chance
from ..events import GameEnded, GameEvent, LastRoundSet
from ..moves import CallLastRound, EndByVote
from ..reasons import Verdict
from ..state import GameState
from ..waits import Awaited

DEAD_END_ROUNDS: Final = 10


class GameOver(Awaited):
    step = "over"

    def seats(self, game: GameState) -> tuple[int, ...]:
        return ()


def winner(game: GameState) -> int | None:
    """A seat wins in its own turn, or in any if the table plays so. The active seat comes first."""
    target = game.rules.target
    if game.rules.win_when == "own_turn":
        has_won = game.players[game.active].points >= target and not game.turn.only_building
        return game.active if has_won else None
    seats = game.seats_from(game.active) if game.order else ()
    return next((seat for seat in seats if game.players[seat].points >= target), None)


def end_game(
    game: GameState, winners: tuple[int, ...], by_vote: bool = False, by_last_round: bool = False
) -> list[GameEvent]:
    game.awaited, game.later = GameOver(), ()
    game.winners = winners
    game.offers = ()
    game.way_back = None
    points = tuple(player.points for player in game.players)
    return [GameEnded(winners, points, by_vote, by_last_round=by_last_round)]


def at_dead_end(game: GameState) -> bool:
    """The deck is empty, and ten whole rounds have changed nobody's visible points."""
    quiet_turns = game.main_turns - game.last_scoring_turn - 1
    return quiet_turns >= DEAD_END_ROUNDS * len(game.players) and not any(game.deck.values())


def judge_end_by_vote(game: GameState, seat: int, move: EndByVote) -> Verdict:
    """A game may be stopped at any time. The table counts the votes, not the engine."""
    return None


def end_by_vote(game: GameState, seat: int, move: EndByVote, chance: Chance) -> list[GameEvent]:
    return end_game(game, _leaders(game), by_vote=True)


def _leaders(game: GameState) -> tuple[int, ...]:
    points = [player.points for player in game.players]
    return tuple(seat for seat, score in enumerate(points) if score == max(points))


def judge_call_last_round(game: GameState, seat: int, move: CallLastRound) -> Verdict:
    if not game.order:
        return "something_pending"
    return None if game.last_turn is None else "last_round_set"


def call_last_round(game: GameState, seat: int, move: CallLastRound, chance: Chance) -> list[GameEvent]:
    """The last round is the first in which nobody has ended a turn, so everyone still has one."""
    return set_last_turn(game, _last_turn_if_called(game))


def _main_turns_ended(game: GameState) -> int:
    return max(0, game.main_turns - (game.turn.kind == "main"))


def _last_turn_if_called(game: GameState) -> int:
    seats = len(game.players)
    return (ceil(_main_turns_ended(game) / seats) + 1) * seats


def turns_to_play(game: GameState) -> tuple[int, ...]:
    """Each seat's main turns until the end that is set, or that a last round called now would set."""
    order = game.order
    turns = [0] * len(order)
    for turn in range(_main_turns_ended(game), game.last_turn or _last_turn_if_called(game)) if order else ():
        turns[order[turn % len(order)]] += 1
    return tuple(turns)


def set_last_turn(game: GameState, main_turn: int) -> list[GameEvent]:
    """An end that was set before stands: the table may have agreed on equal turns."""
    if game.last_turn is not None:
        return []
    game.last_turn = main_turn
    return [LastRoundSet(ceil(main_turn / len(game.players)), game.order[main_turn % len(game.players) - 1])]


def end_after_last_round(game: GameState) -> list[GameEvent]:
    winners = _leaders(game)
    for module in game.modules:
        winners = module.break_tie(game, winners)
    return end_game(game, winners, by_last_round=True)
