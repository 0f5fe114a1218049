"""The short form of `python -m benchmarks.load`: what it counts, and none of its times."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from benchmarks.load import scenarios, tables
from benchmarks.load.bench import Bench
from benchmarks.load.games import Table, stored_state
from testbed.sitting import Sitting


class WatchedBench(Bench):
    """It keeps the database and the scripts that a scenario made."""

    async def fill(self, url, make, count):
        self.url, self.scripts = url, await super().fill(url, make, count)
        return self.scripts


async def test_every_move_is_stored_and_counted_once_and_sent_in_few_bytes(postgres, tmp_path, monkeypatch):
    seeds = count()

    def seeded_game():
        table = Table(like=Sitting(4, seed=next(seeds), target=8).state)
        return table, tables.rest_of_game(table.code, table.state)

    monkeypatch.setattr(tables, "new_game", seeded_game)
    with ThreadPoolExecutor(1) as pool:
        bench = WatchedBench(postgres, tmp_path, pool, scale=0, minutes=0)
        figures = {figure.label: figure for figure in await scenarios.cpu(bench)}

    moves = [len(script.commands) for script in bench.scripts]
    async with bench.store(bench.url) as store:
        stored = [await stored_state(store, script.code) for script in bench.scripts]
    assert [(state.status, state.current.moves) for state in stored] == [("finished", each) for each in moves]

    journal_bytes = int(postgres.sql("SELECT pg_total_relation_size('journal')", bench.url))
    assert journal_bytes / figures["stored per move, with indexes"].value == pytest.approx(sum(moves))

    sent = figures["sent per move, to all four"]
    assert sent.at_most / 2 < sent.value <= sent.at_most


async def test_a_table_plays_game_after_game(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr(scenarios, "_GAMES", 2)
    with ThreadPoolExecutor(1) as pool:
        bench = WatchedBench(postgres, tmp_path, pool, scale=0, minutes=0)
        await scenarios.memory(bench)

    async with bench.store(bench.url) as store:
        stored = [await stored_state(store, script.code) for script in bench.scripts]
    assert {(state.status, state.current.number) for state in stored} == {("playing", 3)}
