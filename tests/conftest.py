"""Databases and servers for every test, and the report of tests that were left out."""

import gc
import os
from collections import defaultdict
from contextlib import closing

import pytest

from ostrov.store import Store
from testbed import luck
from testbed.launcher import Launcher
from testbed.players import Site
from testbed.postgres import Postgres
from testbed.server import Server, environment
from testbed.tools import LEFT_OUT


@pytest.fixture(scope="session", autouse=True)
def _fixed_luck(tmp_path_factory):
    os.environ[luck.LEDGER] = str(tmp_path_factory.mktemp("luck") / "ledger")
    luck.begin("any test")
    luck.fix()


@pytest.fixture(autouse=True)
def _own_luck(request):
    luck.begin(request.node.nodeid)


@pytest.fixture(scope="session", autouse=True)
def _launcher(_fixed_luck):
    with closing(Launcher(environment())) as Server.launcher:
        yield


@pytest.fixture(scope="session")
def postgres():
    """One cluster for each test process. A test may restart it, and must leave it running."""
    with Postgres(durable=False) as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'ostrov.sqlite3'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """An empty database of each kind."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def open_store():
    """`await open_store(url)`: each call stands for another process."""
    stores = []

    async def open_one(url):
        stores.append(await Store.open(url))
        return stores[-1]

    yield open_one
    for store in stores:
        await store.close()


@pytest.fixture
def start_server(tmp_path):
    """`start_server(url, "--workers", 2, bot_pace=0)`. A failed test shows its servers' logs."""
    servers = []

    def start(database_url=None, *args, **settings):
        servers.append(Server(tmp_path, database_url, args, settings))
        return servers[-1].start()

    yield start
    for server in servers:
        server.kill()
        print(server.log()[-8000:])


@pytest.fixture(scope="session")
def quick_server(tmp_path_factory):
    """One for each test process. Its bots never dawdle, and whoever has no socket is away at once."""
    roomy = dict.fromkeys(("commands_per_second", "new_tables_per_hour", "wrong_codes_per_minute"), 100_000)
    with Server(
        tmp_path_factory.mktemp("quick"),
        settings=roomy | {"bot_pace": 0, "away_seconds": 0, "vote_wait_seconds": 0, "claim_wait_seconds": 0},
    ) as server:
        yield server


@pytest.fixture
async def site(quick_server):
    """The quick server's routes and sockets. Whatever a test sends, the server must log no error."""
    logged = len(quick_server.log())
    async with Site(quick_server) as site:
        yield site
    assert '"level": "error"' not in quick_server.log()[logged:]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than there are cores, which then stay busy while tests wait for a timer or a frame."""
    return (os.cpu_count() or 1) + 2


def pytest_itemcollected(item):
    """Marks what a test needs, by its fixtures."""
    given = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if "postgres" in item.fixturenames or "postgres" in filter(lambda value: isinstance(value, str), given):
        item.add_marker("postgres")
    if "start_server" in item.fixturenames:
        item.add_marker("slow")


def pytest_collection_finish():
    """What has been imported by now stays, so the collector need not walk it during every test."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter):
    left_out = defaultdict(list)
    for report in terminalreporter.stats.get("skipped", []):
        reason = report.longrepr[2].removeprefix("Skipped: ")
        if reason.startswith(LEFT_OUT):
            left_out[reason].append(report.nodeid.partition("::")[0])
    for reason, files in left_out.items():
        terminalreporter.section(f"{len(files)} tests left out", yellow=True)
        terminalreporter.line(f"Each {reason}")
        for file in sorted(set(files)):
            terminalreporter.line(f"  {file} ({files.count(file)})")
