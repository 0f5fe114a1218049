"""Past each limit the refusal says which, and the table plays on. `test_guards` has those on bodies."""

import asyncio
import json
from uuid import uuid4

import pytest

from testbed.players import Site
from testbed.server import Server
from testbed.sitting import SETTINGS, Sitting
from testbed.waiting import eventually

LIMITS = {
    "max_frame_bytes": 2000,
    "max_nesting": 5,
    "max_name_length": 6,
    "max_chat_length": 10,
    "commands_per_second": 5,
    "max_sockets_per_seat": 2,
    "max_spectators": 2,
    "max_sockets_per_table": 5,
    "hello_seconds": 3,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limits"), settings=LIMITS) as server:
        yield server


@pytest.fixture
async def site(server):
    async with Site(server) as site:
        yield site


def test_the_defaults_leave_room_for_real_play():
    assert SETTINGS.max_sockets_per_seat >= 16
    assert SETTINGS.max_sockets_per_table >= 6 * SETTINGS.max_sockets_per_seat + SETTINGS.max_spectators >= 64
    assert SETTINGS.commands_per_second >= 20
    widest_chat = json.dumps({"type": "chat", "id": "x" * 100, "text": "🎲" * SETTINGS.max_chat_length})
    assert len(widest_chat) < SETTINGS.max_frame_bytes


async def test_a_large_frame_closes_only_its_socket(site):
    ana, bogdan = await site.stage(Sitting())
    await ana.send(type="chat", id="big", text="x" * 2000)
    await ana.closed()
    assert ana.socket.close_code == 1009
    await bogdan.do("move", move={"do": "roll"})


async def test_deep_nesting_and_long_or_blank_text_are_refused_with_the_limit(site):
    table = Sitting(start=False)
    ana, _ = await site.stage(table)
    for kind, fields, code, limit in (
        ("chat", {"text": "Hi", "more": [[[[[]]]]]}, "too_deep", "5"),
        ("chat", {"text": "x" * 11}, "chat_too_long", "10"),
        ("rename", {"name": "x" * 7}, "name_too_long", "6"),
        ("chat", {"text": " \n"}, "blank_chat", ""),
        ("rename", {"name": "\u200b"}, "blank_name", ""),
    ):
        answer = await ana.ask(kind, **fields)
        assert (answer["code"], limit in answer["message"]) == (code, True)
    for path in ("/tables", f"/tables/{table.code}/seats"):
        assert await site.refusal("POST", path, name="  ") == (422, "blank_name")
        assert await site.refusal("POST", path, name="x" * 7) == (422, "name_too_long")
    await ana.do("rename", name="Ștefan")
    info = await site.get("/server")
    assert (info["max_name"], info["max_chat"]) == (6, 10)


async def test_a_command_over_the_rate_is_too_fast_and_may_be_sent_again(site):
    ana, bogdan = await site.stage(Sitting())
    answers = await asyncio.gather(*(ana.ask("chat", id=str(n), text=str(n)) for n in range(60)))
    turned_away = [answer for answer in answers if answer["type"] == "refused"]
    assert {answer["code"] for answer in turned_away} == {"too_fast"}
    assert "5 commands" in turned_away[0]["message"]
    assert {answer["type"] for answer in answers[:10]} == {"ack"}, "a burst after a reconnect gets through"
    await bogdan.do("chat", text="Calm down")

    async def is_taken():
        return (await ana.ask("chat", id=turned_away[0]["id"], text="Again"))["type"] == "ack"

    await eventually(is_taken)
    assert len(ana.told("chat")) == 60 - len(turned_away) + 2


async def test_sockets_are_counted_by_seat_by_spectator_and_by_table(site):
    code, (ana, bogdan, cora, dan) = await site.table(people=4)
    tokens = (ana, ana, ana, None, None, None, bogdan, bogdan, cora, cora, dan)
    clients = [await site.connect(code, token) for token in tokens]
    assert [client.bye for client in clients] == [
        *(None, None, "too_many_sockets"),
        *(None, None, "too_many_spectators"),
        *(None, None, None, "too_many_sockets"),  # The spectators took none of the players' five places.
        None,  # A seat's first socket gets in however full the table is.
    ]
    for leaver in (10, 8, 4, 3):
        await clients[leaver].close()
    await clients[0].until(lambda: clients[0].presence["spectators"] == 0)
    assert (await site.connect(code)).bye is None


async def test_a_socket_that_never_says_hello_is_closed(site):
    silent = await site.dial((await site.table())[0])
    await silent.closed()
    assert silent.bye == "no_hello"


async def test_the_password_the_live_tables_and_the_wrong_codes_of_a_public_server(start_server):
    server = start_server(create_password="țară", max_live_tables=1, wrong_codes_per_minute=4)
    async with Site(server) as site:
        assert (await site.get("/server"))["password"] is True
        assert await site.refusal("POST", "/tables", name="Ana") == (403, "wrong_password")
        assert await site.refusal("POST", "/tables", name="Ana", password="tara") == (403, "wrong_password")
        made = await site.post("/tables", name="Ana", password="țară ")
        await site.post(f"/tables/{made['code']}/seats", name="A friend needs none")
        ana = await site.connect(made["code"], made["token"])

        assert await site.refusal("POST", "/tables", name="Ana", password="țară") == (503, "server_full")

        assert await site.refusal("GET", "/tables/AAAAAAAAAAAA") == (404, "unknown_table")
        assert (await site.connect("BBBBBBBBBBBB")).bye == "unknown_table"
        # From here on a right guess looks like a wrong one.
        assert await site.refusal("GET", f"/tables/{made['code']}") == (429, "too_many_wrong_codes")
        assert await site.refusal("POST", "/tables", name="A", password="țară") == (
            429,
            "too_many_wrong_codes",
        )
        assert (await site.connect(made["code"])).bye == "too_many_wrong_codes"
        assert (await site.connect(made["code"], "guess")).bye == "too_many_wrong_codes"
        assert await site.refusal("GET", "/tables/CCCCCCCCCCCC", "guess") == (429, "too_many_wrong_codes")
        # Whoever has a seat is not locked out by a neighbour's guesses.
        await site.post(f"/tables/{made['code']}/start", made["token"])
        await ana.close()
        assert (await site.connect(made["code"], made["token"])).view["status"] == "playing"
    assert "țară" not in server.log()


async def test_a_stranger_who_is_refused_three_times_must_let_the_seats_holder_ask(start_server):
    server = start_server(address_limit_factor=1, trusted_proxies="127.0.0.1", away_seconds=0)
    async with Site(server) as site:
        code, tokens = await site.table(3)
        ana = await site.connect(code, tokens[0])

        async def ask(address, key, **whose):
            headers = {"X-Forwarded-For": address, "Idempotency-Key": key}
            return (await site.http.post(f"/tables/{code}/claims", json=whose, headers=headers)).json()

        for _ in range(3):
            first = await ask("10.0.0.1", key := uuid4().hex, player=1)
            assert (await ask("10.0.0.2", uuid4().hex, player=1))["code"] == "claim_open"
            await ana.do("answer_claim", player=1, approve=False)
            assert await ask("10.0.0.1", key, player=1) == {"token": first["token"]}
        assert (await ask("10.0.0.1", uuid4().hex, name="bogdan"))["code"] == "too_many_claims"
        assert "token" in await ask("10.0.0.1", uuid4().hex, player=2)
        bogdan = await ask("10.0.0.2", uuid4().hex, name="bogdan")
        await ana.do("answer_claim", player=1, approve=True)
        assert (await site.connect(code, bogdan["token"])).view["me"]["player"] == 1
