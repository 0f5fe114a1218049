"""One function for each group of figures. docs/performance.md describes them.

A shared machine's speed drifts within seconds, so things that are compared take turns in short stretches.
"""

import asyncio
import gc
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace
from functools import partial
from statistics import median, quantiles

from msgspec import json

from benchmarks.load import tables
from benchmarks.load.bench import Bench, Venue
from benchmarks.load.games import SEATS, stored_state
from benchmarks.load.meter import Meter, resident_kb
from benchmarks.load.report import Figure
from benchmarks.load.sockets import Party, open_socket
from benchmarks.load.timed_collector import read_collections
from ostrov.bots import Level
from ostrov.settings import Settings
from ostrov.store import Store
from ostrov.tables.runtime.registry import TableRegistry
from testbed.sitting import waiting_for

_STRETCH_MOVES = 10
_EVERY_SECONDS = 2
_GAMES = 20
_PING_SECONDS = 0.005
# A difference of less than this is within the noise of a run.
_NO_GROWTH = 1.1
_OTHER_GAMES = """
INSERT INTO tables (code, created_at, load_from) SELECT md5(n::text), 0, 1 FROM generate_series(1, {games}) n;
INSERT INTO journal (table_code, seq, at, sender, command_id, body)
SELECT md5(n::text), seq, 0, '0', left(md5(n || ':' || seq), 16), repeat('x', 120)
FROM generate_series(1, {games}) n, generate_series(1, {moves}) seq;
ANALYZE;
CHECKPOINT;
"""
_IDLE_SECONDS = 40
_COPIES = """
INSERT INTO tables (code, created_at, load_from, wake_at)
SELECT md5(n::text), created_at, load_from, wake_at + n FROM tables, generate_series(1, {copies}) n;
INSERT INTO journal SELECT md5(n::text), seq, at, sender, command_id, body
FROM journal, generate_series(1, {copies}) n;
ANALYZE;
"""


async def cpu(bench: Bench) -> list[Figure]:
    url = bench.postgres.new_database()
    scripts = await bench.fill(url, tables.new_game, 200)
    async with bench.ostrov(url, scripts) as ostrov, bench.relay(scripts) as relay:
        while ostrov.has_moves_left:
            await ostrov.play(_STRETCH_MOVES)
            ostrov.teach(relay)
            await relay.play(_STRETCH_MOVES)
    ours, bare = ostrov.meter, relay.meter
    if (ours.moves, ours.bytes_out) != (bare.moves, bare.bytes_out):
        raise RuntimeError("the relay did not send the same bytes")
    stored = int(bench.postgres.sql("SELECT pg_total_relation_size('journal')", url))
    ratio = ours.microseconds("server") / bare.microseconds("server")
    return [
        Figure(
            f"**{len(scripts)} tables, saturated:** server CPU per move, against the relay", ratio, "×", 3.5
        ),
        *_cpu_per_move(ours),
        Figure("CPU per move: the relay", bare.microseconds("server"), "µs"),
        Figure("moves a second", 1e6 / ours.microseconds("wall")),
        Figure("sent per move, to all four", ours.bytes_out / ours.moves, "bytes", 3000),
        Figure("stored per move, with indexes", stored / ours.moves, "bytes"),
    ]


async def latency(bench: Bench) -> list[Figure]:
    url = bench.postgres.new_database()
    scripts = await bench.fill(url, partial(tables.under_way, 15), 1000)
    async with bench.ostrov(url, scripts) as ostrov:
        with _no_collections():
            await ostrov.play(every=_EVERY_SECONDS)
        tables_kb = resident_kb(ostrov.server.pid) - ostrov.empty_kb
    return [
        *_delays(f"{len(scripts):,} tables, a move every {_EVERY_SECONDS} s each", ostrov),
        *_cpu_per_move(ostrov.meter),
        Figure("memory per live table", tables_kb / len(scripts), "KB", 300),
        Figure("memory with no table", ostrov.empty_kb / 1000, "MB"),
    ]


async def pauses(bench: Bench) -> list[Figure]:
    url, moves = bench.postgres.new_database(), round(60 * bench.minutes / _EVERY_SECONDS)
    scripts = await bench.fill(url, partial(tables.under_way, moves), 1000)
    async with bench.ostrov_with_timed_collector(url, scripts) as ostrov:
        before, waits = len(ostrov.server.log()), []
        pinging = asyncio.create_task(_keep_pinging(ostrov.server.port, scripts[0].code, waits))
        with _no_collections():
            await ostrov.play(every=_EVERY_SECONDS)
        pinging.cancel()
        collections = read_collections(ostrov.server.log()[before:])
        tables_kb = resident_kb(ostrov.server.pid) - ostrov.empty_kb
    times = [milliseconds for _, milliseconds in collections]
    title = f"**{len(scripts):,} such tables for {bench.minutes:g} minutes:**"
    return [
        Figure(f"{title} the longest pause, as the wait for a pong", 1000 * max(waits), "ms", 150),
        Figure("the longest garbage collection, in CPU time", max(times, default=0), "ms", 150),
        Figure("collections of the middle generation", sum(each == 1 for each, _ in collections)),
        Figure("full collections", sum(each == 2 for each, _ in collections)),
        Figure("CPU per move: the collector", 1000 * sum(times) / ostrov.meter.moves, "µs"),
        Figure("memory per live table", tables_kb / len(scripts), "KB", 300),
    ]


async def bots(bench: Bench) -> list[Figure]:
    return await _beside_bots(bench, "hard")


async def masters(bench: Bench) -> list[Figure]:
    return await _beside_bots(bench, "master")


async def _beside_bots(bench: Bench, level: Level) -> list[Figure]:
    url = bench.postgres.new_database()
    scripts = await bench.fill(url, partial(tables.under_way, 8), 150)
    arenas = await bench.fill(url, partial(tables.of_bots, level), 20)
    async with bench.ostrov(url, scripts) as ostrov:
        seen: list[bytes] = []
        watchers = [await open_socket(ostrov.server.port, each.code, None, seen.append) for each in arenas]
        with _no_collections():
            await ostrov.play(every=_EVERY_SECONDS)
        for watcher in watchers:
            watcher.transport.close()
    seconds = ostrov.meter.microseconds("wall") * ostrov.meter.moves / 1e6
    return [
        *_delays(
            f"{len(scripts)} such tables, beside {len(arenas)} of `{level}` bots that never pause", ostrov
        ),
        Figure("the bots' moves a second", len(seen) / seconds),
        Figure("bots that were late", ostrov.server.log().count("a bot was late")),
    ]


async def memory(bench: Bench) -> list[Figure]:
    url = bench.postgres.new_database()
    scripts = await bench.fill(url, partial(tables.new_game, target=4), 20)
    sizes = []
    async with bench.ostrov(url, scripts) as ostrov, bench.store(url) as store:
        for game in range(1, _GAMES + 1):
            await ostrov.play()
            sizes.append(resident_kb(ostrov.server.pid) / 1000)
            await asyncio.gather(*(_rematch(bench, store, party, game) for party in ostrov.parties))
    half = _GAMES // 2
    label = f"**{len(scripts)} tables, game after game:** memory after {_GAMES} games each, against {half}"
    return [
        Figure(label, sizes[-1] / sizes[half - 1], "×", 1.05),
        *(Figure(f"memory after game {game}", sizes[game - 1], "MB") for game in (1, half, _GAMES)),
    ]


async def loading(bench: Bench) -> list[Figure]:
    url = bench.postgres.new_database()
    scripts = await bench.fill(url, tables.after_a_thousand_moves, 15)
    times = []
    async with bench.store(url) as store:
        registry = TableRegistry(store, Settings())
        with _no_collections():
            for script in scripts:
                start = time.perf_counter()
                await registry.table(script.code)
                times.append(1000 * (time.perf_counter() - start))
        await registry.close()
    return [
        Figure(f"**Loading a 1,000-move game:** the median of {len(times)}", median(times), "ms", 50),
        Figure("the slowest", max(times), "ms"),
    ]


async def growth(bench: Bench) -> list[Figure]:
    # Earlier games at the table, earlier moves in the game, and other games in the database.
    cases = {
        "usual": (1, tables.USUAL_MOVES, 250),
        "the game's length": (1, 10 * tables.USUAL_MOVES, 250),
        "the table's earlier games": (10, tables.USUAL_MOVES, 250),
        "the database's size": (1, tables.USUAL_MOVES, 3500),
    }
    prepared = {}
    for name, (games, moves, other_games) in cases.items():
        url = bench.postgres.new_database()
        prepared[name] = url, await bench.fill(url, partial(tables.with_a_past, games, moves), 36)
        bench.postgres.sql(
            _OTHER_GAMES.format(games=bench.scaled(other_games), moves=tables.USUAL_MOVES), url
        )
    async with AsyncExitStack() as stack:
        venues = {
            name: await stack.enter_async_context(bench.ostrov(*each)) for name, each in prepared.items()
        }
        for venue in venues.values():  # A server's first moves also open connections and fill caches.
            await venue.play(_STRETCH_MOVES)
            venue.meter.reset()
        while playing := [venue for venue in venues.values() if venue.has_moves_left]:
            for venue in playing:
                await venue.play(_STRETCH_MOVES)
    usual = venues.pop("usual").meter
    return [
        Figure(label, venue.meter.microseconds(spender) / usual.microseconds(spender), "×", at_most)
        for name, venue in venues.items()
        for spender, label, at_most in (
            ("server", f"**Ten times {name}:** server CPU per move, against the usual", _NO_GROWTH),
            ("database", "the database's", None),
        )
    ]


async def spread(bench: Bench) -> list[Figure]:
    url = bench.postgres.new_database()
    scripts = await bench.fill(url, partial(tables.under_way, 80), 100)
    async with bench.ostrov(url, scripts, processes=2) as ostrov:
        await ostrov.play()
    title = f"**{len(scripts)} tables, saturated, each split between two processes:**"
    server, *others = _cpu_per_move(ostrov.meter)
    return [replace(server, label=f"{title} CPU per move, of both together"), *others]


async def waiting(bench: Bench) -> list[Figure]:
    empty, full, count = bench.postgres.new_database(), bench.postgres.new_database(), bench.scaled(10_000)
    table = waiting_for("roll", people=4)
    table.do(0, "configure", settings={"slow": True})
    await table.store(full)
    bench.postgres.sql(_COPIES.format(copies=count - 1), full)
    async with bench.ostrov(empty, []) as bare, bench.ostrov(full, []) as busy:
        with bare.meter.running([]), busy.meter.running([]):
            await asyncio.sleep(_IDLE_SECONDS)
        memory = resident_kb(busy.server.pid) / resident_kb(bare.server.pid)
    cpu = busy.meter.seconds("server") / bare.meter.seconds("server")
    return [
        Figure(
            f"**{count:,} slow games that wait:** an idle server's CPU, against an empty one's", cpu, "×", 2
        ),
        Figure("its memory", memory, "×", 2),
    ]


SCENARIOS = {
    scenario.__name__: scenario
    for scenario in (cpu, latency, pauses, bots, masters, memory, loading, growth, spread, waiting)
}


def _cpu_per_move(meter: Meter) -> list[Figure]:
    spenders = ("server", "database", "generator")
    return [Figure(f"CPU per move: the {spender}", meter.microseconds(spender), "µs") for spender in spenders]


def _delays(title: str, venue: Venue) -> list[Figure]:
    times = [1000 * seconds for party in venue.parties for seconds in party.seconds]
    cuts = quantiles(times, n=100, method="inclusive")
    return [
        Figure(f"**{title}:** p99 from send to the last viewer's update", cuts[98], "ms", 50),
        Figure("the median", cuts[49], "ms"),
        Figure(f"the slowest of {len(times):,}", max(times), "ms"),
    ]


async def _keep_pinging(port: int, code: str, waits: list[float]) -> None:
    """A pong waits for nothing but the server's event loop."""
    pong = asyncio.Event()
    socket = await open_socket(port, code, None, lambda text: pong.set() if b'"pong"' in text else None)
    while True:
        pong.clear()
        sent = time.perf_counter()
        socket.send(b'{"type":"ping"}')
        await pong.wait()
        waits.append(time.perf_counter() - sent)
        await asyncio.sleep(_PING_SECONDS)


async def _rematch(bench: Bench, store: Store, party: Party, game: int) -> None:
    code = party.script.code
    if (await stored_state(store, code)).status == "playing":
        for seat in range(SEATS):
            await party.send(seat, json.encode({"type": "vote", "id": f"stop-{game}", "yes": True}))
    await party.send(0, json.encode({"type": "rematch", "id": f"again-{game}", "map": "new"}))
    state = await stored_state(store, code)
    party.script = await asyncio.wrap_future(bench.pool.submit(tables.rest_of_game, code, state))


@contextmanager
def _no_collections() -> Iterator[None]:
    """This process holds every script, and a collection here would be timed as the server's."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
