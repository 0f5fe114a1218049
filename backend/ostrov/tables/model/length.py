"""How long a game takes. docs/own-game.md says where the figures come from."""

from collections.abc import Sequence
from statistics import median

from ostrov.engine import Board, Rules, target_bonus
from ostrov.tables.model.game_plan import GamePlan
from ostrov.tables.model.members import Member
from ostrov.tables.wire.parts import Length

_PERSON_SECONDS = 50
_BOT_SECONDS = 4
_SET_UP_ROUNDS = 2
_ROUNDS_TO_TEN = 19
_GAMES_REMEMBERED = 5
# A game that was left for an hour says little about the next.
_SLOWEST, _FASTEST = 3.0, 0.25


def usual_rounds(rules: Rules, board: Board, seats: int) -> float:
    """More seats roll more often in a round, and islets and modules have points of their own."""
    to_earn = max(1, rules.target - target_bonus(rules.modules) / 2 - 2)
    at_sea = any(tile.terrain == "sea" for tile in board.hexes)
    return float(_ROUNDS_TO_TEN * (to_earn / 8) ** 0.7 * (4 / seats) ** 0.7 * (0.87 if at_sea else 1))


def _usual_seconds(plan: GamePlan, players: Sequence[Member]) -> float:
    """Seats that must still be filled count as people's."""
    seats, bots = max(plan.min_seats, len(players)), sum(not each.is_person for each in players)
    a_round = bots * _BOT_SECONDS + (seats - bots) * _PERSON_SECONDS
    return (usual_rounds(plan.rules, plan.board, seats) + _SET_UP_ROUNDS) * a_round


def estimate(plan: GamePlan, players: Sequence[Member], paces: Sequence[float]) -> Length:
    minutes = _usual_seconds(plan, players) * median(paces or [1]) / 60
    return Length(5 * max(1, round(minutes / 5)), len(paces))


def with_game(
    paces: tuple[float, ...], plan: GamePlan, players: Sequence[Member], seconds: float
) -> tuple[float, ...]:
    pace = min(_SLOWEST, max(_FASTEST, seconds / _usual_seconds(plan, players)))
    return (*paces, round(pace, 2))[-_GAMES_REMEMBERED:]
