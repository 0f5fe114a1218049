"""Files that people bring: a host's own maps, and records."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from ostrov import engine, resources
from ostrov.formats import dump_record
from ostrov.tables.model import facts
from testbed.players import Site, play
from testbed.random_play import random_record
from testbed.sitting import waiting_for

RECORD, _ = random_record("base", 2, most_moves=60)
TEXT = json.dumps(dump_record(RECORD))


async def test_a_hosts_maps_come_and_go_and_a_game_on_one_outlives_its_file(start_server, tmp_path):
    folder = tmp_path / "maps of ours"
    folder.mkdir()
    (folder / "wrong.toml").write_text('picture = "x"')
    server = start_server(seeds_dir=folder, commands_per_second=10_000)
    async with Site(server) as site:
        shutil.copy(resources.SEEDS / "maps/shores.toml", folder / "țărm.toml")
        info = await site.get("/server")
        assert "țărm" in [each["name"] for each in info["maps"]]
        assert info["problems"] == [
            {"file": "wrong.toml", "message": "picture: The mark 'x' has no [regions.x]."}
        ]
        code, tokens = await site.table(map="țărm", start=True, target=3)
        people = await site.seat_all(code, tokens)
        await play(people, until=lambda view: view["turn"]["round"])

        laid = await site.request("GET", f"/tables/{code}/map")
        assert laid.headers["content-disposition"] == 'attachment; filename="laid-map.toml"'
        (folder / "laid.toml").write_bytes(laid.content)
        again, _ = await site.table(map="laid")
        assert (await site.get(f"/tables/{again}"))["board"] == people[0].view["board"]

    (folder / "țărm.toml").unlink()
    shutil.copy(resources.SEEDS / "maps/large.toml", folder / "laid.toml")
    server.restart()

    async with Site(server) as site:
        assert await site.refusal("POST", "/tables", name="Ana", rules={"map": "țărm"}) == (422, "bad_rules")
        assert (await site.get(f"/tables/{again}"))["board"] == people[0].view["board"]
        returned = await site.seat_all(code, tokens)
        assert returned[0].view == people[0].view
        await play(returned)
        record = await site.request("GET", f"/tables/{code}/games/1/record")
        assert record.headers["content-disposition"] == 'attachment; filename="ostrov-game-1.json"'
        assert (await site.request("POST", "/records/replay", content=record.content)).is_success


@pytest.mark.parametrize(
    ("content", "code", "move"),
    [
        ("", "not_a_record", None),
        (TEXT[:-99], "cut_off", None),
        (TEXT.replace('"version": 1', '"version": 2'), "newer_version", None),
        (TEXT.replace('"do": "roll"', '"do": "\\ud800"'), "bad_move", 0),
        (re.sub(r'"dice": \[(.)', lambda die: f'"dice": [{int(die[1]) % 6 + 1}', TEXT), "wrong_draw", 0),
        (json.dumps(dump_record(replace(RECORD, moves=[*RECORD.moves] * 2))), "game_over", len(RECORD.moves)),
    ],
    ids=["empty", "cut off", "newer", "malformed", "altered", "illegal"],
)
async def test_a_wrong_record_is_refused_with_the_cause_and_the_move(site, content, code, move):
    answer = await site.request("POST", "/records/replay", content=content)
    assert (answer.status_code, answer.json()["code"], answer.json()["move"]) == (422, code, move)


async def test_the_names_in_a_record_are_cleaned_like_typed_ones(site):
    record = dump_record(replace(RECORD, players=("\u202eAna\0" + "a" * 9000, "\n")))
    film = (await site.request("POST", "/records/replay", content=json.dumps(record))).json()
    assert film["players"] == ["Ana" + "a" * 17, "#2"]


async def test_a_stored_game_is_still_told_when_todays_rules_would_refuse_one_of_its_moves(site):
    table = waiting_for("roll")
    table.decide(lambda draft: draft.record(facts.Moved(table.game.active, engine.EndTurn(), "person")))
    table.do(0, "call_vote"), table.do(1, "vote", yes=True)
    await table.store(site.server.database_url)
    for telling in ("record", "replay", "story"):
        assert await site.get(f"/tables/{table.code}/games/1/{telling}")
