"""Work that would hold up the event loop: processes for it, and a way to do it on a thread."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from typing import ParamSpec, TypeVar

from ostrov.tables.wire.refusals import Refusal

log = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Item = TypeVar("Item")

_ITEMS_IN_A_ROW = 4
# Most of a worker's memory is what it imports, so all are forked from one process that has these. A child
# of the server itself would hold its sockets open. Windows cannot fork, and on macOS it is not safe.
_START_METHOD = "forkserver" if sys.platform == "linux" else "spawn"
SHARED_IMPORTS = [__name__, "ostrov.bots", "ostrov.tables.history.packed_log"]


def giving_way(items: Iterable[Item]) -> Iterator[Item]:
    """For a long loop on a thread. Python would let it keep the event loop waiting 5 ms at a time."""
    for count, item in enumerate(items, 1):
        yield item
        if count % _ITEMS_IN_A_ROW == 0:
            time.sleep(0)


class Workers:
    """Every worker process of a server, and the queues that share them.

    A lane is a fixed number of processes, and its queues take turns in them. Apart from the bots', a queue
    uses one process at a time, so a flood in one leaves a lane of two a process for the others.
    """

    def __init__(self, bot_processes: int | None = None) -> None:
        thinkers = bot_processes or max(1, (os.cpu_count() or 1) - 1)
        # They stay for a day, as starting one would use up some of a bot's time to think.
        thinking = Lane(thinkers, niceness=5, idle_seconds=86_400)
        self.bots = Queue(thinking, max_waiting=1000, at_once=thinkers)
        self.hints = Queue(thinking, max_waiting=1000)

        # Milliseconds each, and most games need one to start.
        starting = Lane(1, niceness=5, idle_seconds=300)
        self.built_in_boards = Queue(starting, max_waiting=1000)

        # Up to a few seconds each, while somebody waits for the answer.
        answering = Lane(2, niceness=10, idle_seconds=60)
        self.operators_boards = Queue(answering, max_waiting=32)
        self.own_boards = Queue(answering, max_waiting=32)
        self.replays = Queue(answering, max_waiting=32)
        self.imports = Queue(answering, max_waiting=8)
        self.files = Queue(answering, max_waiting=32)

        # Many seconds each. They take most memory, so each has a new process, which ends with it.
        labouring = Lane(1, niceness=12, idle_seconds=0)
        self.reviews = Queue(labouring, max_waiting=1)
        self.trials = Queue(labouring, max_waiting=3)
        self.backups = Queue(labouring, max_waiting=1)

        self._lanes = thinking, starting, answering, labouring

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()


class Lane:
    """A process starts when it is needed, and ends after `idle_seconds` without work."""

    def __init__(self, processes: int, niceness: int, idle_seconds: float) -> None:
        self._all = [_Process(niceness, idle_seconds) for _ in range(processes)]
        self._free = list(self._all)
        self._turns = asyncio.Semaphore(processes)

    async def take(self) -> "_Process":
        """The one that was used last, so that the others may end."""
        await self._turns.acquire()
        return self._free.pop()

    def give_back(self, process: "_Process") -> None:
        self._free.append(process)
        self._turns.release()

    def close(self) -> None:
        for process in self._all:
            process.close()


class Queue:
    """One kind of work, done in the order in which it was asked for."""

    def __init__(self, lane: Lane, max_waiting: int, at_once: int = 1) -> None:
        self._lane = lane
        self._max_waiting = max_waiting
        self._waiting = 0
        self._turns = asyncio.Semaphore(at_once)

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        if self._waiting >= self._max_waiting:
            raise Refusal("too_fast", "The server has too much of this work waiting. Ask again.")
        self._waiting += 1
        try:
            with ExitStack() as held:
                await self._turns.acquire()
                held.callback(self._turns.release)
                process = await self._lane.take()
                held.callback(self._lane.give_back, process)
                running = asyncio.create_task(process.run(partial(work, *args, **kwargs)))
                # Work that has begun goes on if its caller gives up, so it keeps its turn until it ends.
                running.add_done_callback(partial(_let_go, held.pop_all()))
            return await asyncio.shield(running)
        finally:
            self._waiting -= 1


def _let_go(held: ExitStack, ended: asyncio.Task[Result]) -> None:
    held.close()
    if not ended.cancelled():
        ended.exception()  # Or asyncio would log it, if the caller has gone.


class _Process:
    """It has an executor to itself, so that its death fails no other work."""

    def __init__(self, niceness: int, idle_seconds: float) -> None:
        self._niceness = niceness
        self._idle_seconds = idle_seconds
        self._executor: ProcessPoolExecutor | None = None
        self._ending: asyncio.TimerHandle | None = None
        self._exiting: asyncio.Future[None] | None = None
        self._is_closed = False

    async def run(self, work: Callable[[], Result]) -> Result:
        if self._is_closed:
            raise Refusal("unavailable", "The server is stopping.")
        if self._ending is not None:
            self._ending.cancel()
        try:
            if self._executor is None:
                if self._exiting is not None:
                    await self._exiting
                self._executor = await asyncio.to_thread(_start, self._niceness)
            if self._is_closed:  # During the start.
                self._end()
                raise Refusal("unavailable", "The server is stopping.")
            return await asyncio.get_running_loop().run_in_executor(self._executor, work)
        except BrokenExecutor:
            self._end()
            raise Refusal("unavailable", "A worker process died. Ask again.") from None
        finally:
            self._ending = asyncio.get_running_loop().call_later(self._idle_seconds, self._retire)

    def close(self) -> None:
        self._is_closed = True
        self._end()

    def _retire(self) -> None:
        """The next process starts only when this one has gone, so that the lane never has one too many."""
        if self._executor is not None:
            self._exiting = asyncio.get_running_loop().run_in_executor(None, self._executor.shutdown)
            self._executor = None

    def _end(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False)
            self._executor = None


def _start(niceness: int) -> ProcessPoolExecutor:
    """It waits, the first time for as long as the fork server's imports take."""
    # numpy would start a thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    context = multiprocessing.get_context(_START_METHOD)
    context.set_forkserver_preload(SHARED_IMPORTS)
    try:
        executor = ProcessPoolExecutor(1, context, _settle_in, (niceness,))
        executor.submit(int)
    except (OSError, EOFError) as error:  # The disk is full, or the system has no more processes or files.
        log.error("a worker process cannot start", extra={"reason": str(error)})
        raise Refusal("unavailable", "A worker process cannot start. Ask again.") from None
    return executor


def _settle_in(niceness: int) -> None:
    """Give way to people's moves, leave Ctrl-C to the server, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # A collection would write to the pages that it shares with the other workers.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
