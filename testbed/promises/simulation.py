"""The whole application in this thread, on SQLite, where time passes only when it is told to.

Threads and worker processes do their work on the spot, and every secret comes from a seed. So a run is the
same each time, whatever else the machine is doing.
"""

import asyncio
import logging
import math
import secrets
import selectors
import shutil
import sqlite3
import tempfile
import time
from collections import deque
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import anyio.to_thread
from msgspec import json

from ostrov.settings import Settings
from ostrov.store import Entry, Unavailable
from ostrov.store.sqlite import Sqlite
from ostrov.tables import workers
from ostrov.tables.model.seed import Seed
from ostrov.tables.runtime import boards, downtime
from ostrov.web.app import create_app

OPERATORS_PASSWORD = "the operator's own password"
_FIRST_MOMENT_MS = 1_900_000_000_000
# With a short timer and people connected, a day would hold thousands of moves.
_MOST_ALARMS = 25
# After simulated months a nanosecond is lost in rounding, and a timer that is due would never ring.
_RESOLUTION = 1e-5
_ROOMY = ("commands_per_second", "new_tables_per_hour", "wrong_codes_per_minute", "address_limit_factor")


class _NeverWaiting(selectors.SelectSelector):
    def select(self, timeout=None):
        if timeout is None or timeout > _RESOLUTION / 2:
            asyncio.get_running_loop().stop()
        return []


class _Loop(asyncio.SelectorEventLoop):
    """`run_forever` returns as soon as all that is left must wait for the clock."""

    def __init__(self):
        super().__init__(_NeverWaiting())
        self.alarms = []
        self._clock_resolution = _RESOLUTION

    def call_at(self, when, callback, *args, context=None):
        handle = super().call_at(when, callback, *args, context=context)
        # The server's chores sleep for a second or two. A long wait runs each of them only now and then.
        if callback is not asyncio.futures._set_result_unless_cancelled:
            self.alarms.append(handle)
        return handle

    def run_in_executor(self, executor, work, *args):
        done = self.create_future()
        try:
            done.set_result(work(*args))
        except Exception as error:
            done.set_exception(error)
        return done

    def ms_to_next_alarm(self):
        self.alarms = [each for each in self.alarms if not each.cancelled() and each.when() > self.time()]
        return min((math.ceil(1000 * (each.when() - self.time())) + 1 for each in self.alarms), default=None)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        if record.getMessage() != "the database is failing":
            self.logged.append(self.format(record))


class Simulation:
    """`now` is the wall clock in milliseconds. `on_time` hears of each stretch that has passed."""

    def __init__(self, folder):
        self.now, self.is_disk_full, self.on_time = _FIRST_MOMENT_MS, False, lambda ms: None
        self.loop, self.errors, self.chance = _Loop(), _Errors(), Random(0)
        self.services = self._lifespan = self._reader = None
        self._uptime, self._folder = 10**6, folder
        url = f"sqlite:///{folder / 'live' / 'ostrov.sqlite3'}"
        roomy = dict.fromkeys(_ROOMY, 10**6)
        self.settings = Settings(
            database_url=url, owner_password=OPERATORS_PASSWORD, backups_kept=0, review_at_once=False, **roomy
        )
        self._app = create_app(self.settings)

    def begin(self, seed):
        """An empty database, at the first moment."""
        live, empty = self._folder / "live", self._folder / "empty"
        self.now, self.is_disk_full, self.on_time = _FIRST_MOMENT_MS, False, lambda ms: None
        self.loop.close()
        self.loop, self._uptime = _Loop(), 10**6
        self._app.middleware_stack = None  # It counts requests.
        if not empty.exists():
            self.start()
            self.stop()
            shutil.copytree(live, empty)
        shutil.rmtree(live)
        shutil.copytree(empty, live)
        self.chance.seed(seed)
        self.errors.logged.clear()
        self.start()

    def start(self):
        self._lifespan = self._app.router.lifespan_context(self._app)
        self.services = self.run(self._lifespan.__aenter__())["services"]
        self._reader = sqlite3.connect(self._folder / "live" / "ostrov.sqlite3")

    def stop(self):
        if self._lifespan is not None:
            self._reader.close()
            lifespan, self._lifespan = self._lifespan, None
            self.run(lifespan.__aexit__(None, None, None))
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.loop.run_forever()

    def run(self, work):
        task = self.loop.create_task(work)
        self.run_until(task.done)
        return task.result()

    def run_until(self, is_done):
        self.loop.run_forever()
        for _ in range(100):
            if is_done():
                return
            self._advance(100)
        raise AssertionError("the server does not answer")

    def wait(self, seconds):
        """The server runs for so long, or until many alarms have rung."""
        end = self.now + round(1000 * seconds)
        for _ in range(_MOST_ALARMS):
            if self.now < end:
                self._advance(min(end - self.now, self.loop.ms_to_next_alarm() or math.inf))

    def stand_still(self, seconds):
        """Time passes with no sign of it to the server, which is frozen or stopped."""
        self.now += 1000 * seconds
        self._uptime += 1000 * seconds

    def _advance(self, ms):
        self.now += ms
        self._uptime += ms
        # The ticks that a server would have made meanwhile are skipped, and must not look like a freeze.
        with patch.object(downtime, "_SHORTEST_MS", math.inf):
            self.loop.run_forever()
        self.on_time(ms)

    def entries_after(self, code, seq):
        query = "SELECT seq, body, sender, command_id, at FROM journal WHERE table_code = ? AND seq > ?"
        return [Entry(*row) for row in self._reader.execute(f"{query} ORDER BY seq", (code, seq))]

    def request(self, method, path, body=None, **headers):
        """`body` is bytes, or what goes as JSON."""
        if body is not None and not isinstance(body, bytes):
            body, headers = json.encode(body), headers | {"content_type": "application/json"}
        incoming, sent = asyncio.Queue(), []
        incoming.put_nowait({"type": "http.request", "body": body or b""})

        async def send(message):
            sent.append(message)

        headers |= {"content_length": str(len(body or b""))}
        self.run(self._app(self._scope("http", path, headers) | {"method": method}, incoming.get, send))
        content = b"".join(each.get("body", b"") for each in sent)
        found = {name.decode(): value.decode() for name, value in sent[0]["headers"]}
        is_json = content.startswith(b"{") and "content-encoding" not in found
        return SimpleNamespace(
            status=sent[0]["status"], headers=found, body=json.decode(content) if is_json else content
        )

    def open_socket(self, path):
        socket = Socket(self)
        self.loop.create_task(self._app(self._scope("websocket", path, {}), socket.receive, socket.hear))
        return socket

    def _scope(self, kind, target, headers):
        path, _, query = target.partition("?")
        named = {"host": "localhost", **headers}.items()
        return {
            "type": kind,
            "scheme": "http" if kind == "http" else "ws",
            "http_version": "1.1",
            "path": path,
            "raw_path": path.encode(),
            "root_path": "",
            "query_string": query.encode(),
            "headers": [(name.replace("_", "-").encode(), value.encode()) for name, value in named if value],
            "client": ("127.0.0.1", 1),
            "server": ("localhost", 80),
            "state": {"services": self.services},
        }

    def patches(self):
        real_write, real_open = Sqlite._write, Sqlite._open_file

        async def write(database, work):
            if self.is_disk_full:
                raise Unavailable("database or disk is full")
            return await real_write(database, work)

        async def on_the_spot(work, *args, **_):
            return work(*args)

        def open_without_flushing(database):
            connection = real_open(database)
            connection.execute("PRAGMA synchronous = OFF")
            return connection

        def fresh_seed(game, from_move=0):
            return Seed(game, self.chance.randbytes(32).hex(), from_move=from_move)

        return (
            patch.object(time, "time", lambda: self.now / 1000),
            patch.object(time, "time_ns", lambda: self.now * 10**6),
            patch.object(time, "monotonic", lambda: self._uptime / 1000),
            patch.object(time, "monotonic_ns", lambda: self._uptime * 10**6),
            patch.object(secrets, "token_bytes", lambda size=None: self.chance.randbytes(size or 32)),
            patch.object(Seed, "fresh", staticmethod(fresh_seed)),
            patch.object(boards, "Random", lambda: Random(self.chance.random())),
            patch.object(workers, "_start", lambda niceness: None),
            patch.object(anyio.to_thread, "run_sync", on_the_spot),
            patch.object(Sqlite, "_write", write),
            patch.object(Sqlite, "_open_file", open_without_flushing),
        )


class Socket:
    """`view` is what a page would show. It has been at the table since the entry `since`."""

    def __init__(self, simulation):
        self.view, self.since, self.bye, self.is_open, self.answers = None, None, None, True, deque()
        self._simulation, self._incoming = simulation, asyncio.Queue()
        self._incoming.put_nowait({"type": "websocket.connect"})
        self.receive = self._incoming.get

    def send(self, message):
        self._incoming.put_nowait({"type": "websocket.receive", "text": json.encode(message).decode()})
        self._simulation.loop.run_forever()

    def ask(self, command):
        """Returns why it was refused, or None."""
        self.send(command)
        self._simulation.run_until(lambda: self.answers or not self.is_open)
        return self.answers.popleft().get("code") if self.answers else self.bye

    def close(self):
        self._incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})
        self._simulation.loop.run_forever()

    async def hear(self, event):
        if event["type"] == "websocket.close":
            self.is_open = False
        elif event["type"] == "websocket.send":
            message = json.decode(event["text"])
            match message and message["type"]:
                case "state":
                    self.view, self.since = message["view"], self.since or message["seq"]
                case "update":
                    self.view |= message["view"]
                case "ack" | "refused" | "hint":
                    self.answers.append(message)
                case "bye":
                    self.bye = message["code"]


@contextmanager
def simulated():
    with ExitStack() as stack:
        simulation = Simulation(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        stack.callback(lambda: simulation.loop.close())
        for each in simulation.patches():
            stack.enter_context(each)
        logging.getLogger().addHandler(simulation.errors)
        stack.callback(logging.getLogger().removeHandler, simulation.errors)
        stack.callback(simulation.stop)
        yield simulation
