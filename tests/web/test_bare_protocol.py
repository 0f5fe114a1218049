"""The fixed routes and messages, as used by a script that knows nothing else and imports nothing of ours."""

import asyncio
import json
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count
from random import Random

import httpx
import pytest
from websockets.asyncio.client import connect

from testbed.server import run_ostrov
from testbed.waiting import PATIENCE

RESOURCES = ("lumber", "wool", "grain", "brick", "ore")
WANTED = (
    *("discard", "pick_gold", "roll", "move_robber", "move_pirate", "build_city", "build_settlement"),
    *("play_knight", "play_monopoly", "buy_card", "build_road", "build_ship", "trade_bank", "end_turn"),
)


class BareBot:
    def __init__(self, socket, seed):
        self.socket, self.rng, self.ids = socket, Random(seed), count()
        self.view = self.seq = None
        self.acks, self.refusals = [], Counter()

    async def hear(self):
        message = json.loads(await self.socket.recv())
        if message["type"] == "state":
            self.view, self.seq = message["view"], message["seq"]
        elif message["type"] == "update":
            assert message["seq"] > self.seq
            assert all(self.view.get(part, ...) != value for part, value in message["view"].items())
            self.view, self.seq = self.view | message["view"], message["seq"]
        return message

    def choose(self):
        for kind in WANTED:
            moves = [move for move in self.view["legal"] if move["do"] == kind]
            if kind == "trade_bank":
                moves = [
                    move for move in moves if not any(self.view["hand"].get(each) for each in move["get"])
                ]
            if moves and kind == "discard":
                held = self.rng.sample(list(Counter(self.view["hand"]).elements()), moves[0]["count"])
                return {"do": kind, "cards": Counter(held)}
            if moves and kind == "pick_gold":
                return {"do": kind, "take": Counter(self.rng.choices(RESOURCES, k=moves[0]["count"]))}
            if moves:
                return self.rng.choice(moves)
        return None

    async def play(self):
        while not self.view["winners"]:
            if (move := self.choose()) is None:
                await self.hear()
                continue
            id = str(next(self.ids))
            await self.socket.send(json.dumps({"type": "move", "id": id, "move": move, "seen": self.seq}))
            while (answer := await self.hear()).get("id") != id:
                pass
            if answer["type"] == "refused":
                self.refusals[answer["code"]] += 1
                continue
            self.acks.append(answer["seq"])
            while self.seq < answer["seq"]:
                await self.hear()


@asynccontextmanager
async def bare_bot(server, code, token, seed=0):
    async with connect(server.socket_url(code), proxy=None, max_queue=None) as socket:
        await socket.send(json.dumps({"type": "hello", "token": token}))
        bot = BareBot(socket, seed)
        assert (await bot.hear())["type"] == "state"
        yield bot


@pytest.fixture
def http(quick_server):
    with httpx.Client(base_url=quick_server.url, trust_env=False, timeout=PATIENCE) as http:
        yield http


def created(answer):
    assert answer.status_code == 201, answer.text
    return answer.json()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@pytest.mark.parametrize("rules", [{"target": 5}, {"preset": "official", "map": "shores", "target": 4}])
@pytest.mark.slow
async def test_bare_bots_play_a_whole_game_whose_record_replays(quick_server, http, tmp_path, rules):
    assert http.get("/healthz").status_code == 200
    made = created(http.post("/api/tables", json={"name": "Red", "rules": rules}))
    table, host = f"/api/tables/{made['code']}", bearer(made["token"])
    guest = created(http.post(f"{table}/seats", json={"name": "Blue"}))
    created(http.post(f"{table}/bots", json={"level": "easy"}, headers=host))
    assert http.get(table).status_code == 200
    assert http.post(f"{table}/start", headers=bearer(guest["token"])).status_code == 403
    assert http.post(f"{table}/start", headers=host).is_success, "nobody has to be connected"
    assert http.get(f"{table}/games/1/record", headers=host).is_client_error

    async with (
        asyncio.timeout(3 * PATIENCE),
        bare_bot(quick_server, made["code"], made["token"], 1) as red,
        bare_bot(quick_server, made["code"], guest["token"], 2) as blue,
        bare_bot(quick_server, made["code"], None) as watcher,
    ):
        assert (watcher.view["hand"], watcher.view["legal"]) == (None, [])
        await asyncio.gather(red.play(), blue.play(), watcher.play())

    assert (red.refusals + blue.refusals).keys() <= {"bank_short"}, "only a free pick is ever a guess"
    assert red.seq == blue.seq == watcher.seq
    (winner,) = watcher.view["winners"]
    record = http.get(f"{table}/games/1/record")
    moves = Counter(move["seat"] for move in record.json()["moves"])
    assert (moves[0], moves[1]) == (len(red.acks), len(blue.acks))
    (tmp_path / "game.json").write_bytes(record.content)
    replayed = json.loads(run_ostrov("replay", tmp_path / "game.json", "--json").stdout)
    assert replayed["winners"] == [winner]
    assert [player["hand"] for player in replayed["players"][:2]] == [red.view["hand"], blue.view["hand"]]
    assert [http.get(f"{table}/games/{n}/record").status_code for n in (0, 2)] == [404, 404]


async def test_in_the_lobby_the_three_fixed_parts_are_there_already(quick_server, http):
    made = created(http.post("/api/tables", json={"name": "Red"}))
    async with bare_bot(quick_server, made["code"], made["token"]) as bot:
        assert (sum(bot.view["hand"].values()), bot.view["legal"], bot.view["winners"]) == (0, [], [])
