"""The bounds on a TCP connection, with uvicorn in this process so that its waits can be made short."""

import asyncio

import pytest
import uvicorn
from starlette.responses import Response
from starlette.websockets import WebSocket
from websockets.asyncio.client import connect
from websockets.frames import Frame, Opcode

from ostrov.settings import Settings
from ostrov.web.edge import connections, limits
from ostrov.web.edge.admission import Admission
from ostrov.web.server import listen
from testbed.waiting import PATIENCE, eventually

LARGE = bytes(20_000_000)


class Edge:
    """`/slow` is answered when `may_answer` is set, and a replay is too much for any buffer."""

    def __init__(self, **settings):
        settings = Settings(**settings)
        self.connections = connections.ConnectionFactory(settings)
        self.may_answer = asyncio.Event()
        self._listener = listen("127.0.0.1", 0)
        self.port = self._listener.getsockname()[1]
        app = connections.watching_requests(Admission(self._app, settings, lambda _: limits.GAMES))
        options = {"ws": "websockets-sansio", "lifespan": "off", "log_config": None}
        self._server = uvicorn.Server(uvicorn.Config(app, http=self.connections, **options))

    async def __aenter__(self):
        self._serving = asyncio.create_task(self._server.serve([self._listener]))
        return self

    async def __aexit__(self, *_):
        self._server.should_exit = self._server.force_exit = True
        await self._serving

    async def send(self, data):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(data)
        return reader, writer

    async def _app(self, scope, receive, send):
        if scope["type"] == "websocket":
            await WebSocket(scope, receive, send).accept()
            await receive()
            return
        if scope["path"] == "/slow":
            await self.may_answer.wait()
        await Response(LARGE if scope["path"].endswith("/replay") else b"")(scope, receive, send)


def get(path):
    return f"GET {path} HTTP/1.1\r\nHost: ostrov\r\n\r\n".encode()


async def is_closed(reader):
    try:
        return await asyncio.wait_for(reader.read(), PATIENCE) == b""
    except ConnectionResetError:
        return True


async def test_a_head_must_arrive_in_time_but_an_answer_may_take_longer(monkeypatch):
    monkeypatch.setattr(connections, "_HEAD_SECONDS", 1)
    async with Edge() as edge:
        patient, writer = await edge.send(get("/slow"))
        unfinished, _keep_open = await edge.send(get("/")[:-2])
        assert await is_closed(unfinished)
        edge.may_answer.set()
        assert (await patient.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
        writer.write(get("/")[:-2])
        assert await is_closed(patient)


async def test_an_address_has_only_so_many_connections(monkeypatch):
    monkeypatch.setattr(connections, "_MAX_CONNECTIONS", 2)
    async with Edge() as edge:
        first, _second, excess = [await edge.send(b"") for _ in range(3)]
        assert await is_closed(excess[0])
        first[1].close()
        await eventually(lambda: edge.connections.open.total() == 1)
        reader, _keep_open = await edge.send(get("/"))
        assert (await reader.readline()).startswith(b"HTTP/1.1 200")


async def test_an_unread_answer_is_cut_off(monkeypatch):
    monkeypatch.setattr(connections, "_UNREAD_SECONDS", 1)
    async with Edge() as edge:
        _keep_open = [await edge.send(get("/api/tables/A/games/1/replay")) for _ in range(4)]
        await eventually(lambda: edge.connections.open.total() == 4)
        await eventually(lambda: not edge.connections.open)


@pytest.mark.parametrize("opcode", [Opcode.PING, Opcode.PONG])
async def test_a_flood_of_control_frames_is_read_a_little_at_a_time(opcode):
    async with Edge() as edge:
        flooder = await connect(f"ws://127.0.0.1:{edge.port}/", proxy=None)
        flooder.transport.pause_reading()
        flooder.transport.write(Frame(opcode, b"").serialize(mask=True) * 3_000_000)
        for _ in range(3):
            reader, _keep_open = await edge.send(get("/"))
            assert (await reader.readline()).startswith(b"HTTP/1.1 200")
        unsent = flooder.transport.get_write_buffer_size()
        assert edge.connections.parsing.delay("127.0.0.1", 0) < 1
        assert unsent
        flooder.transport.abort()
