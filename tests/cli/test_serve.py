import asyncio
import io
import os
import re
import resource
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from unittest.mock import Mock

import httpx
import psutil
import pytest
import uvicorn
from typer.testing import CliRunner

from ostrov.cli import serve
from ostrov.cli.app import app
from ostrov.cli.qr_code import print_qr_code
from ostrov.web import server as web_server
from testbed.players import Site, play
from testbed.ports import free_port, is_listening
from testbed.server import Server, run_ostrov
from testbed.sitting import Sitting
from testbed.waiting import PATIENCE, wait_until


@pytest.fixture
def ostrov_serve(monkeypatch, sqlite_url):
    """Runs the command up to the moment when it would start serving, and keeps what it would serve with."""

    def run(*args, **variables):
        served = []
        monkeypatch.setattr(web_server, "run", lambda settings, port: (served.append(settings), port.close()))
        given = {"database_url": sqlite_url, "port": "0", **variables}
        env = {f"OSTROV_{name.upper()}": value for name, value in given.items()}
        result = CliRunner().invoke(app, ["serve", *map(str, args)], env=env)
        result.settings = served[0] if served else None
        return result

    return run


def the_one_line(result):
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def test_it_prints_its_address_and_how_to_let_friends_in(ostrov_serve):
    result = ostrov_serve()
    assert f"http://127.0.0.1:{result.settings.port}/" in result.stdout
    assert "--lan" in result.stdout


def test_a_flag_wins_over_its_variable_and_an_empty_variable_is_unset(ostrov_serve):
    port = free_port()
    settings = ostrov_serve("--port", port, public_url="", trusted_proxies="10.0.0.1, 10.1.0.0/16").settings
    assert (settings.port, settings.public_url) == (port, None)
    assert settings.trusted_proxies == ("10.0.0.1/32", "10.1.0.0/16")


def test_on_a_lan_invites_and_the_qr_code_use_the_networks_address(ostrov_serve, monkeypatch):
    listen = web_server.listen
    monkeypatch.setattr(web_server, "listen", lambda _host, port: listen("127.0.0.1", port))
    monkeypatch.setattr(serve, "_lan_address", lambda: "192.168.1.20")
    result = ostrov_serve("--lan")
    assert result.settings.host == "0.0.0.0"
    assert result.settings.public_url == f"http://192.168.1.20:{result.settings.port}"
    assert f"Friends open {result.settings.public_url}/" in result.stdout
    assert len(re.findall("^[█▀▄ ]{25,}$", result.stdout, re.MULTILINE)) >= 13
    assert ostrov_serve("--lan", public_url="http://pi.local").settings.public_url == "http://pi.local"


async def test_a_seats_link_has_the_address_that_the_server_was_last_started_with(
    ostrov_serve, sqlite_url, monkeypatch
):
    def link_after_serving(*args):
        port = ostrov_serve(*args).settings.port
        printed = CliRunner().invoke(app, ["tables", "link", table.code, "Ana", "--database-url", sqlite_url])
        return printed.stdout.partition(f":{port}/t/")[0], "only this computer" in printed.stderr

    listen, table = web_server.listen, Sitting(2, start=False)
    monkeypatch.setattr(web_server, "listen", lambda _host, port: listen("127.0.0.1", port))
    monkeypatch.setattr(serve, "_lan_address", lambda: "192.168.1.20")
    await table.store(sqlite_url)
    assert await asyncio.to_thread(link_after_serving, "--lan") == ("http://192.168.1.20", False)
    assert await asyncio.to_thread(link_after_serving) == ("http://127.0.0.1", True)


def test_a_misspelt_variable_is_named_and_it_serves(ostrov_serve):
    result = ostrov_serve(create_pasword="hunter2")
    assert "does nothing. Did you mean OSTROV_CREATE_PASSWORD?" in result.stderr
    assert (result.exit_code, "hunter2" in result.output) == (0, False)


def test_a_port_in_use_gets_one_line(ostrov_serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in the_one_line(ostrov_serve("--port", port))


def test_a_database_out_of_reach_gets_one_line(ostrov_serve):
    url = f"postgres://ana:hunter2@127.0.0.1:{free_port()}/games"
    line = the_one_line(ostrov_serve("--database-url", url))
    assert ("cannot use the database" in line, "hunter2" in line) == (True, False)


@pytest.mark.parametrize(
    ("args", "variables", "reason"),
    [
        (["--workers", 2], {}, "several workers need PostgreSQL"),
        (["--workers", 0], {}, "--workers is wrong"),
        (["--port", 70000], {}, "--port is wrong"),
        (["--lan", "--host", "127.0.0.1"], {}, "phones cannot reach 127.0.0.1"),
        ([], {"public_url": "example.org"}, "OSTROV_PUBLIC_URL is wrong: it must look like https://"),
        ([], {"public_url": "https://example.org/a b"}, "OSTROV_PUBLIC_URL is wrong"),
        ([], {"trusted_proxies": "*"}, "OSTROV_TRUSTED_PROXIES is wrong"),
        ([], {"max_body_bytes": "lots"}, "OSTROV_MAX_BODY_BYTES is wrong"),
    ],
)
def test_a_wrong_setting_is_named(ostrov_serve, args, variables, reason):
    assert reason in the_one_line(ostrov_serve(*args, **variables))


def test_sigterm_ends_cleanly_although_a_visitor_never_finishes_a_request(start_server):
    server = start_server()
    with socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
        assert server.health() == 200
        assert server.stop() == 0
    assert '"event": "stopping"' in server.log()


def test_workers_are_replaced_count_together_and_end_with_their_parent(start_server, postgres_url):
    def workers():
        return {int(pid) for pid in re.findall(r'"event": "serving".*?"pid": (\d+)', server.log())}

    def counted():
        metrics = httpx.get(
            f"{server.url}/metrics", headers={"authorization": "Bearer m"}, trust_env=False, timeout=PATIENCE
        )
        return re.search(r'ostrov_http_requests_total{status="404"} (\S+)', metrics.text)[1]

    server = start_server(postgres_url, "--workers", 2, metrics_token="m")
    wait_until(lambda: len(workers()) == 2)
    for _ in range(20):
        httpx.get(f"{server.url}/api/nothing", trust_env=False, timeout=PATIENCE)
    os.kill(min(workers()), signal.SIGKILL)
    wait_until(lambda: len(workers()) == 3)
    assert counted() == "20.0"
    psutil.Process(server.pid).kill()
    wait_until(lambda: not is_listening(server.port))


@pytest.mark.slow
async def test_closing_the_terminal_leaves_every_move_in_the_one_file(tmp_path):
    # The tests themselves may be running under `nohup`.
    start = "import signal, ostrov.cli; signal.signal(signal.SIGHUP, signal.SIG_DFL); ostrov.cli.main()"
    with Server(tmp_path, command=(sys.executable, "-c", start)) as server:
        async with Site(server) as site:
            code, _ = await site.table()
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait() == 0
    moved = (tmp_path / "ostrov.sqlite3").rename(tmp_path / "moved.sqlite3")
    assert code in run_ostrov("tables", database_url=f"sqlite:///{moved}").stdout


def test_ctrl_c_during_a_stop_does_not_cut_it_short(monkeypatch):
    """Under `--share`, the parent's stop and the terminal's Ctrl-C both reach the server."""
    serving, handlers = uvicorn.Server(uvicorn.Config("app", log_config=None)), {}
    monkeypatch.setattr(signal, "getsignal", lambda _: serving.handle_exit)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    monkeypatch.setattr(web_server.threading, "Timer", Mock())
    web_server._bound_the_drain()
    for stop in (signal.SIGTERM, signal.SIGINT):
        handlers[stop](stop, None)
    monkeypatch.undo()
    assert (serving.should_exit, serving.force_exit) == (True, False)


async def test_no_new_database_discards_the_log_that_a_killed_server_left(start_server, tmp_path):
    server, backup = start_server(), tmp_path / "earlier.backup"
    run_ostrov("backup", backup, database_url=server.database_url)
    async with Site(server) as site:
        code, _ = await site.table()
    server.kill()
    moved = (tmp_path / "ostrov.sqlite3").rename(tmp_path / "moved.sqlite3")
    for command in (["restore", backup], ["serve"]):
        refused = run_ostrov(*command, port=0, database_url=server.database_url)
        assert (refused.returncode, "ostrov.sqlite3-wal; put that beside" in refused.stderr) == (1, True)
    (tmp_path / "ostrov.sqlite3-wal").rename(f"{moved}-wal")
    assert run_ostrov("restore", backup, database_url=server.database_url).returncode == 0
    assert code in run_ostrov("tables", database_url=f"sqlite:///{moved}").stdout


def test_a_second_server_on_one_file_is_refused_until_the_first_is_dead(ostrov_serve, start_server, tmp_path):
    first = start_server()
    (tmp_path / "alias").symlink_to(tmp_path / "ostrov.sqlite3")
    for url in (first.database_url, f"sqlite:///{tmp_path / 'alias'}"):
        assert "another Ostrov server is using" in the_one_line(ostrov_serve("--database-url", url))
    for command in (["tables"], ["backup", str(tmp_path / "file")]):
        assert CliRunner().invoke(app, [*command, "--database-url", first.database_url]).exit_code == 0
    first.kill()
    assert ostrov_serve("--database-url", first.database_url).exit_code == 0


@pytest.mark.parametrize("url", ["mysql://ana@127.0.0.1/games", "sqlite:///", "sqlite:///{file}/games"])
def test_a_database_that_cannot_be_locked_gets_one_line(ostrov_serve, url):
    assert the_one_line(ostrov_serve("--database-url", url.format(file=__file__))).startswith("ostrov: ")


def test_the_qr_code_has_its_own_colours_and_no_sign_that_the_terminal_lacks(monkeypatch):
    def printed(encoding):
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding, "backslashreplace"))
        print_qr_code("http://192.168.1.20:8000/")
        return sys.stdout.buffer.getvalue().decode(encoding)

    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert len(re.findall("^\x1b\\[97;40m[█▀▄ ]{29}\x1b\\[0m$", printed("cp437"), re.MULTILINE)) == 15
    assert re.fullmatch("(\x1b\\[\\d+m| |\n){900,}", printed("cp1252"))


def test_open_files_are_raised_as_far_as_macos_allows(monkeypatch):
    def set_limit(_, limits):
        if limits[0] > 24576:
            raise ValueError("current limit exceeds maximum limit")
        granted.append(limits[0])

    granted = []
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    web_server._allow_many_sockets()
    assert granted == [10240]


@pytest.mark.slow
async def test_the_loop_for_windows_plays_and_keeps_within_what_select_can_watch(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-m", "tests.cli.as_on_windows")) as server:
        async with Site(server) as site:
            people = await site.seat_all(*await site.table(start=True))
            with ExitStack() as crowd:
                *_, last = (
                    crowd.enter_context(socket.create_connection(("127.0.0.1", server.port), 20))
                    for _ in range(520)
                )
                with suppress(ConnectionResetError):
                    assert last.recv(1) == b""
                await play(people, until=lambda view: view["turn"]["step"] == "roll")
                assert psutil.Process(server.pid).num_fds() < 512
        assert wait_until(server.health) == 200
        assert server.stop() == 0
