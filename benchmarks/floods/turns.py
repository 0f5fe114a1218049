"""One case's turn, in the flooder's own process, so that its work is not timed as the server's."""

import asyncio
from collections import Counter
from contextlib import suppress
from multiprocessing.synchronize import Barrier

import uvloop

from benchmarks.floods import targets
from benchmarks.floods.cases import CASES
from benchmarks.floods.flooder import Flooder, request


def warm_up(port: int, database_url: str) -> None:
    """Have the server start its workers and do what it does only once, as one in use has."""

    async def use_once() -> None:
        flooder = Flooder(port, "127.0.0.2")
        game = await targets.store(targets.playing(), database_url)
        await flooder.commands(game, iter([{"type": "hint"}]))
        lobby = await targets.store(targets.lobby(), database_url)
        await flooder.commands(lobby, iter([{"type": "start"}, {"type": "call_vote"}]))
        record = await flooder.ask(request("GET", f"/api/tables/{lobby.code}/games/1/record"))
        await flooder.ask(request("POST", "/api/records/replay", body=record))
        for path in ("/openapi.json", "/icon.svg"):
            await flooder.ask(request("GET", path))
        await flooder.ask(request("POST", "/api/tables", body={"name": "First"}))
        flooder.hang_up()
        if flooder.outcomes.keys() != {"ack", "200", "201"}:
            raise RuntimeError(f"the server said {flooder.outcomes}")

    uvloop.run(use_once())


def flood(
    name: str, port: int, database_url: str, address: str, seconds: float, ready: Barrier
) -> Counter[str]:
    """Prepare, wait at the barrier for the bystanders, and flood. Returns what the server said."""
    case, flooder = CASES[name], Flooder(port, address)

    async def run() -> None:
        try:
            tables = [await targets.store(case.table(), database_url) for _ in range(case.copies)]
            if case.crowd:
                await flooder.gather_crowd(tables[0])
        finally:
            await asyncio.to_thread(ready.wait)
        with suppress(TimeoutError):
            await asyncio.wait_for(case.flood(flooder, tables), seconds)
        flooder.hang_up()

    uvloop.run(run())
    return flooder.outcomes
