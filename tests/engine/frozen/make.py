"""`python -m tests.engine.frozen.make NAME` freezes games by today's rules, for every later release.

Run it when the rules gain a version, an option or a module. The files that are there are never made again.
"""

import json
import lzma
import sys
from dataclasses import fields, is_dataclass, replace
from random import Random

from ostrov import bots, engine
from ostrov.formats import built_in, dump_record
from tests.engine.frozen.games import FOLDER, checksums
from tests.support.random_play import OPTIONS, random_record

GAMES_A_MAP = 52
LAYOUTS = ("balanced", "random", "spiral")


def random_game(map_name, number):
    """Any listed move, so every kind of move comes up. A long game is stopped by vote."""
    options = {"layout": LAYOUTS[number // 4 % 3], "undo": number % 5 > 0}
    return random_record(map_name, number, most_moves=900 if number % 7 else 2000, **options)[0]


def bot_game(map_name, number):
    """Bots reach what random moves seldom do: islands, awards that change hands, and a win."""
    rng, catalog = Random(f"{map_name} {number}"), built_in()
    options = {option: rng.choice(values) for option, values in OPTIONS.items() if option != "target"}
    rules, plan = catalog.rules({**options, "map": map_name}), catalog.plan(map_name)
    board = catalog.lay(rules, rng)
    if number % 3 == 0:
        board = _unusual(board, rng)
    seats = rng.randint(plan.min_seats, plan.max_seats)
    levels = [rng.choice(("easy", "normal")) for _ in range(seats)]
    return bots.play_game(levels, rules, f"{map_name} {number}", board).record


def _unusual(board, rng):
    """What a host's own map may have: gold anywhere, a bank that runs short, no pirate at the start."""
    gilded = rng.sample([tile for tile in board.hexes if tile.token], 4)
    hexes = tuple(replace(tile, terrain="gold") if tile in gilded else tile for tile in board.hexes)
    return replace(board, hexes=hexes, supply=replace(board.supply, bank=rng.choice((4, 8))), pirate=None)


def main(name):
    exported = (getattr(engine, each) for each in engine.__all__)
    shapes = {kind.__name__: [each.name for each in fields(kind)] for kind in exported if is_dataclass(kind)}
    del shapes["Game"]
    games = []
    for map_name in built_in().maps:
        for number in range(GAMES_A_MAP):
            record = (random_game if number < 36 else bot_game)(map_name, number)
            sums = list(checksums(record, shapes))
            games.append({"name": f"{map_name} {number}", "record": dump_record(record), "checksums": sums})
    text = json.dumps({"fields": shapes, "games": games}, separators=(",", ":"))
    with (FOLDER / f"{name}.json.xz").open("xb") as file:
        file.write(lzma.compress(text.encode(), preset=9 | lzma.PRESET_EXTREME))


if __name__ == "__main__":
    main(sys.argv[1])
