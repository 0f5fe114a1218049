"""Tables that earlier versions stored, stopped in every kind of wait, open as they stood and play on."""

import gzip
import json
import re
from typing import get_args

import pytest

from ostrov import engine
from ostrov.formats import FormatError, read_record, replay
from ostrov.tables.protocol.journal import FACTS
from ostrov.tables.runtime.operating import read_table
from ostrov.tables.viewers.views import club_view
from testbed.players import Site, in_step, play
from testbed.server import run_ostrov
from testbed.sitting import WAITS
from tests.stored.make import FOLDER, essence

BACKUPS = sorted(FOLDER.glob("*.backup"))
# The timestamps in a backup grow old, and nobody may count as away before all have sat down.
SETTINGS = {"lobby_expiry_days": 1e6, "away_seconds": 3600, "bot_pace": 0, "commands_per_second": 10_000}


def tables_in(backup):
    return [
        json.loads(line) for line in backup.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    ]


def test_they_hold_every_wait_every_move_and_every_fact():
    """When this fails, something new is being stored: add a backup with `python -m tests.stored.make`."""
    journals = "".join(gzip.decompress(backup.read_bytes()).decode() for backup in BACKUPS)
    for tag, kinds in (("fact", FACTS), ("do", get_args(engine.Move))):
        stored = set(re.findall(rf'\\"{tag}\\":\\"(\w+)', journals))
        assert {kind.__dataclass_fields__[tag].default for kind in kinds} <= stored
    assert WAITS.keys() <= {table["name"] for backup in BACKUPS for table in tables_in(backup)}


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda backup: backup.stem)
@pytest.mark.slow
async def test_they_open_as_they_stood_and_play_on(start_server, database_url, backup):
    run_ostrov("restore", backup, database_url=database_url).check_returncode()
    server = start_server(database_url, **SETTINGS)
    for table in tables_in(backup):
        async with Site(server) as site:
            people = await site.seat_all(table["code"], table["views"])
            opened = [essence(each.state["view"]) for each in people]
            stored = list(table["views"].values())
            (old_seed,), (new_seed,) = ({each.pop("seed") for each in views} for views in (stored, opened))
            assert (opened, new_seed != old_seed) == (stored, True), table["name"]
            await play_on(people)
            await check_its_seeds(site, table, people[0].view["game"], old_seed, new_seed)
            await read_its_games(site, table["code"], next(iter(table["views"])), people[0].view)
    assert '"level": "error"' not in server.log()


async def test_a_running_game_keeps_its_version_of_the_rules_and_a_lobby_shows_the_one_it_will_get(
    start_server, sqlite_url
):
    run_ostrov("restore", FOLDER / "1.2.backup", database_url=sqlite_url).check_returncode()
    tables = {each["name"]: each for each in tables_in(FOLDER / "1.2.backup")}
    async with Site(start_server(sqlite_url, **SETTINGS)) as site:
        (playing, *_), (waiting, *_) = [
            await site.seat_all(tables[name]["code"], tables[name]["views"])
            for name in ("after_every_kind_of_move", "a_laid_lobby")
        ]
        assert (playing.view["rules"]["version"], playing.view["modules"]["floods"]["flood_mark"]) == (1, 4)
        assert (waiting.view["status"], waiting.view["rules"]["version"]) == ("lobby", engine.RULES_VERSION)
        await waiting.do("start")
        await waiting.until(lambda: waiting.view["status"] == "playing")
        assert waiting.view["rules"]["version"] == engine.RULES_VERSION


async def test_the_standings_leave_out_a_game_of_version_one_that_was_voted_off_at_once(
    start_server, sqlite_url
):
    run_ostrov("restore", FOLDER / "1.0.backup", database_url=sqlite_url).check_returncode()
    (table,) = (each for each in tables_in(FOLDER / "1.0.backup") if each["name"] == "after_two_games")
    async with Site(start_server(sqlite_url, **SETTINGS)) as site:
        players = (await site.get(f"/tables/{table['code']}/standings?season=1"))["players"]
    assert [(each["name"], each["played"], each["won"], each["average_points"]) for each in players] == [
        ("Ana", 1, 1, 3.0),
        ("Bogdan", 1, 0, 2.0),
    ]


@pytest.mark.parametrize(
    ("release", "regulars"),
    [
        ("1.0", {"a_laid_lobby": [0], "after_two_games": [0, 1], "with_a_stand_in_and_a_claim": [0, 2, 3]}),
        ("1.2", {"a_laid_lobby": [0], "after_two_games": [0, 1], "a_club_in_a_slow_game": [0, 1, 2, 3]}),
    ],
)
async def test_everyone_who_had_played_is_a_regular_and_nobody_else_but_the_host(
    open_store, sqlite_url, release, regulars
):
    run_ostrov("restore", FOLDER / f"{release}.backup", database_url=sqlite_url).check_returncode()
    store, codes = (
        await open_store(sqlite_url),
        {each["name"]: each["code"] for each in tables_in(FOLDER / f"{release}.backup")},
    )
    states = {name: await read_table(store, codes[name]) for name in regulars}
    assert {name: list(state.regulars) for name, state in states.items()} == regulars
    if club := states.get("a_club_in_a_slow_game"):
        view = club_view(club)
        assert (view.name, view.season, len(view.evening.replies)) == ("Vineri seara", 2, 2)
        assert [(each.who.name, each.how) for each in view.departed] == [("Ema", "merged")]


async def play_on(people):
    host = people[0]
    if host.view["status"] != "playing":
        await host.do("start")
    for each in people:
        if each.view["seats"][each.view["me"]["seat"]]["stand_in"]:
            await each.do("take_back")
    if host.view["paused"] is not None:
        await host.do("resume")
    turn = host.view["turn"]["number"]
    await play(people, until=lambda view: view["turn"]["number"] > turn + 1)
    await host.ask("call_vote")
    for each in people:
        await each.do("vote", yes=True)
    await in_step(people)


async def check_its_seeds(site, table, game, old_seed, new_seed):
    """The stored seed gave the draws up to the restore, if its game had begun."""
    token, stored = next(iter(table["views"].items()))
    record = await site.get(f"/tables/{table['code']}/games/{game}/record", token)
    seeds = [each["seed_hash"] for each in (record, *record.get("later_seeds", ()))]
    expected = [old_seed, new_seed] if stored["status"] == "playing" else [new_seed]
    assert seeds[-len(expected) :] == expected
    try:
        replay(read_record(json.dumps(record).encode()))
    except FormatError as wrong:
        # One stored game declares a vow by a rule that was corrected afterwards.
        if record["moves"][wrong.move]["do"] != "declare_vow":
            raise


async def read_its_games(site, code, token, view):
    games = (await site.get(f"/tables/{code}/standings", token))["games"]
    assert len(games) == view["game"]
    for game in games:
        story = await site.get(f"/tables/{code}/games/{game['number']}/story", token)
        assert [seat["score"]["total"] for seat in story["seats"]] == [
            each["points"] for each in game["players"]
        ]
