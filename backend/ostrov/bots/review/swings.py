"""The turning points of a game, each with the roll, theft, card or build behind it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from ... import engine
from ...engine import Event, Resource
from . import adviser
from .course import Course
from .island import Island
from .report import Chances, Happening, Swing

_SWINGS: Final = 5
_LEAST_SWING: Final = 0.08
# A turn that moves a chance the same way by this much belongs to the swing before it.
_GOES_ON: Final = 0.03
_MOST_CAUSES: Final = 3
# A roll that paid a seat more cards than this did not let it down.
_MEAGRE: Final = 2
# A cause is named if it did this share of what the greatest did.
_LEAST_SHARE: Final = 0.4
_ROLLS: Final = ("roll", "miss", "blocked")
_SETBACKS: Final = ("miss", "blocked", "discard", "forfeit")
_EITHER_WAY: Final = ("trade", "flood")
_SCORING: Final = ("award", "vow", "storey", "island")


class _Run(NamedTuple):
    """From one point of the chart to a later one."""

    change: float
    seat: int
    first: int
    last: int


def swings(course: Course, points: Sequence[Chances]) -> tuple[Swing, ...]:
    """The largest, with a round between any two, so that a rise and its echo are not both told."""
    chosen: list[tuple[_Run, Swing]] = []
    gap = len(course.seats) - 1
    for run in sorted(_runs(points), key=lambda run: (-round(abs(run.change), 3), -run.change)):
        if len(chosen) == _SWINGS or abs(run.change) < _LEAST_SWING:
            break
        if any(run.first < other.last + gap and other.first < run.last + gap for other, _ in chosen):
            continue
        start, end = points[run.first], points[run.last]
        if _is_worth_telling(causes := _causes(course, start, end, run), run.seat):
            chances = start.chances[run.seat], end.chances[run.seat]
            # The one that ends the game is of the round in which it was won.
            when = end.round if course.games[end.move].over else start.round
            chosen.append((run, Swing(start.move, end.move, when, run.seat, *chances, causes)))
    return tuple(sorted((swing for _, swing in chosen), key=lambda swing: swing.move))


def _is_worth_telling(causes: Sequence[Happening], seat: int) -> bool:
    """They must name the seat whose chance is shown, and be more than any turn has."""
    is_named = any(seat in (_whom(each), each.other) for each in causes)
    return is_named and not all(map(_is_everyday, causes))


def _is_everyday(cause: Happening) -> bool:
    is_meagre = cause.kind in ("roll", "pick") and sum(cause.cards.values()) <= _MEAGRE
    is_a_path = cause.kind == "build" and cause.item in ("road", "ship")
    return is_meagre or is_a_path or cause.kind in ("miss", "robber", "bank")


def _whom(cause: Happening) -> int | None:
    """A roll is told of the seat that it paid or failed."""
    return cause.other if cause.kind in _ROLLS else cause.seat


def _runs(points: Sequence[Chances]) -> Iterator[_Run]:
    """Set-up is a run of its own."""
    seats = len(points[0].chances)
    for seat in range(seats):
        line = [point.chances[seat] for point in points]
        for first in range(len(line) - 1):
            yield _Run(change := line[first + 1] - line[first], seat, first, first + 1)
            for last in range(first + 2, min(first + seats + 1, len(line))):
                step = line[last] - line[last - 1]
                if not points[first].round or step * change < 0 or min(abs(step), abs(change)) < _GOES_ON:
                    break
                yield _Run(line[last] - line[first], seat, first, last)


def _causes(course: Course, start: Chances, end: Chances, run: _Run) -> tuple[Happening, ...]:
    if not start.round:
        if not end.round or not course.games[end.move].main_turns:
            return ()
        income = Island(course.games[end.move]).income(run.seat)
        lacking = next((kind for kind in engine.RESOURCES if not income[kind] and run.change < 0), None)
        return (Happening("start", run.seat, item=lacking, count=income.total()),)
    moves = [index for index in range(start.move, end.move) if not course.is_idle(index)]
    chances = adviser.chances([course.games[start.move], *(course.games[index + 1] for index in moves)])
    sign = 1 if run.change > 0 else -1
    changes = [then - now for now, then in zip(start.chances, end.chances, strict=True)]
    rival = min(course.seats, key=lambda seat: sign * changes[seat])
    gainer, loser = (run.seat, rival)[::sign]
    found: list[tuple[Happening, float]] = []
    roll, carried = None, 0.0
    for index, now, then in zip(moves, chances, chances[1:], strict=False):
        did, events = carried + sign * (then[run.seat] - now[run.seat]), course.events[index]
        carried = 0.0
        if course.moves[index].move.do == "roll":
            if cause := _of_roll(events, gainer, loser):
                roll = len(found)
                found.append((cause, did))
            else:
                # A 7 is told by what comes of it.
                roll, carried = None, did
        elif cause := _of_move(events, gainer):
            found.append((cause, did))
        elif course.games[index + 1].over:
            # It ended on points that had been scored before, so nothing here is the cause.
            return ()
        elif roll is not None:
            # A turn that ends with nothing done is its roll's doing.
            found[roll] = found[roll][0], found[roll][1] + did
    # The network is not exact, and may count a seat's own gain against it.
    found = _merged([(each, did) for each, did in found if _points_the_way(each, run)])
    most = max([_GOES_ON, *(did for _, did in found)])
    # The cards for a building count before it is built, so the points that came of them are told too.
    weights = [max(did, most / 2) if each.seat == gainer and _scores(each) else did for each, did in found]
    named = sorted(range(len(found)), key=lambda each: -weights[each])[:_MOST_CAUSES]
    return tuple(found[each][0] for each in sorted(named) if weights[each] >= _LEAST_SHARE * most)


def _points_the_way(cause: Happening, run: _Run) -> bool:
    """A rise comes of what is good for the seat or bad for another, and a fall of the opposite."""
    if cause.kind in _EITHER_WAY:
        return True
    whom = _whom(cause)
    if cause.kind == "miss" and whom != run.seat:
        return False
    return ((whom == run.seat) == (cause.kind not in _SETBACKS)) == (run.change > 0)


def _scores(cause: Happening) -> bool:
    return cause.kind in _SCORING or cause.item in ("city", "settlement", "victory_point")


def _merged(found: Sequence[tuple[Happening, float]]) -> list[tuple[Happening, float]]:
    """Two cities are one cause, and so are two rolls that paid one seat."""
    merged: dict[object, tuple[Happening, float]] = {}
    for cause, did in found:
        key = cause.kind, cause.other if cause.kind in _ROLLS else (cause.seat, cause.other), cause.item
        first, so_far = merged.get(key, (None, 0.0))
        merged[key] = _together(first, cause) if first else cause, so_far + did
    return list(merged.values())


def _together(first: Happening, second: Happening) -> Happening:
    cards = dict(Counter(first.cards) + Counter(second.cards))
    if first.kind in ("roll", "miss"):
        return replace(first, item="several", cards=cards, count=first.count + 1 if first.item else 2)
    is_summed = first.kind in ("build", "discard", "monopoly")
    return replace(first, cards=cards, count=first.count + second.count * is_summed)


def _by_resource(counts: Counter[str]) -> dict[Resource, int]:
    return {kind: counts[kind] for kind in engine.RESOURCES if counts[kind]}


def _of_roll(events: Sequence[Event], gainer: int, loser: int) -> Happening | None:
    rolled = next(event for event in events if isinstance(event, engine.Rolled))
    seat, total = rolled.seat, sum(rolled.dice)
    paid = {gainer: Counter[str](), loser: Counter[str]()}
    for event in events:
        if isinstance(event, engine.WaterChanged) and event.water == "flood":
            return Happening("flood", seat, count=total)
        if isinstance(event, engine.Blocked) and loser in event.seats:
            return Happening("blocked", seat, loser, count=total)
        for payout in event.payouts if isinstance(event, engine.Produced) else ():
            paid.get(payout.seat, Counter())[payout.resource] += payout.count
    if total == 7:
        return None
    if paid[gainer].total() > paid[loser].total() or (paid[gainer] and seat == gainer):
        return Happening("roll", seat, gainer, cards=_by_resource(paid[gainer]), count=total)
    kind: Final = "miss" if paid[loser].total() <= _MEAGRE else "roll"
    return Happening(kind, seat, loser, cards=_by_resource(paid[loser]), count=total)


def _of_move(events: Sequence[Event], gainer: int) -> Happening | None:
    """What came last of a move says most, such as the award that a road took."""
    for event in events:
        if isinstance(event, engine.Traded) and event.partner == gainer:
            return Happening("trade", gainer, event.seat, cards=dict(event.give))
    return next(filter(None, map(_of_event, reversed(events))), None)


def _of_event(event: Event) -> Happening | None:
    match event:
        case engine.Built():
            return Happening("build", event.seat, item=event.piece, count=1)
        case engine.AwardMoved() if event.seat is not None:
            return Happening("award", event.seat, event.previous, event.award)
        case engine.KeeperChanged():
            return Happening("award", event.seat, event.previous, "keeper")
        case engine.Stolen() if event.resource:
            return Happening("theft", event.seat, event.victim, cards={event.resource: 1})
        case engine.RobberMoved() | engine.PirateMoved():
            return Happening("robber", event.seat, item=event.type.removesuffix("_moved"))
        case engine.CardBought():
            return Happening("draw", event.seat, item=event.card)
        case engine.CardPlayed():
            return Happening("play", event.seat, item=event.card)
        case engine.Monopolised():
            return Happening("monopoly", event.seat, item=event.resource, count=sum(event.taken))
        case engine.Traded():
            return Happening("trade", event.seat, event.partner, cards=dict(event.get))
        case engine.BankTraded():
            return Happening("bank", event.seat, cards=dict(event.get))
        case engine.Confiscated():
            return Happening("forfeit", event.seat, event.partner)
        case engine.CardsGiven():
            return Happening("gift", event.seat, cards=dict(event.cards))
        case engine.CardsReturned():
            return Happening("discard", event.seat, item=event.cause, count=sum(event.cards.values()))
        case engine.CardsPicked():
            return Happening("pick", event.seat, cards=dict(event.cards))
        case engine.IslandSettled():
            return Happening("island", event.seat)
        case engine.StoreyBuilt():
            return Happening("storey", event.seat, item="lamp" if event.lamp else None)
        case engine.VowDeclared():
            return Happening("vow", event.seat, item=event.vow)
    return None
