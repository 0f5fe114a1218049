import asyncio
import gzip
import stat
from dataclasses import replace
from itertools import pairwise

import pytest
from typer.testing import CliRunner

from ostrov.cli.app import app
from ostrov.store import Entry, GameRow, SeatRow, Write
from testbed.stores import append, create, seqs
from tests.stored.make import FOLDER

SEAT = SeatRow("a", 0, "Ană \0\ud800\\", False)


async def ostrov(*args, **options):
    return await asyncio.to_thread(CliRunner().invoke, app, [str(arg) for arg in args], **options)


async def contents(store):
    return await store.tables(), await store.load("T"), await store.seats("T"), await store.games("T")


async def fill(store):
    await create(store)
    await append(store, 2, sender="a", command_id="x\0", seats=[SEAT], games=[GameRow(1, 2)], load_from=2)
    await store.append(Write("T", [Entry(seq, f'{{"ș": {seq}}}') for seq in range(3, 2500)]))
    return store


@pytest.fixture
async def backup(open_store, tmp_path):
    url = f"sqlite:///{tmp_path / 'source.sqlite3'}"
    await fill(await open_store(url))
    assert (await ostrov("backup", tmp_path / "file", "--database-url", url)).exit_code == 0
    return tmp_path / "file"


async def test_games_move_to_postgres_and_back_unchanged(open_store, sqlite_url, postgres_url, tmp_path):
    source = await fill(await open_store(sqlite_url))
    link = await source.create_link("T", "a", 600)
    urls = [sqlite_url, postgres_url, f"sqlite:///{tmp_path / 'back.sqlite3'}"]
    for step, (old, new) in enumerate(pairwise(urls)):
        file = tmp_path / f"{step}.backup"
        assert "Saved 1 table with 1 game" in (await ostrov("backup", file, "--database-url", old)).output
        assert "Restored 1 table with 1 game" in (await ostrov("restore", file, "--database-url", new)).output
        restored = await open_store(new)
        assert await contents(restored) == await contents(source)
        assert (await restored.find_command("T", "a", "x\0"), await restored.find_link("T", link)) == (
            2,
            ("a", "device"),
        )
        assert stat.S_IMODE(file.stat().st_mode) == 0o600


async def test_a_backup_taken_during_writes_is_one_moment(open_store, database_url, tmp_path):
    store = await fill(await open_store(database_url))
    saving = asyncio.create_task(ostrov("backup", tmp_path / "file", "--database-url", database_url))
    seq = 2500
    while not saving.done():
        await append(store, seq, seats=[SeatRow("a", 0, str(seq), False)], games=[GameRow(1, seq)])
        seq += 1
    copy_url = f"sqlite:///{tmp_path / 'copy.sqlite3'}"
    assert (await ostrov("restore", tmp_path / "file", "--database-url", copy_url)).exit_code == 0
    copy = await open_store(copy_url)
    (seat,), (game,) = await copy.seats("T"), await copy.games("T")
    last = max(game.first_seq, 2499)
    assert await seqs(copy) == list(range(1, last + 1))
    assert seat.name == (str(last) if last > 2499 else SEAT.name)


async def test_a_backup_goes_through_a_pipe(backup, sqlite_url):
    restored = await ostrov("restore", "-", "--database-url", sqlite_url, input=backup.read_bytes())
    assert restored.exit_code == 0
    again = (await ostrov("backup", "-", "--database-url", sqlite_url)).stdout_bytes
    before, after = (gzip.decompress(each).splitlines() for each in (backup.read_bytes(), again))
    # The table's own row now says that it was restored, and the database has a pulse.
    assert [line[:5] for line in sorted(set(before) - set(after))] == [b'["T",', b'{"row']


async def test_restore_never_overwrites(open_store, database_url, backup):
    store = await open_store(database_url)
    await create(store, "MINE")
    refused = await ostrov("restore", backup, "--database-url", database_url)
    assert (refused.exit_code, "never overwrites" in refused.stderr) == (1, True)
    assert [row.code for row in await store.tables()] == ["MINE"]
    await store.erase_table("MINE")
    assert (await ostrov("restore", backup, "--database-url", database_url)).exit_code == 0


async def test_a_backup_carries_deleted_tables(open_store, sqlite_url, postgres_url, tmp_path):
    source = await fill(await open_store(sqlite_url))
    before = await contents(source)
    await source.delete_table("T")
    await ostrov("backup", tmp_path / "file", "--database-url", sqlite_url)
    await ostrov("restore", tmp_path / "file", "--database-url", postgres_url)
    copy = await open_store(postgres_url)
    (old,), (new,) = await source.tables(deleted=True), await copy.tables(deleted=True)
    assert (await copy.tables(), replace(new, kept_until=old.kept_until)) == ([], old)
    assert new.kept_until > old.kept_until
    assert await copy.restore_table("T")
    assert await contents(copy) == before


async def test_the_first_releases_backup_fills_a_database_that_a_server_started_on(open_store, database_url):
    store = await open_store(database_url)
    restored = await ostrov("restore", FOLDER / "1.0.backup", "--database-url", database_url)
    assert f"Restored {len(await store.tables())} tables" in restored.output
    assert await store.delete_table((await store.tables())[0].code)


def repack(change):
    return lambda data: gzip.compress(change(gzip.decompress(data)))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data[: len(data) // 2], "cut off"),
        (lambda data: data[:-1], "cut off"),
        (lambda data: data[:-6] + bytes([data[-6] ^ 1]) + data[-5:], "damaged"),
        (lambda data: data.decode("cp437").encode("utf-16"), "PowerShell"),
        (lambda data: b"", "not an Ostrov backup"),
        (lambda data: b"SQLite format 3\0", "not an Ostrov backup"),
        (repack(lambda text: b"".join(text.splitlines(keepends=True)[:100])), "cut off"),
        (repack(lambda text: text.replace(b'"revision": "0', b'"revision": "9')), "newer version"),
    ],
)
async def test_a_spoilt_backup_is_refused_before_a_database_is_made(backup, tmp_path, spoil, reason):
    backup.write_bytes(spoil(backup.read_bytes()))
    refused = await ostrov("restore", backup, "--database-url", f"sqlite:///{tmp_path / 'new'}")
    assert (refused.exit_code, refused.stderr.count("\n")) == (1, 1)
    assert reason in refused.stderr
    assert not (tmp_path / "new").exists()


async def test_a_restore_that_fails_late_leaves_nothing(open_store, database_url, backup):
    backup.write_bytes(repack(lambda text: text.replace(b'"seats"', b'"chairs"'))(backup.read_bytes()))
    assert "damaged" in (await ostrov("restore", backup, "--database-url", database_url)).stderr
    assert await (await open_store(database_url)).tables() == []


async def test_backup_overwrites_no_file_and_invents_no_database(backup, tmp_path):
    before = backup.read_bytes()
    source, typo = (f"sqlite:///{tmp_path / name}" for name in ("source.sqlite3", "typo"))
    assert "exists already" in (await ostrov("backup", backup, "--database-url", source)).stderr
    assert "cannot write" in (await ostrov("backup", tmp_path / "no" / "x", "--database-url", source)).stderr
    assert "no database at" in (await ostrov("backup", tmp_path / "x", "--database-url", typo)).stderr
    assert backup.read_bytes() == before
    assert not [name for name in ("typo", "x") if (tmp_path / name).exists()]
