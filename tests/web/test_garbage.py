"""A full collection is rare, so a table or a socket that has closed must go without one."""

import gc
import weakref

from starlette.testclient import TestClient

from ostrov.settings import Settings
from ostrov.web.app import create_app
from testbed.waiting import wait_until


def test_a_closed_table_and_its_sockets_are_freed_without_the_collector(sqlite_url):
    app = create_app(Settings(database_url=sqlite_url))
    with TestClient(app) as client:
        made = client.post("/api/tables", json={"name": "Ana"}).json()
        path, seat = f"/api/tables/{made['code']}", {"Authorization": f"Bearer {made['token']}"}
        client.post(f"{path}/bots", json={"level": "easy"}, headers=seat)
        client.post(f"{path}/start", headers=seat)
        gc.disable()
        try:
            with client.websocket_connect(f"{path}/ws") as socket:
                socket.send_json({"type": "hello", "token": made["token"]})
                assert socket.receive_json()["type"] == "state"
                table = client.portal.call(client.app_state["services"].registry.table, made["code"])
                held = [
                    weakref.ref(each) for each in (table, table.room, table.room.audience.viewers[0].line)
                ]
                del table
            client.delete(path, headers=seat)
            wait_until(lambda: not any(each() for each in held), what="the table to be freed")
        finally:
            gc.enable()
