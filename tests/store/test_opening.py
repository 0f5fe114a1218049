import asyncio
import sqlite3
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from ostrov import resources
from ostrov.store import CannotOpen, Store, schema
from ostrov.store.migrate import migrate_to
from testbed.ports import free_port
from testbed.stores import append, create, run, seqs


def test_the_schema_names_the_newest_migration():
    assert ScriptDirectory(str(resources.MIGRATIONS)).get_heads() == [schema.REVISION]


async def test_the_migrations_build_the_schema_that_the_code_uses(store, database_url):
    def differences(connection):
        context = MigrationContext.configure(connection, opts={"version_table": "ostrov_version"})
        return compare_metadata(context, schema.metadata)

    assert await run(database_url, differences) == []


async def test_stores_that_open_together_migrate_once(open_store, database_url):
    stores = await asyncio.gather(*(open_store(database_url) for _ in range(4)))
    await create(stores[0])
    assert [await seqs(store) for store in stores] == [[1]] * 4


async def test_a_database_of_the_first_schema_opens_whole(open_store, database_url):
    def fill(connection):
        migrate_to(connection, "0001")
        connection.execute(text("INSERT INTO tables VALUES ('T', 5, 1)"))
        connection.execute(text("INSERT INTO journal VALUES ('T', 1, 5, NULL, NULL, '[]')"))

    await run(database_url, fill)
    store = await open_store(database_url)
    await append(store, 2)
    assert [entry.body for entry in await store.load("T")] == ["[]", "{}"]


async def test_a_newer_database_is_refused(store, database_url):
    await store.close()
    await run(database_url, lambda c: c.execute(text("UPDATE ostrov_version SET version_num = '9999'")))
    with pytest.raises(CannotOpen, match="newer version"):
        await Store.open(database_url)
    assert (
        await run(database_url, lambda c: c.scalar(text("SELECT version_num FROM ostrov_version"))) == "9999"
    )
    assert await run(database_url, lambda c: c.scalar(text("SELECT count(*) FROM processes"))) == 0


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("CREATE TABLE ostrov_version (version_num); INSERT INTO ostrov_version VALUES ('9999')", "newer"),
        ("CREATE TABLE games (score)", "another program's table, 'games'"),
    ],
)
async def test_a_refused_file_keeps_every_byte(tmp_path, script, reason):
    file = tmp_path / "other.sqlite3"
    with closing(sqlite3.connect(file)) as other:
        other.executescript(script)
    before = file.read_bytes()
    with pytest.raises(CannotOpen, match=reason):
        await Store.open(f"sqlite:///{file}")
    assert file.read_bytes() == before


async def test_sqlite_is_durable_and_private(open_store, tmp_path):
    file = tmp_path / "new folder" / "100% ș?.sqlite3"
    await create(await open_store(f"sqlite:///{file}"))
    pragmas = ("journal_mode", "synchronous", "foreign_keys")
    values = await run(f"sqlite:///{file}", lambda c: [c.scalar(text(f"PRAGMA {name}")) for name in pragmas])
    assert values == ["wal", 2, 1]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


async def test_postgres_urls_work_as_hosts_write_them(open_store, postgres_url):
    store = await open_store(postgres_url.replace("postgresql://", "postgres://") + "?sslmode=disable")
    assert await store.healthy()


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("postgresql://ana:hunter2@127.0.0.1:{port}/games", "PostgreSQL at 127.0.0.1"),
        ("postgresql://ana@127.0.0.1:{port}/games?password=hunter2", "PostgreSQL at 127.0.0.1"),
        ("postgresql://ana:hunter2@127.0.0.1:port/games", "malformed"),
        ("postgresql://ana:x@hunter2@127.0.0.1:{port}/games", "malformed"),
        ("postgresql://ana:1/hunter2@127.0.0.1:{port}/games", "malformed"),
        ("postgresql://ana:hunter2%zz@127.0.0.1:{port}/games", "malformed"),
        ("mysql://ana:hunter2@127.0.0.1/games", "must start with"),
        ("sqlite:///:memory:", "must name a file"),
        ("sqlite:///{folder}", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/notes.txt/games.sqlite3", "cannot use the database"),
    ],
)
async def test_a_bad_database_gets_one_line_without_the_password(tmp_path, url, reason):
    (tmp_path / "notes.txt").write_text("Buy milk. " * 200)
    with pytest.raises(CannotOpen, match=reason) as refusal:
        await Store.open(url.format(port=free_port(), folder=tmp_path))
    assert "hunter2" not in str(refusal.value)
    assert "\n" not in str(refusal.value)
