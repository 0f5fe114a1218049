"""`python -m benchmarks.waits [--seed N]`: what people wait for, on a small input and one ten times as large.

Each figure is the CPU time of a command, or of the server and its workers, so a busy machine matters little.
The server is new for each size, and so the first of its work in a worker includes that worker's start.
"""

import argparse
import asyncio
import resource
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from ostrov import engine, resources
from testbed.players import Site
from testbed.server import Server, run_ostrov
from testbed.sitting import Sitting

_MOVES, _GAMES = 300, 15
# The second has about three times the hexes, and six seats for four.
_MAPS = {1: "base", 10: "large-shores"}

Seconds = dict[str, float]


def game_of(moves: int, seed: int, map_name: str) -> Sitting:
    """Random moves, with their trades and undos, and a target that nobody reaches."""
    table = Sitting(4, seed=seed, target=20, map=map_name)
    while table.state.current.moves < moves and not table.game.over:
        table.play(lambda _: table.state.current.moves >= moves)
    return table


def club_of(games: int, seed: int) -> Sitting:
    table = Sitting(4, seed=seed, target=3)
    for game in range(games):
        if game:
            table.do(0, "rematch", map="same")
        while not table.play(lambda game: game.over):
            pass
    return table


def _cpu(server: Server) -> float:
    parent, total = psutil.Process(server.pid), 0.0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


async def in_the_browser(
    server: Server, running: Sitting, over: Sitting, club: Sitting, size: int
) -> Seconds:
    spent = {"starting the server": _cpu(server)}

    @contextmanager
    def timed(name: str) -> Iterator[None]:
        before = _cpu(server)
        yield
        spent[name] = _cpu(server) - before

    game = f"/tables/{over.code}/games/1"
    async with Site(server) as site:
        site.http.timeout = None
        for name in ("the first new table", "a later one"):
            with timed(name):
                await site.table(1, map=_MAPS[size])
        with timed("opening a table that is not in memory"):
            await site.connect(running.code, running.tokens[0])
        with timed("opening it again"):
            await site.connect(running.code, running.tokens[1])
        with timed("its older log"):
            await site.get(f"/tables/{running.code}/log?before={running.state.seq // 2}", running.tokens[0])
        await site.get(f"/tables/{over.code}")
        for telling in ("story", "replay", "record"):
            with timed(f"a game's {telling}"):
                answer = (await site.request("GET", f"{game}/{telling}")).raise_for_status()
        (server.folder / "record.json").write_bytes(answer.content)
        with timed("the standings"):
            await site.get(f"/tables/{club.code}/standings")
        drawing = (resources.SEEDS / "maps" / f"{_MAPS[size]}.toml").read_bytes()
        with timed("a map's trial, for each game"):
            trial = (await site.request("POST", "/maps/trial", content=drawing)).raise_for_status()
        spent["a map's trial, for each game"] /= trial.json()["games"]
    return spent


def at_the_terminal(server: Server, size: int) -> Seconds:
    folder, spent = server.folder, {}
    restored = f"sqlite:///{folder / 'restored.sqlite3'}"
    for command in (
        ("--help",),
        ("doctor",),
        ("tables",),
        ("backup", folder / "copy.backup"),
        ("restore", folder / "copy.backup", "--database-url", restored),
        ("replay", folder / "record.json"),
        ("simulate", "--games", size, "--jobs", 1, "--seed", 1),
    ):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        done = run_ostrov(*command, database_url=server.database_url, port=server.port, backups_kept=0)
        if done.returncode:
            raise RuntimeError(done.stdout + done.stderr)
        spent[f"`ostrov {command[0]}`"] = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return spent


def measure(size: int, seed: int) -> Seconds:
    running, over = (game_of(size * _MOVES, seed + each, _MAPS[size]) for each in range(2))
    if not over.game.over:
        over.decide(lambda draft: draft.play(0, engine.EndByVote(), "vote"))
    club = club_of(size * _GAMES, seed)
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        for table in (running, over, club):
            asyncio.run(table.store(server.database_url))
        with server:
            spent = asyncio.run(in_the_browser(server, running, over, club, size))
            return spent | at_the_terminal(server, size)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    seed = parser.parse_args().seed
    small, large = (measure(size, seed) for size in _MAPS)
    print("| seconds of CPU | small | large |\n|---|---|---|")
    for name in small:
        print(f"| {name} | {small[name]:.2f} | {large[name]:.2f} |")


if __name__ == "__main__":
    main()
