"""The network's inputs are kept as bytes, so that they are cheap to remember and to join into a batch."""

from array import array
from collections.abc import Sequence


def packed(values: Sequence[float]) -> bytes:
    return array("d", values).tobytes()


def clipped(value: int, most: int) -> float:
    """From -1 to 1."""
    return max(-most, min(most, value)) / most
