"""`python -m benchmarks.floods [WORD ...] [--seconds 1.5]`, from the root of a checkout, on Linux."""

import argparse
import asyncio
import gc
import resource
import time
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from itertools import count
from multiprocessing import get_context
from multiprocessing.synchronize import Barrier
from statistics import quantiles
from tempfile import TemporaryDirectory

import psutil
import uvloop

from benchmarks.floods import turns
from benchmarks.floods.bystanders import Bystanders
from benchmarks.floods.cases import CASES, METRICS_TOKEN, without_a_case
from benchmarks.floods.memory import peak_memory
from testbed.server import Server

_MEMORY_CAP = 1 << 30
_MAX_DELAY, _MAX_MEMORY = 5, 1.5
_CALM_SECONDS = 10
_SETTINGS = {
    "address_limit_factor": 1,
    "metrics_token": METRICS_TOKEN,
    "owner_password": "never guessed",
    "away_seconds": 0,
}
_HEADER = """\
| flood | p99 | against calm | server's CPU | its memory | with its workers | the flooder got |
|---|---|---|---|---|---|---|"""


@dataclass(frozen=True)
class Stretch:
    """How the bystanders and the server fared for some seconds. Memory is the peak, in bytes."""

    p99_ms: float
    cpu_share: float
    memory: int
    memory_with_workers: int


class Bench:
    def __init__(self, server: Server, bystanders: Bystanders, pool: Executor, ready: Barrier) -> None:
        self._server, self._bystanders, self._pool, self._ready = server, bystanders, pool, ready
        self._process = psutil.Process(server.pid)
        # Each flood comes from a new address, and so finds its limits unused.
        self._addresses = (f"127.1.{n // 250}.{n % 250 + 1}" for n in count())

    async def measure(self, seconds: float) -> Stretch:
        playing = asyncio.create_task(self._bystanders.play(seconds))
        started, cpu = time.perf_counter(), self._cpu()
        memory = await peak_memory(self._server.pid, playing)
        share = (self._cpu() - cpu) / (time.perf_counter() - started)
        p99 = quantiles(playing.result(), n=100, method="inclusive")[98]
        return Stretch(p99, share, memory.own, memory.pss)

    async def flood(self, name: str, seconds: float) -> tuple[Stretch, Counter[str]]:
        server, address = self._server, next(self._addresses)
        flooding = self._pool.submit(
            turns.flood, name, server.port, server.database_url, address, seconds, self._ready
        )
        await asyncio.to_thread(self._ready.wait)
        return await self.measure(seconds), await asyncio.wrap_future(flooding)

    def _cpu(self) -> float:
        return float(sum(self._process.cpu_times()[:2]))


async def run(server: Server, pool: Executor, ready: Barrier, names: list[str], seconds: float) -> list[str]:
    """Prints a row for each flood. Returns the names of those that missed a target."""
    await asyncio.wrap_future(pool.submit(turns.warm_up, server.port, server.database_url))
    bench = Bench(server, await Bystanders.seat(server.port, server.database_url), pool, ready)
    calm, missed = await bench.measure(_CALM_SECONDS), []
    sizes = f"{calm.memory / 1e6:.0f} MB | {calm.memory_with_workers / 1e6:.0f} MB"
    print(_HEADER, f"| none | {calm.p99_ms:.1f} ms | | {calm.cpu_share:.0%} | {sizes} | |", sep="\n")
    for name in names:
        flooded, outcomes = await bench.flood(name, seconds)
        delay, memory = flooded.p99_ms / calm.p99_ms, flooded.memory / calm.memory
        with_workers = flooded.memory_with_workers / calm.memory_with_workers
        if delay > _MAX_DELAY or max(memory, with_workers) > _MAX_MEMORY or "internal_error" in outcomes:
            missed.append(name)
        got = ", ".join(f"{times} {outcome}" for outcome, times in outcomes.most_common(3))
        print(
            f"| {name}{': MISSED' * (name in missed)} | {flooded.p99_ms:.1f} ms | {delay:.1f}× "
            f"| {flooded.cpu_share:.0%} | {memory:.2f}× | {with_workers:.2f}× | {got} |",
            flush=True,
        )
    return missed


def _server(folder: str) -> Server:
    server = Server(folder, settings=_SETTINGS)
    server.settings["push_services"] = server.url
    return server


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.floods")
    parser.add_argument("words", nargs="*", help="run only the floods whose names hold one of these")
    parser.add_argument("--seconds", type=float, default=1.5, help="the length of each flood")
    arguments = parser.parse_args()
    if missing := without_a_case():
        parser.exit(1, f"benchmarks/floods/cases.py has no case for: {', '.join(sorted(missing))}\n")
    names = [name for name in CASES if any(word in name for word in arguments.words or [""])]
    if not names:
        parser.error(f"the floods are: {'; '.join(CASES)}")
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(ceiling, 10_000)), ceiling))
    gc.freeze()  # A full collection here would be timed as the server's.

    started, spawn = time.monotonic(), get_context("spawn")
    with (
        TemporaryDirectory() as folder,
        _server(folder) as server,
        ProcessPoolExecutor(1, spawn) as pool,
        spawn.Manager() as manager,
    ):
        resource.prlimit(server.pid, resource.RLIMIT_DATA, (_MEMORY_CAP, _MEMORY_CAP))
        missed = uvloop.run(run(server, pool, manager.Barrier(2), names, arguments.seconds))
        errors = [line for line in server.log().splitlines() if '"level": "error"' in line]
    print(*errors[:5], sep="\n")
    print(
        f"Past {_MAX_DELAY}× the calm p99 or {_MAX_MEMORY}× the calm memory: {len(missed)} of {len(names)}."
    )
    print(f"Errors in the server's log: {len(errors)}. It took {time.monotonic() - started:.0f} s.")
    raise SystemExit(bool(missed or errors))


if __name__ == "__main__":
    main()
