"""A `Sitting` whose bots move as a server's do, on a clock that skips every sleep.

The server's own `Autoplay` and `BotRunner` run unchanged. The clock counts each sleep in full, and the CPU
time of thinking and deciding. It leaves out the database's commits and the line.
"""

import asyncio
import time
from contextlib import contextmanager
from selectors import DefaultSelector
from types import SimpleNamespace
from unittest.mock import patch

from ostrov.tables.bots import autoplay
from ostrov.tables.bots.runner import BotRunner
from ostrov.tables.protocol.messages import LogEntry
from ostrov.tables.tasks import Tasks
from testbed.sitting import SETTINGS


class _Skipping(DefaultSelector):
    skipped = 0.0

    def select(self, timeout=None):
        self.skipped += timeout or 0
        return super().select(timeout and 0)


class _SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self, cpu):
        self._skipping, self._cpu = _Skipping(), cpu
        super().__init__(self._skipping)

    def time(self):
        return self._cpu() + self._skipping.skipped

    def run_in_executor(self, executor, work, *given):
        """The clock would skip ahead of a thread."""
        return self.create_task(_at_once(work, *given))


@contextmanager
def skipping_sleeps(cpu=time.process_time):
    """Gives a function that runs a coroutine."""
    loop = _SkippingLoop(cpu)
    with (
        asyncio.Runner(loop_factory=lambda: loop) as runner,
        patch.object(autoplay, "monotonic_ms", lambda: int(1000 * loop.time())),
    ):
        yield runner.run


class PacedTable:
    """`told` has the time in seconds and the events of each entry."""

    takes_commands = True

    def __init__(self, sitting, kind=autoplay.Autoplay):
        self.sitting, self.code, self.queue = sitting, sitting.code, asyncio.Lock()
        self.room = SimpleNamespace(
            attendance=sitting.attendance, audience=True, tell_offer_deadline=lambda deadline: None
        )
        self.told = []
        self._changed = asyncio.Event()
        store, workers = SimpleNamespace(read=self._read), SimpleNamespace(bots=SimpleNamespace(run=_at_once))
        runner = BotRunner(self, store, workers, SETTINGS.bot_think_seconds)
        self.autoplay = kind(self, runner, Tasks(), SETTINGS.bot_pace)
        self.autoplay.wake()

    @property
    def state(self):
        return self.sitting.state

    async def act(self, decide):
        seq, known = self.state.seq, len(self.sitting.events)
        self.sitting.decide(decide)
        if self.state.seq != seq:
            events = tuple(self.sitting.events[known:])
            self.told.append((asyncio.get_running_loop().time(), events))
            self.autoplay.observe(LogEntry(self.state.seq, self.sitting.now, events))
            self._changed.set()
        await asyncio.sleep(0)

    async def move(self, seat, move):
        await self.act(lambda draft: draft.play(seat, move, "person"))

    async def until(self, holds):
        """Returns how many seconds it took."""
        began = asyncio.get_running_loop().time()
        async with asyncio.timeout(600):
            while not holds():
                self._changed.clear()
                await self._changed.wait()
        return asyncio.get_running_loop().time() - began

    async def _read(self, code, first, last):
        entries = (entry for write in self.sitting.writes for entry in write.entries)
        return [entry for entry in entries if first <= entry.seq <= last]


async def _at_once(work, *given):
    return work(*given)
