"""Those who gave to a storey and did not score it each take a card from the bank."""

from dataclasses import dataclass
from typing import Literal

from ...cards import Cards, without_zeros
from ...draws import Chance
from ...events import CardsPicked, GameEvent
from ...moves import MoveWithCards
from ...reasons import Verdict
from ...rules.picking import Picks, judge_pick, take_pick
from ...state import GameState
from ...templates import PickTemplate


@dataclass(frozen=True, slots=True)
class TakeThanks(MoveWithCards):
    take: Cards
    do: Literal["take_thanks"] = "take_thanks"


@dataclass(frozen=True, slots=True)
class ThanksTemplate(PickTemplate):
    """Take any `count` cards that the bank holds."""

    do: Literal["take_thanks"] = "take_thanks"

    def taking(self, cards: Cards) -> TakeThanks:
        return TakeThanks(cards)


@dataclass(frozen=True, slots=True)
class ThanksTaken(CardsPicked):
    source = "lighthouse"
    type: Literal["thanks_taken"] = "thanks_taken"


@dataclass(frozen=True, slots=True)
class Thanks(Picks):
    step = "thanks"
    template = ThanksTemplate


def judge_take_thanks(game: GameState, seat: int, move: TakeThanks) -> Verdict:
    return judge_pick(game, seat, Thanks, move.take)


def take_thanks(game: GameState, seat: int, move: TakeThanks, chance: Chance) -> list[GameEvent]:
    take_pick(game, seat, move.take)
    return [ThanksTaken(seat, without_zeros(move.take))]
