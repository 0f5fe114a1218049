"""The limits on a seat's commands, counted over all of its sockets in this process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ostrov.settings import Settings
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge.counting import Rate

# A browser that comes back sends again, all at once, what was not answered.
_BURST_SECONDS = 2

#: A table's code and a player's id.
SeatKey = tuple[str, int | None]


class SeatLimits:
    def __init__(self, settings: Settings) -> None:
        self._per_second = settings.commands_per_second
        self._burst = _BURST_SECONDS * self._per_second
        self._rate = Rate(self._per_second, burst=self._burst)
        self._unanswered: Counter[SeatKey] = Counter()
        self._hinting: set[SeatKey] = set()

    def admit_command(self, seat: SeatKey) -> None:
        """Follow it with `note_answer`."""
        if self._unanswered[seat] >= self._burst or not self._rate.take(seat):
            raise Refusal("too_fast", f"A seat may send {self._per_second} commands a second.")
        self._unanswered[seat] += 1

    def note_answer(self, seat: SeatKey) -> None:
        self._unanswered[seat] -= 1
        if not self._unanswered[seat]:
            del self._unanswered[seat]

    @contextmanager
    def one_hint(self, seat: SeatKey) -> Iterator[None]:
        if seat in self._hinting:
            raise Refusal("too_fast", "A seat may ask for one hint at a time.")
        self._hinting.add(seat)
        try:
            yield
        finally:
            self._hinting.remove(seat)
