"""On each kind of database: a game from the first request to the standings, and the text that people type."""

import json

import pytest

from ostrov.formats import read_record, replay
from testbed.players import Site, play
from testbed.server import Server, run_ostrov

QUICK = {"bot_pace": 0, "commands_per_second": 10_000}


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    if request.param == "sqlite":
        yield request.getfixturevalue("quick_server")
        return
    url = request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("postgres"), url, settings=QUICK) as server:
        yield server


async def test_people_and_bots_play_to_a_winner_and_then_again(server):
    async with Site(server) as site:
        code, tokens = await site.table(people=2, bots=["easy", "random"], target=4)
        ana, bogdan = await site.seat_all(code, tokens)
        watcher = await site.connect(code)
        await bogdan.do("contribute", game=1, randomness="ab" * 32)
        promised = bogdan.view["commitment"]["hash"]
        await site.post(f"/tables/{code}/start", tokens[0])
        await ana.until(lambda: ana.view["status"] == "playing")
        early = await site.request("GET", f"/tables/{code}/games/1/record")
        assert (early.status_code, early.json()["code"]) == (409, "not_finished")

        await play([ana, bogdan])

        ended = dict(ana.view)
        await watcher.until(lambda: watcher.seq == ana.seq)
        assert watcher.view["winners"] == ana.view["winners"] != []
        assert watcher.view["hand"] is None
        assert (await site.connect(code, tokens[1])).view == bogdan.view
        record = await site.get(f"/tables/{code}/games/1/record")
        assert (record["seed_hash"], record["contributions"]) == (promised, ["ab" * 32])
        assert list(replay(read_record(json.dumps(record).encode())).winners) == ana.view["winners"]
        uploaded = await site.request("POST", "/records/replay", content=json.dumps(record).encode("utf-16"))
        assert uploaded.json() == await site.get(f"/tables/{code}/games/1/replay")

        assert ana.view["commitment"]["game"] == 2
        assert ana.view["commitment"]["hash"] != promised
        await ana.do("rematch", map="same")
        assert ana.view["board"] == ana.state["view"]["board"]
        await ana.do("call_vote")
        await bogdan.do("vote", yes=True)
        standings = await site.get(f"/tables/{code}/standings")
        assert [game["by_vote"] for game in standings["games"]] == [False, True]
        assert [player["played"] for player in standings["players"]] == [1] * 4, (
            "the second was stopped at once"
        )
        story = await site.get(f"/tables/{code}/games/1/story")
        held = [sum(seat["gained"].values()) - sum(seat["lost"].values()) for seat in story["seats"]]
        assert held == [player["hand_size"] for player in ended["players"]]
        assert (story["rolls"], story["winners"]) == (ended["rolls"], ended["winners"])


async def test_nul_lone_surrogates_and_direction_marks_are_dropped_or_refused(server):
    async with Site(server) as site:

        async def post(path, **body):
            """As a browser sends it, with each lone surrogate escaped."""
            answer = await site.http.post(
                path, content=json.dumps(body), headers={"content-type": "application/json"}
            )
            assert not answer.is_server_error
            return answer.json()

        made = await post("/tables", name="A\0n\ud800\u202ea")
        table = f"/tables/{made['code']}"
        await post(f"{table}/seats", name="\\u0000 '\"; 🎲")
        assert (await post(f"{table}/seats", name="\0\udc00\u200f"))["code"] == "blank_name"
        for odd in ("\0", "\ud800"):
            assert (await post(f"{table}/links/redeem", link=odd))["code"] == "malformed"
            assert (await post("/tables", name="Ana", rules={"map": odd, odd: 1}))["code"] in (
                "bad_rules",
                "malformed",
            )
            assert (await post("/summaries", tables=[{"code": odd, "token": odd}]))["tables"] == []
        assert await site.refusal("GET", "/tables/%00") == (404, "unknown_table")

        ana = await site.connect(made["code"], made["token"])
        seq = await ana.do("chat", id="\\🎲\u202e", text="<i>\0Sa\u2067lut\x1b[2J")
        assert await ana.do("chat", id="\\🎲\u202e", text="Again") == seq
        for odd in ("\0", "\ud800"):
            assert await ana.refusal("chat", id=odd, text="Hi") == "malformed"
        assert await ana.refusal("rename", name="\ud800") == "malformed"

        stored = (await site.get(f"{table}/log?before=99"))["log"]
        assert [
            event.get("text") or event["who"]["name"] for entry in stored for event in entry["events"]
        ] == [
            "Ana",
            "\\u0000 '\"; 🎲",
            "<i>Salut[2J",
        ]
    listed = run_ostrov("tables", "--json", database_url=server.database_url).stdout.splitlines()
    (row,) = (row for row in map(json.loads, listed) if row["code"] == made["code"])
    assert row["players"] == ["Ana", "\\u0000 '\"; 🎲"]
