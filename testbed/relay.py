"""A TCP relay in front of our PostgreSQL, which can cut the line at a chosen moment."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from testbed.ports import free_port

# Only a write to the journal has this among its parameters: it is in the notice that goes with it.
_JOURNAL_WRITE = b'[["journal"'


class Relay:
    def __init__(self, database_url):
        self._target = urlsplit(database_url).port
        self._listener = socket.create_server(("127.0.0.1", free_port()))
        self.url = database_url.replace(f":{self._target}/", f":{self._listener.getsockname()[1]}/")
        self.commits_cut = 0
        self._lines = set()
        self._trap = None
        self._lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        hang_up(self._listener)
        self.cut_all()

    def cut_all(self):
        for line in list(self._lines):
            line.cut()

    def silence_all(self):
        """The open lines lose all that is sent from now on, and neither end is told. New ones work."""
        for line in list(self._lines):
            line.is_silent = True

    def cut_listeners(self):
        for line in list(self._lines):
            if line.listens:
                line.cut()

    def cut_next_commit(self, *, stored):
        """Lose the next journal commit's answer if it is to be `stored`, and otherwise the commit itself."""
        self._trap = "answer" if stored else "request"

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                try:
                    line = _Line(client, socket.create_connection(("127.0.0.1", self._target)))
                except OSError:
                    hang_up(client)
                    continue
                self._lines.add(line)
                for pump in (self._pass_requests, self._pass_answers):
                    threading.Thread(target=self._run, args=(pump, line), daemon=True).start()

    def _run(self, pump, line):
        with suppress(OSError):
            pump(line)
        line.cut()
        self._lines.discard(line)

    def _pass_requests(self, line):
        while data := line.client.recv(65536):
            line.listens |= b"LISTEN " in data
            if line.is_journal_commit(data):
                with self._lock:
                    trap, self._trap = self._trap, None
                    self.commits_cut += trap is not None
                if trap == "request":
                    return
                line.loses_answer = trap == "answer"
            if not line.is_silent:
                line.database.sendall(data)

    def _pass_answers(self, line):
        while (data := line.database.recv(65536)) and not line.loses_answer:
            if not line.is_silent:
                line.client.sendall(data)


class _Line:
    def __init__(self, client, database):
        self.client, self.database = client, database
        self.listens = self.loses_answer = self.is_silent = False
        self._in_transaction = self._wrote_journal = False
        for end in (client, database):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def is_journal_commit(self, request):
        """A write commits by itself, unless a transaction is open."""
        self._wrote_journal |= _JOURNAL_WRITE in request
        if request.startswith(b"Q"):
            self._in_transaction = b"BEGIN" in request
            self._wrote_journal &= b"COMMIT" in request
        commits = self._wrote_journal and not self._in_transaction
        self._wrote_journal &= not commits
        return commits

    def cut(self):
        hang_up(self.client)
        hang_up(self.database)


def hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
