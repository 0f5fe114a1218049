import asyncio
import json
import sqlite3
from contextlib import closing

import httpx
import pytest
from typer.testing import CliRunner
from websockets.sync.client import connect

from ostrov.cli.app import app
from testbed.players import Site
from testbed.server import Server, run_ostrov
from testbed.sitting import Sitting
from testbed.waiting import PATIENCE, wait_until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tables")) as server:
        yield server


def post(server, path, token="none", **body):
    headers = {"authorization": f"Bearer {token}"}
    return httpx.post(
        f"{server.url}/api/tables{path}", json=body, headers=headers, trust_env=False, timeout=60
    )


def status_of(server, code):
    return httpx.get(f"{server.url}/api/tables/{code}", trust_env=False, timeout=60).status_code


def tables(server, *args, **options):
    env = {"OSTROV_DATABASE_URL": server.database_url, "OSTROV_PUBLIC_URL": "https://example.org/ostrov"}
    return CliRunner().invoke(app, ["tables", *args], env=env, **options)


def test_the_list_shows_each_table_with_its_names_as_text(server):
    lobby = post(server, "", name="[red]Ană :smile:").json()
    game = post(server, "", name="Bob").json()
    post(server, f"/{game['code']}/seats", name="Cora")
    post(server, f"/{game['code']}/start", game["token"]).raise_for_status()
    rows = [json.loads(line) for line in tables(server, "--json").stdout.splitlines()]
    assert [(row["code"], row["status"], row["games"], row["players"]) for row in rows[:2]] == [
        (game["code"], "playing", 1, ["Bob", "Cora"]),
        (lobby["code"], "lobby", 0, ["[red]Ană :smile:"]),
    ]
    assert "[red]Ană :smile:" in tables(server).stdout


@pytest.mark.slow
def test_deleting_asks_first_and_reaches_a_running_server(server):
    code = post(server, "", name="Ana").json()["code"]
    assert tables(server, "delete", code, input="n\n").exit_code == 1
    assert code in tables(server).stdout
    assert tables(server, "delete", f"https://example.org/t/{code.lower()}", "--yes").exit_code == 0
    wait_until(lambda: status_of(server, code) == 404)
    assert f"there is no table {code}" in tables(server, "delete", code, "--yes").stderr


def test_a_table_that_its_host_deleted_is_restored_with_its_seats_or_erased(server):
    table = post(server, "", name="Ana").json()
    code, headers = table["code"], {"authorization": f"Bearer {table['token']}"}
    assert "is not deleted" in tables(server, "restore", code).stderr
    httpx.delete(
        f"{server.url}/api/tables/{code}", headers=headers, trust_env=False, timeout=PATIENCE
    ).raise_for_status()
    assert (status_of(server, code), code in tables(server).stdout) == (404, False)
    assert code in tables(server, "--deleted").stdout
    assert all(
        "deleted" in json.loads(row) for row in tables(server, "--deleted", "--json").stdout.splitlines()
    )
    assert "1 Ana" in tables(server, "erase", code, input="n\n").stdout
    assert tables(server, "restore", code).exit_code == 0
    post(server, f"/{code}/bots", table["token"], level="easy").raise_for_status()
    assert tables(server, "erase", code, input="y\n").exit_code == 0
    assert post(server, f"/{code}/bots", table["token"], level="easy").status_code == 404
    assert "no deleted table" in tables(server, "restore", code).stderr


def test_the_operators_link_gives_a_seat_back_once(server):
    table = post(server, "", name="Ana").json()
    code = table["code"]
    post(server, f"/{code}/bots", table["token"], level="easy").raise_for_status()
    assert "name one of the people" in tables(server, "link", code, "2").stderr
    printed = tables(server, "link", code, "ana")
    assert "signs out the seat's other devices" in printed.stderr
    page, _, link = printed.stdout.strip().partition("#link=")
    assert page == f"https://example.org/ostrov/t/{code}"
    token = post(server, f"/{code}/links/redeem", link=link).json()["token"]
    with connect(server.socket_url(code), proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        assert json.loads(socket.recv(60))["view"]["me"]["seat"] == 0
    assert post(server, f"/{code}/links/redeem", link=link).is_client_error
    for path in ("seats/regain", "start"):
        assert post(server, f"/{code}/{path}", table["token"]).status_code == 401


def test_every_member_gets_a_line_with_their_link(server):
    table = post(server, "", name="Ana").json()
    code = table["code"]
    post(server, f"/{code}/bots", table["token"], level="easy").raise_for_status()
    post(server, f"/{code}/seats", name="Ștefan")
    lines = [line.partition("#link=") for line in tables(server, "links", code).stdout.splitlines()]
    assert [start for start, _, _ in lines] == [
        f"{name}: https://example.org/ostrov/t/{code}" for name in ("Ana", "Ștefan")
    ]
    tokens = [post(server, f"/{code}/links/redeem", link=link).json()["token"] for _, _, link in lines]
    assert post(server, f"/{code}/start", tokens[0]).is_success
    assert "#link=" in tables(server, "link", code, "Stefan").stdout
    assert "there is no table" in tables(server, "links", "0" * 12).stderr


def test_a_number_means_the_same_person_in_each_command(server):
    table = post(server, "", name="Ana").json()
    code = table["code"]
    post(server, f"/{code}/bots", table["token"], level="easy").raise_for_status()
    post(server, f"/{code}/seats", name="Bogdan"), post(server, f"/{code}/seats", name="Cora")
    assert tables(server, "host", code).stdout.splitlines() == ["1 Ana (the host)", "3 Bogdan", "4 Cora"]
    assert "is for Bogdan" in tables(server, "link", code, "3").stderr
    tables(server, "delete", code, "--yes")
    assert f"tables restore {code}" in tables(server, "link", code, "3").stderr


def test_the_doctor_finds_a_server_that_was_started_on_another_port(server):
    assert (
        f"{server.url} reaches this very server"
        in run_ostrov("doctor", database_url=server.database_url).stdout
    )


@pytest.mark.slow
async def test_the_host_is_named_with_the_server_stopped_or_running(start_server, database_url):
    async def host(*name):
        return await asyncio.to_thread(
            run_ostrov, "tables", "host", table.code, *name, database_url=database_url
        )

    table = Sitting(3, start=False)
    table.do(0, "pass_host", player=1), table.do(1, "remove", player=0), table.do(1, "rename", name="ana")
    await table.store(database_url)
    listed = ["1 ana (the host)", "2 Cora", "3 Ana (left, or was removed)"]
    assert (await host()).stdout.splitlines() == listed
    for unclear in ("Ana", "Dan", "4"):
        assert ((refused := await host(unclear)).returncode, ", ".join(listed) in refused.stderr) == (1, True)
    assert "Ana is a member again, and the host" in (await host("3")).stdout

    async with Site(start_server(database_url)) as site:
        ana, _, cora = await site.seat_all(table.code, table.tokens)
        await ana.do("name_table", name="Din nou a mea")
        (await host("cora")).check_returncode()
        await ana.until(lambda: ana.view["host"] == 2)
        assert ana.told("host_changed")[-1]["who"]["name"] == "Cora"
        await cora.do("remove", player=1)


def test_a_server_deletes_old_lobbies_erases_long_deleted_tables_and_keeps_games(start_server):
    server = start_server()
    lobby, game, deleted = (post(server, "", name="Ana").json() for _ in range(3))
    with closing(sqlite3.connect(server.folder / "ostrov.sqlite3")) as database, database:
        database.execute("UPDATE tables SET deleted_at = 1000 WHERE code = ?", [deleted["code"]])
    assert deleted["code"] in tables(server, "--deleted").stdout
    post(server, f"/{game['code']}/seats", name="Bob")
    post(server, f"/{game['code']}/start", game["token"]).raise_for_status()
    server.settings["lobby_expiry_days"] = 0.5 / 86400
    server.restart()
    wait_until(lambda: status_of(server, lobby["code"]) == 404)
    assert status_of(server, game["code"]) == 200
    wait_until(lambda: deleted["code"] not in tables(server, "--deleted").stdout)
    assert lobby["code"] in tables(server, "--deleted").stdout
