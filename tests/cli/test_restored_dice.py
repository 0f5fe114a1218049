"""A backup's seeds may have been published since, so a restored table never draws from them."""

import asyncio
import json

import pytest

from ostrov.engine import SeededChance, seed_hash
from ostrov.engine.draws import ALL_ROLLS
from testbed.players import Site, in_step, play
from testbed.server import run_ostrov
from testbed.sitting import Sitting, finished, waiting_for

pytestmark = pytest.mark.slow

SETTINGS = {"away_seconds": 3600, "commands_per_second": 10_000}


def copy(source, target, tmp_path):
    file = tmp_path / f"{len(list(tmp_path.glob('*.backup')))}.backup"
    run_ostrov("backup", file, database_url=source).check_returncode()
    run_ostrov("restore", file, database_url=target).check_returncode()


async def restored(url, tmp_path, *tables):
    source = f"sqlite:///{tmp_path / 'source.sqlite3'}"
    for table in tables:
        await table.store(source)
    copy(source, url, tmp_path)


def first_hash(table):
    return seed_hash(bytes.fromhex(table.state.club.seed.secret))


def news(client):
    return [event["type"] for entry in client.state["log"] for event in entry["events"]]


async def roll(people, times):
    rolled = sum(people[0].view["rolls"]) + times
    await play(people, until=lambda view: sum(view["rolls"]) == rolled)


async def end(people):
    await people[0].do("call_vote")
    await people[1].do("vote", yes=True)
    await in_step(people)


async def test_a_game_draws_from_a_new_seed_after_each_restore(start_server, database_url, tmp_path):
    table = waiting_for("roll")
    known = SeededChance(bytes.fromhex(table.state.club.seed.secret))
    foreseen = [known.pick("dice", table.game.draw_counts["dice"] + n, ALL_ROLLS) for n in range(12)]
    await restored(database_url, tmp_path, table)

    server = start_server(database_url, **SETTINGS)
    async with Site(server) as site:
        people = await site.seat_all(table.code, table.tokens)
        await roll(people, 12)
        assert [tuple(event["dice"]) for event in people[0].told("rolled")] != foreseen
        assert news(people[0])[-1] == "game_restored"
        second = people[0].view["commitment"]
        assert await people[0].refusal("contribute", game=1, randomness="ab" * 32) == "seed_closed"
    async with Site(server.restart()) as site:
        assert (await site.connect(table.code)).view["commitment"] == second

    copy(database_url, again := f"sqlite:///{tmp_path / 'again.sqlite3'}", tmp_path)
    async with Site(start_server(again, **SETTINGS)) as site:
        people = await site.seat_all(table.code, table.tokens)
        third = people[0].view["commitment"]
        await roll(people, 3)
        await end(people)
        record = await site.get(f"/tables/{table.code}/games/1/record")
        assert (await site.request("POST", "/records/replay", json=record)).is_success
        short = record | {"later_seeds": record["later_seeds"][:1]}
        assert (await site.request("POST", "/records/replay", json=short)).is_client_error

    assert record["seed_hash"] == first_hash(table)
    assert [(each["from_move"], each["seed_hash"]) for each in record["later_seeds"]] == [
        (table.state.current.moves, second["hash"]),
        (third["from_move"], third["hash"]),
    ]
    assert len({first_hash(table), second["hash"], third["hash"]}) == 3
    (file := tmp_path / "game.json").write_text(json.dumps(record))
    said = run_ostrov("replay", file).stdout
    assert f"draws match its 3 seeds. A restore changed the seed at move {second['from_move']} and" in said


async def test_the_next_games_seed_is_replaced_and_takes_randomness_again(start_server, sqlite_url, tmp_path):
    tables = Sitting(start=False), finished(Sitting())
    for table in tables:
        table.do(0, "contribute", game=table.state.club.seed.game, randomness="ab" * 32)
    await restored(sqlite_url, tmp_path, *tables)
    async with Site(start_server(sqlite_url, **SETTINGS)) as site:
        for game, table in enumerate(tables, 1):
            people = await site.seat_all(table.code, table.tokens)
            promised = people[0].view["commitment"]
            assert promised["hash"] != first_hash(table)
            assert (promised["game"], promised["open"], promised["contributors"]) == (game, True, [])
            assert news(people[0])[-1] == "table_restored"
            await people[0].do("contribute", game=game, randomness="cd" * 32)
            await people[0].do("start")
            await end(people)
            record = await site.get(f"/tables/{table.code}/games/{game}/record")
            assert (record["seed_hash"], record["contributions"]) == (promised["hash"], ["cd" * 32])
            assert "later_seeds" not in record


async def test_a_slow_games_bot_waits_for_the_new_seed(start_server, sqlite_url, tmp_path):
    table = Sitting.found(lambda game: (game.step, game.active) == ("roll", 2), bots=["easy"])
    table.do(0, "configure", settings={"slow": True})
    await restored(sqlite_url, tmp_path, table)
    async with Site(start_server(sqlite_url, bot_pace=0)) as site:
        watcher = await site.connect(table.code)
        await watcher.until(lambda: sum(watcher.view["rolls"]) > sum(table.game.rolls))
    assert watcher.view["commitment"]["hash"] != first_hash(table)
    assert watcher.view["commitment"]["from_move"] == table.state.current.moves


async def test_two_servers_that_load_a_table_at_once_draw_one_seed(start_server, postgres_url, tmp_path):
    tables = [Sitting() for _ in range(6)]
    await restored(postgres_url, tmp_path, *tables)
    async with Site(start_server(postgres_url)) as one, Site(start_server(postgres_url)) as other:
        for table in tables:
            both = await asyncio.gather(one.connect(table.code), other.connect(table.code))
            (promised,) = {each.state["view"]["commitment"]["hash"] for each in both}
            assert promised != first_hash(table)
            assert [news(each).count("game_restored") for each in both] == [1, 1]
