"""People at a real server: they use its routes and its socket, as a browser or a script would."""

import asyncio
import json
from contextlib import suppress
from itertools import count

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from testbed.waiting import PATIENCE

_IDS = count()
_EAGERNESS = (
    "roll",
    "discard",
    "pick_gold",
    "take_thanks",
    "keep_vow",
    "declare_vow",
    "build_city",
    "build_settlement",
    "move_robber",
    "move_pirate",
)
_THEN = ("play_knight", "buy_card", "build_road", "build_ship")


def simple_move(view):
    """A move that gets a game on, from the JSON view alone. None if the game does not wait for this seat."""
    if not any(wait["seat"] == view["seat"] for wait in view["turn"]["waiting"]):
        return None
    by_kind = {}
    for move in view["legal"]:
        by_kind.setdefault(move["do"], []).append(move)
    kind = next((kind for kind in (*_EAGERNESS, *_THEN) if kind in by_kind), None)
    if kind == "discard":
        return {"do": kind, "cards": _first_cards(view["hand"], by_kind[kind][0]["count"])}
    if kind in ("pick_gold", "take_thanks"):
        return {"do": kind, "take": _first_cards(view["bank"]["resources"], by_kind[kind][0]["count"])}
    if kind is not None:
        return by_kind[kind][view["turn"]["number"] * 7 % len(by_kind[kind])]
    useful = [
        trade
        for trade in by_kind.get("trade_bank", ())
        if not any(view["hand"][kind] for kind in trade["get"])
    ]
    return useful[view["turn"]["number"] % len(useful)] if useful else by_kind.get("end_turn", [None])[0]


def _first_cards(pile, wanted):
    cards = {}
    for resource, held in sorted(pile.items(), key=lambda item: -item[1]):
        cards[resource] = min(held, wanted - sum(cards.values()))
    return cards


def patched(view, patch):
    """A new view, which shares with the old one whatever did not change."""
    for path, value in patch.items():
        view = _put(view, path.split("."), value)
    return view


def _put(part, way, value):
    key = int(way[0]) if way[0].isdigit() else way[0]
    part = part.copy()
    part[key] = _put(part[key], way[1:], value) if way[1:] else value
    return part


class Follower:
    """Keeps a view current from the messages that it hears, as the client does."""

    def __init__(self):
        self.frames, self.events, self.answers = [], [], {}
        self.view = self.seq = self.presence = self.bye = self.state = None
        self.patches = True
        self._heard = asyncio.Event()

    def hear(self, text):
        self.frames.append(text)
        message = json.loads(text)
        match message["type"]:
            case "state":
                self.state, self.seq, self.presence = message, message["seq"], message["presence"]
                self.view = dict(message["view"])
            case "update":
                assert message["seq"] == self.seq + 1, "an update was skipped"
                self.seq = message["seq"]
                self.view = (
                    patched(self.view, message["view"]) if self.patches else self.view | message["view"]
                )
                self.events += message["events"]
            case "presence":
                self.presence = message["presence"]
            case "bye":
                self.bye = message["code"]
            case "ack" | "refused" | "hint":
                self.answers[message["id"]] = message
        self._heard.set()

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (value := condition()):
                self._heard.clear()
                await self._heard.wait()
        return value


class Client(Follower):
    """One socket."""

    def __init__(self, socket):
        super().__init__()
        self.socket = socket
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        with suppress(ConnectionClosed):
            async for text in self.socket:
                self.hear(text)

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def ask(self, kind, id=None, **fields):
        """Send a command, and return its ack or refusal once the view has caught up with it."""
        id = id or f"c{next(_IDS)}"
        self.answers.pop(id, None)
        await self.send(type=kind, id=id, **fields)
        answer = await self.until(lambda: self.answers.get(id))
        await self.until(lambda: self.bye or self.seq >= answer.get("seq", 0))
        return answer

    async def do(self, kind, **fields):
        answer = await self.ask(kind, **fields)
        assert answer["type"] == "ack", answer
        return answer["seq"]

    async def refusal(self, kind, **fields):
        answer = await self.ask(kind, **fields)
        assert answer["type"] == "refused", answer
        return answer["code"]

    async def closed(self):
        await asyncio.wait_for(self._reader, PATIENCE)

    async def close(self):
        await self.socket.close()
        await self._reader


class Site:
    """A server's routes and sockets. Use it with `async with`."""

    def __init__(self, server):
        self.server = server
        # It speaks plain HTTP, and loading the system's certificates takes longer than most tests.
        self.http = httpx.AsyncClient(
            base_url=f"{server.url}/api", timeout=PATIENCE, trust_env=False, verify=False
        )
        self._clients = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for client in self._clients:
            await client.close()
        await self.http.aclose()

    async def request(self, method, path, token=None, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return await self.http.request(method, path, headers=headers, **options)

    async def post(self, path, token=None, **body):
        answer = await self.request("POST", path, token, json=body)
        assert answer.is_success, answer.text
        return answer.json()

    async def get(self, path, token=None):
        answer = await self.request("GET", path, token)
        assert answer.is_success, answer.text
        return answer.json()

    async def refusal(self, method, path, token=None, **body):
        """The status and the code of a request that must be refused."""
        answer = await self.request(method, path, token, **({"json": body} if body else {}))
        assert answer.is_client_error or answer.status_code == 503, answer.text
        return answer.status_code, answer.json()["code"]

    async def stage(self, sitting, **hello):
        """Take over a table that was played with no server. Returns its people's sockets."""
        await sitting.store(self.server.database_url)
        return await self.seat_all(sitting.code, sitting.tokens, **hello)

    async def table(self, people=2, bots=(), start=False, **rules):
        """Returns the code, and the people's tokens with the host's first."""
        made = await self.post("/tables", name="Ana", rules=rules)
        code, tokens = made["code"], [made["token"]]
        for name in ("Bogdan", "Cora", "Dan", "Ema", "Filip")[: people - 1]:
            tokens.append((await self.post(f"/tables/{code}/seats", name=name))["token"])
        for level in bots:
            await self.post(f"/tables/{code}/bots", tokens[0], level=level)
        if start:
            await self.post(f"/tables/{code}/start", tokens[0])
        return code, tokens

    async def dial(self, code):
        """A socket that has not said hello."""
        client = Client(await connect(self.server.socket_url(code), proxy=None, open_timeout=PATIENCE))
        self._clients.append(client)
        return client

    async def connect(self, code, token=None, *, patches=True, **hello):
        """It asks for patches, as the page does."""
        client = await self.dial(code)
        client.patches = patches
        # A socket that is turned away may be closed before its hello.
        with suppress(ConnectionClosed):
            await client.send(type="hello", token=token, patches=patches, **hello)
        await client.until(lambda: client.view or client.bye)
        return client

    async def seat_all(self, code, tokens, **hello):
        return [await self.connect(code, token, **hello) for token in tokens]


async def in_step(clients):
    """Wait until all have heard what any has. Returns that place in the journal."""
    seq = max(client.seq or 0 for client in clients)
    for client in clients:
        await client.until(lambda client=client: client.bye or client.seq >= seq)
    return seq


async def play(clients, until=lambda view: False):
    """Make simple moves for these people until the game ends, or until a view is the one looked for."""
    first = clients[0]
    while True:
        seq = await in_step(clients)
        if first.view["status"] != "playing" or until(first.view):
            return
        mover = next((client for client in clients if simple_move(client.view)), None)
        if mover is None:
            await first.until(lambda seq=seq: first.seq > seq)
        else:
            await mover.do("move", move=simple_move(mover.view), seen=mover.seq)
