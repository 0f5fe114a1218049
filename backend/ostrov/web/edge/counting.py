"""Two ways to count for each of many keys, such as addresses: how often, and how many at once."""

import asyncio
import time
from collections.abc import Hashable
from weakref import WeakValueDictionary

_FIRST_SWEEP = 1000


class Rate:
    """A leaky bucket for each key: `count` in `seconds`, of which `burst` may come together.

    It is on the monotonic clock, which the usual libraries for this are not.
    """

    def __init__(self, count: float, seconds: float = 1, burst: float | None = None) -> None:
        self._interval = seconds / count
        self._slack = self._interval * (count if burst is None else burst)
        self._empty_at: dict[Hashable, float] = {}
        self._sweep_at = _FIRST_SWEEP

    def delay(self, key: Hashable, amount: float = 1) -> float:
        """Seconds until there is room for this much more."""
        backlog = max(0.0, self._empty_at.get(key, 0) - time.monotonic())
        return max(0.0, backlog + amount * self._interval - self._slack)

    def spend(self, key: Hashable, amount: float = 1) -> None:
        """Count it, whether there is room or not."""
        now = time.monotonic()
        self._empty_at[key] = max(now, self._empty_at.get(key, 0)) + amount * self._interval
        if len(self._empty_at) > self._sweep_at:
            self._empty_at = {key: at for key, at in self._empty_at.items() if at > now}
            self._sweep_at = max(_FIRST_SWEEP, 2 * len(self._empty_at))

    def take(self, key: Hashable) -> bool:
        """Count one more if there is room for it, and say whether there was."""
        if self.delay(key):
            return False
        self.spend(key)
        return True

    async def wait(self, key: Hashable, amount: float = 1) -> None:
        """Count it, and return when its turn has come."""
        delay = self.delay(key, amount)
        self.spend(key, amount)
        if delay:
            await asyncio.sleep(delay)


class Slots:
    """A semaphore for each key, which is forgotten when nobody holds it or waits for it."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._semaphores: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Semaphore:
        return self._semaphores.setdefault(key, asyncio.Semaphore(self._count))
