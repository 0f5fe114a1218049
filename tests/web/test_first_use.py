"""An import takes up to a tenth of a second, and on the event loop every table waits for it."""

import re
import sys

import pytest

from testbed.players import Site, play
from testbed.push_service import PushService
from testbed.server import Server

_TELLING_OF_IMPORTS = """
import sys, threading
from ostrov.cli import main

def tell(event, details):
    if event == "import" and threading.current_thread() is threading.main_thread():
        print("imported", details[0], flush=True)

sys.addaudithook(tell)
main()
"""


@pytest.mark.slow
async def test_nothing_is_imported_on_the_event_loop_once_the_server_answers(tmp_path):
    with PushService() as service:
        settings = {"push_services": service.origin, "bot_pace": 0}
        with Server(
            tmp_path, settings=settings, command=(sys.executable, "-c", _TELLING_OF_IMPORTS)
        ) as server:
            at_the_start = server.log()
            async with Site(server) as site:
                code, (token,) = await site.table(1, ["normal"], start=True)
                for path in (f"/t/{code}", "/icon.svg"):
                    await site.http.get(f"{server.url}{path}", headers={"Accept-Language": "ro"})
                assert (await site.post(f"/tables/{code}/push/trial", token, **service.subscription()))[
                    "taken"
                ]
                ana = await site.connect(code, token)
                await ana.do("set_quiet_hours", quiet={"start": 0, "end": 1, "zone": "Europe/Bucharest"})
                await play([ana], until=lambda view: view["turn"]["step"] == "setup_road")
            assert "imported fastapi" in at_the_start
            assert re.findall(r"imported (\S+)", server.log().removeprefix(at_the_start)) == []
