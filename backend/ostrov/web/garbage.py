"""Keeps the pauses of Python's garbage collector short in a process with many tables.

The collector counts objects made less objects freed, and a move frees as many as it makes. So with a low
threshold it runs for every burst of moves, and with a high one its young generation grows until collecting it
is a long pause. Here the threshold is high, and the young objects are also collected by the clock.
"""

import asyncio
import gc

_YOUNG_OBJECTS = 20_000
_YOUNG_SECONDS = 0.5
# A full collection walks every table and socket, and has little to find, as a table is freed by its reference
# count when it closes. So it comes once in this many young ones, which is six hours.
_YOUNG_PER_FULL = 43_200


def tune_collector() -> None:
    """Call it in the event loop, once the program is loaded. What exists by then is never walked again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, 1, _YOUNG_PER_FULL)
    _collect_by_the_clock(1)


def _collect_by_the_clock(round_number: int) -> None:
    gc.collect(1 if round_number % _YOUNG_PER_FULL else 2)
    asyncio.get_running_loop().call_later(_YOUNG_SECONDS, _collect_by_the_clock, round_number + 1)
