"""A table's one timer."""

import asyncio
from collections.abc import Callable

from ostrov.tables.clocks import monotonic_ms

# A deadline that has passed may not be acted on at once, and must not make the alarm spin.
_SOONEST_MS = 100


class Alarm:
    """It is only ever brought forward, so commands cannot put it off. To ring too soon does no harm."""

    def __init__(self) -> None:
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0

    def ring_within(self, milliseconds: int, on_ring: Callable[[], None]) -> None:
        delay = max(milliseconds + 1, _SOONEST_MS)
        due = monotonic_ms() + delay
        if self._timer is None or due < self._due:
            self.cancel()
            self._timer = asyncio.get_running_loop().call_later(delay / 1000, self._ring, on_ring)
            self._due = due

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _ring(self, on_ring: Callable[[], None]) -> None:
        self._timer = None
        on_ring()
