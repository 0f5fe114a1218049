"""How a second try at a decision compares with the first, over the dice that confirmed the mistake."""

from contextlib import suppress
from dataclasses import replace

from ...engine import AcceptOffer, EndTurn, Game, IllegalMove, Traded
from ...formats import Record
from .adviser import Position
from .alternatives import whole
from .coach import CONFIRMING, LEAST_LEAD, RUNS
from .course import Course
from .lines import Margin, Played, Trial
from .reasons import End
from .report import Comparison, Line, Mistake

_SURE = 2


class _AsItWas(Trial):
    """With the real hidden cards, for a try that leant on them, such as one with a new trade in it."""

    def __init__(self, position: Position, line: Line, end: Game) -> None:
        super().__init__(position, CONFIRMING)
        self._line, self._end = line, end

    def world(self, run: int) -> Game:
        return self._position.game

    def played(self, line: Line, run: int = 0) -> Played:
        return Played(self._end.copy(), []) if line is self._line else super().played(line, run)


def compare(record: Record, mistake: Mistake) -> Comparison | None:
    """`record` goes on from the position before the mistake. None until the seat has chosen again."""
    course = Course(record)
    end = next(
        (index for index in range(mistake.move, len(course.moves)) if _ends(course, index, mistake)), None
    )
    if end is None:
        return None
    found = _compared(course, end, mistake)
    return replace(found, verdict="wins") if mistake.seat in course.games[end + 1].winners else found


def _compared(course: Course, end: int, mistake: Mistake) -> Comparison:
    seat = mistake.seat
    tried, (position,) = range(mistake.move, end + 1), course.positions(seat, [mistake.move])
    own = (index for index in tried if course.moves[index].seat == seat)
    line = tuple(course.moves[index].move for index in own if index == end or not course.is_idle(index))
    has_traded = any(_trades(course, index, seat) for index in tried)
    if mistake.topic == "trade" and not (has_traded or any(isinstance(move, AcceptOffer) for move in line)):
        line = mistake.other
    if not has_traded or line == mistake.played:
        with suppress(IllegalMove):
            return _on_equal_terms(Trial(position, CONFIRMING), position, line, mistake)
    trial = _AsItWas(position, line := (*line, EndTurn()), course.games[end + 1])
    return _comparison(
        trial.margin(line, whole(trial, position, mistake.topic, mistake.played), RUNS), mistake
    )


def _ends(course: Course, index: int, mistake: Mistake) -> bool:
    played = course.moves[index]
    if course.games[index + 1].over:
        return True
    is_own = played.seat == mistake.seat
    if mistake.topic == "turn":
        return is_own and isinstance(played.move, EndTurn)
    if mistake.topic == "trade":
        answers = is_own and played.move in (*mistake.played, *mistake.other)
        return answers or _trades(course, index, mistake.seat) or isinstance(played.move, EndTurn)
    return is_own and not course.is_idle(index)


def _trades(course: Course, index: int, seat: int) -> bool:
    return any(
        isinstance(each, Traded) and seat in (each.seat, each.partner) for each in course.events[index]
    )


def _on_equal_terms(trial: Trial, position: Position, line: Line, mistake: Mistake) -> Comparison:
    new, first, advised = (
        End(trial.played(each), position.seat) for each in (line, mistake.played, mistake.other)
    )
    if new.is_same_as(first):
        return Comparison("same", 0.0)
    if new.is_same_as(advised) or new.view.winners == advised.view.winners != ():
        return Comparison("advised", mistake.cost)
    lines = (whole(trial, position, mistake.topic, each) for each in (line, mistake.played))
    return _comparison(trial.margin(next(lines), next(lines), RUNS), mistake)


def _comparison(margin: Margin, mistake: Mistake) -> Comparison:
    gain = round(margin.mean, 4)
    if abs(gain) < max(LEAST_LEAD, _SURE * margin.error):
        return Comparison("no_better", gain)
    if gain < 0:
        return Comparison("worse", gain)
    if gain > mistake.cost + max(LEAST_LEAD, _SURE * margin.error):
        return Comparison("beats", gain)
    return Comparison("as_good" if gain >= mistake.cost - LEAST_LEAD / 2 else "better", gain)
