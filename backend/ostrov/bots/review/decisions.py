"""Finding the decisions among a game's moves."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from ...engine import AcceptOffer, CloseTrade, EndTurn, Traded
from .course import Course
from .report import Line, Topic

_TOPICS: Final[dict[str, Topic]] = {
    "setup_settlement": "site",
    "setup_road": "path",
    "robber": "robber",
    "discard": "discard",
    "flood": "discard",
}
# After these the seat holds cards that it could not count on, or the game has changed around it.
_SURPRISES: Final = frozenset(
    ("roll", "play_knight", "move_robber", "move_pirate", "discard", "pick_gold", "end_turn")
) | {"accept_offer", "close_trade", "counter_offer", "forfeit_cards", "call_last_round", "end_by_vote"}


class Choice(NamedTuple):
    """What a seat played from the position before `move`."""

    move: int
    seat: int
    topic: Topic
    played: Line


def choices(course: Course) -> Iterator[Choice]:
    for index, played in enumerate(course.moves):
        seat, move = played.seat, played.move
        topic = _TOPICS.get(course.games[index].step)
        if isinstance(move, EndTurn):
            yield _spending(course, index)
        elif isinstance(move, AcceptOffer | CloseTrade):
            if trade_after(course, index) is not None:
                yield Choice(index, seat, "trade", (move,))
        elif topic and not course.is_idle(index) and move.do.startswith(("build", "move", "discard")):
            yield Choice(index, seat, topic, (move,))


def _spending(course: Course, end: int) -> Choice:
    """A turn, from the last thing in it that the seat could not foresee."""
    seat, own = course.moves[end].seat, [end]
    for index in reversed(range(end)):
        if course.is_idle(index):
            continue
        if course.moves[index].move.do in _SURPRISES:
            break
        if course.moves[index].seat == seat:
            own.insert(0, index)
    return Choice(own[0], seat, "turn", tuple(course.moves[index].move for index in own))


def trade_after(course: Course, agreed: int) -> int | None:
    """The move with which the cards changed hands, if this acceptance or closing led to that."""
    seat, move = course.moves[agreed].seat, course.moves[agreed].move
    if any(isinstance(event, Traded) for event in course.events[agreed]):
        return agreed
    for index in range(agreed + 1, len(course.moves)):
        if not course.is_idle(index):
            closes = isinstance(move, AcceptOffer) and course.moves[index].move == CloseTrade(
                move.offer, seat
            )
            return index if closes else None
    return None
