"""One of these bots against three of a release's, which thinks in a second process.

Both processes play the same game from one seed, and tell each other the moves of their own seats. The
release runs this very file, so it uses only the names that docs/python.md calls public.
"""

import json
import os
import subprocess
import sys
from dataclasses import asdict, replace
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import IO

from ostrov import bots, engine
from ostrov.formats import built_in

SEATS = 4


def _telling(bot: bots.Bot, line: IO[str], view: engine.View, memory: bots.Memory, rng: Random):
    move = bot(view, memory, rng)
    print(json.dumps(move and [type(move).__name__, asdict(move)]), file=line, flush=True)
    return move


def _hearing(line: IO[str], view: engine.View, memory: bots.Memory, rng: Random):
    told = json.loads(line.readline())
    return told and getattr(engine, told[0])(**told[1])


def _play(
    bot: bots.Bot, seats: list[int], choices: dict, seed: str, heard: IO[str], told: IO[str]
) -> bots.Match:
    # Every release has the first version of the rules.
    rules = replace(built_in().rules(choices), version=1)
    table = [
        partial(_telling, bot, told) if seat in seats else partial(_hearing, heard) for seat in range(SEATS)
    ]
    return bots.play_game(table, rules, seed)


@cache
def _release(checkout: Path) -> subprocess.Popen:
    """It ends when this process does, and closes its input."""
    environment = os.environ | {"PYTHONPATH": str(checkout / "backend"), "OPENBLAS_NUM_THREADS": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-P", __file__], env=environment, text=True, **pipes)


def duel(bot: bots.Bot, rival: str, checkout: Path, choices: dict, seed: int, number: int) -> bool:
    """Whether the bot wins. It has each seat in turn."""
    release, ours, name = _release(checkout), number % SEATS, f"{seed}/{number}"
    theirs = [seat for seat in range(SEATS) if seat != ours]
    print(json.dumps([rival, theirs, choices, name]), file=release.stdin, flush=True)
    match = _play(bot, [ours], choices, name, release.stdout, release.stdin)
    assert tuple(json.loads(release.stdout.readline())) == match.points, "the two played different games"
    return ours in match.winners


def _serve() -> None:
    while asked := sys.stdin.readline():
        level, seats, choices, seed = json.loads(asked)
        match = _play(partial(bots.decide, level), seats, choices, seed, sys.stdin, sys.stdout)
        print(json.dumps(match.points), flush=True)


if __name__ == "__main__":
    _serve()
