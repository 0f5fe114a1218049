"""A real `ostrov serve` process, which can be killed and started again on the same port."""

import http.client
import os
import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from testbed.ports import free_port, is_listening
from testbed.waiting import PATIENCE, wait_until

OSTROV = (sys.executable, "-m", "ostrov")


def environment(**settings):
    """This process's variables, with only these settings: `bot_pace=0` is `OSTROV_BOT_PACE=0`."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("OSTROV_")}
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every server compiles all of Ostrov again.
    return inherited | {f"OSTROV_{name.upper()}": str(value) for name, value in settings.items()}


def run_ostrov(*args, **settings):
    """Run a command to its end."""
    args, variables = [*map(str, args)], environment(**settings)
    if Server.launcher is None:
        return subprocess.run([*OSTROV, *args], env=variables, capture_output=True, text=True, timeout=180)
    with NamedTemporaryFile("r") as out, NamedTemporaryFile("r") as err:
        status = Server.launcher.start("ostrov", args, variables, out.name, err.name).wait(180)
        return subprocess.CompletedProcess(args, status, out.read(), err.read())


class Server:
    #: Tests set a `Launcher`. Benchmarks do not, as a forked server shares its memory with the launcher.
    launcher = None

    def __init__(self, folder, database_url=None, args=(), settings=None, command=OSTROV):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database_url = database_url or f"sqlite:///{self.folder / 'ostrov.sqlite3'}"
        self.args = tuple(map(str, args))
        # Every test and benchmark plays all of its visitors from one address.
        self.settings = {"address_limit_factor": 1000}
        # Tests end many games, and a review of each would take longer than they do.
        self.settings |= {"review_at_once": False}
        # A backup at each start would cost a process, and PostgreSQL's would go to the user's own folder.
        self.settings |= {"backups_kept": 0, "backup_dir": self.folder / "backups"} | dict(settings or {})
        self.command = command
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._log = self.folder / f"server-{self.port}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def pid(self):
        return self.process.pid

    def socket_url(self, code):
        return f"ws://127.0.0.1:{self.port}/api/tables/{code}/ws"

    def start(self, *, wait=True):
        command = [*self.command, "serve", "--port", str(self.port), *self.args]
        variables = environment(database_url=self.database_url, **self.settings)
        with self._log.open("ab") as log:
            if self.launcher is not None and command[:2] == [sys.executable, "-m"]:
                self.process = self.launcher.start(command[2], command[3:], variables, self._log, self._log)
            else:
                self.process = subprocess.Popen(
                    command,
                    env=variables,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                )
        if wait:
            self.wait_until_ready()
        return self

    def wait_until_ready(self):
        def is_ready():
            assert self.process.poll() is None, f"the server ended:\n{self.log()}"
            return self.health() == 200

        try:
            wait_until(is_ready, timeout=2 * PATIENCE, what="the server to start")
        except BaseException:
            self.kill()
            raise

    def health(self):
        """The status of `/healthz`, or None if nothing answers."""
        with (
            suppress(OSError),
            closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=10)) as line,
        ):
            line.request("GET", "/healthz")
            return line.getresponse().status
        return None

    def kill(self):
        """`kill -9` the server, with its workers."""
        if self.process is not None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
            self.process.wait()
            self.process = None
            wait_until(lambda: not is_listening(self.port), what="the port to be given up")

    def stop(self):
        """Send SIGTERM, and return the exit status."""
        if self.process is None:
            return None
        self.process.terminate()
        status = self.process.wait(PATIENCE)
        self.kill()
        return status

    def restart(self):
        """`kill -9`, then start again on the same port and database."""
        self.kill()
        return self.start()

    def log(self):
        return self._log.read_text(errors="replace")
