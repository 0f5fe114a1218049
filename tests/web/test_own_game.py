"""A table's own map and rules, and the tables that are made for practice."""

import json
import tomllib
from dataclasses import asdict

import pytest

from ostrov import resources
from ostrov.formats import read_record, replay
from ostrov.tables.bots.trial import try_map
from testbed.players import Site, play
from testbed.sitting import Sitting, waiting_for

FORD = (resources.SEEDS / "maps/the-ford.toml").read_bytes()


async def upload(site, path, file, token=None, method="POST"):
    answer = await site.request(method, path, token, content=file)
    return answer.status_code, answer.json()


async def test_a_tables_own_map_is_played_kept_and_seen_by_no_other_table(start_server):
    server = start_server(commands_per_second=10_000)
    async with Site(server) as site:
        code, tokens = await site.table(target=3)
        own = f"/tables/{code}/own-map"
        assert await site.refusal("GET", own) == (404, "no_own_map")
        assert (await upload(site, own, FORD, tokens[1], "PUT"))[1]["code"] == "not_host"
        assert (await upload(site, own, FORD.replace(b"The Ford", b"<b>Vad\\u202e"), tokens[0], "PUT"))[
            0
        ] == 200
        ana, _ = people = await site.seat_all(code, tokens)
        assert (ana.view["rules"]["map"], ana.view["club"]["map"]) == ("/own", "<b>Vad")
        await ana.do("start")
        assert (await upload(site, own, FORD, tokens[0], "PUT"))[1]["code"] == "not_in_lobby"
        await play(people, until=lambda view: view["turn"]["round"])
        await ana.do("call_vote"), await people[1].do("vote", yes=True)
        assert (await site.refusal("POST", "/tables", name="Eve", rules={"map": "/own"}))[1] == "bad_rules"
    server.restart()
    async with Site(server) as site:
        ana = await site.connect(code, tokens[0])
        await ana.do("rematch", map="new")
        assert sum(tile["terrain"] == "sea" for tile in ana.view["board"]["hexes"]) == 4
        assert (
            tomllib.loads((await site.request("GET", own)).text)["picture"]
            == tomllib.loads(FORD.decode())["picture"]
        )
        record = read_record(json.dumps(await site.get(f"/tables/{code}/games/1/record")).encode())
        assert replay(record).rules.map == "/own"


@pytest.mark.parametrize(
    ("file", "status", "code"),
    [(b"", 422, "bad_map"), (b"\xff\xfe\x00", 422, "cut_off"), (b"#" * 70_000, 413, "body_too_large")],
    ids=["empty", "cut", "oversized"],
)
async def test_a_wrong_map_file_gets_its_cause_and_changes_nothing(site, file, status, code):
    table, tokens = await site.table()
    for path, method in (
        ("/maps/drawing", "POST"),
        ("/maps/trial", "POST"),
        (f"/tables/{table}/own-map", "PUT"),
    ):
        got, answer = await upload(site, path, file, tokens[0], method)
        assert (got, answer["code"]) == (status, code)
    assert (await site.get(f"/tables/{table}"))["rules"]["map"] == "base"


def test_a_trial_counts_its_games_and_calls_a_hopeless_map_a_dead_end():
    trial = asdict(try_map(FORD.replace(b"target = 11", b"target = 4"), most_games=4))
    assert {name: trial[name] for name in ("games", "seats", "dead_ends")} == {
        "games": 4,
        "seats": 4,
        "dead_ends": 0,
    }
    barren = b'seats = [2, 2]\npicture = "d d d d"\nregions.d = { terrains.desert = 4, tokens = [] }'
    assert try_map(barren, most_games=2).dead_ends == 2


async def test_named_rules_go_to_another_table_by_their_file(site):
    code, tokens = await site.table(preset="official", modules=["vows"], shared_hexes="allowed", target=12)
    ana = await site.connect(code, tokens[0])
    await ana.do("set_rules", rules={}, title='Ale "noastre"')
    _, saved = await upload(
        site, "/presets/choices", (await site.request("GET", f"/tables/{code}/preset")).content
    )
    made = await site.post("/tables", name="Cora", rules=saved["rules"], rules_title=saved["title"])
    other = await site.get(f"/tables/{made['code']}")
    assert (other["rules"], other["setup"]["title"]) == (
        ana.view["rules"] | {"preset": "house"},
        'Ale "noastre"',
    )
    await ana.do("set_rules", rules={"map": "shores"})
    assert ana.view["setup"]["title"] == 'Ale "noastre"'
    await ana.do("set_rules", rules={"fouls": True})
    assert ana.view["setup"]["title"] is None


async def test_a_game_is_played_on_from_a_move_with_new_dice_and_counts_for_nobody(site):
    table = Sitting(3, target=4)
    table.play(lambda game: game.main_turns == 9 and game.step == "act")
    then, moves = table.game, table.state.current.moves
    assert table.play(lambda game: game.over)
    await site.stage(table)
    route = f"/tables/{table.code}/games/1/play-on"
    assert (await site.refusal("POST", route, moves=table.state.current.moves, seat=0))[1] == "unknown_move"
    assert (await site.refusal("POST", route, moves=moves, seat=3))[1] == "unknown_player"
    made = await site.post(route, moves=moves, seat=then.active)
    me = await site.connect(made["code"], made["token"])
    assert (me.view["hand"], me.view["practice"]) == (then.players[then.active].hand, "played_on")
    assert me.view["commitment"]["hash"] != table.state.club.seed.commitment(is_open=False).hash
    assert [bool(seat["bot"]) for seat in me.view["seats"]] == [seat != then.active for seat in range(3)]
    await me.do("call_vote")
    assert (await site.get(f"/tables/{made['code']}/standings"))["players"] == []
    record = await site.get(f"/tables/{made['code']}/games/1/record")
    assert replay(read_record(json.dumps(record).encode())).over


async def test_a_running_game_cannot_be_played_on_elsewhere(site):
    table = waiting_for("act")
    await site.stage(table)
    assert (await site.refusal("POST", f"/tables/{table.code}/games/1/play-on", moves=9, seat=1))[
        1
    ] == "not_finished"


async def test_a_servers_password_guards_practice_tables_too(start_server):
    async with Site(start_server(create_password="sesam")) as site:
        assert (await site.refusal("POST", "/guided-games", name="Ana"))[1] == "wrong_password"
        code = (await site.post("/guided-games", name="Ana", password="sesam"))["code"]
        assert (await site.refusal("POST", f"/tables/{code}/games/1/play-on", moves=0, seat=0))[
            1
        ] == "wrong_password"
