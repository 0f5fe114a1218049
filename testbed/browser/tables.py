"""Setting a scene without a browser: tables and their players, through the API."""

import json
from contextlib import ExitStack, contextmanager
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from testbed.browser.settling import note_seq
from testbed.players import Follower, simple_move
from testbed.waiting import PATIENCE


class Remote(Follower):
    """A seat's socket. It reads only when asked to, so it needs no thread."""

    def __init__(self, socket, code, token):
        super().__init__()
        self.socket, self.code = socket, code
        socket.send(json.dumps({"type": "hello", "token": token, "patches": True}))
        self.wait_for(lambda: self.view or self.bye)

    def wait_for(self, condition):
        while not condition():
            self.hear(self.socket.recv(PATIENCE))
        note_seq(self.code, self.seq or 0)

    def do(self, kind, **fields):
        """Send a command that must be taken."""
        id = uuid4().hex
        self.socket.send(json.dumps({"type": kind, "id": id, **fields}))
        self.wait_for(lambda: id in self.answers)
        assert self.answers[id]["type"] == "ack", self.answers[id]
        self.wait_for(lambda: self.bye or self.seq >= self.answers[id]["seq"])


class Table:
    """A lobby with these people, the first of them its host, and then these bots."""

    def __init__(self, server, names=("Ana", "Bogdan"), *, bots=(), **rules):
        self.server = server
        self._open = ExitStack()
        # It speaks plain HTTP, so it need not load the system's certificates.
        self.http = self._open.enter_context(
            httpx.Client(base_url=f"{server.url}/api/", timeout=PATIENCE, trust_env=False, verify=False)
        )
        wish = {"name": names[0], "rules": rules, "password": server.settings.get("create_password")}
        made = self.http.post("tables", json=wish).raise_for_status().json()
        self.code, self.tokens = made["code"], [made["token"]]
        self.path = f"/t/{self.code}"
        self.tokens += [self.post("/seats", name=name)["token"] for name in names[1:]]
        for level in bots:
            self.post("/bots", level=level)

    def close(self):
        self._open.close()

    def request(self, method, path, **options):
        """As the host."""
        headers = {"Authorization": f"Bearer {self.tokens[0]}"}
        return self.http.request(method, f"tables/{self.code}{path}", headers=headers, **options)

    def get(self, path=""):
        return self.request("GET", path).raise_for_status().json()

    def post(self, path, **body):
        answer = self.request("POST", path, json=body).raise_for_status().json()
        note_seq(self.code, answer.get("seq", 0))
        return answer

    def start(self):
        self.post("/start")
        return self

    @contextmanager
    def seat(self, seat):
        """That seat's socket, or with None a spectator's."""
        url = self.server.socket_url(self.code)
        with connect(url, proxy=None, open_timeout=PATIENCE, max_queue=None) as socket:
            yield Remote(socket, self.code, None if seat is None else self.tokens[seat])

    def attend(self, seat):
        """Keep a seat's owner at the table for the rest of the test."""
        return self._open.enter_context(self.seat(seat))

    def do(self, seat, kind, **fields):
        with self.seat(seat) as remote:
            remote.do(kind, **fields)

    def view(self, seat=0):
        with self.seat(seat) as remote:
            return remote.view

    def play(self, until=lambda view: False):
        """Make simple moves for all the people, to the end or until seat 0's view is the one looked for.

        Bots may move on from that view. Returns it.
        """
        with ExitStack() as sockets:
            remotes = [sockets.enter_context(self.seat(seat)) for seat in range(len(self.tokens))]
            first = remotes[0]
            while True:
                seq = max(remote.seq for remote in remotes)
                for remote in remotes:
                    remote.wait_for(lambda remote=remote, seq=seq: remote.seq >= seq)
                if first.view["status"] != "playing" or until(first.view):
                    return first.view
                mover = next((remote for remote in remotes if simple_move(remote.view)), None)
                if mover is None:
                    first.wait_for(lambda seq=seq: first.seq > seq)
                else:
                    mover.do("move", move=simple_move(mover.view))

    def play_a_round(self):
        """A game that is stopped before this counts for nobody."""
        self.play(lambda view: view["turn"]["round"] > 1)
        return self

    def stop_by_vote(self):
        """The quickest way to a finished game."""
        with ExitStack() as sockets:
            caller, *others = (sockets.enter_context(self.seat(seat)) for seat in range(len(self.tokens)))
            caller.do("call_vote")
            for remote in others:
                remote.do("vote", yes=True)
        return self

    def play_until_turn(self, seat, step="roll"):
        """To that step of that seat's next turn that has one."""
        return self.play(lambda view: (view["turn"]["seat"], view["turn"]["step"]) == (seat, step))
