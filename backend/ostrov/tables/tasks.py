"""Background work of the tables."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from ostrov.store import StoreError
from ostrov.tables.wire.refusals import Refusal

log = logging.getLogger(__name__)


class Tasks:
    """Work that nobody waits for. One that fails harms no other."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._forget)
        return task

    async def drain(self, seconds: float) -> None:
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)
        for task in self._running:
            task.cancel()

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        # After an outage every table looks again, and a refusal means that the work is no longer wanted.
        if error is not None and not isinstance(error, StoreError | Refusal):
            log.error("a table's background work failed", exc_info=error)
