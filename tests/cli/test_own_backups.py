"""The backups that a server makes without being asked."""

import asyncio
import shutil
import stat
import time
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import text
from typer.testing import CliRunner

from ostrov.backups import writing
from ostrov.backups.folder import BackupFolder
from ostrov.backups.upgrading import open_store as open_after_backup
from ostrov.cli.app import app
from ostrov.settings import Settings
from ostrov.store import CannotOpen, backup
from ostrov.store.migrate import current_revision, migrate_to
from testbed.players import Site
from testbed.server import run_ostrov
from testbed.stores import create, run, seqs
from testbed.waiting import wait_until


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    return BackupFolder(tmp_path / "backups", kept=2, hour=4)


def leave_old(folder, occasion, *days):
    for age in days:
        folder.path_for(occasion, datetime.now(UTC) - timedelta(days=age)).write_bytes(b"old")


def first_schema(connection):
    migrate_to(connection, "0001")
    connection.execute(text("INSERT INTO tables VALUES ('T', 5, 1)"))
    connection.execute(text("INSERT INTO journal VALUES ('T', 1, 5, NULL, NULL, '[]')"))


@pytest.fixture
def in_bucharest(monkeypatch):
    with monkeypatch.context() as there:
        there.setenv("TZ", "EET-2EEST,M3.5.0/3,M10.5.0/4")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("made", "now", "is_due"),
    [
        ("2026-01-10 04:00+02:00", "2026-01-11 03:59+02:00", False),
        ("2026-01-10 04:00+02:00", "2026-01-11 04:00+02:00", True),
        ("2026-01-10 23:00+02:00", "2026-01-14 02:00+02:00", True),
        ("2026-01-11 19:00+02:00", "2026-01-11 23:00+02:00", False),
        ("2026-03-28 04:00+02:00", "2026-03-29 04:00+03:00", True),
        ("2026-10-24 04:00+03:00", "2026-10-25 03:30+02:00", False),
        ("2031-01-01 04:00+02:00", "2026-01-11 12:00+02:00", True),
    ],
)
def test_one_is_due_each_local_night(folder, in_bucharest, made, now, is_due):
    folder.path_for("nightly", datetime.fromisoformat(made)).touch()
    assert folder.is_due(datetime.fromisoformat(now)) == is_due


def test_they_are_on_by_default_and_each_database_has_its_own_folder():
    urls = ("sqlite:///a", "sqlite:///b", "postgres://ana:1@db/a", "postgres://db/b", "postgres://ana:2@db/a")
    folders = [BackupFolder.of(Settings(database_url=url)) for url in urls]
    assert (len(set(folders)), folders[2], folders[0].kept) == (4, folders[4], 7)


@pytest.mark.slow
async def test_workers_write_one_backup_that_restores(
    open_store, postgres_url, sqlite_url, start_server, folder
):
    await create(await open_store(postgres_url))
    leave_old(folder, "nightly", 2, 3, 4)
    leave_old(folder, "upgrade", 9)
    (folder.path / "mine.backup").touch()
    server = start_server(postgres_url, "--workers", 2, backup_dir=folder.path, backups_kept=2)
    wait_until(lambda: "a backup was written" in server.log() and server.log().count('"serving"') == 2)
    assert await asyncio.to_thread(writing.write_in_turn, postgres_url, folder, "nightly") is None

    new, *older = folder.backups()
    assert [(each.occasion, (new.made_at - each.made_at).days) for each in older] == [
        ("nightly", 2),
        ("upgrade", 9),
    ]
    assert (server.log().count("a backup was written"), (folder.path / "mine.backup").exists()) == (1, True)
    assert stat.S_IMODE(new.path.stat().st_mode) == 0o600
    await asyncio.to_thread(CliRunner().invoke, app, ["restore", str(new.path), "--database-url", sqlite_url])
    assert await seqs(await open_store(sqlite_url)) == [1]


async def test_servers_that_start_together_back_up_once_before_they_migrate(database_url, folder, caplog):
    await run(database_url, first_schema)
    settings = Settings(database_url=database_url, backup_dir=folder.path)
    with caplog.at_level("INFO", "ostrov"):
        for store in await asyncio.gather(*(open_after_backup(settings) for _ in range(3))):
            assert await seqs(store) == [1]
            await store.close()
    assert [(each.occasion, backup.check(each.path)) for each in folder.backups()] == [("upgrade", "0001")]
    assert caplog.messages.count("a backup was written") == 1


async def test_any_command_that_migrates_backs_up_first(sqlite_url):
    await run(sqlite_url, first_schema)
    await asyncio.to_thread(CliRunner().invoke, app, ["tables", "--database-url", sqlite_url])
    (made,) = BackupFolder.of(Settings(database_url=sqlite_url)).backups()
    assert backup.check(made.path) == "0001"


def test_a_server_whose_backup_fails_says_what_to_do_and_stops(sqlite_url, tmp_path):
    asyncio.run(run(sqlite_url, first_schema))
    (tmp_path / "a file").touch()
    settings = {"database_url": sqlite_url, "backup_dir": tmp_path / "a file"}
    stopped = run_ostrov("serve", "--port", 0, **settings)
    assert (stopped.returncode, stopped.stderr.count("\n")) == (1, 1)
    assert "OSTROV_BACKUP_DIR" in stopped.stderr
    assert run_ostrov("tables", backups_kept=0, **settings).returncode == 0


async def test_a_full_disk_stops_the_migration_and_keeps_the_old_backups(database_url, folder, monkeypatch):
    await run(database_url, first_schema)
    leave_old(folder, "upgrade", 2, 3)
    before = folder.backups()
    monkeypatch.setattr(writing, "RESERVE_BYTES", shutil.disk_usage(folder.path).total)
    with pytest.raises(CannotOpen, match=r"not upgraded.*the disk is full.*Free some room"):
        await open_after_backup(Settings(database_url=database_url, backup_dir=folder.path, backups_kept=1))
    assert await run(database_url, current_revision) == "0001"
    assert {path.name for path in folder.path.iterdir()} - {".lock"} == {each.path.name for each in before}


async def test_a_backup_that_does_not_read_is_not_kept(open_store, sqlite_url, folder, monkeypatch):
    await create(await open_store(sqlite_url))
    dump = backup.dump
    monkeypatch.setattr(backup, "dump", lambda c, file: (dump(c, file), file.truncate(file.tell() - 9))[0])
    with pytest.raises(backup.BackupRefused, match="cut off"):
        await asyncio.to_thread(writing.write_in_turn, sqlite_url, folder, "nightly")
    assert folder.backups() == []


async def test_games_go_on_when_the_nights_backup_fails(open_store, sqlite_url, start_server, tmp_path):
    await create(await open_store(sqlite_url))
    (tmp_path / "file").touch()
    server = start_server(sqlite_url, backup_dir=tmp_path / "file" / "backups", backups_kept=7)
    wait_until(lambda: '"level": "error", "event": "the backup failed"' in server.log())
    async with Site(server) as site:
        assert await site.table(start=True)
