"""A real Chromium and a real server, for tests that meet Ostrov as its players do."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from ostrov import resources
from testbed import luck
from testbed.browser import settling
from testbed.browser.tables import Table
from testbed.browser.visitors import CHROMIUM_FLAGS, Visitor
from testbed.server import Server
from testbed.tools import require
from testbed.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000 / 2)

# A test's page lives for seconds, too few to repay more processes or an optimising compiler.
_THRIFT = (
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--audio-buffer-size=4096",
    "--js-flags=--no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=32",
)


# Playwright holds the thread's event loop, so it must be gone before another folder's asyncio tests.
@pytest.fixture(scope="package")
def browser():
    chromium = require("headless chromium")
    assert (resources.CLIENT / "index.html").exists(), "build the client first: cd frontend && npm run build"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=[*CHROMIUM_FLAGS, *_THRIFT])
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so never stop it: `start_server` gives a test a server of its own."""
    settings = {
        "bot_pace": 0,
        "away_seconds": 1,
        "vote_wait_seconds": 0,
        "claim_wait_seconds": 0,
        "commands_per_second": 1000,
        "new_tables_per_hour": 10_000,
    }
    with Server(tmp_path_factory.mktemp("server"), settings=settings) as shared:
        yield shared


@pytest.fixture
def visitor(browser, request):
    """`visitor(PHONE, language="ro")`: somebody with a browser of their own, and nothing in its storage.

    The test fails if their console shows an error, or if their page asks anything of another origin.
    Their drawings are blank, except with `art=True` or in a file that looks at pixels.
    """
    visitors, usual = [], {"art": bool(re.search("screenshot|naturalWidth", request.path.read_text()))}

    def arrive(*device, server=None, **options):
        server = server or request.getfixturevalue("server")
        visitors.append(Visitor(browser, server, *device, **usual | options))
        visitors[-1].context.add_init_script(luck.for_a_browser())
        return visitors[-1]

    yield arrive
    # Read them all first: closing one hears from the others, whose server may have stopped with the test.
    faults = [fault for each in visitors for fault in each.faults()]
    for each in visitors:
        each.leave()
    settling.latest.clear()
    assert faults == []


@pytest.fixture
def new_table(request):
    """`new_table(["Ana", "Bogdan"], bots=["easy"], target=4)`: a lobby, made through the API."""
    tables = []

    def make(*names, server=None, **options):
        tables.append(Table(server or request.getfixturevalue("server"), *names, **options))
        return tables[-1]

    yield make
    for table in tables:
        table.close()
