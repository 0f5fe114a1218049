"""Work that many ask for at once."""

import asyncio
import gc

from ostrov.tables.shared_work import SharedWork
from ostrov.tables.wire.refusals import Refusal
from testbed.waiting import eventually


async def test_work_goes_on_without_its_asker_and_its_refusal_is_no_error(caplog):
    began, may_end, ended = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def refuse():
        began.set()
        await may_end.wait()
        ended.set()
        raise Refusal("unavailable", "Ask again.")

    before = asyncio.all_tasks()
    asker = asyncio.create_task(SharedWork(1, max_waiting=1).run("key", refuse))
    await began.wait()
    asker.cancel()
    await asyncio.wait([asker])
    may_end.set()
    await eventually(lambda: asyncio.all_tasks() <= before)
    gc.collect()
    assert ended.is_set()
    assert not caplog.records
