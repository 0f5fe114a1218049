"""Whether it is the moment for a move."""

from ..reasons import BaseReason, Verdict
from ..state import GameState
from ..waits import BaseStep


def out_of_turn(game: GameState, seat: int, *steps: BaseStep) -> Verdict:
    """Why this seat cannot now make a move that the active seat makes in one of these steps."""
    step = game.awaited.step
    if seat != game.active and step != "order":
        return "not_your_turn"
    return None if step in steps else wrong_step(game)


def wrong_step(game: GameState) -> BaseReason:
    if game.step == "roll":
        return "roll_first"
    return "not_due" if game.step == "act" else "something_pending"


def round_number(game: GameState) -> int:
    return -(-game.main_turns // len(game.players))
