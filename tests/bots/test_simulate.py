import json
import multiprocessing
import os

import pytest
from typer.testing import CliRunner

from ostrov.bots.arena.series import cores, in_parallel
from ostrov.bots.arena.win_rate import WinRate
from ostrov.cli.app import app
from ostrov.formats import read_record, replay
from testbed.server import run_ostrov


def simulate(*args):
    return CliRunner().invoke(app, ["simulate", *map(str, args)])


@pytest.mark.slow
def test_the_figures_and_records_are_the_same_on_any_number_of_cores(tmp_path):
    args = "--bots", "random,hard,easy", "--games", 3, "--seed", 7, "--json", "--records"
    everywhere = json.loads(run_ostrov("simulate", *args, tmp_path / "all" / "new").stdout)
    alone = json.loads(simulate(*args, tmp_path / "one", "--jobs", 1).stdout)
    assert everywhere.pop("cpu_seconds") > 0
    assert everywhere.items() < alone.items()
    assert (alone["games"], alone["finished"], sum(alone["wins"]), alone["wins"][0]) == (3, 3, 3, 0)

    files = sorted((tmp_path / "all" / "new").glob("*.json"))
    assert [file.read_bytes() for file in files] == [
        (tmp_path / "one" / file.name).read_bytes() for file in files
    ]
    records = [read_record(file.read_bytes()) for file in files]
    winners = [record.players[replay(record).winners[0]].split()[0] for record in records]
    assert [winners.count(level) for level in alone["bots"]] == alone["wins"]
    assert sum(len(record.moves) for record in records) == alone["moves"]
    assert {record.players[0] for record in records} == {"random 1", "hard 1", "easy 1"}


def test_modules_and_options_reach_the_games_and_their_records(tmp_path):
    settings = "--set", "shared_hexes=allowed", "--set", "target=6", "--set", "fouls=true"
    args = "--bots", "easy,easy", "--games", 1, "--seed", 1, "--modules", "floods,vows", *settings
    figures = json.loads(simulate(*args, "--json", "--records", tmp_path).stdout)
    (file,) = tmp_path.iterdir()
    record = json.loads(file.read_bytes())
    chosen = {"modules": ["floods", "vows"], "shared_hexes": "allowed", "target": 6, "fouls": True}
    assert record["rules"] == figures["rules"] == figures["rules"] | chosen
    assert "keep_vow" in {move["do"] for move in record["moves"]}
    assert "shared_hexes=allowed" in simulate(*args).stdout


def meet(barrier):
    barrier.wait(60)
    return os.getpid()


def test_every_core_is_used():
    with multiprocessing.Manager() as manager:
        # Nobody passes until one process for each core has come.
        barrier = manager.Barrier(cores())
        assert len(set(in_parallel(meet, [barrier] * cores()))) == cores()


def test_the_table_gives_each_rate_with_its_interval():
    result = simulate(
        "--bots", "Easy, random", "--games", 1, "--map", "shores", "--preset", "official", "--seed", 1
    )
    assert "Map shores, official rules, seed 1" in result.stdout
    assert "100.0% (20.7–100.0%)" in result.stdout


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_intervals_are_wilsons(wins, games, interval):
    assert WinRate(wins, games).interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("--bots", "easy,expert"), "no level 'expert'"),
        (("--bots", ""), "no level ''"),
        (("--bots", "easy"), "base seats 2 to 4, and --bots names 1"),
        (("--bots", "easy,easy", "--map", "large"), "large seats 3 to 6"),
        (("--map", "moon"), "no map 'moon'"),
        (("--preset", "mine"), "no preset 'mine'"),
        (("--modules", "floods,dragons"), "dragons"),
        (("--set", "shared_hexes=maybe"), "shared_hexes"),
        (("--set", "colour=red"), "colour"),
        (("--set", "fouls"), "NAME=VALUE"),
        (("--games", 0), "'--games'"),
        (("--records", __file__), "cannot write records"),
    ],
)
def test_bad_input_is_named(args, cause):
    result = simulate(*args)
    assert result.exit_code in (1, 2)
    assert cause in result.stderr
    assert result.stdout == ""
