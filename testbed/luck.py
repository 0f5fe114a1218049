"""A test gets the same boards and dice in every run, in its own process and in the servers that it forks.

`LUCK=anything make test` deals every test other ones.
"""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from random import Random

from ostrov.tables.model.seed import Seed
from ostrov.tables.runtime import boards

#: Names a file with the running test's name, and then a line for each draw that any process has made for it.
LEDGER = "TESTBED_LEDGER"


def begin(test):
    Path(os.environ[LEDGER]).write_text(f"{os.environ.get('LUCK', '')} {test}\n")


def draw(purpose):
    """Each purpose has its own count, so a table that an earlier test left playing shifts no other."""
    ledger = Path(os.environ[LEDGER])
    # Some tests let a server write to no file. Its draw then repeats the last one.
    with suppress(OSError), ledger.open("a") as appending:
        print(purpose, file=appending)
    test, *draws = ledger.read_text().splitlines()
    return sha256(f"{test} {purpose} {draws.count(purpose)}".encode()).hexdigest()


def _seed(game, from_move=0):
    return Seed(game, draw(f"seed {game} {from_move}"), from_move=from_move)


def _board_layer():
    return Random(draw("board"))


def fix():
    Seed.fresh, boards.Random = staticmethod(_seed), _board_layer


def for_a_browser():
    """A script that fixes what a page adds to a seed, which is its only draw of 32 bytes."""
    return f"""{{
        const draw = crypto.getRandomValues.bind(crypto), own = {list(bytes.fromhex(draw("browser")))};
        crypto.getRandomValues = (bytes) => (bytes.length === 32 ? (bytes.set(own), bytes) : draw(bytes));
    }}"""
