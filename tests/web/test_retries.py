"""A request that issues a token is sent again, as it is when its answer was lost."""

import asyncio
import uuid

import pytest

from ostrov.store import Store
from testbed.players import Site
from testbed.sitting import Sitting


async def ask(site, path, body, key):
    answer = await site.http.post(path, json=body, headers={"Idempotency-Key": key} if key else {})
    return answer.status_code, answer.json()


def new_key():
    return str(uuid.uuid4())


async def stored(url):
    """How many commands each table has stored. Its own entries, such as that for a restart, are left out."""
    store = await Store.open(url)
    try:
        journals = {row.code: await store.read(row.code, 1) for row in await store.tables()}
        return {code: sum(bool(entry.sender) for entry in entries) for code, entries in journals.items()}
    finally:
        await store.close()


async def each_request(site):
    """The path and the body of every kind of request that issues a token, each at a table of its own."""
    lobby, _ = await site.table(people=3)  # One seat is free, so only a retry can be answered twice.
    playing, _ = await site.table(start=True)
    linked, (host, _) = await site.table()
    finished = Sitting(2, target=3)
    finished.play(until=lambda game: False)
    await finished.store(site.server.database_url)
    return [
        ("/tables", {"name": "Ana"}),
        ("/guided-games", {"name": "Ana"}),
        (f"/tables/{finished.code}/games/1/play-on", {"moves": 9, "seat": 0}),
        (f"/tables/{lobby}/seats", {"name": "Dan"}),
        (f"/tables/{playing}/claims", {"player": 1}),
        (
            f"/tables/{linked}/links/redeem",
            {"link": (await site.post(f"/tables/{linked}/links", host))["link"]},
        ),
    ]


async def test_a_retry_gets_the_same_answer_and_stores_nothing(start_server, database_url):
    servers = [start_server(database_url, away_seconds=0)]
    if database_url.startswith("postgres"):
        servers.append(start_server(database_url, away_seconds=0))
    async with Site(servers[0]) as one, Site(servers[-1]) as other:
        asked = []
        for path, body in await each_request(one):
            key, before = new_key(), await stored(database_url)
            first, *rest = await asyncio.gather(*(ask(site, path, body, key) for site in (one, other) * 3))
            assert (first[0], rest) == (201, [first] * 5), path
            changed = dict((await stored(database_url)).items() - before.items())
            (code,) = changed
            assert changed[code] - before.get(code, 0) == {"guided-games": 2, "play-on": 3}.get(
                path.rpartition("/")[2], 1
            )
            asked.append((path, body, key, first, code))
        before = await stored(database_url)
        servers[0].restart()
        for path, body, key, first, _ in asked:
            assert await ask(one, path, body, key) == first, path
        assert await stored(database_url) == before
        for *_, (_, answer), code in asked:
            here, there = [await site.connect(code, answer["token"]) for site in (one, other)]
            assert (here.bye, here.view["board"]) == (None, there.view["board"])


async def test_a_key_gives_away_nothing_and_counts_in_one_place_only(site):
    key = new_key()
    _, made = await ask(site, "/tables", {"name": "Ana"}, key)
    other, _ = await site.table(people=1)
    seats = [
        (await ask(site, f"/tables/{code}/seats", {"name": name}, each))[1]["token"]
        for code, name, each in [
            (made["code"], "Bogdan", key),
            (other, "Bogdan", key),
            (other, "Cora", new_key()),
            (other, "Dan", None),
        ]
    ]
    assert len({made["token"], *seats}) == 5
    assert await ask(site, f"/tables/{other.lower()}/seats", {"name": "B."}, key) == (
        201,
        {"token": seats[1]},
    )
    store = await Store.open(site.server.database_url)
    journal = str([(entry.command_id, entry.body) for entry in await store.load(made["code"])])
    await store.close()
    assert not [secret for secret in (key, made["token"], seats[0]) if secret in journal + site.server.log()]


async def test_a_spent_link_is_of_no_use_without_its_key(site):
    code, (host, _) = await site.table()
    path, body = (
        f"/tables/{code}/links/redeem",
        {"link": (await site.post(f"/tables/{code}/links", host))["link"]},
    )
    assert (await ask(site, path, body, new_key()))[0] == 201
    assert [(await ask(site, path, body, key))[1]["code"] for key in (new_key(), None)] == ["bad_link"] * 2


async def test_one_key_cannot_put_one_token_on_two_seats(site):
    code, tokens = await site.table()
    key, players = new_key(), []
    for token in tokens:
        link = (await site.post(f"/tables/{code}/links", token))["link"]
        _, answer = await ask(site, f"/tables/{code}/links/redeem", {"link": link}, key)
        players.append((await site.connect(code, answer["token"])).view["me"]["player"])
    assert players == [0, 1]


async def test_a_refused_request_leaves_its_key_free(site):
    key = new_key()
    assert (await ask(site, "/tables", {"name": "x" * 99}, key))[1]["code"] == "name_too_long"
    assert (await ask(site, "/tables", {"name": "Ana"}, key))[0] == 201


async def test_a_retry_does_not_bring_back_a_deleted_table(site):
    key = new_key()
    _, made = await ask(site, "/tables", {"name": "Ana"}, key)
    await site.request("DELETE", f"/tables/{made['code']}", made["token"])
    assert (await ask(site, "/tables", {"name": "Ana"}, key))[1]["code"] == "unknown_table"
    assert await site.refusal("GET", f"/tables/{made['code']}") == (404, "unknown_table")


async def test_a_key_does_not_add_moves_to_the_game_that_it_played_on(site):
    finished = Sitting(2, target=5)
    finished.play(until=lambda game: False)
    await finished.store(site.server.database_url)
    path, key = f"/tables/{finished.code}/games/1/play-on", new_key()
    _, made = await ask(site, path, {"moves": 9, "seat": 0}, key)
    assert (await ask(site, path, {"moves": 30, "seat": 0}, key))[1]["code"] == "stale"
    assert (await site.get(f"/tables/{made['code']}"))["seq"] == 3


@pytest.mark.parametrize("length", [31, 201])
async def test_a_key_has_a_least_and_a_most_length(site, length):
    _, refusal = await ask(site, "/tables", {"name": "Ana"}, "k" * length)
    assert (refusal["code"], "Idempotency-Key" in refusal["message"]) == ("malformed", True)
