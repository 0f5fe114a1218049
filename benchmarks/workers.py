"""`python -m benchmarks.workers [--seconds 30]`: memory with every kind of worker busy at once, on Linux.

Calm is as in `benchmarks.floods`: a server that has been used once, with four tables at play.
"""

import argparse
import asyncio
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import uvloop
from msgspec import json

from benchmarks.floods import targets, turns
from benchmarks.floods.bystanders import Bystanders
from benchmarks.floods.flooder import Flooder
from benchmarks.floods.memory import Memory, peak_memory
from ostrov.formats.drawings import read_drawing
from testbed.server import Server
from testbed.sitting import Sitting

_MAX_MEMORY = 1.5
_CALM_SECONDS = 10
_PASSWORD = "never guessed"
# More than a run gets through, as a review is worked out only once.
_REVIEWS = 10
_PAUSE_SECONDS = 0.2
_LABELS = ("the server alone", "with its workers (PSS)", "the sum of their RSS")

Chore = Callable[[], Awaitable[object]]


async def peak(server: Server, playing: Awaitable[object]) -> Memory:
    task = asyncio.ensure_future(playing)
    memory = await peak_memory(server.pid, task)
    task.result()
    return memory


async def chores(server: Server, http: httpx.AsyncClient, watcher: Flooder) -> dict[str, Chore]:
    """One piece of work for each queue, on the largest map and the longest games. Each waits for its end."""
    store = partial(targets.store, database_url=server.database_url)
    running, finished, lobby = [
        await store(make()) for make in (targets.long_game, targets.played_out, targets.with_its_own_map)
    ]
    unreviewed, places = iter([await store(targets.played_out()) for _ in range(_REVIEWS)]), count()
    masters = Sitting(1, ["master"] * 5, start=False, map="large-shores")
    masters.do(0, "start")
    masters.do(0, "leave")
    arena, bots_moves = await store(masters), asyncio.Queue[bytes]()

    async def ask(method: str, path: str, **more: Any) -> httpx.Response:
        answer = await http.request(method, path, **more)
        if answer.is_error:
            raise RuntimeError(f"{path}: {answer.text[:200]}")
        return answer

    async def command(table: targets.Target, kind: str) -> None:
        answers = asyncio.Queue[bytes]()
        socket = await watcher.socket(table, table.tokens[0], answers.put_nowait)
        socket.send(json.encode({"type": kind, "id": str(next(places))}))
        while not (answer := await answers.get()).startswith(b'{"id"'):
            pass
        socket.transport.close()
        if b'"code"' in answer:
            raise RuntimeError(f"{kind}: {answer[:200]!r}")

    async def review() -> None:
        path = f"/api/tables/{next(unreviewed).code}/games/1/review"
        while (await ask("GET", path)).json()["review"] is None:  # noqa: ASYNC110 - as the page does
            await asyncio.sleep(0.5)

    async def new_table(map_name: str) -> targets.Target:
        made = (await ask("POST", "/api/tables", json={"name": "Ana", "rules": {"map": map_name}})).json()
        return targets.Target(made["code"], [made["token"]])

    record = (await ask("GET", f"/api/tables/{finished.code}/games/1/record")).content
    page = await ask("POST", "/owner/sign-in", data={"password": _PASSWORD})
    form = {"token": re.findall(r'name="token" value="(.*?)"', page.text)[0]}
    seated = {"Authorization": f"Bearer {running.tokens[0]}"}
    drawing = json.decode(json.encode(read_drawing(targets.largest_map())))
    await watcher.socket(arena, None, bots_moves.put_nowait)
    return {
        "updates from bots": bots_moves.get,
        "hints": partial(command, running, "hint"),
        "built-in boards": partial(command, await new_table("large-shores"), "reshuffle"),
        "the operator's boards": partial(command, await new_table("theirs"), "reshuffle"),
        "own boards": partial(command, lobby, "reshuffle"),
        # Each names another place, so that no kept answer serves.
        "replays": lambda: ask(
            "GET", f"/api/tables/{running.code}/missed?after={next(places)}", headers=seated
        ),
        "imports": partial(ask, "POST", "/api/records/replay", content=record),
        "files": partial(ask, "POST", "/api/maps/survey", json=drawing),
        "reviews": review,
        "trials": partial(ask, "POST", "/api/maps/trial", content=targets.largest_map()),
        "backups": partial(ask, "POST", "/owner/backup", data=form),
    }


async def keep_busy(work: dict[str, Chore], seconds: float, done: Counter[str]) -> None:
    """Until the time is up and every kind has been done at least once."""
    deadline = time.monotonic() + seconds

    async def repeat(name: str) -> None:
        while time.monotonic() < deadline or len(done) < len(work):
            await work[name]()
            done[name] += 1
            await asyncio.sleep(_PAUSE_SECONDS)

    # The others are not waited for: once the bots' game is over, no update comes from them.
    ended, others = await asyncio.wait(
        [asyncio.create_task(repeat(name)) for name in work], return_when=asyncio.FIRST_COMPLETED
    )
    for task in others:
        task.cancel()
    await asyncio.gather(*ended)


async def run(server: Server, seconds: float) -> float:
    await asyncio.to_thread(turns.warm_up, server.port, server.database_url)
    bystanders = await Bystanders.seat(server.port, server.database_url)
    calm, done = await peak(server, bystanders.play(_CALM_SECONDS)), Counter[str]()
    watcher = Flooder(server.port, "127.0.0.1")
    async with httpx.AsyncClient(
        base_url=server.url, follow_redirects=True, trust_env=False, timeout=None
    ) as http:
        work = await chores(server, http, watcher)
        busy = await peak(server, asyncio.gather(keep_busy(work, seconds, done), bystanders.play(seconds)))
    watcher.hang_up()
    print("| | calm | busy | |\n|---|---|---|---|")
    print(f"| processes | {calm.processes} | {busy.processes} | |")
    for label, before, after in zip(_LABELS, calm[1:], busy[1:], strict=True):
        print(f"| {label} | {before / 1e6:.0f} MB | {after / 1e6:.0f} MB | {after / before:.2f}× |")
    print("Done:", ", ".join(f"{done[name]} {name}" for name in work))
    print("Bots that were late:", server.log().count("a bot was late"))
    return busy.pss / calm.pss


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.workers")
    parser.add_argument("--seconds", type=float, default=30, help="the least time for which all are busy")
    seconds = parser.parse_args().seconds
    with TemporaryDirectory() as folder:
        (maps := Path(folder, "seeds", "maps")).mkdir(parents=True)
        (maps / "theirs.toml").write_bytes(targets.largest_map())
        settings = {"owner_password": _PASSWORD, "away_seconds": 0, "bot_pace": 0, "seeds_dir": maps.parent}
        with Server(folder, settings=settings) as server:
            growth = uvloop.run(run(server, seconds))
    raise SystemExit(growth > _MAX_MEMORY)


if __name__ == "__main__":
    main()
