"""Someone at a table, on a bad line. A guest reconnects and resends as the browser does, and keeps notes."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from testbed.faults.choices import choose_move
from testbed.players import patched

_SEND_AGAIN = ("unavailable", "too_fast")
_RESEND_SECONDS = 0.4
_CHAT_SHARE = 0.1
_ORDERS_SHARE = 0.02


@dataclass(frozen=True)
class Sighting:
    """What the table looked like at a seq. `at` is the entry's time, if it came as an update."""

    seq: int
    at: int | None
    position: tuple | None


def position_of(view):
    """The public facts of a game that any move changes."""
    if "turn" not in view:
        return None
    turn = view["turn"]
    return (
        (turn["number"], turn["step"], tuple(view["rolls"]), view["robber"], view["bank"]["deck"]),
        tuple(sorted(view["bank"]["resources"].items())),
        tuple((player["hand_size"], player["points"]) for player in view["players"]),
        hash(json.dumps([view["pieces"], view["modules"]], sort_keys=True)),
        tuple((offer["id"], *offer["accepted"], None, *offer["declined"]) for offer in view["offers"]),
    )


class Guest:
    """With no token, a spectator. `mishaps` has the share of messages that each kind of mishap befalls."""

    def __init__(self, urls, token, rng, *, mishaps=None, looking=True):
        self.urls, self.token, self.rng, self.mishaps = urls, token, rng, mishaps or {}
        self.wants_rematch = self.changes_players = False
        self.may_lose_table = self.has_lost_table = False
        self.view, self.presence, self.seq = {}, {}, 0
        self.socket = self.pending = None
        self.sent, self.acks, self.sightings = {}, {}, set()
        #: The seat that each command was sent from, as seats change between games.
        self.sent_from = {}
        self.complaints = []
        self.counts = Counter()
        self._name = f"{rng.getrandbits(40):x}"
        self._changed = asyncio.Event()
        self._settled_at = 0
        self._errands = []
        self._late = set()
        self._looking = looking
        self._here = asyncio.Event()
        self._here.set()
        #: While it is clear, the guest begins no command.
        self.may_act = asyncio.Event()
        self.may_act.set()

    async def __aenter__(self):
        self._tasks = [asyncio.create_task(job()) for job in (self._stay_connected, self._act)]
        return self

    async def __aexit__(self, *_):
        tasks = [*self._tasks, *self._late]
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    @property
    def is_idle(self):
        return (
            self.socket is not None and not (self.pending or self._errands) and self.seq >= self._settled_at
        )

    def ask(self, command):
        """Send this command before any move."""
        self._errands.append(command)
        self._changed.set()

    def go_away(self):
        self._here.clear()
        socket, self.socket = self.socket, None
        if socket is not None:
            socket.transport.abort()

    def come_back(self):
        self._here.set()

    async def _stay_connected(self):
        while await self._here.wait():
            with suppress(OSError, WebSocketException):
                async with connect(self.rng.choice(self.urls), proxy=None, close_timeout=0.1) as socket:
                    await socket.send(json.dumps({"type": "hello", "token": self.token, "patches": True}))
                    if not self._looking:
                        await socket.send(json.dumps({"type": "look", "looking": False}))
                    async for frame in socket:
                        if not self._here.is_set():
                            break
                        self._hear(json.loads(frame), socket)
                        self._changed.set()
            self.socket = None
            await asyncio.sleep(0.2)

    def _hear(self, message, socket):
        match message["type"]:
            case "state":
                if message["seq"] < self.seq:
                    self.complaints.append(f"seq went back from {self.seq} to {message['seq']}")
                    self._settled_at = 0
                self.socket, self.view, self.presence = socket, message["view"], message["presence"]
                self._see(message["seq"], None)
            case "update":
                if message["seq"] != self.seq + 1:
                    self.complaints.append(f"update {message['seq']} came after {self.seq}")
                self.view = patched(self.view, message["view"])
                self._see(message["seq"], message["at"])
            case "presence":
                self.presence = message["presence"]
            case "ack" if not self._befalls("dropped"):
                self.acks.setdefault(message["id"], set()).add(message["seq"])
                self._settle(message["id"], message["seq"])
            case "refused" | "bye" if self.may_lose_table and message["code"] == "unknown_table":
                self.has_lost_table = True
            case "refused" if message["code"] not in _SEND_AGAIN:
                if message["id"] in self.acks or message["code"] in ("internal_error", "malformed"):
                    self.complaints.append(f"{self.sent[message['id']]} was refused as {message['code']}")
                self._settle(message["id"], 0)
            case "bye" if message["code"] != "unavailable":
                self.complaints.append(f"sent away with {message['code']}")

    def _see(self, seq, at):
        self.seq = seq
        self.sightings.add(Sighting(seq, at, position_of(self.view)))

    def _settle(self, command_id, seq):
        if self.pending and self.pending["id"] == command_id:
            self.pending, self._settled_at = None, seq

    async def _act(self):
        while await self.may_act.wait():
            self._changed.clear()
            if self.socket and self.seq >= self._settled_at and (command := self._next_command()):
                self.pending = command = {**command, "id": f"{self._name}-{len(self.sent)}"}
                self.sent[command["id"]] = command
                self.sent_from[command["id"]] = self.view["me"]["seat"]
                await self._insist(command)
            else:
                await self._changed.wait()

    def _next_command(self):
        view = self.view
        if self._errands:
            return self._errands.pop(0)
        if view["status"] == "finished" and self.wants_rematch:
            self._errands += [*self._changes_of_players(), {"type": "rematch", "map": "new"}]
            return self._errands.pop(0)
        if view["status"] != "playing" or view["me"]["seat"] is None:
            return None
        if view["vote"] and view["me"]["player"] not in view["vote"]["yes"]:
            return {"type": "vote", "yes": True}
        if view["seats"][view["me"]["seat"]]["stand_in"]:
            return None
        move = choose_move(view, self.rng)
        if move and view["settings"]["slow"] and self.rng.random() < _ORDERS_SHARE:
            return {"type": "set_orders", "orders": {"keep": {"ore": self.rng.randint(1, 9)}}}
        if move and self.rng.random() < _CHAT_SHARE:
            # No rule stops a chat line from being stored twice, so only the resend check can.
            return {"type": "chat", "text": f"line {self._name}-{len(self.sent)}"}
        return move and {"type": "move", "move": move, "seen": self.seq}

    def _changes_of_players(self):
        """Somebody sits out the next game, and whoever sat out the last comes back."""
        if not self.changes_players:
            return []
        others = [
            each for each in self.view["seats"] if not each["bot"] and each["id"] != self.view["me"]["player"]
        ]
        back = [each for each in self.view["club"]["bench"] if each["name"] != "Absent"]
        return [
            {"type": "set_playing", "player": each["id"], "playing": each in back}
            for each in (self.rng.choice(others), *back)
        ]

    async def _insist(self, command):
        while self.pending is command:
            await self._send_badly(command)
            with suppress(TimeoutError):
                async with asyncio.timeout(_RESEND_SECONDS):
                    while self.pending is command:
                        self._changed.clear()
                        await self._changed.wait()

    async def _send_badly(self, command):
        if self.socket is None or self._befalls("dropped"):
            return
        if self._befalls("delayed"):
            self._send_later(command, self.rng.uniform(0, 2 * _RESEND_SECONDS))
            return
        await self._send(command)
        if self._befalls("repeated"):
            self._send_later(command, self.rng.choice((0, self.rng.uniform(0, 3))))
        if self.socket is not None and self._befalls("hung up"):
            self.socket.transport.abort()

    def _send_later(self, command, seconds):
        self._late.add(task := asyncio.create_task(self._send(command, seconds)))
        task.add_done_callback(self._late.discard)

    async def _send(self, command, after=0):
        await asyncio.sleep(after)
        with suppress(WebSocketException):
            if self.socket is not None:
                await self.socket.send(json.dumps(command))

    def _befalls(self, mishap):
        happens = self.rng.random() < self.mishaps.get(mishap, 0)
        self.counts[mishap] += happens
        return happens
