"""A spoilt row in SQLite's file costs its own table or game, and nothing else."""

import sqlite3
from contextlib import closing

from testbed.players import Site
from testbed.server import run_ostrov
from testbed.sitting import Sitting

BAD_BYTE = "substr({0}, 1, 9) || CAST(x'ff' AS TEXT) || substr({0}, 10)"
LAST_ENTRY = "seq = (SELECT max(seq) FROM journal WHERE table_code = :code)"
IN_FIRST_GAME = "seq = (SELECT first_seq + 2 FROM games WHERE table_code = :code AND number = 1)"
BROKEN_TABLES = {
    "a byte": f"UPDATE journal SET body = {BAD_BYTE.format('body')} WHERE {LAST_ENTRY}",
    "a zero": f"UPDATE journal SET body = char(0) || body WHERE {LAST_ENTRY}",
    "a blob": f"UPDATE journal SET body = CAST(body AS BLOB) WHERE {LAST_ENTRY}",
    "the start": "UPDATE tables SET load_from = 'here' WHERE true",
}
BROKEN_GAMES = {
    "a move": f"UPDATE journal SET body = {BAD_BYTE.format('body')} WHERE {IN_FIRST_GAME}",
    "a key": f"UPDATE journal SET seq = 'four' WHERE {IN_FIRST_GAME}",
}
OTHERS = {
    "a result": f"UPDATE games SET result = {BAD_BYTE.format('result')} WHERE number = 1",
    "a name": f"UPDATE seats SET name = {BAD_BYTE.format('name')}, is_bot = 'no' WHERE position = 0",
    "a time": "UPDATE tables SET created_at = 'noon' WHERE true",
}


def after_two_games():
    table = Sitting()
    for _ in range(2):
        table.play(lambda game: game.main_turns > 0)
        table.do(0, "call_vote"), table.do(1, "vote", yes=True), table.do(0, "rematch", map="same")
    return table


async def check_answers(site, codes):
    async def outcome(name, path=""):
        answer = await site.request("GET", f"/tables/{codes[name]}{path}")
        return "ok" if answer.is_success else answer.json()["code"]

    for name in codes:
        assert await outcome(name) == ("broken_table" if name in BROKEN_TABLES else "ok"), name
    for name in (*BROKEN_GAMES, *OTHERS):
        for path in ("/games/1/record", "/games/1/replay", "/games/1/story", "/log?before=12"):
            assert await outcome(name, path) == ("broken_table" if name in BROKEN_GAMES else "ok"), name
        for path in ("/games/2/story", "/log?before=9999"):
            assert await outcome(name, path) == "ok", name
        standings = await site.get(f"/tables/{codes[name]}/standings")
        counted = [game["number"] for game in standings["games"]], standings["broken_games"]
        assert counted == (([2], [1]) if name == "a result" else ([1, 2], [])), name
    summaries = await site.post(
        "/summaries", tables=[{"code": code, "token": None} for code in codes.values()]
    )
    assert summaries["tables"][-1]["names"] == ["Ana", "Bogdan"]


async def test_only_the_spoilt_table_or_game_is_broken_before_and_after_a_backup(
    start_server, sqlite_url, postgres_url, tmp_path
):
    spoilers = BROKEN_TABLES | BROKEN_GAMES | OTHERS
    codes = {name: (await after_two_games().store(sqlite_url)).code for name in (*spoilers, "sound")}
    with closing(sqlite3.connect(tmp_path / "ostrov.sqlite3")) as database, database:
        for name, spoil in spoilers.items():
            column = "code" if "UPDATE tables" in spoil else "table_code"
            assert database.execute(f"{spoil} AND {column} = :code", {"code": codes[name]}).rowcount == 1
    async with Site(start_server(sqlite_url)) as site:
        await check_answers(site, codes)

    listed = run_ostrov("tables", database_url=sqlite_url)
    assert [code for code in codes.values() if code not in listed.stdout] == []
    saved = run_ostrov("backup", tmp_path / "file", database_url=sqlite_url)
    assert (saved.returncode, "Saved 10 tables with 30 games" in saved.stdout) == (0, True)
    assert [name for name, code in codes.items() if code in saved.stderr] == list(spoilers)
    assert f"table {codes['a result']} is damaged, and not saved whole: games row 1\n" in saved.stderr
    run_ostrov("restore", tmp_path / "file", database_url=postgres_url).check_returncode()
    async with Site(start_server(postgres_url)) as site:
        await check_answers(site, codes)
