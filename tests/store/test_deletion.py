import time

import pytest
from sqlalchemy import func, select

from ostrov.store import Entry, GameRow, SeatRow, TableGone, Write, schema
from testbed.stores import append, create, run, seqs

ANA = SeatRow("a", 0, "Ana", False)
DAY = 24 * 3600


def let_days_pass(monkeypatch, days):
    later = time.time() + days * DAY
    monkeypatch.setattr(time, "time", lambda: later)


async def rows_of(url, code):
    def count(connection):
        columns = [
            table.c.get("table_code", table.c.get("code")) for table in schema.metadata.tables.values()
        ]
        counts = [select(func.count()).where(column == code) for column in columns if column is not None]
        return sum(map(connection.scalar, counts))

    return await run(url, count)


async def test_a_deleted_table_is_hidden_and_takes_nothing_until_it_is_restored(store):
    await append(store, 2, seats=[ANA], games=[GameRow(1, 2)])
    before, link = await store.load("T"), await store.create_link("T", "a", 60)
    assert [await store.delete_table("T") for _ in range(2)] == [True, False]
    assert (await store.load("T"), await store.heads("T"), await store.tables()) == ([], {}, [])
    assert [row.names for row in await store.tables(deleted=True)] == [["Ana"]]
    assert await store.find_link("T", link) is None
    for write in (append(store, 3), append(store, 3, seats=[]), store.create_link("T", "a", 60)):
        with pytest.raises(TableGone):
            await write
    assert [await store.restore_table("T") for _ in range(2)] == [True, False]
    assert (await store.load("T"), await store.seats("T")) == (before, [ANA])
    await append(store, 3)


async def test_an_erased_table_leaves_nothing(store, database_url):
    await create(store, "OTHER")
    await append(store, 2, seats=[ANA], games=[GameRow(1, 2)])
    await store.append(Write("T", [Entry(seq, "{}") for seq in range(3, 1200)]))
    await store.create_link("T", "a", 60)
    assert [await store.erase_table("T") for _ in range(2)] == [True, False]
    assert (await rows_of(database_url, "T"), await seqs(store, "OTHER")) == (0, [1])
    assert not await store.restore_table("T")
    with pytest.raises(TableGone):
        await append(store, 1200)


async def test_a_deleted_table_is_kept_for_thirty_days(store, database_url, monkeypatch):
    for code in ("KEPT", "ERASED"):
        await create(store, code, at=1000)
        await store.delete_table(code)
    let_days_pass(monkeypatch, 29.9)
    assert await store.sweep() == 0
    assert await store.restore_table("KEPT")
    let_days_pass(monkeypatch, 0.2)
    assert await store.sweep() == 1
    assert (await rows_of(database_url, "ERASED"), await seqs(store, "KEPT")) == (0, [1])


async def test_only_idle_lobbies_that_never_had_a_game_expire(store):
    told = []
    store.subscribe(told.append)
    for code in ("IDLE", "TOUCHED", "PLAYED"):
        await create(store, code, at=1000)
    await append(store, 2, "TOUCHED")
    await append(store, 2, "PLAYED", at=1001, games=[GameRow(1, 2)])
    assert await store.idle_lobbies(2000) == ["IDLE"]
    assert [await store.expire_lobby(code, 2000) for code in ("IDLE", "TOUCHED", "PLAYED")] == [
        True,
        False,
        False,
    ]
    assert {row.code for row in await store.tables()} == {"T", "TOUCHED", "PLAYED"}
    assert [notice.table for notice in told if notice.kind == "deleted"] == ["IDLE"]
    assert await store.restore_table("IDLE")
