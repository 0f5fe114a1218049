"""The tables that the flooder owns. They are written straight into the server's database."""

from copy import copy
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from msgspec import json

from ostrov import engine, resources
from ostrov.formats import dump_move
from ostrov.formats.survey import playable_file
from ostrov.push.keys import new_key, public_key
from ostrov.tables.features.planning import DrawMap
from ostrov.tables.model.codes import new_code
from ostrov.tables.model.own_map import OwnMap
from testbed.sitting import SETTINGS, Sitting, able

_LARGEST_MAP = "large-shores"
_LONG_GAME_ENTRIES = 10_000
_PLAYED_OUT_MOVES = 2900


@dataclass(frozen=True)
class Target:
    """`tokens` begins with that of `player`, who can make `move` and undo it for ever."""

    code: str
    tokens: list[str]
    player: int = 0
    move: dict[str, Any] = field(default_factory=dict)


@cache
def lobby() -> Sitting:
    """The host, and bots in all seats but one. With one person, a vote to stop passes at once."""
    return Sitting(1, ["easy"] * 4, start=False, map=_LARGEST_MAP)


@cache
def playing() -> Sitting:
    table = Sitting.found(able("build_road", "end_turn"), people=6, map=_LARGEST_MAP)
    table.do(0, "configure", settings={"hints": True})
    return table


@cache
def of_bots() -> Sitting:
    """Its one person has left, so the bots play for as long as somebody watches."""
    table = Sitting(1, ["easy"] * 5, start=False, map=_LARGEST_MAP)
    table.do(0, "configure", settings={"pace": "fast"})
    table.do(0, "start")
    table.do(0, "leave")
    return table


@cache
def long_game() -> Sitting:
    table = Sitting.found(able("build_road", "end_turn"))
    table.do(0, "configure", settings={"hints": True})
    seat = table.game.active
    road = table.legal(seat, "build_road")[0]
    while table.state.seq < _LONG_GAME_ENTRIES:
        for move in (road, engine.Undo()):
            table.decide(lambda draft, move=move: draft.play(seat, move, "person"))
    return table


@cache
def long_finished_game() -> Sitting:
    table = _copy(long_game())
    table.decide(lambda draft: draft.play(0, engine.EndByVote(), "vote"))
    return table


async def store(table: Sitting, database_url: str) -> Target:
    """Store a copy under a new code, so that each flood starts afresh."""
    table = await _copy(table).store(database_url)
    if table.state.status != "playing":
        return Target(table.code, table.tokens)
    seat = table.game.active
    moves = table.legal(seat, "build_road")
    tokens = table.tokens[seat:] + table.tokens[:seat]
    return Target(table.code, tokens, seat, dump_move(moves[0]) if moves else {})


def padded(record: bytes, size: int) -> bytes:
    """The record of `long_finished_game`, with its road built and undone until it has about this size."""
    parsed = json.decode(record)
    *_, built, undone, end = parsed["moves"]
    pairs = (size - len(record)) // len(json.encode([built, undone]))
    parsed["moves"][-1:] = [built, undone] * pairs + [end]
    return json.encode(parsed)


def _copy(table: Sitting) -> Sitting:
    other = copy(table)
    other.code = new_code()
    other.writes = [replace(write, table=other.code) for write in table.writes]
    return other


def with_fouls() -> Sitting:
    return Sitting.found(able("end_turn"), people=6, map=_LARGEST_MAP, fouls=True)


@cache
def played_out() -> Sitting:
    """A game with as many moves as can be reviewed or played on from."""
    table = Sitting(6, map=_LARGEST_MAP, modules=["floods", "lighthouse", "vows"], target=20)
    table.play(lambda game: game.over or table.state.current.moves >= _PLAYED_OUT_MOVES)
    if not table.game.over:
        table.decide(lambda draft: draft.play(0, engine.EndByVote(), "vote"))
    return table


def with_a_second_try() -> Sitting:
    table = Sitting.found(able("end_turn"), people=6, map=_LARGEST_MAP).tried_again()
    table.move(0, engine.EndTurn())
    return table


@cache
def largest_map() -> bytes:
    return (resources.SEEDS / f"maps/{_LARGEST_MAP}.toml").read_bytes()


def padded_map() -> bytes:
    """TOML that is slow to parse, of the largest size."""
    return b"rows = [" + b"[1]," * (SETTINGS.max_body_bytes // 4 - 3) + b"]"


def with_its_own_map() -> Sitting:
    table = Sitting(1, start=False)
    table.ask(0, DrawMap(OwnMap(*playable_file(largest_map()))))
    return table


def with_an_evening() -> Sitting:
    table = Sitting(1, start=False)
    table.do(0, "propose_evening", at=table.now + 10**9)
    return table


def with_a_bench() -> Sitting:
    table = Sitting(1, start=False)
    for _ in range(19):
        table.join("Member", or_sit_out=True)
    return table


def stopped() -> Sitting:
    table = Sitting(1, ["easy"])
    table.do(0, "call_vote")
    return table


def subscription(port: int) -> dict[str, object]:
    """The flooded server stands in for the push service, and refuses whatever is posted."""
    keys = {"p256dh": public_key(new_key()), "auth": "A" * 22}
    return {"endpoint": f"http://127.0.0.1:{port}/{'a' * 1900}", "keys": keys}
