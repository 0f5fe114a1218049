"""`python -m tests.engine.frozen.make NAME` freezes games by today's rules, for every later release.

Run it when the rules gain a version, an option or a module. The files that are there are never made again.
"""

import json
import lzma
import sys
from dataclasses import fields, is_dataclass, replace
from random import Random
from typing import get_args, get_type_hints

from ostrov import bots, engine
from ostrov.formats import built_in, dump_record
from testbed.random_play import OPTIONS, any_additions, random_record
from tests.engine.frozen.games import FOLDER, checksums

GAMES_A_MAP = 4
LAYOUTS = ("balanced", "random", "spiral")


def random_game(map_name, number):
    """Any listed move, so every kind of move comes up. A long game is stopped by vote."""
    options = {"layout": LAYOUTS[number % 3], "undo": number % 5 > 0, **any_additions(number)}
    return random_record(map_name, number, most_moves=900, agreements=True, **options)[0]


def bot_game(map_name, number):
    """Bots reach what random moves seldom do: islands, awards that change hands, and a win."""
    rng, catalog = Random(f"{map_name} {number}"), built_in()
    options = {option: rng.choice(values) for option, values in OPTIONS.items() if option != "target"}
    rules, plan = catalog.rules({**options, **any_additions(number), "map": map_name}), catalog.plan(map_name)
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


def shapes_in(kind):
    """The fields of a class of the API, and of those inside it."""
    parts = get_args(kind)
    if is_dataclass(kind) and kind is not engine.Game:
        yield kind.__name__, [each.name for each in fields(kind)]
        parts = get_type_hints(kind).values()
    for part in parts:
        yield from shapes_in(part)


def main(name):
    shapes = dict(shape for each in engine.__all__ for shape in shapes_in(getattr(engine, each)))
    games = []
    for place, map_name in enumerate(built_in().maps):
        for number in range(place * GAMES_A_MAP, (place + 1) * GAMES_A_MAP):
            record = (random_game if (number + place) % 2 else bot_game)(map_name, number)
            sums = list(checksums(record, shapes))
            games.append({"name": f"{map_name} {number}", "record": dump_record(record), "checksums": sums})
    text = json.dumps({"fields": shapes, "games": games}, separators=(",", ":"))
    with (FOLDER / f"{name}.json.xz").open("xb") as file:
        file.write(lzma.compress(text.encode(), preset=9 | lzma.PRESET_EXTREME))


if __name__ == "__main__":
    main(sys.argv[1])
