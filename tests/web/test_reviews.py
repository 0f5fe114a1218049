"""The review of a finished game, as a page asks for it."""

import asyncio

import pytest

from ostrov.tables.history import reviews
from testbed.sitting import Sitting, waiting_for
from testbed.waiting import PATIENCE


def finished(seed=0):
    table = Sitting(2, seed=seed, target=3)
    assert table.play(lambda game: game.over)
    return table


async def answers(site, table):
    """Every answer, up to the one that has the review."""
    told = []
    async with asyncio.timeout(4 * PATIENCE):
        while not told or told[-1]["review"] is None:
            told.append(await site.get(f"/tables/{table.code}/games/1/review"))
            await asyncio.sleep(0.05)
    return told


async def test_it_shows_its_progress_and_is_then_given_at_once(site):
    table = finished()
    await site.stage(table)
    told = await answers(site, table)
    percents = [each["percent"] for each in told]
    assert (percents[0], percents[-1], percents) == (0, 100, sorted(percents))
    review = told[-1]["review"]
    assert review["chances"][-1]["chances"] == [float(seat in table.game.winners) for seat in range(2)]
    assert len(review["seats"]) == 2
    assert await answers(site, table) == told[-1:]


async def test_a_running_game_has_none(site):
    table = waiting_for("act")
    await site.stage(table)
    assert (await site.refusal("GET", f"/tables/{table.code}/games/1/review"))[1] == "not_finished"


@pytest.mark.parametrize(("tables", "room"), [(1, reviews.MAX_WAITING_OF_A_TABLE), (99, reviews.MAX_WAITING)])
async def test_only_so_many_wait_and_each_is_worked_out_once(tables, room):
    may_end, worked = asyncio.Event(), []

    async def read(work, queue):
        await may_end.wait()
        worked.append(work)
        return b"{}"

    queue, before = reviews.Reviews(queue=None), asyncio.all_tasks()
    for _ in range(2):
        for n in range(room):
            assert f'"ahead":{n},'.encode() in queue.ask(f"T{n % tables}", n, read)
    with pytest.raises(reviews.Refusal, match="Too many reviews"):
        queue.ask(f"T{room % tables}", room, read)
    may_end.set()
    await asyncio.gather(*asyncio.all_tasks() - before)
    assert all(b'"review":{}' in queue.ask(f"T{n % tables}", n, read) for n in range(room))
    assert len(worked) == room
