"""What is to be said for and against a trade that was made, with what followed it in the game."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from ...engine import Built, CardBought, Cards, Traded, view
from .course import Course
from .reasons import End
from .report import Reason

_WORTH_NAMING: Final = ("city", "settlement", "card")
_NEAR_THE_TARGET: Final = 3


def against_trade(course: Course, made: int, without: End, after: End) -> Iterator[Reason]:
    """`made` is the move with which the cards changed hands."""
    partner, given, got = _terms(course, made, after.seat)
    if item := _finished(course, made, partner, given):
        yield Reason("finished", partner, *item)
    for piece in ("city", "settlement"):
        if without.missing(piece) == {} and after.missing(piece) and after.missing("city") != {}:
            yield Reason("broke", item=piece, cards=after.missing(piece) or {})
            break
    points = without.points
    is_ahead = all(points[partner] > each for seat, each in enumerate(points) if seat != partner)
    if is_ahead and points[partner] >= without.view.rules.target - _NEAR_THE_TARGET:
        yield Reason("helped_leader", partner, count=points[partner], against=without.view.rules.target)
    if sum(given.values()) > sum(got.values()):
        yield Reason("uneven", partner, count=sum(given.values()), against=sum(got.values()))
    if all(without.income[kind] for kind in got):
        yield from (Reason("rare", item=kind) for kind in given if not without.income[kind])


def for_trade(course: Course, made: int, seat: int) -> Iterator[Reason]:
    partner, _, got = _terms(course, made, seat)
    if item := _finished(course, made, seat, got):
        yield Reason("completed", partner, *item)


def _terms(course: Course, made: int, seat: int) -> tuple[int, Cards, Cards]:
    trade = next(event for event in course.events[made] if isinstance(event, Traded))
    give, get = dict(trade.give), dict(trade.get)
    return (trade.partner, give, get) if trade.seat == seat else (trade.seat, get, give)


def _finished(course: Course, made: int, seat: int, cards: Cards) -> tuple[str, Cards] | None:
    """The best thing that the seat bought by the end of its turn and could not have without these cards."""
    found: dict[str, Cards] = {}
    unspent = Counter(cards)
    for index in range(made + 1, len(course.moves)):
        played = course.moves[index]
        if played.seat != seat or course.is_idle(index):
            continue
        if played.move.do == "end_turn" and course.games[index].turn_kind != "special_build":
            break
        for event in course.events[index]:
            if isinstance(event, Built | CardBought):
                own = Counter(view(course.games[index], seat).hand) - unspent
                if needed := Counter(event.paid) - own:
                    found.setdefault(event.piece if isinstance(event, Built) else "card", dict(needed))
                    unspent -= needed
    return next(((item, found[item]) for item in _WORTH_NAMING if item in found), None)
