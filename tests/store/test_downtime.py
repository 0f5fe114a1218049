import asyncio
import logging
import sqlite3
import time
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import text

from ostrov.store import StoreError, SubscriptionRow, Wake, backup
from ostrov.store.migrate import migrate_to
from testbed.postgres import REFUSED_WRITES
from testbed.stores import append, create, run

DAY = 24 * 3600
OVERFLOW = "SELECT abs(-9223372036854775807 - 1)"


@pytest.fixture
def set_clock(monkeypatch):
    return lambda now: monkeypatch.setattr(time, "time", lambda: float(now))


async def test_a_start_records_the_time_since_any_processes_last_pulse(
    store, open_store, database_url, set_clock
):
    for now in (100, 105):
        set_clock(now)
        await store.downtime.pulse()
    set_clock(900)
    starting = [await open_store(database_url) for _ in range(3)]
    await asyncio.gather(*(each.downtime.since_last_pulse() for each in starting))
    set_clock(950)
    await store.downtime.pulse()
    set_clock(960)
    await store.downtime.since_last_pulse()
    assert await store.downtime.spans("T", 0) == [(105, 900), (950, 960)]
    assert await store.downtime.spans("T", 900) == [(950, 960)]


async def test_with_no_pulse_the_span_begins_at_the_newest_entry(open_store, database_url, set_clock):
    store = await open_store(database_url)
    await create(store, "OLD", at=10)
    await create(store, at=20)
    await append(store, 2, at=30)
    set_clock(500)
    await store.downtime.since_last_pulse()
    assert await store.downtime.spans("OLD", 0) == [(30, 500)]


async def test_a_new_database_and_a_clock_that_was_set_back_have_no_downtime(
    open_store, database_url, set_clock
):
    store = await open_store(database_url)
    for now in (500, 400):
        set_clock(now)
        await store.downtime.since_last_pulse()
    assert await store.downtime.spans("T", 0) == []


async def test_the_time_for_which_a_table_was_deleted_is_its_own_and_never_counts_twice(store, set_clock):
    await create(store, "OTHER")
    set_clock(100)
    await store.delete_table("T")
    for span in ((150, 160), (150, 160), (190, 250), (10, 20)):
        await store.downtime.record(*span)
    set_clock(200)
    await store.restore_table("T")
    assert await store.downtime.spans("T", 0) == [(10, 20), (100, 250)]
    assert await store.downtime.spans("OTHER", 0) == [(10, 20), (150, 160), (190, 250)]


async def test_spans_are_swept_sixty_days_after_their_end(store, set_clock):
    set_clock(10)
    await store.delete_table("T")
    set_clock(20)
    await store.restore_table("T")
    await store.downtime.record(30, 40)
    await store.downtime.record(50, DAY)
    set_clock(60.5 * DAY)
    await store.sweep()
    assert await store.downtime.spans("T", 0) == [(50, DAY)]


async def test_a_restore_keeps_the_spans_and_knows_where_the_backup_ended(
    open_store, sqlite_url, postgres_url, tmp_path, set_clock
):
    source, copy = await open_store(sqlite_url), await open_store(postgres_url)
    await create(source)
    await append(source, 2)
    set_clock(30)
    await source.delete_table("T")
    set_clock(40)
    await source.restore_table("T")
    await source.downtime.record(10, 20)
    set_clock(100)
    await source.downtime.pulse()
    with (tmp_path / "file").open("wb") as file:
        assert not (await run(sqlite_url, partial(backup.dump, file=file))).damaged

    set_clock(400)
    await copy.downtime.record(300, 350)
    await copy.downtime.pulse()
    await run(
        postgres_url,
        partial(backup.restore, path=tmp_path / "file", revision=backup.check(tmp_path / "file")),
    )
    await copy.downtime.pulse()  # A server was running on it all along.
    set_clock(500)
    await copy.downtime.since_last_pulse()
    await append(copy, 3)
    assert await copy.downtime.spans("T", 0) == [(10, 20), (30, 40), (100, 500)]
    assert (await source.restored_seq("T"), await copy.restored_seq("T")) == (None, 2)


async def test_stored_links_that_outlive_a_members_were_the_operators(open_store, database_url):
    def fill(connection):
        migrate_to(connection, "0004")
        connection.execute(text("INSERT INTO tables (code, created_at, load_from) VALUES ('T', 5, 1)"))
        for player, seconds in (("a", 890), ("b", 1000)):
            connection.execute(
                text(f"INSERT INTO links VALUES ('T', '{player}', '{player}', {time.time() + seconds})")
            )

    await run(database_url, fill)
    await open_store(database_url)
    kinds = await run(database_url, lambda c: c.scalars(text("SELECT kind FROM links ORDER BY player")).all())
    assert kinds == ["device", "operator"]


@pytest.fixture
def full_disk(request, database_url):
    """SQLite's stand-in is a trigger that overflows, which fails a write as a full disk does."""
    if not database_url.startswith("sqlite"):
        return partial(request.getfixturevalue("postgres").refuse_writes, database_url)

    def refuse_writes(refuse):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as file:
            for table, write in REFUSED_WRITES.items():
                trigger = f"CREATE TRIGGER full_{table} BEFORE {write} ON {table} BEGIN {OVERFLOW}; END"
                file.execute(trigger if refuse else f"DROP TRIGGER full_{table}")

    return refuse_writes


@pytest.mark.parametrize(
    "write",
    [
        lambda store: store.downtime.pulse(),
        lambda store: store.take_due_tables(5, 60),
        lambda store: store.outbox.take_due(5, 60),
    ],
    ids=["pulse", "due tables", "due alerts"],
)
async def test_any_failed_write_is_unhealthy_and_logged_once(store, full_disk, write, caplog):
    await store.downtime.pulse()
    await store.outbox.subscribe(SubscriptionRow("T", "token", "a", "{}"), ["token"])
    await append(store, 2, wake=Wake(1), alerts=[("a", 1)])
    assert await store.healthy()
    await asyncio.to_thread(full_disk, True)
    for _ in range(3):
        with pytest.raises(StoreError):
            await write(store)
        assert not await store.healthy()
    assert [each.message for each in caplog.records if each.levelno >= logging.ERROR] == [
        "the database is failing"
    ]
    await asyncio.to_thread(full_disk, False)
    await store.downtime.pulse()
    assert await store.healthy()
