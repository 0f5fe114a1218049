"""Whether it is the moment for a move."""

from ..reasons import BaseReason, Verdict
from ..state import GameState


def out_of_turn(game: GameState, seat: int, step: str, or_step: str = "") -> Verdict:
    """Why this seat cannot now make a move that the active seat makes in this step, or in that one."""
    now = game.awaited.step
    if seat != game.active and now != "order":
        return "not_your_turn"
    return None if now in (step, or_step) else wrong_step(game)


def wrong_step(game: GameState) -> BaseReason:
    if game.step == "roll":
        return "roll_first"
    return "not_due" if game.step == "act" else "something_pending"


def round_number(game: GameState) -> int:
    return -(-game.main_turns // len(game.players))
