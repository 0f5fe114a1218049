"""How a live table asks its bots: in other processes, and with `easy` to fall back on."""

import os
import signal
from multiprocessing import active_children
from random import Random

import pytest

from ostrov import bots, engine
from ostrov.bots import decide
from ostrov.settings import Settings
from ostrov.tables.runtime.registry import TableRegistry
from testbed.sitting import Sitting

BOT = 1


@pytest.fixture
async def seat_a_bot(open_store, sqlite_url):
    """A stored table at which a bot is to place a settlement."""
    registries = []

    async def seat(level, **settings):
        sitting = await Sitting.found(is_bots_placement, people=1, bots=[level]).store(sqlite_url)
        settings = Settings(
            database_url=sqlite_url, **{"bot_think_seconds": 120, "review_at_once": False, **settings}
        )
        registries.append(TableRegistry(await open_store(sqlite_url), settings))
        table = await registries[-1].table(sitting.code)
        easy = decided("easy", sitting.game, f"{table.code}:{table.state.current.move_seq}:{BOT}")
        return table.bots, easy, sitting.game

    yield seat
    for registry in registries:
        await registry.close()


def is_bots_placement(game):
    return game.step == "setup_settlement" and game.active == BOT


def decided(level, game, stream):
    return decide(level, engine.view(game, BOT), bots.Memory(BOT), Random(stream))


async def test_hard_thinks_in_another_process_and_outlives_that_process(seat_a_bot, monkeypatch):
    runner, easy, game = await seat_a_bot("hard")
    others, asked_here = set(active_children()), []
    monkeypatch.setattr(bots, "decide", lambda level, *rest: asked_here.append(level) or decide(level, *rest))
    assert await runner.choose(BOT) == decided("hard", game, 0)
    assert asked_here == []

    for thinker in set(active_children()) - others:
        os.kill(thinker.pid, signal.SIGKILL)
        thinker.join()
    assert (await runner.choose(BOT), asked_here) == (easy, ["easy"])
    assert (await runner.choose(BOT), asked_here) == (decided("hard", game, 0), ["easy"])


async def test_a_late_bot_plays_easys_move(seat_a_bot, caplog):
    runner, easy, _ = await seat_a_bot("hard", bot_think_seconds=1e-6)
    assert await runner.choose(BOT) == easy
    assert "a bot was late" in caplog.text


@pytest.mark.parametrize(
    "fault", [lambda: 1 / 0, lambda: None, engine.EndTurn], ids=["throws", "has no move", "breaks a rule"]
)
async def test_a_failed_bot_plays_easys_move(seat_a_bot, monkeypatch, caplog, fault):
    runner, easy, _ = await seat_a_bot("random")
    monkeypatch.setattr(
        bots, "decide", lambda level, *rest: decide(level, *rest) if level == "easy" else fault()
    )
    assert await runner.choose(BOT) == easy
    assert "a bot failed" in caplog.text


async def test_if_easy_fails_too_the_least_harmful_move_is_made(seat_a_bot, monkeypatch):
    runner, _, game = await seat_a_bot("easy")
    monkeypatch.setattr(bots, "decide", lambda *_: 1 / 0)
    assert await runner.choose(BOT) == engine.fallback_move(game, BOT)
