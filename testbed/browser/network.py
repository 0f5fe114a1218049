"""The network between one browser and the server, which a test can spoil."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue

from testbed.ports import free_port
from testbed.relay import hang_up


def let_pass(page, seconds, step=0.2):
    """Move on a page's clock that was set to a fixed time, and let its line look at it after each step."""
    for _ in range(round(seconds / step)):
        page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + step)
        page.evaluate("new Promise((ticked) => setTimeout(ticked, 110))")


class Network:
    """A relay on loopback. Give it to `visitor(server=...)` in the server's place.

    `delay` is the seconds that it adds to a round trip.
    """

    def __init__(self, server, delay=0):
        self.delay = delay
        self.flowing = threading.Event()
        self.flowing.set()
        self.port = free_port()
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", self.port))
        self._connections = []
        self._up = True
        self.carrying = threading.Event()
        self.carrying.set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        hang_up(self._listener)
        self.go_down()
        self.carrying.set()

    @property
    def received(self):
        """How many bytes the server has sent the browser."""
        return sum(connection.received for connection in self._connections)

    def go_down(self):
        """Break every connection, and turn new ones away."""
        self._up = False
        for connection in self._connections:
            connection.cut()

    def come_up(self):
        self._up = True
        self.carrying.set()

    def go_silent(self):
        """As in a tunnel: requests wait for its end, and a socket that is used or opened in it hangs."""
        self.carrying.clear()

    @contextmanager
    def stalled(self):
        """Nothing arrives meanwhile, and nothing is lost."""
        self.flowing.clear()
        try:
            yield
        finally:
            self.flowing.set()

    def go_dead(self, *, outgoing=True):
        """Open connections stay open and carry nothing more, as after a change of network.

        With `outgoing=False`, what the browser sends still arrives, and only the answers are lost.
        """
        for connection in self._connections:
            connection.deaf.add(connection.browser)
            if outgoing:
                connection.deaf.add(connection.server)

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                try:
                    if not self._up:
                        raise ConnectionRefusedError
                    server = socket.create_connection(("127.0.0.1", self._server.port))
                    self._connections.append(_Connection(browser, server, self))
                except OSError:
                    hang_up(browser)


class _Connection:
    def __init__(self, browser, server, network):
        self.browser, self.server, self._network = browser, server, network
        self._is_socket = False
        self.deaf = set()
        self.received = 0
        for source, sink in ((browser, server), (server, browser)):
            on_the_way = SimpleQueue()
            threading.Thread(target=self._read, args=(source, on_the_way), daemon=True).start()
            threading.Thread(target=self._carry, args=(source, sink, on_the_way), daemon=True).start()

    def _read(self, source, on_the_way):
        with suppress(OSError):
            while data := source.recv(65536):
                on_the_way.put((time.monotonic() + self._network.delay / 2, data))
        on_the_way.put(None)

    def _carry(self, source, sink, on_the_way):
        with suppress(OSError):
            for due, data in iter(on_the_way.get, None):
                time.sleep(max(0, due - time.monotonic()))
                self._network.flowing.wait()
                self._is_socket |= b"Upgrade: websocket" in data
                if self._is_socket and not self._network.carrying.is_set():
                    self.deaf |= {source, sink}
                self._network.carrying.wait()
                if sink not in self.deaf:
                    if sink is self.browser:
                        self.received += len(data)
                    sink.sendall(data)
        # On a dead line, not even the other end's goodbye arrives.
        if sink not in self.deaf:
            self.cut()

    def cut(self):
        hang_up(self.browser)
        hang_up(self.server)
