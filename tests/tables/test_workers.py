"""The processes that do the slow work."""

import asyncio
import os

import psutil

from ostrov.tables.workers import Workers
from testbed.waiting import wait_until


async def test_an_idle_process_ends_and_the_next_work_starts_another():
    workers = Workers(1, max_waiting=2, idle_seconds=0.05)
    first, same = await workers.run(os.getpid), await workers.run(os.getpid)
    await asyncio.to_thread(wait_until, lambda: not psutil.pid_exists(first))
    assert first == same != await workers.run(os.getpid)
    workers.close()
