"""Starts `ostrov` by forking a process that has imported it, as the imports take most of a server's start.

Each start is still a process of its own, which parses its arguments and variables and can be killed.
"""

import gc
import importlib
import json
import os
import runpy
import signal
import subprocess
import sys
import threading
from pathlib import Path

from testbed.waiting import PATIENCE, wait_until

# What a server would import only once it runs.
_IMPORTS = (
    *("ostrov.cli.app", "ostrov.web.server", "alembic.command", "alembic.config", "psycopg", "uvloop"),
    *("sqlalchemy.dialects.postgresql", "uvicorn.protocols.websockets.websockets_sansio_impl"),
)


class Launcher:
    def __init__(self, environment):
        self._environment = environment
        self._parent = None
        self._asking = threading.Lock()

    def start(self, module, args, environment, out, err):
        """As `python -m module`, in a session of its own, with its two outputs appended to these files."""
        outputs = [str(out), str(err)]
        return _Forked(self, self.ask(module=module, args=args, environment=environment, outputs=outputs))

    def ask(self, **request):
        with self._asking:
            self._parent = self._parent or subprocess.Popen(
                [sys.executable, "-m", __name__],
                cwd=Path(__file__).parents[1],
                env=self._environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            print(json.dumps(request), file=self._parent.stdin, flush=True)
            return json.loads(self._parent.stdout.readline())

    def close(self):
        if self._parent is not None:
            self._parent.communicate()


class _Forked:
    """As much of `Popen` as the tests use."""

    def __init__(self, launcher, pid):
        self._launcher, self.pid, self.returncode = launcher, pid, None

    def poll(self):
        if self.returncode is None:
            self.returncode = self._launcher.ask(poll=self.pid)
        return self.returncode

    def wait(self, timeout=PATIENCE):
        wait_until(lambda: self.poll() is not None, timeout, what="the process to end")
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)


def _await_a_start():
    """Answers the launcher. It returns a request in each child, and None in the parent at the end."""
    for line in sys.stdin:
        request = json.loads(line)
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            print(json.dumps(os.waitstatus_to_exitcode(status) if ended else None), flush=True)
        elif pid := os.fork():
            wait_until(lambda pid=pid: os.getsid(pid) == pid, what="the child to lead its session")
            print(pid, flush=True)
        else:
            os.setsid()
            return request
    return None


def _run(module, args, environment, outputs):
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for stream, file in enumerate(outputs, 1):
        os.dup2(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_APPEND), stream)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = args
    runpy.run_module(module, run_name="__main__", alter_sys=True)


def _warm_up():
    from ostrov.settings import Settings
    from ostrov.web.app import create_app
    from testbed import luck

    for module in _IMPORTS:
        importlib.import_module(module)
    create_app(Settings())  # The routes keep their schemas.
    luck.fix()


if __name__ == "__main__":
    gc.disable()
    _warm_up()
    gc.enable()
    gc.freeze()  # Or each child's first collection would copy all of the parent's memory.
    if request := _await_a_start():
        _run(**request)
