"""The review of a finished game: the chances as they went, and each seat's best and costliest decisions."""

import hashlib
from functools import cache
from pathlib import Path

from ...formats import Record
from .report import Comparison, Habit, Mistake, Review, SeatReview, Topic

__all__ = [
    "Comparison",
    "Habit",
    "Mistake",
    "Review",
    "SeatReview",
    "Topic",
    "compare",
    "outline",
    "review",
    "reviewer",
    "with_advice",
]


def review(record: Record) -> Review:
    """The same record gives the same review."""
    found = outline(record)
    for seat in range(len(found.seats)):
        found = with_advice(record, found, seat)
    return found


def outline(record: Record) -> Review:
    """All but the seats' decisions, which take nearly all of the time."""
    # Imported here, so that whoever only passes a review on does without numpy.
    from . import reading

    return reading.outline(record)


def with_advice(record: Record, found: Review, seat: int) -> Review:
    """With this seat's decisions too. The order of the seats makes no difference."""
    from . import reading

    return reading.with_advice(record, found, seat)


def compare(record: Record, mistake: Mistake) -> Comparison | None:
    """How the record's own choice at a mistake of another game compares. None until it has one."""
    from . import second_try

    return second_try.compare(record, mistake)


@cache
def reviewer() -> str:
    """It changes with the bots' code and weights, and so whenever a review may."""
    files = sorted(each for each in Path(__file__).parents[1].rglob("*") if each.suffix in (".py", ".npz"))
    return hashlib.sha256(b"".join(each.read_bytes() for each in files)).hexdigest()[:16]
