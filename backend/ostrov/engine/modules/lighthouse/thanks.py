"""Those who gave to a storey and did not score it each take a card from the bank."""

from ...cards import without_zeros
from ...draws import Chance
from ...events import GameEvent
from ...reasons import Verdict
from ...rules.picking import Picks, judge_pick, take_pick
from ...state import GameState
from .messages import TakeThanks, ThanksTaken, ThanksTemplate


class Thanks(Picks):
    step = "thanks"

    def template(self, count: int) -> ThanksTemplate:
        return ThanksTemplate(count)


def judge_take_thanks(game: GameState, seat: int, move: TakeThanks) -> Verdict:
    return judge_pick(game, seat, Thanks, move.take)


def take_thanks(game: GameState, seat: int, move: TakeThanks, chance: Chance) -> list[GameEvent]:
    take_pick(game, seat, move.take)
    return [ThanksTaken(seat, without_zeros(move.take))]
