"""A database, and servers on it with people at their tables."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Executor
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from msgspec import msgpack

from benchmarks.load.games import Script, Table
from benchmarks.load.meter import Meter, resident_kb
from benchmarks.load.sockets import Party, seat_parties
from ostrov.store import Store
from testbed.postgres import Postgres
from testbed.server import Server

# A saturated socket sends far more than a person could.
_SETTINGS = {"commands_per_second": 100_000, "bot_pace": 0, "log_level": "warning"}


@dataclass
class Venue:
    """A running server, with four sockets at each table."""

    server: Server
    parties: list[Party]
    meter: Meter
    empty_kb: float

    @property
    def has_moves_left(self) -> bool:
        return any(party.script.commands for party in self.parties)

    async def play(self, moves: int | None = None, every: float = 0) -> None:
        """Each table sends its next move at once, or with `every`, at that interval and evenly spread."""
        start, spread = time.perf_counter() + 0.2, every / len(self.parties)
        with self.meter.running(self.parties):
            await asyncio.gather(
                *(party.play(moves, start + n * spread, every) for n, party in enumerate(self.parties))
            )

    def teach(self, relay: "Venue") -> None:
        """Give the relay the bytes that this server sent in its last stretch of play."""
        heard = {party.script.code: party.heard for party in self.parties}
        with closing(HTTPConnection("127.0.0.1", relay.server.port)) as http:
            http.request("PUT", "/answers", msgpack.encode(heard))
            http.getresponse().read()


_Opening = AbstractAsyncContextManager[Venue]


class Bench:
    def __init__(
        self, postgres: Postgres, folder: Path, pool: Executor, scale: float, minutes: float
    ) -> None:
        self.postgres = postgres
        self.pool = pool
        self.minutes = minutes
        self._folder = folder
        self._scale = scale

    def scaled(self, count: int) -> int:
        return max(2, round(count * self._scale))

    @asynccontextmanager
    async def store(self, url: str) -> AsyncIterator[Store]:
        store = await Store.open(url, serving=False)
        try:
            yield store
        finally:
            await store.close()

    async def fill(self, url: str, make: Callable[[], tuple[Table, Script]], count: int) -> list[Script]:
        """Make tables on every core, and store their past."""
        loop, scripts = asyncio.get_running_loop(), []
        making = [loop.run_in_executor(self.pool, make) for _ in range(self.scaled(count))]
        async with self.store(url) as store:
            while making:
                table, script = await making.pop(0)
                await table.store(store)
                scripts.append(script)
        self.postgres.sql("CHECKPOINT")
        return scripts

    def ostrov(self, url: str, scripts: Sequence[Script], processes: int = 1) -> _Opening:
        """With several processes, the seats of each table are dealt out among them."""
        return self._open([Server(self._folder, url, settings=_SETTINGS) for _ in range(processes)], scripts)

    def ostrov_with_timed_collector(self, url: str, scripts: Sequence[Script]) -> _Opening:
        command = (sys.executable, "-m", "benchmarks.load.timed_collector")
        return self._open([Server(self._folder, url, settings=_SETTINGS, command=command)], scripts)

    def relay(self, scripts: Sequence[Script]) -> _Opening:
        command = (sys.executable, "-m", "benchmarks.load.relay")
        return self._open([Server(self._folder, command=command)], scripts)

    @asynccontextmanager
    async def _open(self, servers: Sequence[Server], scripts: Sequence[Script]) -> AsyncIterator[Venue]:
        with ExitStack() as stack:
            for server in servers:
                stack.callback(server.start(wait=False).kill)
            for server in servers:
                server.wait_until_ready()
            empty_kb = resident_kb(servers[0].pid)
            parties = await seat_parties([server.port for server in servers], scripts)
            for party in parties:
                stack.callback(party.close)
            await asyncio.sleep(0.5)  # Until the newcomers' presence has been written.
            meter = Meter([server.pid for server in servers], self.postgres.process.pid)
            yield Venue(servers[0], parties, meter, empty_kb)
