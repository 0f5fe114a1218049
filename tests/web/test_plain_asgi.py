"""The app needs nothing of its own server: it runs under Starlette's test client and a stock uvicorn."""

import asyncio
from types import SimpleNamespace

import uvicorn
from starlette.testclient import TestClient

from ostrov.settings import Settings
from ostrov.web.app import create_app
from ostrov.web.server import listen
from testbed.players import Site, play


def test_a_table_is_played_under_the_test_client(sqlite_url):
    with TestClient(create_app(Settings(database_url=sqlite_url))) as client:
        table = client.post("/api/tables", json={"name": "Ana"}).json()
        with client.websocket_connect(f"/api/tables/{table['code']}/ws") as socket:
            socket.send_json({"type": "hello", "token": table["token"]})
            assert socket.receive_json()["type"] == "state"
            socket.send_json({"type": "chat", "id": "1", "text": "Salut"})
            assert [socket.receive_json()["type"] for _ in range(2)] == ["ack", "update"]
            client.delete(
                f"/api/tables/{table['code']}", headers={"Authorization": f"Bearer {table['token']}"}
            )
            assert socket.receive_json()["code"] == "unknown_table"
            assert socket.receive()["code"] == 1008


async def test_a_table_is_played_under_a_stock_uvicorn(sqlite_url):
    listener = listen("127.0.0.1", 0)
    place = f"127.0.0.1:{listener.getsockname()[1]}"
    server = uvicorn.Server(uvicorn.Config(create_app(Settings(database_url=sqlite_url)), log_config=None))
    serving = asyncio.create_task(server.serve([listener]))
    address = SimpleNamespace(
        url=f"http://{place}", socket_url=lambda code: f"ws://{place}/api/tables/{code}/ws"
    )
    async with Site(address) as site:
        people = await site.seat_all(*await site.table(start=True))
        await play(people, until=lambda view: view["turn"]["step"] == "roll")
        assert people[0].view["pieces"] == people[1].view["pieces"]
    server.should_exit = True
    await serving
