"""What goes wrong at one table stays there."""

import re
import sqlite3
from contextlib import closing

from testbed.faults import sabotage
from testbed.players import Site, play
from testbed.server import Server


async def test_a_spoilt_journal_and_a_throwing_bot_stop_no_other_table(tmp_path):
    settings = {"bot_pace": 0, "commands_per_second": 1000}
    with Server(tmp_path, settings=settings, command=sabotage.command(sabotage.bots)) as server:
        async with Site(server) as site:
            spoilt, _ = await site.table(start=True)
            with_bot, with_people = await site.table(1, ["easy"], start=True), await site.table(start=True)
        server.kill()
        with closing(sqlite3.connect(tmp_path / "ostrov.sqlite3")) as database, database:
            ((body,),) = database.execute(
                "UPDATE journal SET body = replace(body, '\"club\"', '\"?\"') "
                "WHERE table_code = ? AND body LIKE '%\"started\"%' RETURNING body",
                [spoilt],
            )
        async with Site(server.start()) as site:
            assert (await site.request("GET", f"/tables/{spoilt}")).json()["code"] == "broken_table"
            assert (await site.connect(spoilt)).bye == "broken_table"
            for table in (with_bot, with_people):
                players = await site.seat_all(*table)
                await play(players, until=lambda view: view["turn"]["round"] == 3)
                assert players[0].view["turn"]["round"] == 3
        assert server.health() == 200
    assert "a bot's bug" in server.log()
    assert "cannot be loaded" in server.log()
    assert not [secret for secret in re.findall("[0-9a-f]{64}", body) if secret[:12] in server.log()]
