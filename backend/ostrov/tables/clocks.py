"""The two clocks, in milliseconds: the wall clock for what is stored and shown, the other for durations."""

import time


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000
