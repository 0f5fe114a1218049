"""On a real server, players are charged for the time in which they could play, and for no other."""

import asyncio
import json
import os
import signal

import pytest

from ostrov.tables.clocks import now_ms
from testbed import stepping_clock
from testbed.players import Site
from testbed.server import Server, run_ostrov
from testbed.sitting import Sitting, waiting_for

HOUR_MS = 3_600_000


@pytest.fixture(scope="module")
def settable(tmp_path_factory):
    settings = {"bot_pace": 0.05, "commands_per_second": 10_000}
    with Server(
        tmp_path_factory.mktemp("clock"), settings=settings, command=stepping_clock.COMMAND
    ) as server:
        yield server


def deadline(client):
    return client.view["clock"]["seats"][0]["deadline"]


async def set_clock(server, client, step):
    """Returns once the server tells the new time."""
    before = client.state["now"]
    os.kill(server.pid, step)
    async with Site(server) as site:
        code, _ = await site.table(people=1)
        assert abs((await site.connect(code)).state["now"] - before) > HOUR_MS / 2


@pytest.mark.parametrize(("step", "hours"), [(stepping_clock.FORWARD, 1), (stepping_clock.BACK, -1)])
async def test_a_step_of_the_wall_clock_moves_the_deadline_along_and_nobody_becomes_away(
    settable, step, hours
):
    async with Site(settable) as site:
        code, tokens = await site.table(start=True)
        ana, _ = await site.seat_all(code, tokens)
        await ana.do("configure", settings={"timer": 600})
        before = deadline(ana)
        await set_clock(settable, ana, step)
        await ana.until(lambda: deadline(ana) != before)
        assert deadline(ana) - before == pytest.approx(hours * HOUR_MS, abs=500)
        assert (ana.told("timed_out"), ana.presence["away"]) == ([], [])


async def test_bots_play_on_when_the_wall_clock_steps_back(settable):
    async with Site(settable) as site:
        (ana,) = await site.stage(Sitting(1, ["easy"]))
        await ana.do("stand_in", player=0)
        await set_clock(settable, ana, stepping_clock.BACK)
        stepped_at = ana.seq
        await ana.until(lambda: ana.seq > stepped_at + 5)


async def test_no_run_of_commands_keeps_the_timer_from_moving(site):
    table = waiting_for("roll")
    people = await site.stage(table)
    await people[0].do("configure", settings={"timer": 1})
    talker = people[table.game.active]
    while not talker.told("timed_out"):
        assert len(talker.told("chat")) < 200
        await talker.do("chat", text="One moment")
        await asyncio.sleep(0.02)


async def test_reading_a_table_on_a_second_process_changes_no_clock(start_server, postgres_url):
    first, second = start_server(postgres_url), start_server(postgres_url)
    async with Site(first) as here, Site(second) as there:
        code, tokens = await here.table(start=True)
        ana, _ = await here.seat_all(code, tokens)
        await ana.do("configure", settings={"timer": 600})
        before = (ana.seq, deadline(ana))
        await there.get(f"/tables/{code}")
        watcher = await there.connect(code)
        await ana.until(lambda: ana.presence["spectators"] == 1)
        await (await there.connect(code, tokens[1])).do("chat", text="Hello")
        await watcher.until(lambda: watcher.told("chat"))
        assert (watcher.seq - 1, deadline(watcher)) == before


async def test_reading_a_table_that_nobody_is_at_stores_nothing(start_server, postgres_url):
    table = waiting_for("roll")
    table.do(0, "configure", settings={"timer": 600})
    await table.store(postgres_url)
    async with Site(start_server(postgres_url)) as site:
        assert [(await site.get(f"/tables/{table.code}"))["seq"] for _ in range(5)] == [table.state.seq] * 5


@pytest.mark.slow
async def test_a_server_that_stands_still_charges_nobody(start_server):
    async with Site(server := start_server()) as site:
        code, tokens = await site.table(start=True)
        ana, _ = await site.seat_all(code, tokens)
        await ana.do("configure", settings={"timer": 3})
        os.killpg(server.pid, signal.SIGSTOP)
        left = deadline(ana) - now_ms()
        await asyncio.sleep(3.2)
        woken = now_ms()
        os.killpg(server.pid, signal.SIGCONT)
        await ana.until(lambda: ana.told("timed_out"))
        (entry, *_) = (each for each in map(json.loads, ana.frames) if "timed_out" in str(each))
        assert entry["at"] >= woken + left - 100


async def slow_game_with_a_claim(site):
    """Returns its code, the host's socket, and the deadlines of its timer and of the claim."""
    code, tokens = await site.table(people=3, start=True)
    ana = await site.connect(code, tokens[0])
    await ana.do("configure", settings={"slow": True})
    await site.post(f"/tables/{code}/claims", player=2)
    await ana.do("answer_claim", player=2, approve=True)
    return code, ana, deadlines(ana)


def deadlines(client):
    return deadline(client), client.view["claims"][0]["grants_at"]


def are_later(client, before, by):
    return all(after - was >= by for was, after in zip(before, deadlines(client), strict=True))


async def test_a_database_that_is_full_moves_every_deadline_even_of_a_table_out_of_memory(
    start_server, postgres, postgres_url
):
    server = start_server(postgres_url, away_seconds=0)
    async with Site(server) as site:
        code, ana, before = await slow_game_with_a_claim(site)
        postgres.refuse_writes(postgres_url)
        assert await ana.refusal("chat", text="Hello?") == "unavailable"
        failed = now_ms()
        await asyncio.sleep(0.5)
        lasted = now_ms() - failed
        postgres.refuse_writes(postgres_url, refuse=False)
        await ana.until(lambda: are_later(ana, before, lasted))
        before = deadlines(ana)
        await ana.close()
        server.kill()
        stopped = now_ms()
    await asyncio.sleep(0.5)
    lasted = now_ms() - stopped
    async with Site(server.start()) as site:
        assert are_later(await site.connect(code), before, lasted)


async def test_the_time_for_which_a_table_was_deleted_is_charged_to_nobody(site):
    code, _, before = await slow_game_with_a_claim(site)
    url = site.server.database_url
    run_ostrov("tables", "delete", code, "--yes", database_url=url).check_returncode()
    deleted = now_ms()
    watcher = await site.connect(code)
    await watcher.until(lambda: watcher.bye)
    lasted = now_ms() - deleted
    run_ostrov("tables", "restore", code, database_url=url).check_returncode()
    assert are_later(await site.connect(code), before, max(lasted, 1))
