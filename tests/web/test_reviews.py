"""The review of a finished game as a page asks for it: made, kept, tried again, and summed over a season."""

import asyncio
import gzip
import json

import pytest

from ostrov import engine
from ostrov.bots.review import Review, reviewer
from ostrov.store import Store
from ostrov.tables.history import form, reviews
from testbed.players import Site
from testbed.server import run_ostrov
from testbed.sitting import Sitting, able, waiting_for
from testbed.waiting import PATIENCE

pytestmark = pytest.mark.slow


def finished(games=1):
    table = Sitting(2, target=3)
    for number in range(games):
        if number:
            table.do(0, "open_lobby"), table.do(0, "start")
        assert table.play(lambda game: game.over)
    return table


def stopped_at_once():
    table = Sitting(2)
    table.do(0, "call_vote")
    return table


async def answers(site, table):
    """Every answer, up to the one that has the review."""
    told = []
    async with asyncio.timeout(4 * PATIENCE):
        while not told or told[-1]["review"] is None:
            told.append(await site.get(f"/tables/{table.code}/games/1/review"))
            await asyncio.sleep(0.05)
    return told


@pytest.fixture
async def store(database_url):
    opened = await Store.open(database_url, serving=False)
    yield opened
    await opened.close()


async def until_stored(store, table, number=1):
    async with asyncio.timeout(4 * PATIENCE):
        while not (body := await store.review(table.code, number, reviewer())):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return json.loads(body)


async def test_it_shows_its_progress_and_is_then_given_at_once(site):
    table = Sitting(2)
    table.play(lambda game: game.main_turns == 3)
    table.do(0, "call_vote"), table.do(1, "vote", yes=True)
    await site.stage(table)
    told = await answers(site, table)
    percents = [each["percent"] for each in told]
    assert (percents[0], percents[-1], percents) == (0, 100, sorted(percents))
    review = told[-1]["review"]
    assert review["chances"][-1]["chances"] == [
        (seat in table.game.winners) / len(table.game.winners) for seat in range(2)
    ]
    assert len(review["seats"]) == 2
    assert await answers(site, table) == told[-1:]


async def test_a_running_game_has_none(site):
    table = waiting_for("act")
    await site.stage(table)
    assert (await site.refusal("GET", f"/tables/{table.code}/games/1/review"))[1] == "not_finished"


async def test_it_is_begun_as_the_game_ends_and_outlasts_the_server(start_server, database_url, store):
    table, server = stopped_at_once(), start_server(database_url, review_at_once=True)
    async with Site(server) as site:
        people = await site.stage(table)
        await people[1].do("vote", yes=True)
        review = await until_stored(store, table)
    server.kill()
    async with Site(start_server(database_url)) as site:
        assert await answers(site, table) == [{"ahead": 0, "percent": 100, "review": review}]


@pytest.mark.parametrize(
    ("by", "body"), [("an older reviewer", "{}"), (reviewer(), '{"cut off')], ids=["old", "damaged"]
)
async def test_one_that_is_out_of_date_or_damaged_is_made_again(start_server, sqlite_url, by, body):
    table = stopped_at_once()
    table.do(1, "vote", yes=True)
    await table.store(sqlite_url)
    store = await Store.open(sqlite_url, serving=False)
    await store.keep_review(table.code, 1, by, body, "[]")
    await store.close()
    async with Site(start_server(sqlite_url)) as site:
        assert (await answers(site, table))[-1]["review"]["chances"][0]["move"] == 0


async def test_it_is_in_no_backup_and_goes_with_its_table(database_url, store, tmp_path):
    table = finished()
    await table.store(database_url)
    await store.keep_review(table.code, 1, "any", '"the review"', "[]")
    await store.keep_review(table.code, 2, "any", '"of no game"', "[]")
    assert await store.review_summaries(table.code, "any") == {1: "[]"}
    run_ostrov("backup", tmp_path / "all.backup", database_url=database_url).check_returncode()
    assert b"the review" not in gzip.decompress((tmp_path / "all.backup").read_bytes())
    await store.erase_table(table.code)
    assert await store.review(table.code, 1, "any") is None


@pytest.mark.parametrize(("tables", "room"), [(1, reviews.MAX_WAITING_OF_A_TABLE), (99, reviews.MAX_WAITING)])
async def test_only_so_many_wait_and_those_that_nobody_asked_for_leave_room(sqlite_url, tables, room):
    may_end, worked = asyncio.Event(), []

    async def read(work, queue):
        await may_end.wait()
        worked.append(work)
        return Review((), (), (), None), []

    store = await Store.open(sqlite_url, serving=False)
    queue = reviews.Reviews(store, queue=None)
    for n in range(room, 3 * room):
        queue.begin(f"T{n % tables}", n, read)
    for _ in range(2):
        for n in range(room // 2, room):
            assert f'"ahead":{n},'.encode() in await queue.ask(f"T{n % tables}", n, read)
    with pytest.raises(reviews.Refusal, match="Too many reviews"):
        await queue.ask("T0", 0, read)
    may_end.set()
    async with asyncio.timeout(PATIENCE):
        while b'"review":{' not in await queue.ask(f"T{(room - 1) % tables}", room - 1, read):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert len(worked) == room
    await store.close()


async def test_the_outline_comes_first_then_the_askers_decisions_and_the_bots_last(sqlite_url):
    table = Sitting(1, ["easy"], start=False)
    table.join("Bogdan"), table.join("Cora"), table.attend(0, 2, 3), table.do(0, "start")
    table.decide(lambda draft: draft.play(0, engine.EndByVote(), "vote"))
    entries = [entry for write in table.writes for entry in write.entries][
        table.state.current.first_seq - 1 :
    ]
    begun, may_end = asyncio.Queue(), asyncio.Semaphore(0)

    async def read(work, queue):
        begun.put_nowait(work)
        await may_end.acquire()
        return work(entries)

    async def after_a_step(seat=None):
        may_end.release()
        await begun.get()
        return json.loads(await queue.ask(table.code, 1, read, seat))

    store = await Store.open(sqlite_url, serving=False)
    queue = reviews.Reviews(store, queue=None)
    queue.begin(table.code, 1, read)
    async with asyncio.timeout(PATIENCE):
        await begun.get()
        told = [await after_a_step(), await after_a_step(seat=1), await after_a_step(seat=99)]
    queue.forget()
    await store.close()
    assert [each["pending"] for each in told] == [[0, 2, 3, 1], [1, 2, 3], [1, 3]]
    assert all(each["so_far"]["victory"] and not each["review"] for each in told)


async def test_a_second_try_is_compared_for_its_player_alone(site):
    source = Sitting.found(able("build_city"))
    city = source.legal(source.game.active, "build_city")[0]
    table = source.tried_again(other=(city, engine.EndTurn()), cost=0.25)
    (me,) = await site.stage(table)
    route = f"/tables/{table.code}/second-try"
    assert await site.get(route, table.tokens[0]) == {"topic": "turn", "comparison": None}
    await me.do("move", move={"do": "build_city", "at": city.at})
    await me.do("move", move={"do": "end_turn"})
    assert (await site.get(route, table.tokens[0]))["comparison"] == {"verdict": "advised", "gain": 0.25}
    assert (await site.refusal("GET", route))[0] == 401


def summary(dice, *mistakes):
    return {"dice": dice, "choice": 0.1, "mistakes": mistakes}


async def test_a_member_sees_their_own_form_once_there_are_enough_games(start_server, sqlite_url):
    table = finished(games=form.LEAST_GAMES + 1)
    table.do(0, "strike", game=1, struck=True)
    await table.store(sqlite_url)
    store = await Store.open(sqlite_url, serving=False)
    async with Site(start_server(sqlite_url, review_at_once=False)) as site:

        async def forms_after(number, *own_mistakes):
            seats = [summary(-0.2, *own_mistakes), summary(0.2)]
            await store.keep_review(table.code, number, reviewer(), "{}", json.dumps(seats))
            return [await site.get(f"/tables/{table.code}/form", token) for token in table.tokens]

        await forms_after(1, ("hand", 0.9))
        await forms_after(2, ("robber", 0.02), ("winning", 0.9))
        await forms_after(3, ("robber", 0.02), ("trading", 0.04))
        await forms_after(4, ("robber", 0.02), ("trading", 0.02), ("trading", 0.02))
        early, _ = await forms_after(5, ("trading", 0.04))
        own, other = await forms_after(6)
    await store.close()
    assert (early["games"], early["luck"], early["habit"]) == (4, None, None)
    assert (own["games"], own["luck"], own["play"]) == (5, -1, 0.5)
    assert own["habit"] == {"habit": "trading", "games": 3, "cost": 0.04, "latest": 5}
    assert (other["luck"], other["habit"]) == (1, None)


async def test_asking_for_the_form_fills_in_the_reviews_that_it_lacks(start_server, sqlite_url):
    table = finished()
    await table.store(sqlite_url)
    async with Site(start_server(sqlite_url, review_at_once=True)) as site, asyncio.timeout(4 * PATIENCE):
        told = [await site.get(f"/tables/{table.code}/form", table.tokens[0])]
        while told[-1]["unreviewed"]:
            await asyncio.sleep(0.2)
            told.append(await site.get(f"/tables/{table.code}/form", table.tokens[0]))
    assert [(each["games"], each["unreviewed"]) for each in (told[0], told[-1])] == [(0, 1), (1, 0)]
