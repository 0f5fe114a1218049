"""Whoever keeps still costs the others nothing, and the server lets go of them."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing

import psutil
import pytest
from websockets.asyncio.client import connect

from testbed.players import Site
from testbed.server import Server
from testbed.waiting import eventually

LONG_LINE = "a" * 60_000
SETTINGS = {
    "hello_seconds": 2,
    "idle_table_seconds": 0.1,
    "max_chat_length": len(LONG_LINE),
    "commands_per_second": 1000,
    "metrics_token": "metrics",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), settings=SETTINGS) as server:
        yield server


@pytest.fixture
async def site(server):
    async with Site(server if server.process else server.start()) as site:
        yield site


async def live_tables(site):
    page = await site.request("GET", f"{site.server.url}/metrics", "metrics")
    return float(re.search(r"^ostrov_live_tables (.*)", page.text, re.MULTILINE)[1])


async def test_a_socket_that_never_says_hello_is_told_so_and_closed(site):
    code, tokens = await site.table()
    silent, ana = await site.dial(code), await site.connect(code, tokens[0])
    await ana.do("chat", text="Salut")
    await silent.closed()
    assert [json.loads(frame)["code"] for frame in silent.frames] == ["no_hello"]


async def test_a_socket_that_never_reads_is_cut_off_while_the_table_goes_on(site, server):
    code, tokens = await site.table()
    ana = await site.connect(code, tokens[0])
    deaf = await connect(server.socket_url(code), proxy=None)
    await deaf.send(json.dumps({"type": "hello", "token": None}))
    deaf.transport.pause_reading()
    await ana.until(lambda: ana.presence["spectators"] == 1)
    for _ in range(500):  # Far more than any system's buffers hold.
        await ana.do("chat", text=LONG_LINE)
        if not ana.presence["spectators"]:
            break
    assert ana.presence["spectators"] == 0
    held = [each.raddr for each in psutil.Process(server.pid).net_connections("tcp")]
    assert deaf.local_address not in held
    deaf.transport.abort()


async def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(site):
    async def holds(count):
        return await live_tables(site) == count

    watcher = await site.connect((await site.table())[0])
    code, tokens = await site.table(start=True)
    players = await site.seat_all(code, tokens)
    await players[0].do("move", move={"do": "roll"})
    for player in players:
        await player.close()
    await eventually(lambda: holds(1))
    assert (await site.connect(code, tokens[0])).view == players[0].view
    assert watcher.bye is None


async def test_sigterm_does_not_wait_for_a_commit_that_hangs(site, server):
    code, tokens = await site.table()
    ana = await site.connect(code, tokens[0])
    with closing(sqlite3.connect(server.folder / "ostrov.sqlite3", isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await ana.send(type="chat", id="hanging", text="Salut")
        await ana.send(type="ping")
        await ana.until(lambda: '"pong"' in ana.frames[-1])
        assert await asyncio.to_thread(server.stop) == 0
    assert "hanging" not in ana.answers
    assert "database is locked" not in server.log(), "it waited until SQLite itself gave up"
