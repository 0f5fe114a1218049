"""The worst that is known for each route and message. A case's name begins with what it floods."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle
from typing import Any, get_args

from msgspec import json

from benchmarks.floods import targets
from benchmarks.floods.flooder import Flooder, head, request
from benchmarks.floods.targets import (
    Target,
    lobby,
    long_finished_game,
    long_game,
    of_bots,
    playing,
    with_an_evening,
)
from ostrov import resources
from ostrov.formats.drawings import read_drawing
from ostrov.tables.clocks import now_ms
from ostrov.tables.model.codes import new_code
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.protocol.routing import ClientMessage
from ostrov.tables.wire.parts import Colour
from ostrov.web.edge import limits
from testbed.commands import BY_TYPE, example
from testbed.routes import every_route
from testbed.sitting import SETTINGS, Sitting

Command = dict[str, Any]
Flood = Callable[[Flooder, list[Target]], Awaitable[Any]]

METRICS_TOKEN = "floods"

_TABLE = "/api/tables/{code}"
_IMPORT = "/api/records/replay"
_UPGRADE = (
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: b3N0cm92LWJlbmNobWFyaw==",
)
_PING, _PONG = 9, 10
_A_GUESS = b"\x81\x85\0\0\0\0guess"  # A text frame, with a mask of zeros.
_MANY_COOKIES = "Cookie: " + "; ".join(f"seat.{new_code()}.{hash_token('a')[:6]}=a.1" for _ in range(500))
_MANY_KEYS = {str(n): n for n in range(5000)}


@dataclass(frozen=True)
class Case:
    """So many copies of `table` are stored first. With `crowd`, the first has all the spectators it may."""

    flood: Flood
    table: Callable[[], Sitting] = lobby
    copies: int = 1
    crowd: bool = False


def asking(
    route: str,
    table: Callable[[], Sitting] = lobby,
    body: Any = None,
    query: str = "",
    *,
    seated: bool = True,
) -> dict[str, Case]:
    method, path = route.partition(",")[0].split()

    def flood(flooder: Flooder, tables: list[Target]) -> Awaitable[None]:
        url = path.format(code=tables[0].code, n=1) + query
        data = request(method, url, tables[0].tokens[0] if seated else None, body)
        return flooder.requests(lambda: data)

    return {route: Case(flood, table, crowd=method != "GET" and path.startswith(_TABLE))}


def sending(table: Callable[[], Sitting], commands: Callable[[Target], Iterator[Command]]) -> Case:
    """At four tables, since four seats' rates make up an address's."""
    return Case(
        lambda flooder, tables: asyncio.gather(*(flooder.commands(each, commands(each)) for each in tables)),
        table,
        copies=4,
        crowd=True,
    )


def repeating(table: Callable[[], Sitting], *commands: Command) -> Case:
    return sending(table, lambda _: cycle(commands))


def framing(payload: bytes, opcode: int = 1, *, reading: bool = True) -> Case:
    return Case(lambda flooder, tables: flooder.frames(tables[0], payload, opcode, reading=reading), playing)


def stalling(
    make: Callable[[Target], bytes], table: Callable[[], Sitting] = lobby, connections: int = 150
) -> Case:
    return Case(lambda flooder, tables: flooder.send_and_stall(make(tables[0]), connections), table)


def do(kind: str, **fields: Any) -> Command:
    return {"type": kind, **fields}


def _largest_file() -> str:
    largest = max(resources.CLIENT.glob("assets/*.js"), key=lambda file: file.stat().st_size)
    return f"/assets/{largest.name}"


async def _import(flooder: Flooder, tables: list[Target], size: int, *, reading: bool = True) -> None:
    record = await flooder.ask(request("GET", f"/api/tables/{tables[0].code}/games/1/record"))
    data = request("POST", _IMPORT, body=targets.padded(record, size))
    await (flooder.requests(lambda: data) if reading else flooder.send_and_stall(data))


async def _claim_and_withdraw(flooder: Flooder, tables: list[Target]) -> None:
    claims = f"/api/tables/{tables[0].code}/claims"

    async def keep_claiming(player: int) -> None:
        while True:
            answer = await flooder.ask(request("POST", claims, body={"player": player}))
            await flooder.ask(request("DELETE", claims, json.decode(answer).get("token")))

    await asyncio.gather(*map(keep_claiming, range(6)))


def _subscribe(method: str, route: str, flooder: Flooder, tables: list[Target]) -> Awaitable[None]:
    table, body = tables[0], targets.subscription(flooder.port)
    return flooder.requests(
        lambda: request(method, f"/api/tables/{table.code}/{route}", table.tokens[0], body)
    )


def _summaries(flooder: Flooder, tables: list[Target]) -> Awaitable[None]:
    known = [{"code": table.code, "token": table.tokens[0]} for table in tables]
    return flooder.requests(lambda: request("POST", "/api/summaries", body={"tables": known}))


def _delete_each(flooder: Flooder, tables: list[Target]) -> Awaitable[None]:
    deletions = cycle(request("DELETE", f"/api/tables/{table.code}", table.tokens[0]) for table in tables)
    return flooder.requests(lambda: next(deletions))


def _review_each(flooder: Flooder, tables: list[Target]) -> Awaitable[None]:
    asks = cycle(request("GET", f"/api/tables/{table.code}/games/1/review") for table in tables)
    return flooder.requests(lambda: next(asks))


def _play_on(flooder: Flooder, tables: list[Target]) -> Awaitable[None]:
    body = {"moves": targets.played_out().state.current.moves - 2, "seat": 0}
    return flooder.requests(
        lambda: request("POST", f"/api/tables/{tables[0].code}/games/1/play-on", body=body)
    )


async def _watch_each(flooder: Flooder, tables: list[Target]) -> None:
    await asyncio.gather(*(flooder.socket(table, None) for table in tables))
    flooder.outcomes["state"] += len(tables)
    await asyncio.Future()


def _missed_moves(flooder: Flooder, tables: list[Target]) -> Awaitable[None]:
    """Each request names another place, so that no kept answer serves."""
    path, places = f"/api/tables/{tables[0].code}/missed", count()
    return flooder.requests(lambda: request("GET", f"{path}?after={next(places)}", tables[0].tokens[0]))


async def _look_and_look_away(flooder: Flooder, tables: list[Target]) -> None:
    socket = await flooder.socket(tables[0], tables[0].tokens[0])
    for looking in cycle((False, True)):
        socket.send(json.encode(do("look", looking=looking)))
        flooder.outcomes["sent"] += 1
        await asyncio.sleep(0.001)


def _add_and_remove(_: Target) -> Iterator[Command]:
    for player in count(1):
        yield from (do("add_bot", level="easy"), do("remove", player=player))


def _call_and_take_back(table: Target) -> Iterator[Command]:
    accused = [{"player": (table.player + step) % 6, "cards": {"ore": 4}} for step in (1, 2)]
    for number in count(1):
        yield from (do("call_foul", accused=accused), do("answer_foul", number=number, agree=False))


_STOP = do("call_vote")
_SOON = now_ms() + 10**9
_TRADE = {"give": {"wool": 1}, "get": {"ore": 1}}
_DISCARD = json.encode(do("move", id="1", move={"do": "discard", "cards": _MANY_KEYS}))
_RECORD_BYTES = SETTINGS.max_record_bytes

CASES: dict[str, Case] = {
    "connections that leave at once": Case(lambda flooder, _: flooder.connect_and_leave()),
    "connections with half a head": stalling(
        lambda _: head("GET", "/", "X: " + "x" * 15_000)[:-2], connections=900
    ),
    "GET /assets/{name}": Case(lambda flooder, _: flooder.requests(lambda: request("GET", _largest_file()))),
    "GET /assets/{name}, pipelined": Case(
        lambda flooder, _: flooder.requests(lambda: head("GET", "/assets/a.b"), pipelined=100)
    ),
    "GET /assets/{name}, never read": stalling(lambda _: head("GET", _largest_file()) * 200),
    "GET /t/{rest:path}": Case(
        lambda flooder, tables: flooder.requests(lambda: request("GET", f"/t/{tables[0].code}")), long_game
    ),
    **asking("GET /"),
    **asking("GET /index.html"),
    "GET /{stem}.{suffix}": Case(lambda flooder, _: flooder.requests(lambda: request("GET", "/preview.png"))),
    **asking("GET /no/such/route"),
    **asking("GET /healthz"),
    "GET /metrics": Case(
        lambda flooder, _: flooder.requests(lambda: request("GET", "/metrics", METRICS_TOKEN))
    ),
    "SOCKET /healthz/ws": stalling(lambda _: head("GET", "/healthz/ws", *_UPGRADE) + _A_GUESS),
    # By somebody who lacks the password.
    **{
        route: asking(route, body=b"password=" + b"%41" * 1300 if route.startswith("POST") else None)[route]
        for route, limit in every_route().items()
        if limit is limits.OPERATOR
    },
    **asking("GET /openapi.json"),
    **asking("GET /api/server"),
    "POST /api/browser/recall": Case(
        lambda flooder, _: flooder.requests(lambda: head("POST", "/api/browser/recall", _MANY_COOKIES))
    ),
    **asking("POST /api/browser/remember", body={"code": new_code(), "tokens": list("abcdefgh")}),
    **asking("POST /api/browser/forget", body={"code": new_code()}),
    "POST /api/summaries": Case(_summaries, playing, copies=50),
    f"POST {_IMPORT}": Case(partial(_import, size=_RECORD_BYTES - 1000), long_finished_game),
    f"POST {_IMPORT}, never read": Case(partial(_import, size=0, reading=False), long_finished_game),
    f"POST {_IMPORT}, never finished": stalling(
        lambda _: request("POST", _IMPORT, body=bytes(_RECORD_BYTES))[:-1]
    ),
    f"POST {_IMPORT}, a byte to a chunk": stalling(
        lambda _: head("POST", _IMPORT, "Transfer-Encoding: chunked") + b"1\r\n \r\n" * 100_000
    ),
    **asking("POST /api/maps/survey", body=read_drawing(targets.largest_map())),
    **asking("POST /api/maps/drawing", body=targets.padded_map()),
    **asking("POST /api/maps/trial", body=targets.largest_map()),
    **asking("POST /api/presets/choices", body=targets.padded_map()),
    **asking("POST /api/guided-games", body={"name": "Flood"}),
    **asking("POST /api/tables", body={"name": "Flood", "rules": {"map": "large-shores"}}),
    **asking("POST /api/tables, with 5,000 rules", body={"name": "Flood", "rules": _MANY_KEYS}),
    **asking(f"GET {_TABLE}", playing),
    f"GET {_TABLE}, wrong codes": Case(
        lambda flooder, _: flooder.requests(lambda: request("GET", f"/api/tables/{new_code()}", "guess"))
    ),
    f"DELETE {_TABLE}": Case(_delete_each, lobby, copies=20, crowd=True),
    **asking(f"POST {_TABLE}/seats", body={"name": "Flood"}),
    **asking(f"POST {_TABLE}/seats/regain"),
    **asking(f"GET {_TABLE}/devices"),
    **asking(f"DELETE {_TABLE}/devices"),
    **asking(f"POST {_TABLE}/bots", body={"level": "hard"}),
    **asking(f"POST {_TABLE}/start"),
    **asking(f"POST {_TABLE}/claims", playing, {"player": 1}, seated=False),
    f"DELETE {_TABLE}/claims": Case(_claim_and_withdraw, playing, crowd=True),
    **asking(f"POST {_TABLE}/links"),
    **asking(f"POST {_TABLE}/links/redeem", body={"link": "guess"}),
    **asking(f"GET {_TABLE}/log", long_game, query="?before=9900"),
    **asking(f"GET {_TABLE}/map"),
    **asking(f"GET {_TABLE}/own-map", targets.with_its_own_map),
    **asking(f"PUT {_TABLE}/own-map", body=targets.largest_map()),
    **asking(f"GET {_TABLE}/preset"),
    **asking(f"GET {_TABLE}/length", query="?map=large&seats=5"),
    **asking(f"GET {_TABLE}/standings", long_finished_game),
    **asking(f"GET {_TABLE}/standings.csv", long_finished_game),
    **asking(f"GET {_TABLE}/form", long_finished_game),
    **asking(f"GET {_TABLE}/second-try", targets.with_a_second_try),
    **asking(f"POST {_TABLE}/seasons", long_finished_game),
    **asking(f"GET {_TABLE}/evening.ics", with_an_evening),
    f"GET {_TABLE}/missed": Case(_missed_moves, long_game),
    **asking(f"GET {_TABLE}/push"),
    f"PUT {_TABLE}/push": Case(partial(_subscribe, "PUT", "push"), crowd=True),
    f"POST {_TABLE}/push/trial": Case(partial(_subscribe, "POST", "push/trial")),
    **asking(f"DELETE {_TABLE}/push"),
    **asking(f"GET {_TABLE}/games/{{n}}/record", long_finished_game),
    **asking(f"GET {_TABLE}/games/{{n}}/story", long_finished_game),
    **asking(f"GET {_TABLE}/games/{{n}}/replay", long_finished_game),
    f"GET {_TABLE}/games/{{n}}/review": Case(_review_each, targets.played_out, copies=10),
    f"POST {_TABLE}/games/{{n}}/play-on": Case(_play_on, targets.played_out),
    f"GET {_TABLE}/games/{{n}}/replay, never read": stalling(
        lambda table: request("GET", f"/api/tables/{table.code}/games/1/replay"), long_finished_game
    ),
    f"SOCKET {_TABLE}/ws": stalling(
        lambda table: head("GET", f"/api/tables/{table.code}/ws", *_UPGRADE), connections=500
    ),
    f"SOCKET {_TABLE}/ws, control pings, never read": framing(b"", _PING, reading=False),
    f"SOCKET {_TABLE}/ws, control pongs": framing(b"", _PONG),
    f"SOCKET {_TABLE}/ws, malformed frames": framing(b"{"),
    f"SOCKET {_TABLE}/ws, frames of 20,000 lists": framing(
        b'{"type":"ping","more":[' + b"[]," * 20_000 + b"[]]}"
    ),
    f"SOCKET {_TABLE}/ws, frames with 5,000 faults": framing(_DISCARD),
    "hello": Case(lambda flooder, tables: flooder.come_and_go(tables[0]), playing, crowd=True),
    "hello, to tables of bots": Case(_watch_each, of_bots, copies=30),
    "ping": framing(b'{"type":"ping"}'),
    "ping, never read": framing(b'{"type":"ping"}', reading=False),
    "move": sending(
        playing, lambda table: cycle([do("move", move=table.move), do("move", move={"do": "undo"})])
    ),
    "move, the same one again": framing(json.encode(do("move", id="1", move={"do": "end_turn"}))),
    "hint": Case(lambda flooder, tables: flooder.commands(tables[0], cycle([do("hint")])), long_game),
    "chat": repeating(playing, do("chat", text="ă" * SETTINGS.max_chat_length)),
    "react": repeating(playing, do("react", reaction="wow")),
    "say": repeating(playing, do("say", phrase="please")),
    "rename": repeating(playing, do("rename", name="One"), do("rename", name="Two")),
    "pick_colour": repeating(lobby, *(do("pick_colour", colour=colour) for colour in get_args(Colour))),
    "leave": repeating(playing, do("leave")),
    "contribute": repeating(lobby, do("contribute", game=1, randomness="0" * 64)),
    "pause resume": repeating(playing, do("pause"), do("resume")),
    "call_vote withdraw_vote": repeating(playing, do("call_vote"), do("withdraw_vote")),
    "vote": repeating(playing, do("call_vote"), do("vote", yes=True), do("vote", yes=False)),
    "propose_last_round": repeating(playing, do("propose_last_round"), do("withdraw_vote")),
    "cancel_last_round": repeating(playing, do("cancel_last_round")),
    "call_foul answer_foul": sending(targets.with_fouls, _call_and_take_back),
    "nudge": sending(playing, lambda table: cycle([do("nudge", player=(table.player + 1) % 6)])),
    "stand_in take_back": sending(
        playing, lambda table: cycle([do("stand_in", player=table.player), do("take_back")])
    ),
    "answer_claim": repeating(playing, do("answer_claim", player=1, approve=False)),
    "set_rules": repeating(
        lobby, *(do("set_rules", rules={"map": name}) for name in ("large", "large-shores"))
    ),
    "configure": repeating(lobby, *(do("configure", settings={"timer": timer}) for timer in (30, 60))),
    "reshuffle": repeating(lobby, do("reshuffle")),
    "swap": repeating(lobby, do("swap", what="hex", first="0,0", second="0,1")),
    "add_bot remove": sending(lobby, _add_and_remove),
    "start open_lobby": repeating(lobby, do("start"), _STOP, do("open_lobby")),
    "rematch": repeating(lobby, do("start"), _STOP, do("rematch", map="new"), _STOP),
    "start set_aside": repeating(lobby, do("start"), do("set_aside")),
    "remove bring_back": repeating(
        targets.with_a_bench, do("remove", player=19), do("bring_back", player=19)
    ),
    "set_regular": repeating(
        targets.with_a_bench, *(do("set_regular", player=19, regular=each) for each in (True, False))
    ),
    "remove_spectators": repeating(lobby, do("remove_spectators")),
    "look": Case(_look_and_look_away, playing, crowd=True),
    "set_playing": repeating(lobby, *(do("set_playing", playing=each) for each in (False, True))),
    "propose_evening answer_evening cancel_evening": repeating(
        lobby,
        do("propose_evening", at=_SOON),
        do("answer_evening", at=_SOON, reply="no"),
        do("cancel_evening"),
    ),
    "set_orders": repeating(playing, do("set_orders", orders={"trades": [_TRADE] * 5})),
    "set_quiet_hours": repeating(playing, do("set_quiet_hours", quiet={"start": 0, "end": 1, "zone": "UTC"})),
    "set_voice_link": repeating(lobby, do("set_voice_link", url="https://call.example/" + "a" * 470)),
    "name_table": repeating(lobby, do("name_table", name="One"), do("name_table", name="Two")),
    "pass_host": repeating(lobby, do("pass_host", player=0)),
    "merge unmerge": repeating(
        targets.with_a_bench, do("merge", player=19, into=0), do("unmerge", player=19)
    ),
    "strike": repeating(targets.stopped, *(do("strike", game=1, struck=each) for each in (True, False))),
}

# Any other command is sent over and over, by the host of a lobby.
CASES |= {
    kind: repeating(lobby, do(kind, **example(kind)))
    for kind in BY_TYPE.keys() - {word for name in CASES for word in name.split()}
}


def without_a_case() -> set[str]:
    """The routes and the messages that no case floods."""
    messages = get_args(get_args(ClientMessage)[0])
    kinds = {get_args(message.model_fields["type"].annotation)[0] for message in messages}
    return (every_route().keys() | kinds) - {*CASES, *(word for name in CASES for word in name.split())}
