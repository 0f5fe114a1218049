"""Going over a record, to gather all that its review says."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from math import ceil, fsum, gcd
from typing import Final

from ...engine import GameEnded, public_view
from ...formats import Record
from . import adviser
from .coach import Coach
from .course import Course
from .decisions import choices
from .luck import luck_of
from .report import Chances, Review, SeatReview, Victory
from .swings import swings

# These bound the work. Of a game with more turns, evenly spaced ones are looked into.
_MOST_TURNS: Final = 250
_MOST_CHOICES: Final = 600
_DIGITS: Final = 4


def outline(record: Record) -> Review:
    course = Course(record)
    looked_into = _looked_into(course)
    points = _points(course, looked_into)
    lucks = [
        luck_of(course.games[index], played)
        for index, played in enumerate(course.moves)
        if played.draws and course.games[index].main_turns and looked_into[index]
    ]
    seats = []
    for seat in course.seats:
        dice = round(fsum(luck[seat] for luck in lucks), _DIGITS)
        choice = round(points[-1].chances[seat] - points[0].chances[seat] - dice, _DIGITS)
        seats.append(SeatReview(dice, choice, (), None))
    return Review(tuple(points), swings(course, points), tuple(seats), _victory(course, points))


def with_advice(record: Record, found: Review, seat: int) -> Review:
    course = Course(record)
    looked_into, coach, seats = _looked_into(course), Coach(course, seat), list(found.seats)
    judged = [choice for choice in choices(course) if looked_into[choice.move]][:_MOST_CHOICES]
    coach.consider(sorted(choice for choice in judged if choice.seat == seat))
    seats[seat] = replace(seats[seat], costliest=coach.costliest(), best=coach.best())
    return replace(found, seats=tuple(seats))


def _looked_into(course: Course) -> list[bool]:
    """For each position."""
    stride = max(1, ceil(course.games[-1].main_turns / _MOST_TURNS))
    # So that the turns looked into go round all the seats.
    while gcd(stride, len(course.seats)) > 1:
        stride += 1
    return [game.main_turns % stride == 0 for game in course.games]


def _points(course: Course, looked_into: Sequence[bool]) -> list[Chances]:
    """At the start, before each turn, and at the end."""
    games, last = course.games, len(course.moves)
    turns = (
        index
        for index in range(1, last)
        if games[index].main_turns != games[index - 1].main_turns and looked_into[index]
    )
    moves = [0, *turns, last]
    return [
        Chances(move, public_view(games[move]).turn.round, tuple(round(each, _DIGITS) for each in chances))
        for move, chances in zip(moves, adviser.chances([games[move] for move in moves]), strict=True)
    ]


def _victory(course: Course, points: Sequence[Chances]) -> Victory | None:
    ending = next(
        (event for events in course.events[-1:] for event in events if isinstance(event, GameEnded)), None
    )
    if ending is None:
        return None
    by: Final = "vote" if ending.by_vote else "last_round" if ending.by_last_round else "target"
    if len(ending.winners) > 1:
        return Victory(ending.winners, points[-1].round, by, (), None)
    (winner,) = ending.winners
    ahead = list(takewhile(lambda point: point.chances[winner] == max(point.chances), points[-2:0:-1]))
    scores = sorted(public_view(course.games[-1]).scores[winner], key=lambda line: -line.points)
    return Victory(ending.winners, points[-1].round, by, tuple(scores), ahead[-1].round if ahead else None)
