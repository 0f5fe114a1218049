"""The processes that do the slow work."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager

import psutil
import pytest

from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.workers import SHARED_IMPORTS, Lane, Queue, Workers
from testbed.waiting import wait_until


@pytest.fixture
def lane():
    lanes = []

    def make(processes, idle_seconds=60):
        lanes.append(Lane(processes, 0, idle_seconds))
        return lanes[-1]

    yield make
    for made in lanes:
        made.close()


@asynccontextmanager
async def busy(folder, *queues):
    """Each queue has work that cannot end until the block does: it waits for a file to go."""
    gate = folder / "gate"
    gate.touch()
    code = (
        f"import os, time\nopen({str(folder)!r} + f'/at-work-{{os.getpid()}}', 'w').close()\n"
        f"while os.path.exists({str(gate)!r}): time.sleep(0.01)"
    )
    tasks = [asyncio.create_task(queue.run(exec, code)) for queue in queues]
    await asyncio.sleep(0)
    try:
        yield tasks
    finally:
        gate.unlink()
        await asyncio.wait(tasks)


async def test_an_idle_process_ends_and_the_next_work_starts_another(lane):
    queue = Queue(lane(1, idle_seconds=0.5), max_waiting=2)
    first, same = await queue.run(os.getpid), await queue.run(os.getpid)
    await asyncio.to_thread(wait_until, lambda: not psutil.pid_exists(first))
    assert first == same != await queue.run(os.getpid)


async def test_a_process_has_gone_before_the_next_starts(lane):
    queue = Queue(lane(1, idle_seconds=0), max_waiting=2)
    slow_to_exit = (
        "import threading, time; threading.Thread(target=time.sleep, args=[0.3], daemon=False).start()"
    )
    first = await queue.run(eval, f"exec({slow_to_exit!r}) or __import__('os').getpid()")
    assert not await queue.run(os.path.exists, f"/proc/{first}")


async def test_bots_and_boards_wait_for_no_other_work_and_all_stay_within_the_budget(tmp_path):
    workers = Workers(bot_processes=1)
    urgent = [workers.bots, workers.hints, workers.built_in_boards]
    others = [queue for queue in vars(workers).values() if isinstance(queue, Queue) and queue not in urgent]
    async with busy(tmp_path, *others) as tasks:
        for queue in urgent:
            await queue.run(os.getpid)
        await asyncio.to_thread(wait_until, lambda: len([*tmp_path.glob("at-work-*")]) >= 3)
        assert len([*tmp_path.glob("at-work-*")]) == 3
    assert [task.result() for task in tasks] == [None] * len(others)
    workers.close()


async def test_a_flood_in_one_queue_leaves_a_process_for_the_others(lane, tmp_path):
    shared = lane(2)
    flooded, other = Queue(shared, max_waiting=3), Queue(shared, max_waiting=1)
    async with busy(tmp_path, *[flooded] * 3):
        assert await other.run(abs, -1) == 1
        with pytest.raises(Refusal, match="too much"):
            await flooded.run(os.getpid)


async def test_queues_take_turns(lane):
    shared, ended = lane(1), []
    queues = {name: Queue(shared, max_waiting=9) for name in "abc"}

    async def ask(name):
        ended.append(await queues[name].run(str, name))

    await asyncio.gather(*map(ask, "aaaabbc"))
    assert "".join(ended) == "abcabaa"


async def test_work_that_was_given_up_keeps_its_process_until_it_ends(lane, tmp_path):
    shared = lane(2)
    slow, other = Queue(shared, max_waiting=2), Queue(shared, max_waiting=1)
    async with busy(tmp_path, slow, slow) as tasks:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        free = await other.run(os.getpid)
    assert await slow.run(os.getpid) != free


async def test_a_process_that_dies_fails_only_its_own_work(lane, tmp_path):
    shared = lane(2)
    lasting, dying = Queue(shared, max_waiting=1), Queue(shared, max_waiting=1)
    async with busy(tmp_path, lasting) as (task,):
        with pytest.raises(Refusal, match="died"):
            await dying.run(signal.raise_signal, signal.SIGKILL)
        assert await dying.run(abs, -1) == 1
    assert task.result() is None


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere workers are not forked")
async def test_a_worker_starts_with_the_shared_imports_and_without_the_servers(lane):
    """The fork server ignores a name that it cannot import."""
    loaded = await Queue(lane(1), max_waiting=1).run(eval, "set(__import__('sys').modules)")
    assert loaded >= {*SHARED_IMPORTS}
    assert not loaded & {"fastapi", "numpy", "sqlalchemy"}


async def test_no_process_starts_after_a_stop():
    workers = Workers()
    workers.close()
    with pytest.raises(Refusal, match="stopping"):
        await workers.bots.run(os.getpid)
