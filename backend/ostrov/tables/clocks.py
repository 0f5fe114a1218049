"""The two clocks, in milliseconds: the wall clock for what is stored and shown, the other for durations."""

import time

# Smaller differences between the clocks are drift, and are not worth an entry in the journal.
_SMALLEST_STEP_MS = 1000


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class StepDetector:
    """Notices that the wall clock was set, or that the computer slept, since `reset`."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._offset = now_ms() - monotonic_ms()

    def step(self) -> int:
        """How far the wall clock has jumped forward. It is negative for a jump back, and 0 for none."""
        step = now_ms() - monotonic_ms() - self._offset
        return step if abs(step) >= _SMALLEST_STEP_MS else 0
