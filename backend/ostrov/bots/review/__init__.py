"""The review of a finished game: the chances as they went, and each seat's best and costliest decisions."""

from collections.abc import Callable

from ...formats import Record
from .report import Review

__all__ = ["Review", "review"]


def review(record: Record, progress: Callable[[float], None] = lambda done: None) -> Review:
    """The same record gives the same review. `progress` is told the share that is done, from 0 to 1."""
    # Imported here, so that whoever only passes a review on does without numpy.
    from .reading import read

    return read(record, progress)
