"""A PostgreSQL cluster of our own, in a temporary folder and on loopback."""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

from testbed.ports import free_port
from testbed.tools import require
from testbed.waiting import PATIENCE, wait_until

REFUSED_WRITES = {
    "processes": "INSERT",
    "journal": "INSERT",
    "pulse": "UPDATE",
    "tables": "UPDATE",
    "subscriptions": "UPDATE",
}
_FILL_DISK = """
CREATE OR REPLACE FUNCTION disk_is_full() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
"""


def _memory():
    """Removing dozens of databases from a slow disk takes longer than testing them."""
    folder = Path("/dev/shm")
    return folder if folder.is_dir() and shutil.disk_usage(folder).free > 2**32 else None


class Postgres:
    """`durable=False` skips the flushes to disk, which matter only if the computer itself goes down."""

    def __init__(self, *, durable=True):
        self._programs = Path(require("postgresql")).resolve().parent
        self._durable = durable
        self._names = itertools.count(1)
        self.port = free_port()
        self.process = None
        # Not under pytest's folders: PostgreSQL refuses to run as root, and another user cannot enter them.
        self.folder = Path(tempfile.mkdtemp(prefix="ostrov-postgres-", dir=None if durable else _memory()))
        self.as_owner = {"cwd": self.folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.as_owner |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        self._run(
            "initdb", "-D", "data", "-U", "ostrov", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        flush = "on" if self._durable else "off"
        options = ["listen_addresses=127.0.0.1", "unix_socket_directories=", f"fsync={flush}"]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [
                    self._programs / "postgres",
                    "-D",
                    "data",
                    "-p",
                    str(self.port),
                    *(f"--{o}" for o in options),
                ],
                stdout=log,
                stderr=log,
                **self.as_owner,
            )
        wait_until(self._is_ready, what="PostgreSQL to start")
        return self

    def stop(self, *, crash=False):
        """With `crash` there is no checkpoint, and the next start recovers from the write-ahead log."""
        if self.process is not None:
            self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self.process.wait(PATIENCE)
            self.process = None

    def restart(self, *, crash=False):
        self.stop(crash=crash)
        self.start()

    def new_database(self):
        """Make an empty database, and return its URL."""
        name = f"ostrov_{next(self._names)}"
        self.sql(f"CREATE DATABASE {name}")
        return self.url(name)

    def url(self, name="postgres"):
        return f"postgresql://ostrov@127.0.0.1:{self.port}/{name}"

    def sql(self, statement, url=None):
        return self._run("psql", "-XAtq", "-v", "ON_ERROR_STOP=1", "-c", statement, url or self.url()).strip()

    def refuse_writes(self, url, refuse=True):
        """Make writes fail with the error of a full disk, while reads go on."""
        if refuse:
            self.sql(_FILL_DISK, url)
        # One table to a transaction, or this could deadlock with a server's write.
        for table, write in REFUSED_WRITES.items():
            trigger = f"CREATE TRIGGER full_disk BEFORE {write} ON {table} EXECUTE FUNCTION disk_is_full()"
            self.sql(trigger if refuse else f"DROP TRIGGER full_disk ON {table}", url)

    def _is_ready(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        state = self.folder / "data" / "postmaster.pid"
        words = state.read_text().split() if state.exists() else []
        return words[:1] == [str(self.process.pid)] and words[-1] == "ready"

    def _run(self, program, *args):
        done = subprocess.run(
            [self._programs / program, *args], capture_output=True, text=True, **self.as_owner
        )
        assert done.returncode == 0, done.stderr
        return done.stdout
