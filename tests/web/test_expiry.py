"""Which lobbies expire, judged from the journals that a real server writes."""

import time
from functools import partial

import pytest

from ostrov.store import Store, Write, backup
from ostrov.tables.runtime.expiry import expire_lobbies
from testbed.players import Site
from testbed.stores import append, create, run
from tests.stored.make import FOLDER

DAY = 24 * 3600


@pytest.fixture
def let_days_pass(monkeypatch):
    def let_pass(days):
        later = time.time() + days * DAY
        monkeypatch.setattr(time, "time", lambda: later)

    return let_pass


async def codes(store, **which):
    return {row.code for row in await store.tables(**which)}


async def test_only_a_lobby_with_no_company_and_no_plan_expires(start_server, open_store, let_days_pass):
    server, made = start_server(), {}
    evening = {"at": time.time_ns() // 10**6 + 21 * DAY * 1000}
    async with Site(server) as site:
        for name, commands in {
            "untouched": [],
            "bots and rules": [
                ("add_bot", {"level": "easy"}),
                ("set_rules", {"rules": {"target": 12}}),
                ("chat", {"text": "Hm"}),
            ],
            "named": [("name_table", {"name": "Vineri"})],
            "named once": [("name_table", {"name": "Vineri"}), ("name_table", {"name": ""})],
            "evening": [("propose_evening", evening)],
        }.items():
            made[name], (token,) = await site.table(people=1)
            host = await site.connect(made[name], token)
            for command, fields in commands:
                await host.do(command, **fields)
        made["two"], _ = await site.table(people=2)
        made["one left"], (_, guest) = await site.table(people=2)
        await (await site.connect(made["one left"], guest)).do("leave")
    server.stop()
    store = await open_store(server.database_url)
    let_days_pass(13.9)
    assert await expire_lobbies(store, 14 * DAY) == 0
    let_days_pass(0.2)
    assert await expire_lobbies(store, 14 * DAY) == 2
    assert await codes(store, deleted=True) == {made["untouched"], made["bots and rules"]}


async def test_a_kept_lobby_is_read_once_and_one_that_cannot_be_read_is_kept(
    open_store, database_url, monkeypatch
):
    store = await open_store(database_url)
    for code, body in (("MAP", '[{"fact": "map_drawn"}]'), ("SPOILT", "damaged:")):
        await create(store, code, at=1000, body='[{"fact": "opened"}]')
        await append(store, 2, code, at=1000, body=body)
    assert await expire_lobbies(store, DAY) == 0
    monkeypatch.delattr(Store, "read_pages")
    assert (await expire_lobbies(store, DAY), await codes(store)) == (0, {"MAP", "SPOILT"})


async def test_an_expired_lobby_can_be_brought_back_and_starts_its_days_afresh(
    open_store, database_url, let_days_pass
):
    store = await open_store(database_url)
    await create(store, at=1000, body='[{"fact": "opened"}]')
    assert await expire_lobbies(store, 14 * DAY) == 1
    let_days_pass(29)
    assert (await store.sweep(), await store.restore_table("T")) == (0, True)
    let_days_pass(13)
    assert await expire_lobbies(store, 14 * DAY) == 0
    let_days_pass(2)
    assert await expire_lobbies(store, 14 * DAY) == 1


async def test_tables_from_an_old_backup_start_their_days_afresh(
    open_store, sqlite_url, postgres_url, tmp_path, let_days_pass
):
    source, file = await open_store(sqlite_url), tmp_path / "file"
    for code in ("OPEN", "DELETED"):
        await create(source, code, at=1000, body='[{"fact": "opened"}]')
    await source.delete_table("DELETED")
    with file.open("wb") as output:
        await run(sqlite_url, partial(backup.dump, file=output))
    let_days_pass(100)
    await run(postgres_url, partial(backup.restore, path=file, revision=backup.check(file)))
    store = await open_store(postgres_url)
    assert (await store.sweep(), await expire_lobbies(store, 14 * DAY)) == (0, 0)
    let_days_pass(31)
    assert (await store.sweep(), await expire_lobbies(store, 14 * DAY)) == (1, 1)


@pytest.mark.parametrize("release", ["1.0", "1.1", "1.2"])
async def test_the_lobbies_of_earlier_releases_are_judged_alike(
    open_store, sqlite_url, let_days_pass, release
):
    file = FOLDER / f"{release}.backup"
    await run(sqlite_url, partial(backup.restore, path=file, revision=backup.check(file)))
    store = await open_store(sqlite_url)
    (lobby,) = [row.code for row in await store.tables() if row.status == "lobby"]
    # The same lobby as it was before anybody joined its maker.
    await store.append(Write("ALONE", await store.read(lobby, 1, 1), creates=True))
    already_deleted = await codes(store, deleted=True)
    let_days_pass(15)
    await expire_lobbies(store, 14 * DAY)
    assert await codes(store, deleted=True) - already_deleted == {"ALONE"}
