"""What only PostgreSQL has: other processes, and a line that can break."""

import asyncio

import pytest

from ostrov.store import Entry, GameRow, LostRace, Notice, OutcomeUnknown, Unavailable, connections
from ostrov.store.postgres import Postgres
from testbed.relay import Relay
from testbed.stores import append, create, seqs
from testbed.waiting import eventually


@pytest.fixture
def relay(postgres_url):
    with Relay(postgres_url) as relay:
        yield relay


@pytest.fixture
async def here(open_store, relay):
    store = await open_store(relay.url)
    await create(store)
    return store


@pytest.fixture
async def there(open_store, postgres_url, here):
    return await open_store(postgres_url)


def heard_by(store):
    notices = []
    store.subscribe(notices.append)
    return notices


async def test_a_process_hears_of_the_others_changes_and_not_its_own(here, there):
    mine, theirs = heard_by(here), heard_by(there)
    await append(here, 2)
    await append(here, 3, games=[GameRow(1, 3)])
    await append(there, 4)
    await here.delete_table("T")
    await eventually(lambda: len(theirs) == 3 and mine)
    assert theirs == [Notice("journal", "T", 2), Notice("journal", "T", 3), Notice("deleted", "T")]
    assert mine == [Notice("journal", "T", 4)]


async def test_a_batch_too_large_for_one_notice_is_told_whole(here, there):
    codes = [f"TABLE{n:07}" for n in range(300)]
    await asyncio.gather(*(create(here, code) for code in codes))
    heard = heard_by(there)
    await asyncio.gather(*(append(here, 2, code) for code in codes))
    await eventually(lambda: {notice.table for notice in heard if notice.seq == 2} == set(codes))


async def test_entries_larger_than_a_sockets_buffer_go_both_ways_unchanged(here, there):
    body = '"ș\\n"' * 2_000_000
    await append(here, 2, body=body, sender="\0", at=1 / 3)
    assert await there.read_after("T", 1) == [Entry(2, body, "\0", None, 1 / 3)]


async def test_a_commit_that_fails_after_its_statement_is_not_acked(here, postgres, postgres_url):
    postgres.sql(
        "ALTER TABLE journal ADD UNIQUE (table_code, at) DEFERRABLE INITIALLY DEFERRED", postgres_url
    )
    with pytest.raises(LostRace):
        await append(here, 2)
    assert await seqs(here) == [1]


async def test_of_two_processes_one_wins_each_seq(here, there):
    for seq in range(2, 12):
        outcomes = await asyncio.gather(append(here, seq), append(there, seq), return_exceptions=True)
        assert {type(outcome) for outcome in outcomes} == {type(None), LostRace}


async def test_a_cut_listener_comes_back_and_says_that_it_may_have_missed_something(here, there, relay):
    heard = heard_by(here)
    relay.cut_listeners()
    await eventually(lambda: Notice("missed") in heard)
    await append(there, 2)
    await eventually(lambda: Notice("journal", "T", 2) in heard)


@pytest.mark.parametrize("rows", [{}, {"games": [GameRow(1, 2)]}], ids=["grouped", "with rows"])
@pytest.mark.parametrize("stored", [True, False])
async def test_a_commit_without_an_answer_has_an_unknown_outcome(here, relay, stored, rows):
    relay.cut_next_commit(stored=stored)
    with pytest.raises(OutcomeUnknown):
        await append(here, 2, **rows)
    assert await seqs(here) == ([1, 2] if stored else [1])
    await append(here, 3)


async def test_the_store_waits_out_a_restart_of_the_database(open_store, postgres, postgres_url):
    store = await open_store(postgres_url)
    await create(store)
    await append(store, 2)
    await asyncio.to_thread(postgres.stop)
    try:
        with pytest.raises(Unavailable):
            await append(store, 3)
        with pytest.raises(Unavailable):
            await store.load("T")
        assert not await store.healthy()
    finally:
        await asyncio.to_thread(postgres.start)
    await eventually(store.healthy)
    await append(store, 3)
    assert await seqs(store) == [1, 2, 3]


async def test_one_connection_that_went_silent_takes_the_others_with_it(here, relay, monkeypatch):
    await asyncio.gather(append(here, 2), *(here.load("T") for _ in range(8)))
    relay.silence_all()
    with monkeypatch.context() as impatient:
        impatient.setattr(connections, "ANSWER_SECONDS", 0.2)
        with pytest.raises(OutcomeUnknown):
            await append(here, 3)
    await append(here, 3)
    assert await asyncio.gather(*(seqs(here) for _ in range(8))) == [[1, 2, 3]] * 8


async def test_a_rollback_that_outlasts_its_patience_logs_no_error(relay, monkeypatch, caplog):
    def fail_in_silence(connection):
        connection.exec_driver_sql("SELECT 1")
        relay.silence_all()
        raise LookupError

    database, before = Postgres(relay.url), asyncio.all_tasks()
    await database.ping()
    monkeypatch.setattr(connections, "ANSWER_SECONDS", 0.5)
    with pytest.raises(Unavailable):
        await database.write(fail_in_silence)
    await eventually(lambda: asyncio.all_tasks() <= before)
    await database.close()
    assert not caplog.records


async def test_commits_are_flushed_and_locks_given_up_whatever_the_database_says(postgres, postgres_url):
    postgres.sql(f"ALTER DATABASE {postgres_url.rpartition('/')[2]} SET synchronous_commit = off")
    connection = await connections.Connections(postgres_url).open()
    for name, value in (("synchronous_commit", "on"), ("idle_in_transaction_session_timeout", "10s")):
        assert await (await connection.execute(f"SHOW {name}")).fetchone() == (value,)
    await connection.close()


async def test_a_full_disk_is_unhealthy_although_it_answers_reads(here, postgres, postgres_url):
    await asyncio.to_thread(postgres.refuse_writes, postgres_url)
    with pytest.raises(Unavailable, match="No space left"):
        await append(here, 2)
    assert await seqs(here) == [1]
    assert not await here.healthy()
    await asyncio.to_thread(postgres.refuse_writes, postgres_url, False)
    await eventually(here.healthy)
    await append(here, 2)


async def test_presence_is_seen_elsewhere_until_it_is_withdrawn(here, there):
    async def sees(who):
        return await there.presence.elsewhere("T") == who

    heard = heard_by(there)
    here.presence.announce("T", ["ana", "ana", "bob"])
    await eventually(lambda: Notice("presence", "T") in heard)
    assert await sees(["ana", "ana", "bob"])
    assert await here.presence.elsewhere("T") == []
    here.presence.announce("T", [])
    await eventually(lambda: sees([]))
    here.presence.announce("T", ["bob"])
    await eventually(lambda: sees(["bob"]))
    await here.close()
    assert await sees([])


async def test_a_dead_processes_lease_runs_out(here, postgres, postgres_url):
    heard = heard_by(here)
    postgres.sql(
        "INSERT INTO processes VALUES ('dead', 1e10); INSERT INTO presence VALUES ('T', 'dead', '[\"ana\"]')",
        postgres_url,
    )
    assert await here.presence.elsewhere("T") == ["ana"]
    postgres.sql("UPDATE processes SET expires_at = 0 WHERE id = 'dead'", postgres_url)
    assert await here.presence.elsewhere("T") == []
    await eventually(lambda: Notice("presence", "T") in heard)


async def test_a_process_taken_for_dead_announces_itself_again(here, there, postgres, postgres_url):
    heard = heard_by(here)
    here.presence.announce("T", ["ana"])
    await eventually(lambda: there.presence.elsewhere("T"))
    postgres.sql("DELETE FROM processes", postgres_url)
    await eventually(lambda: Notice("missed") in heard)
    assert await there.presence.elsewhere("T") == ["ana"]
