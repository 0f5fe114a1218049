"""The number that is stored with each move: what it notices, and that stored ones still hold."""

import json
import zlib
from dataclasses import fields, is_dataclass, replace

import pytest

from ostrov import engine
from ostrov.engine.modules import MODULES
from ostrov.engine.modules.floods.state import FloodState
from ostrov.formats import read_record
from testbed.position import Position
from testbed.random_play import random_record
from tests.engine.frozen.games import frozen_games

# For each release's games, a sum of the checksums after every move: as 1.2 stored them, and as later ones do.
STORED = {"1.2": (3312557553, 3646731259), "1.4": (3753223669, 197421658)}


def altered(value):
    """The value with one thing in it changed, in every way: each with the path to that thing."""
    if is_dataclass(value):
        for field in fields(value):
            for path, other in altered(getattr(value, field.name)):
                yield f".{field.name}{path}", replace(value, **{field.name: other})
    elif isinstance(value, tuple) and value:
        for n, item in enumerate(value):
            for path, other in altered(item):
                yield f"[{n}]{path}", (*value[:n], other, *value[n + 1 :])
    elif isinstance(value, frozenset):
        yield "", value ^ {0}
    elif isinstance(value, bool):
        yield "", not value
    elif isinstance(value, int):
        yield "", value ^ 1
    elif isinstance(value, str):
        yield "", value + "!"
    else:
        yield "", {None: 0, (): (0,)}[value]


def test_every_field_of_every_modules_state_is_summed():
    modules = list(engine.OPTIONAL_MODULES)
    _, game = random_record("large-shores", 0, 300, modules=modules, between_turns="special_build")
    assert game.modules == MODULES, "this game must play every module"
    before, unseen = engine.checksum(game), []
    for state in game.module_states.values():
        for path, other in altered(state):
            changed = game.copy()
            changed.put(other)
            if engine.checksum(changed) == before:
                unseen.append(type(state).__name__ + path)
    assert unseen == []


def test_a_stored_move_says_so_when_it_no_longer_raises_the_gauge_as_it_did():
    game = Position(modules=["floods"]).game
    then, now = game.copy(), game.copy()
    engine.play(then, 0, engine.Roll(), engine.RecordedChance((2, 2)))
    now.put(replace(now.get(FloodState), gauge=1))
    engine.redo(game, 0, engine.Roll(), then.last_draws, engine.checksum(then))
    with pytest.raises(engine.RulesChanged):
        engine.redo(now, 0, engine.Roll(), then.last_draws, engine.checksum(then))


def test_a_checksum_from_before_the_modules_were_summed_is_still_checked():
    game = Position(modules=["floods"]).game
    then = game.copy()
    engine.play(then, 0, engine.Roll(), engine.RecordedChance((2, 2)))
    old = engine.checksum(then) % 2**32
    engine.redo(game.copy(), 0, engine.Roll(), then.last_draws, old)
    with pytest.raises(engine.RulesChanged):
        engine.redo(game, 0, engine.Roll(), then.last_draws, old ^ 1)


@pytest.mark.parametrize("release", STORED)
def test_frozen_games_have_the_checksums_that_releases_stored(release):
    """If this fails, stored games no longer open. Sum a new field only where it differs from its default."""
    sums, played_with = [], set()
    for frozen in frozen_games():
        if frozen.release == release:
            record = read_record(json.dumps(frozen.record).encode())
            game = engine.Game.new(record.rules, record.board, len(record.players))
            played_with.update(module.name for module in game.modules)
            for played in record.moves:
                engine.redo(game, played.seat, played.move, played.draws, None)
                sums.append(engine.checksum(game))
    assert played_with >= {"sea", "crowd", "floods", "lighthouse", "vows"}
    found = tuple(zlib.crc32(str(each).encode()) for each in ([n % 2**32 for n in sums], sums))
    assert found == STORED[release]
