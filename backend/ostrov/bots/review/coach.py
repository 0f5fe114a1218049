"""One seat's costliest decisions and its best one. Each needs a reason, and must hold up when played on."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from typing import Final

from ...engine import (
    AcceptOffer,
    CloseTrade,
    DeclareVow,
    DeclineOffer,
    EndTurn,
    IllegalMove,
    PlayMonopoly,
    WithdrawOffer,
)
from . import adviser
from .adviser import Position
from .alternatives import advised, obvious, whole
from .course import Course
from .decisions import Choice, trade_after
from .lines import SameDice, Trial, follow
from .reasons import HABITS, MOST_REASONS, End, explained
from .report import Decision, Line, Reason
from .trades import against_trade, for_trade

COSTLIEST: Final = 3
RUNS: Final = 48
# The dice that confirm. Those of the first glance will not do, as they are what made a lead look large.
CONFIRMING: Final = "trial"
LEAST_LEAD: Final = 0.02
# After so many runs, a line is given up unless it leads by so many standard errors, and proved by so many.
_STAGES: Final = ((8, 0.5, inf), (16, 1.5, 6), (32, 2.4, 5), (RUNS, 3.5, 3.5))
_GLANCES: Final = 3
# What a mistake must seem to cost at a glance, and a good move to gain, before it is played on.
_WORTH_A_TRIAL: Final = 0.012
_WORTH_PRAISE: Final = 0.03
# These bound the work: how many decisions are played on for a seat, by the number of seats.
_MISTAKES_TRIED: Final = {2: 6, 3: 5, 4: 4, 5: 3, 6: 3}
_PRAISES_TRIED: Final = 1
PRAISED: Final = frozenset(
    ("takes", "builds", "cuts", "pips", "only", "opens", "monopoly", "keeps", "leader", "blocks", "completed")
)


class Coach:
    def __init__(self, course: Course, seat: int) -> None:
        self._course, self._seat = course, seat
        self._suspects: list[tuple[Decision, Position]] = []

    def consider(self, choices: Sequence[Choice]) -> None:
        positions = self._course.positions(self._seat, [choice.move for choice in choices])
        for choice, position in zip(choices, positions, strict=True):
            # A line that only the real hidden cards allowed cannot be compared.
            with suppress(IllegalMove):
                judge = self._suspected_trade if choice.topic == "trade" else suspected
                if (decision := judge(choice, position)) and is_true_to_life(decision, position):
                    self._suspects.append((decision, position))

    def costliest(self) -> tuple[Decision, ...]:
        """No reason is given twice: a purchase that is put off again is the same mistake."""
        chosen: list[Decision] = []
        for suspect, position in self._likeliest(1, _MISTAKES_TRIED[len(self._course.seats)]):
            told = [_gist(reason) for other in chosen for reason in other.reasons]
            is_echo = any((other.round, other.habit) == (suspect.round, suspect.habit) for other in chosen)
            is_new = _gist(suspect.reasons[0]) not in told and not is_echo
            if is_new and (decision := confirmed(suspect, position)):
                new = tuple(reason for reason in decision.reasons if _gist(reason) not in told)
                chosen.append(replace(decision, reasons=new))
            if len(chosen) == COSTLIEST:
                break
        return tuple(sorted(chosen, key=lambda each: -each.cost))

    def best(self) -> Decision | None:
        return next(filter(None, (confirmed(*each) for each in self._likeliest(-1, _PRAISES_TRIED))), None)

    def _likeliest(self, sign: int, most: int) -> list[tuple[Decision, Position]]:
        """The mistakes, or with -1 the good moves, that looked largest."""
        found = (each for each in self._suspects if sign * each[0].cost > 0)
        return sorted(found, key=lambda each: -sign * each[0].cost)[:most]

    def _suspected_trade(self, choice: Choice, position: Position) -> Decision | None:
        """Against no trade at all."""
        course, trial, (move,) = self._course, Trial(position), choice.played
        made = trade_after(course, choice.move)
        assert made is not None
        assert isinstance(move, AcceptOffer | CloseTrade)
        refusal = (WithdrawOffer(move.offer) if isinstance(move, CloseTrade) else DeclineOffer(move.offer),)
        cost, reasons = trial.glance(refusal, choice.played, _GLANCES).mean, []
        if cost <= -_WORTH_PRAISE:
            reasons = list(for_trade(course, made, self._seat))
        elif cost >= _WORTH_A_TRIAL and not self._trades_again(made):
            ends = (End(trial.played(line), self._seat) for line in (refusal, choice.played))
            reasons = list(against_trade(course, made, *ends))
        return _decision(choice, position, refusal, cost, reasons) if reasons else None

    def _trades_again(self, made: int) -> bool:
        """A trade that prepares another cannot be judged alone."""
        course, turn = self._course, self._course.games[made].turn_number
        return course.games[made].active == self._seat and any(
            event.type == "traded"
            for game, events in zip(course.games[made + 1 :], course.events[made + 1 :], strict=False)
            if game.turn_number == turn
            for event in events
        )


def suspected(choice: Choice, position: Position) -> Decision | None:
    """A mistake or a good move at a glance, if there is a reason for it."""
    trial, played, seat, whole_turn = Trial(position), choice.played, position.seat, choice.topic == "turn"
    if whole_turn and (win := adviser.sure_win(position.view)):
        return _decision(choice, position, win, 1.0, [Reason("wins")])
    if _is_forced(choice, position):
        return None
    other = advised(trial, position, whole_turn=whole_turn, declares=DeclareVow() in played)
    own, advice = End(trial.played(played), seat), End(trial.played(other), seat)
    if advice.is_same_as(own):
        if played == (EndTurn(),):
            return None
        other, sign = obvious(trial, position, whole_turn=whole_turn), -1
        reasons, price = explained(own, End(trial.played(other), seat))
        reasons = [reason for reason in reasons if reason.kind in PRAISED]
    else:
        (reasons, price), sign = explained(advice, own), 1
    least = _WORTH_A_TRIAL if sign > 0 else _WORTH_PRAISE
    if reasons and sign * (cost := trial.glance(other, played, _GLANCES).mean) >= least:
        return _decision(choice, position, other, cost, reasons, price)
    return None


def confirmed(decision: Decision, position: Position) -> Decision | None:
    """With the cost that playing both lines on gives, if that bears it out."""
    trial, sign = Trial(position, CONFIRMING), 1 if decision.cost > 0 else -1
    try:
        other, played = (
            whole(trial, position, decision.topic, line) for line in (decision.other, decision.played)
        )
        for runs, hopeless, proved in _STAGES:
            margin = trial.margin(other, played, runs)
            is_slight = sign * margin.mean + margin.error < LEAST_LEAD
            if is_slight or sign * margin.mean <= hopeless * margin.error:
                return None
            if sign * margin.mean > proved * margin.error:
                break
    except IllegalMove:
        return None
    return replace(decision, cost=round(margin.mean, 4)) if sign * margin.mean >= LEAST_LEAD else None


def is_true_to_life(decision: Decision, position: Position) -> bool:
    """A Monopoly is judged on a guess at the hands. What is said of it must hold for the real ones too."""
    seat, trial = position.seat, Trial(position)
    return all(
        End(follow(position.game, seat, line, SameDice("")), seat).haul == End(trial.played(line), seat).haul
        for line in (decision.played, decision.other)
        if any(isinstance(move, PlayMonopoly) for move in line)
    )


def _gist(reason: Reason) -> Reason:
    """There is one race for the Longest road, whatever the lengths were each time."""
    return Reason("longer") if reason.kind == "longer" else reason


def _is_forced(choice: Choice, position: Position) -> bool:
    moves = [move for move in position.view.legal if move.do not in ("offer", "undo", "ask_special_build")]
    return len(moves) == 1 and choice.topic != "discard"


def _decision(
    choice: Choice,
    position: Position,
    other: Line,
    cost: float,
    reasons: Sequence[Reason],
    price: Sequence[Reason] = (),
) -> Decision:
    return Decision(
        choice.move,
        position.view.turn.round,
        choice.topic,
        choice.played,
        other,
        cost,
        tuple(reasons[:MOST_REASONS]),
        tuple(price),
        HABITS[reasons[0].kind],
    )
