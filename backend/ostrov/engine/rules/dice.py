"""The roll that opens a turn."""

from typing import Final

from ..draws import ALL_ROLLS, Chance
from ..events import GameEvent, Rolled
from ..moves import Roll
from ..reasons import Verdict
from ..state import MAX_SEATS, GameState
from .production import produce
from .setup import roll_for_order
from .seven import roll_seven
from .timing import out_of_turn
from .turns import TURN_ACTIONS

RESHUFFLE_AT: Final = 5

_ROLLED: Final = [
    [[Rolled(seat, (first, second)) for second in range(1, 7)] for first in range(1, 7)]
    for seat in range(MAX_SEATS)
]


def judge_roll(game: GameState, seat: int, move: Roll) -> Verdict:
    step = game.awaited.step
    if step == "order":
        return None if seat in game.awaited.seats(game) else "already_rolled"
    if step == "act" and seat == game.active:
        return "already_rolled"
    return out_of_turn(game, seat, "roll")


def roll(game: GameState, seat: int, move: Roll, chance: Chance) -> list[GameEvent]:
    if not game.order:
        return roll_for_order(game, seat, chance)
    dice = game.draw(chance, "dice", game.rolls_left)
    if game.rules.dice == "deck":
        left = tuple([other for other in game.rolls_left if other != dice])
        game.rolls_left = left if len(left) > RESHUFFLE_AT else ALL_ROLLS
    total = dice[0] + dice[1]
    game.dice = dice
    game.rolls[total - 2] += 1
    game.rolled = True
    game.awaited = TURN_ACTIONS
    events: list[GameEvent] = [_ROLLED[seat][dice[0] - 1][dice[1] - 1]]
    for module in game.modules:
        events += module.on_roll(game, total)
    events += roll_seven(game) if total == 7 else produce(game, total)
    return events
