"""Costly work that many may ask for at once."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from cachetools import TTLCache

from ostrov.tables.wire.refusals import Refusal, Why

Result = TypeVar("Result")

# Asking again would only repeat the work. They are forgotten soon, as the operator may mend a row.
_LASTING_REFUSALS = ("broken_table", "replay_too_large")
_REFUSAL_SECONDS = 30
_REFUSALS_KEPT = 1024


class SharedWork(Generic[Result]):
    """Whoever asks for work that is under way gets its result. Other work starts when its turn comes."""

    def __init__(self, at_once: int, max_waiting: int) -> None:
        self._turns = asyncio.Semaphore(at_once)
        self._max_waiting = max_waiting
        self._under_way: dict[Hashable, asyncio.Task[Result]] = {}
        self._refused: TTLCache[Hashable, Why] = TTLCache(_REFUSALS_KEPT, _REFUSAL_SECONDS)

    async def run(self, key: Hashable, work: Callable[[], Awaitable[Result]]) -> Result:
        if (refusal := self._refused.get(key)) is not None:
            raise Refusal(refusal)
        if key not in self._under_way:
            if len(self._under_way) >= self._max_waiting:
                raise Refusal("too_fast", "The server has too much of this work waiting. Ask again.")
            self._under_way[key] = asyncio.create_task(self._take_turn(key, work))
            # Otherwise asyncio logs a refusal as an error, if all who asked have gone.
            self._under_way[key].add_done_callback(lambda done: done.cancelled() or done.exception())
        task = self._under_way[key]
        await asyncio.wait([task])
        return task.result()

    async def _take_turn(self, key: Hashable, work: Callable[[], Awaitable[Result]]) -> Result:
        try:
            async with self._turns:
                return await work()
        except Refusal as refusal:
            if refusal.code in _LASTING_REFUSALS:
                self._refused[key] = refusal.why
            raise
        finally:
            del self._under_way[key]
