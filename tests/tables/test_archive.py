"""What a table's past costs, counted in entries read and in the threads that replay them."""

import asyncio
import json
import threading
from collections import Counter
from dataclasses import replace

import pytest

from ostrov import engine
from ostrov.formats import FormatError, dump_record
from ostrov.settings import Settings
from ostrov.store import Store
from ostrov.store import journal as stored_journal
from ostrov.tables.features.seasons import Basis
from ostrov.tables.history import retelling
from ostrov.tables.protocol import journal
from ostrov.tables.runtime.registry import TableRegistry
from ostrov.tables.viewers.recent_log import RecentLog
from ostrov.tables.wire.refusals import Refusal
from testbed.film import film
from testbed.players import patched
from testbed.sitting import Sitting, able
from testbed.stores import run


def entries_of(sitting):
    return [entry for write in sitting.writes for entry in write.entries]


def plain(value):
    return json.loads(retelling.json.encode(value))


def stop(sitting):
    sitting.do(0, "call_vote"), sitting.do(1, "vote", yes=True)


@pytest.fixture(scope="module")
def sitting():
    """A finished game and a running one, each of 600 moves."""
    sitting = Sitting(2, ["easy"], target=20)
    sitting.play(lambda game: False)
    stop(sitting)
    sitting.do(0, "rematch", map="same")
    sitting.play(lambda game: False)
    return sitting


@pytest.fixture
async def registry(sitting, sqlite_url, open_store):
    await sitting.store(sqlite_url)
    registry = TableRegistry(await open_store(sqlite_url), Settings(database_url=sqlite_url))
    yield registry
    await registry.close()


@pytest.fixture
def read(monkeypatch):
    """How many entries each thread has read from the database."""
    counts, read_entries = Counter(), stored_journal.read

    def counting(*args, **options):
        entries = read_entries(*args, **options)
        counts[threading.current_thread().name] += len(entries)
        return entries

    monkeypatch.setattr(stored_journal, "read", counting)
    return counts


def pages_as_told(sitting, seat):
    """For each seq, the page that a socket would have got just then."""
    entries, recent = entries_of(sitting), RecentLog()
    state = journal.blank_state(entries[0])
    for entry in journal.replay(state, entries):
        recent.add(entry, state.current.first_seq)
        yield entry.seq, recent.page(seat if state.current.first_seq else None)


@pytest.mark.slow
async def test_each_entry_is_read_once_however_many_ask_for_pages_records_and_standings(
    registry, sitting, read
):
    table = await registry.table(sitting.code)
    archive, at = registry.archive, (table.code, table.state)
    for seat in (0, None):
        read.clear()
        wanted = [(seq, page) for seq, page in pages_as_told(sitting, seat) if seq % 50 < 3 or seq < 9]
        got = await asyncio.gather(*(archive.log_before(*at, seq + 1, seat) for seq, _ in wanted))
        assert [json.loads(page) for page in got] == [plain(page) for _, page in wanted]
        assert read.total() <= (wanted[-1][0] if seat == 0 else 0)
    first_game = await registry.store.game(table.code, 1)
    for telling in ("record", "replay", "story"):
        read.clear()
        answers = await asyncio.gather(*(archive.finished_game(*at, 1, telling) for _ in range(100)))
        answers.append(await archive.finished_game(*at, 1, telling))
        assert (len(set(answers)), read.total()) == (1, first_game.last_seq - first_game.first_seq + 1)
    standings = await asyncio.gather(*(archive.standings(at[0], Basis.of(at[1]), None) for _ in range(100)))
    assert all(each is standings[0] for each in standings)


async def test_no_journal_is_replayed_on_the_loop_or_read_by_the_thread_that_commits(
    registry, sitting, read, monkeypatch
):
    threads, parse = set(), journal.parse_facts
    monkeypatch.setattr(
        journal, "parse_facts", lambda body: threads.add(threading.current_thread()) or parse(body)
    )
    table = await registry.table(sitting.code)
    loaded = read.total()
    await table.bots.choose(2)
    assert (read.total(), bool(threads), threading.current_thread() in threads) == (2 * loaded, True, False)
    assert await registry.store._database.write(lambda _: threading.current_thread().name) not in read


async def test_a_broken_table_is_not_loaded_again_for_each_request(registry, sitting, sqlite_url, read):
    spoil = f"UPDATE journal SET body = '?' WHERE seq = {sitting.state.seq}"
    await run(sqlite_url, lambda connection: connection.exec_driver_sql(spoil))
    for _ in range(5):
        with pytest.raises(Refusal, match="cannot be loaded"):
            await registry.table(sitting.code)
    assert read.total() == sitting.state.seq - sitting.state.current.first_seq + 1


async def test_a_long_read_keeps_no_commit_waiting(open_store, sqlite_url, sitting):
    store: Store = await open_store(sqlite_url)
    committed = threading.Event()
    reading = asyncio.create_task(store._database.read(lambda _: committed.wait(10)))
    await asyncio.sleep(0)
    await store.append(sitting.writes[0])
    committed.set()
    assert await reading


def test_a_replays_frames_add_up_to_the_films_scenes_in_under_400_bytes_a_move():
    """At that size, a game of the 50,000 moves that a record may hold still opens."""
    sitting = Sitting(6, map="large-shores", target=20)
    sitting.play(lambda game: False)
    record = retelling.record_of(entries_of(sitting)[sitting.state.current.first_seq - 1 :])
    answer = retelling.replay_json(record)
    sent, whole = json.loads(answer), plain(film(record))
    shown, scene = sent["start"], whole["start"]
    for sent_frame, frame in zip(sent.pop("frames"), whole.pop("frames"), strict=True):
        shown, scene = shown | patched(shown, sent_frame.pop("changes")), scene | frame.pop("changes")
        assert (shown, sent_frame) == (scene, frame)
    assert sent == whole
    assert len(answer) / len(record.moves) < 400


def test_a_road_built_and_undone_without_end_is_refused_at_the_limit(monkeypatch):
    assert retelling.MAX_REPLAY_BYTES == 20_000_000
    monkeypatch.setattr(retelling, "MAX_REPLAY_BYTES", 1_000_000)
    sitting = Sitting.found(able("build_road"), people=4)
    seat = sitting.game.active
    sitting.move(seat, sitting.legal(seat, "build_road")[0]), sitting.move(seat, engine.Undo())
    record = retelling.record_of(entries_of(sitting)[sitting.state.current.first_seq - 1 :])
    endless = replace(record, moves=[*record.moves, *record.moves[-2:] * 1500])
    with pytest.raises(FormatError, match="over 1 MB") as refused:
        retelling.replay_file(json.dumps(dump_record(endless)).encode(), 20)
    assert refused.value.code == "too_large"
