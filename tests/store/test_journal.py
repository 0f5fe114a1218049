import asyncio

import pytest

from ostrov import metrics
from ostrov.store import AlreadyStored, Entry, GameRow, LinkSpent, LostRace, SeatRow, TableGone, Write
from testbed.stores import append, create, seqs

AWKWARD = 'nul\0 half\ud800 turned\u202e \\u0041 "ș" 🐑'
ANA, BOT = SeatRow("a", 0, "Ana", False), SeatRow("b", 1, "Bot", True)


async def test_an_entry_comes_back_as_it_went_in_after_a_restart(store, open_store, database_url):
    entry = Entry(2, '{"b": 1,  "a": "ș\\u0000"}', "ana", "c1", at=1234.5678)
    await store.append(Write("T", [entry]))
    await store.close()
    assert await (await open_store(database_url)).read("T", 2) == [entry]


async def test_loading_starts_where_the_table_says(store):
    await append(store, 2)
    await append(store, 3, load_from=3)
    await append(store, 4)
    assert [entry.seq for entry in await store.load("T")] == [3, 4]
    assert [entry.seq for entry in await store.read("T", 2, 3)] == [2, 3]
    assert await store.load("OTHER") == []
    assert await store.heads(["T", "OTHER"]) == {"T": 4}


async def test_a_seq_is_given_once_and_the_loser_leaves_no_rows(store):
    await append(store, 2, seats=[ANA])
    with pytest.raises(LostRace):
        await append(store, 2)
    with pytest.raises(LostRace):
        await append(store, 2, seats=[BOT], games=[GameRow(1, 2)])
    with pytest.raises(LostRace):
        await create(store)
    assert (await store.seats("T"), await store.games("T")) == ([ANA], [])


async def test_a_write_of_several_entries_is_whole_or_nothing(store):
    await append(store, 3)
    with pytest.raises(LostRace):
        await store.append(Write("T", [Entry(2, "{}"), Entry(3, "{}")]))
    assert await seqs(store) == [1, 3]


async def test_a_resent_command_is_found_after_a_restart(store, open_store, database_url):
    await append(store, 2, sender="ana", command_id="x")
    await store.close()
    store = await open_store(database_url)
    with pytest.raises(AlreadyStored) as resent:
        await append(store, 3, sender="ana", command_id="x")
    assert resent.value.seq == await store.find_command("T", "ana", "x") == 2
    await append(store, 3, sender="bob", command_id="x")
    assert await store.find_command("T", "ana", "y") is None


async def test_any_text_is_kept_alike(store):
    seat = SeatRow(AWKWARD, 0, AWKWARD, False)
    await append(store, 2, sender=AWKWARD, command_id=AWKWARD)
    await append(store, 3, sender="ana", command_id=AWKWARD, seats=[seat])
    assert await store.seats("T") == [seat]
    assert [entry.command_id for entry in await store.read("T", 2)] == [AWKWARD, AWKWARD]
    assert await store.find_command("T", AWKWARD, AWKWARD) == 2
    assert await store.load(AWKWARD) == []


def commits():
    return next(s.value for s in metrics.COMMIT_SECONDS.collect()[0].samples if s.name.endswith("_count"))


async def test_writes_that_arrive_together_share_one_commit(store):
    codes = [f"T{n}" for n in range(20)]
    for code in codes:
        await create(store, code)
    before = commits()
    await asyncio.gather(*(append(store, 2, code) for code in codes))
    assert commits() == before + 1
    assert await store.heads(codes) == dict.fromkeys(codes, 2)


async def test_one_tables_failure_costs_the_rest_of_its_batch_nothing(store):
    for code in "ABC":
        await create(store, code)
    a, taken, gone, unwritable, c = await asyncio.gather(
        append(store, 2, "A"),
        append(store, 1, "T"),
        append(store, 2, "GONE"),
        append(store, 2, "B", body="\ud800"),
        append(store, 2, "C"),
        return_exceptions=True,
    )
    assert (a, type(taken), type(gone), c) == (None, LostRace, TableGone, None)
    assert isinstance(unwritable, Exception)
    assert await store.heads("ABCT") == {"A": 2, "B": 1, "C": 2, "T": 1}


async def test_tables_that_catch_up_together_each_get_their_own_entries(store):
    await create(store, "A")
    await append(store, 2, "A", sender="0", command_id=AWKWARD)
    await append(store, 2)
    await append(store, 3)
    asked = [("T", 1), ("GONE", 0), ("A", 0), ("T", 3), ("T", 2)]
    tails = await asyncio.gather(*(store.read_after(*each) for each in asked))
    assert [len(tail) for tail in tails] == [2, 0, 2, 0, 1]
    assert tails == [await store.read(code, seq + 1) for code, seq in asked]


async def test_a_caller_that_gives_up_does_not_stop_the_others(store):
    await create(store, "A")
    impatient, patient = (asyncio.create_task(append(store, 2, code)) for code in "AT")
    await asyncio.sleep(0)
    impatient.cancel()
    await patient
    assert await seqs(store) == [1, 2]


async def test_a_games_row_is_replaced_when_it_ends(store):
    await append(store, 2, seats=[ANA, BOT], games=[GameRow(1, 2)])
    assert [(row.names, row.games, row.playing) for row in await store.tables()] == [
        (["Ana", "Bot"], 1, True)
    ]
    await append(store, 3, games=[GameRow(1, 2, 3, '{"winners": [0]}')])
    assert await store.games("T") == [GameRow(1, 2, 3, '{"winners": [0]}')]
    assert [row.playing for row in await store.tables()] == [False]


async def test_a_link_works_once_and_at_its_own_table(store):
    await create(store, "OTHER")
    link = await store.create_link("T", "a", 60)
    assert (await store.find_link("T", link), await store.find_link("OTHER", link)) == (("a", "device"), None)
    with pytest.raises(LostRace):
        await append(store, 1, spends_link=link)
    await append(store, 2, spends_link=link)
    with pytest.raises(LinkSpent):
        await append(store, 3, spends_link=link)
    assert await seqs(store) == [1, 2]


async def test_a_link_ends_with_its_time_or_with_the_next_link(store):
    old, new = [await store.create_link("T", "a", 60) for _ in range(2)]
    late = await store.create_link("T", "b", -1)
    assert [await store.find_link("T", link) for link in (old, new, late)] == [None, ("a", "device"), None]


async def test_only_the_operator_can_cancel_the_operators_link(store):
    members, operators = (
        await store.create_link("T", "a", 60),
        await store.create_link("T", "a", 60, "operator"),
    )
    assert await store.find_link("T", members) is None
    members = await store.create_link("T", "a", 60)
    await append(store, 2, cancels_links_of=["a"])
    assert [await store.find_link("T", link) for link in (members, operators)] == [None, ("a", "operator")]
    await store.create_link("T", "a", 60, "operator")
    assert await store.find_link("T", operators) is None
