"""The time in which nobody could act, because this server stood still or could store nothing."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NoReturn

from ostrov.store import Store, StoreError
from ostrov.tables.clocks import monotonic_ms, now_ms

Span = tuple[int, int]

_TICK_SECONDS = 0.5
# A shorter stop is not worth an entry in every journal.
_SHORTEST_MS = 1500
_PULSE_MS = 10_000
_SPANS_KEPT = 256


def lost_since(moment: int, spans: Iterable[Span]) -> int:
    """How much of the time after that moment the spans cover. They may overlap."""
    lost = 0
    for start, end in sorted(spans):
        lost += max(0, end - max(start, moment))
        moment = max(moment, end)
    return lost


class Downtime:
    """A freeze, a sleep and a clock that is set forward all look the same: a gap between two ticks.

    The store keeps each span, and the pulse from which the next server to start works out its own.
    """

    def __init__(self, store: Store, on_loss: Callable[[int], None]) -> None:
        #: How far the clock has been set back, in all.
        self.set_back = 0
        self._store = store
        self._on_loss = on_loss
        self._spans: deque[Span] = deque(maxlen=_SPANS_KEPT)
        self._unstored: list[Span] = []
        self._last_end = 0
        self._ticked_at = self._stored_at = self._pulsed_at = now_ms()
        self._ran_at = monotonic_ms()

    def now(self) -> int:
        """The time. Whoever acts on it after a gap thereby has that gap noted first."""
        now, running = now_ms(), monotonic_ms()
        ran = running - self._ran_at
        expected = self._ticked_at + (ran if ran < _SHORTEST_MS else 0)
        self._ticked_at, self._ran_at = now, running
        if now - expected >= _SHORTEST_MS:
            self._lose(expected, now)
        elif expected - now >= _SHORTEST_MS:
            self.set_back += expected - now
            self._spans.clear()
            self._last_end, self._stored_at, self._pulsed_at = 0, now, now
            self._on_loss(0)
        return now

    def lost(self, since: int, stored: Iterable[Span] = ()) -> int:
        return lost_since(since, (*self._spans, *stored)) if stored or since < self._last_end else 0

    async def stored_spans(self, code: str, since: int) -> list[Span]:
        """Those of other processes, of earlier ones, and of this table alone."""
        spans = await self._store.downtime.spans(code, since / 1000)
        in_ms = ((round(1000 * start), round(1000 * end)) for start, end in spans)
        return [(start, end) for start, end in in_ms if end <= now_ms()]

    def note_write(self) -> None:
        self._stored_at = self._ticked_at

    def note_recovery(self) -> None:
        """The database takes writes again. It may have failed at any time since it last took one."""
        self._lose(self._stored_at, self.now())
        self.note_write()

    async def keep_ticking(self) -> NoReturn:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.now()

    async def store(self) -> None:
        """Call it often: it writes only when there is a new span, or a pulse is due."""
        with suppress(StoreError):
            while self._unstored:
                start, end = self._unstored[0]
                await self._store.downtime.record(start / 1000, end / 1000)
                del self._unstored[0]
            if self.now() >= self._pulsed_at + _PULSE_MS and not self._unstored:
                await self._store.downtime.pulse()
                self._pulsed_at = self._ticked_at
                self.note_write()

    def _lose(self, start: int, end: int) -> None:
        self._spans.append((start, end))
        self._unstored.append((start, end))
        self._last_end = end
        self._on_loss(end - start)
