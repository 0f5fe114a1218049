"""One table, with its players on different servers."""

import asyncio
import json
from contextlib import AsyncExitStack

import pytest

from testbed.faults.audit import audit, count_moves, read_journal
from testbed.faults.party import gather
from testbed.players import Site, play, simple_move
from testbed.server import Server
from testbed.waiting import PATIENCE, eventually, wait_until


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    """Two that start together on an empty database, so both want to migrate it."""
    url, settings = postgres.new_database(), {"bot_pace": 0, "away_seconds": 0, "commands_per_second": 1000}
    pair = [Server(tmp_path_factory.mktemp("server"), url, settings=settings).start(wait=False) for _ in "ab"]
    yield pair
    for server in pair:
        server.kill()


@pytest.fixture
async def sites(servers):
    async with AsyncExitStack() as stack:
        for server in servers:
            server.wait_until_ready() if server.process else server.start()
        yield [await stack.enter_async_context(Site(server)) for server in servers]


async def seat_apart(sites, code, tokens):
    return [await site.connect(code, token) for site, token in zip(sites, tokens, strict=True)]


async def test_what_one_server_does_the_other_knows_at_once(sites):
    here, there = sites
    code, (host,) = await here.table(people=1)
    await there.get(f"/tables/{code}")
    friend = (await here.post(f"/tables/{code}/seats", name="Bogdan"))["token"]
    ana, bogdan = await seat_apart(sites, code, [host, friend])
    assert bogdan.view["me"]["seat"] == 1
    await ana.until(lambda: ana.presence["away"] == [])
    await bogdan.close()
    await ana.until(lambda: ana.presence["away"] == [bogdan.view["me"]["player"]])
    await there.request("DELETE", f"/tables/{code}", host)
    assert await ana.until(lambda: ana.bye) == "unknown_table"


async def test_a_command_resent_to_another_server_gets_the_same_ack(sites):
    code, (token, _) = await sites[0].table()
    first, second = await seat_apart(sites, code, [token, token])
    answers = await asyncio.gather(*(tab.ask("chat", id="same", text="Salut") for tab in (first, second)))
    assert answers[0] == answers[1] == {"type": "ack", "id": "same", "seq": first.seq}
    assert len(second.told("chat")) == 1


async def test_commands_that_race_on_two_servers_all_count(sites):
    players = await seat_apart(sites, *await sites[0].table())
    seqs = await asyncio.gather(*(each.do("chat", text=f"line {n}") for n in range(15) for each in players))
    for each in players:
        await each.until(lambda each=each: each.seq == max(seqs))
    assert len(set(seqs)) == 30
    assert players[0].told("chat") == players[1].told("chat")


async def test_a_table_follows_a_database_that_came_back_without_its_last_entry(sites, servers, postgres):
    code, (token, _) = await sites[0].table()
    ana, url = await sites[0].connect(code, token), servers[0].database_url
    seq = await ana.do("chat", text="A lagging replica never saw this")
    postgres.sql(f"DELETE FROM journal WHERE table_code = '{code}' AND seq = {seq}", url)
    postgres.sql(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name LIKE '%listener'"
    )
    assert await ana.until(lambda: ana.bye) == "unavailable"
    ana = await sites[0].connect(code, token)
    assert await ana.do("chat", text="Salut") == seq


async def test_in_an_outage_no_newcomer_is_shown_a_table_that_may_be_behind(sites, servers, postgres):
    code, (token, _) = await sites[0].table()
    ana = await sites[0].connect(code, token)
    postgres.refuse_writes(servers[0].database_url)
    try:
        assert await ana.refusal("chat", text="Salut") == "unavailable"
        await ana.until(lambda: not ana.presence["storing"])
        assert (await sites[0].connect(code, token)).bye == "unavailable"
    finally:
        postgres.refuse_writes(servers[0].database_url, False)
    await ana.until(lambda: ana.presence["storing"])


async def test_a_timer_that_both_servers_keep_acts_once(sites, servers):
    code, tokens = await sites[0].table()
    ana, bogdan = await seat_apart(sites, code, tokens)
    await ana.do("configure", settings={"timer": 2})
    await ana.do("start")
    await ana.until(lambda: ana.view["turn"]["step"] == "setup_road")
    await bogdan.do("pause")
    await ana.until(lambda: ana.seq >= bogdan.seq)
    moves = count_moves(await read_journal(servers[0].database_url, code))
    assert moves == {"timer": len(ana.told("timed_out"))}
    # Each placing has time of its own, so a second server's move would follow the first one's at once.
    updates = [json.loads(frame) for frame in ana.frames if "timed_out" in frame]
    started_at = next(json.loads(frame)["at"] for frame in ana.frames if "game_started" in frame)
    assert updates[-1]["at"] - started_at >= 2 * 2000


async def test_bots_and_timers_carry_on_when_a_server_dies(sites, servers):
    code, tokens = await sites[0].table(bots=["easy", "easy"], start=True)
    ana, bogdan = await seat_apart(sites, code, tokens)
    await play([ana, bogdan], until=lambda view: view["turn"]["round"] == 2)
    await ana.do("configure", settings={"timer": 2})
    servers[0].kill()
    before = count_moves(await read_journal(servers[1].database_url, code))
    while bogdan.view["turn"]["round"] < 4:
        seq = bogdan.seq
        if move := simple_move(bogdan.view):
            await bogdan.ask("move", move=move, seen=seq)
        await bogdan.until(lambda seq=seq: bogdan.seq > seq)
    since = count_moves(await read_journal(servers[1].database_url, code)) - before
    assert min(since["bot"], since["timer"]) >= 2
    await bogdan.until(lambda: bogdan.presence["away"] == [ana.view["me"]["player"]])


async def test_workers_of_one_server_play_a_game_together(start_server, postgres_url):
    server = start_server(postgres_url, "--workers", 2, bot_pace=0, commands_per_second=1000)
    wait_until(lambda: server.log().count('"event": "serving"') == 2)
    async with Site(server) as site:
        code, tokens = await site.table(people=3, bots=["easy"], start=True, target=3)
    async with gather([server], code, tokens, mishaps={"hung up": 0.05, "repeated": 0.2}) as party:
        await eventually(lambda: party.has_ended, 4 * PATIENCE)
        assert await audit(party, server, postgres_url) == []
    assert server.stop() == 0
