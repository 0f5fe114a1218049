"""The review of a finished game: the chances as they went, and each seat's best and costliest decisions."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from ...formats import Record
from .report import Comparison, Habit, Mistake, Review, SeatReview, Topic

__all__ = ["Comparison", "Habit", "Mistake", "Review", "SeatReview", "Topic", "compare", "review", "reviewer"]


def review(record: Record, progress: Callable[[float], None] = lambda done: None) -> Review:
    """The same record gives the same review. `progress` is told the share that is done, from 0 to 1."""
    # Imported here, so that whoever only passes a review on does without numpy.
    from .reading import read

    return read(record, progress)


def compare(record: Record, mistake: Mistake) -> Comparison | None:
    """How the record's own choice at a mistake of another game compares. None until it has one."""
    from . import second_try

    return second_try.compare(record, mistake)


@cache
def reviewer() -> str:
    """It changes with the bots' code and weights, and so whenever a review may."""
    files = sorted(each for each in Path(__file__).parents[1].rglob("*") if each.suffix in (".py", ".npz"))
    return hashlib.sha256(b"".join(each.read_bytes() for each in files)).hexdigest()[:16]
