"""Work that would hold up the event loop: processes for it, and a way to do it on a thread."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from ostrov.tables.wire.refusals import Refusal

log = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Item = TypeVar("Item")

_NICENESS = 10
_ITEMS_IN_A_ROW = 4


def giving_way(items: Iterable[Item]) -> Iterator[Item]:
    """For a long loop on a thread. Python would let it keep the event loop waiting 5 ms at a time."""
    for count, item in enumerate(items, 1):
        yield item
        if count % _ITEMS_IN_A_ROW == 0:
            time.sleep(0)


class Workers:
    """No process starts until it is needed. After `idle_seconds` without work, their memory is given back."""

    def __init__(self, processes: int, max_waiting: int, idle_seconds: float = 300) -> None:
        self._idle_seconds = idle_seconds
        self._closing: asyncio.TimerHandle | None = None
        self._processes = processes
        self._max_waiting = max_waiting
        self._waiting = 0
        self._pool: ProcessPoolExecutor | None = None

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        if self._waiting >= self._max_waiting:
            raise Refusal("too_fast", "The server has too much of this work waiting. Ask again.")
        if self._closing is not None:
            self._closing.cancel()
        pool = self._pool
        self._waiting += 1
        try:
            result = self._submit(partial(work, *args, **kwargs))
            pool = self._pool
            return await result
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise Refusal("unavailable", "A worker process died. Ask again.") from None
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._closing = asyncio.get_running_loop().call_later(self._idle_seconds, self.close)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _submit(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        try:
            if self._pool is None:
                # A forked child would hold the server's sockets open.
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(self._processes, spawn, _settle_in)
            return asyncio.get_running_loop().run_in_executor(self._pool, work)
        except OSError as error:  # The disk is full, or the system has no more processes or files to give.
            log.error("a worker process cannot start", extra={"reason": str(error)})
            raise Refusal("unavailable", "A worker process cannot start. Ask again.") from None


def _settle_in() -> None:
    """Give way to people's moves, leave Ctrl-C to the server, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # numpy would start a thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
