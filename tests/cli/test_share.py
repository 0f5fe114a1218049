"""`ostrov serve --share`, against stand-ins for the tunnel programs."""

import json
import os
import re
import signal
import socketserver
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

import httpx
import psutil
import pytest

from ostrov.tunnels.neighbours import Neighbour
from ostrov.tunnels.programs import RunningProgram
from ostrov.tunnels.tunnel import Address, NoTunnel
from testbed.ports import is_listening
from testbed.server import Server, run_ostrov
from testbed.tunnels import Tunnels
from testbed.waiting import PATIENCE, wait_until


@pytest.fixture
def tunnels(tmp_path, monkeypatch):
    tunnels = Tunnels(tmp_path / "programs")
    for name, value in tunnels.variables.items():
        monkeypatch.setenv(name, value)
    return tunnels


def printed(server, pattern, count=1):
    wait_until(lambda: len(re.findall(pattern, server.log())) >= count, what=pattern)
    return re.findall(pattern, server.log())[count - 1]


def post(tunnels, url, body, *, visitor="127.0.0.2", **headers):
    transport = httpx.HTTPTransport(verify=tunnels.trust, local_address=visitor)
    with httpx.Client(transport=transport, timeout=60) as http:
        return http.post(url, json=body, headers=headers).json()


@pytest.mark.slow
def test_a_quick_tunnel_is_safe_at_once_and_after_its_death_everyone_gets_a_link(tunnels, tmp_path):
    tunnels.install("tailscale", failing_with="Tailscale is stopped."), tunnels.install("cloudflared")
    with Server(tmp_path, args=["--share"], settings={"wrong_codes_per_minute": 2}) as server:
        url, password = printed(server, r"Friends open (\S+)/\n"), printed(server, r"does not: (\S+)")
        assert "tailscale: Tailscale is stopped." in server.log()
        assert ("changes at each start" in server.log(), "cloudflared:" in server.log()) == (True, False)
        assert "█" in server.log()

        # A guesser who names other addresses runs into a limit of their own, and stops nobody else.
        guesses = [
            post(
                tunnels,
                f"{url}/api/tables",
                {"name": "X", "password": str(n)},
                visitor="127.0.0.3",
                **{"X-Forwarded-For": f"127.0.0.{10 + n}"},
            )["code"]
            for n in range(3)
        ]
        assert guesses == ["wrong_password", "wrong_password", "too_many_wrong_codes"]
        code = post(tunnels, f"{url}/api/tables", {"name": "Ana", "password": password})["code"]
        post(tunnels, f"{url}/api/tables/{code}/seats", {"name": "Bogdan"})
        for name in ("Cora", "Dan", "Ema", "Filip", "Gelu"):
            post(tunnels, f"{url}/api/tables", {"name": name, "password": password})

        ((pid, command),) = tunnels.runs()
        assert ("--no-autoupdate" in command, str(server.port) in command[-1]) == (True, False)
        os.kill(pid, signal.SIGKILL)
        new_url = printed(server, r"Friends open (\S+)/\n", 2)
        site, link = printed(server, rf"Bogdan, .*: (\S+)/t/{code}#link=(\S+)")
        assert (site, printed(server, r"does not: (\S+)", 2)) == (new_url, password)
        printed(server, "For the other tables")
        assert len(re.findall(r"#link=", server.log())) == 2 + 4, "the pair, and four who are alone"
        assert "token" in post(tunnels, f"{new_url}/api/tables/{code}/links/redeem", {"link": link})
        assert f'content="{new_url}"' in httpx.get(server.url, trust_env=False, timeout=PATIENCE).text
        assert new_url in run_ostrov("tables", "links", code, database_url=server.database_url).stdout

        server.process.terminate()
        assert server.process.wait() == 0
        assert (psutil.pid_exists(tunnels.runs()[-1][0]), is_listening(server.port)) == (False, False)
        assert new_url not in run_ostrov("tables", "links", code, database_url=server.database_url).stdout


@pytest.mark.slow
def test_tailscale_is_preferred_and_checked_and_its_restart_changes_nothing(tunnels, tmp_path):
    tunnels.install("tailscale"), tunnels.install("cloudflared")
    with Server(tmp_path, args=["--share"], settings={"create_password": "my own"}) as server:
        url = printed(server, r"Checked: (\S+) reaches this very server")
        assert url in run_ostrov("doctor", database_url=server.database_url).stdout
        os.kill(tunnels.runs()[0][0], signal.SIGKILL)
        wait_until(lambda: len(tunnels.runs()) == 2 and is_listening(httpx.URL(url).port))
        assert "token" in post(tunnels, f"{url}/api/tables", {"name": "Ana", "password": "my own"})
        assert [command[:2] for _, command in tunnels.runs()] == [["tailscale", "funnel"]] * 2
        assert server.log().count("Friends open") == 1
        assert not re.search("my own|changes at each start|Try it on a phone", server.log())

        # The server does not outlive a killed Ostrov.
        os.kill(server.pid, signal.SIGKILL)
        wait_until(lambda: not is_listening(server.port))

        # Nor does its address.
        server.args = ()
        server.restart()
        assert url not in run_ostrov("doctor", database_url=server.database_url, port=server.port).stdout


def test_a_second_server_on_shared_games_asks_for_the_password_until_the_first_is_killed(
    tunnels, start_server, postgres_url
):
    def make_table(**body):
        return httpx.post(
            f"{plain.url}/api/tables", json={"name": "Ana", **body}, trust_env=False, timeout=PATIENCE
        ).json()

    def asks():
        return httpx.get(f"{plain.url}/api/server", trust_env=False, timeout=PATIENCE).json()["password"]

    tunnels.install("cloudflared")
    plain = start_server(postgres_url)
    code = make_table()["code"]
    shared = start_server(postgres_url, "--share")
    url, password = printed(shared, r"Friends open (\S+)/\n"), printed(shared, r"does not: (\S+)")
    wait_until(lambda: make_table().get("code") == "wrong_password")
    wait_until(asks)
    assert "token" in make_table(password=password)
    wait_until(lambda: url in run_ostrov("tables", "links", code, database_url=postgres_url).stdout)

    shared.kill()
    wait_until(lambda: "token" in make_table())
    assert not asks()
    assert url not in run_ostrov("tables", "links", code, database_url=postgres_url).stdout


@pytest.mark.slow
def test_closing_the_terminal_ends_the_tunnel(tunnels, tmp_path):
    tunnels.install("cloudflared")
    # The tests themselves may be running under `nohup`.
    start = "import signal, ostrov.cli; signal.signal(signal.SIGHUP, signal.SIG_DFL); ostrov.cli.main()"
    with Server(tmp_path, args=["--share"], command=(sys.executable, "-c", start)) as server:
        server.process.send_signal(signal.SIGHUP)
        assert (server.process.wait(), psutil.pid_exists(tunnels.runs()[0][0])) == (0, False)


@pytest.mark.slow
def test_a_server_process_that_is_killed_is_told_of(tunnels, tmp_path):
    tunnels.install("cloudflared")
    with Server(tmp_path, args=["--share"]) as server:
        for child in psutil.Process(server.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()
        assert (server.process.wait(), "process was killed" in server.log()) == (1, True)


def test_a_program_that_fails_is_quoted_and_ends_the_command(tunnels, sqlite_url):
    refusal = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
    tunnels.install("cloudflared", failing_with=refusal)
    result = run_ostrov("serve", "--share", port=0, database_url=sqlite_url, tunnels="cloudflared")
    assert (result.returncode, refusal in result.stderr) == (1, True)
    assert "ended without an address" in result.stderr


@pytest.mark.parametrize(("system", "way"), [("win32", "winget"), ("darwin", "brew"), ("linux", "package")])
def test_with_no_program_it_says_how_to_get_one_on_this_system(tunnels, monkeypatch, system, way):
    monkeypatch.setattr("ostrov.tunnels.programs.shutil.which", lambda *_, **__: None)
    monkeypatch.setattr("sys.platform", system)
    with pytest.raises(NoTunnel, match=f"install Tailscale.*{way}"):
        RunningProgram(["tailscale", "cloudflared"], "http://127.0.0.1:1", print)


@contextmanager
def answering(kind, where, answers):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + json.dumps(answers[self.path]).encode())

    with kind(where, Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server.server_address
        server.shutdown()


def test_a_tunnel_in_another_container_is_asked_for_its_address(tmp_path_factory):
    socket = str(tmp_path_factory.mktemp("ts") / "sock")
    quick, status = (
        {"hostname": ""},
        {"BackendState": "NeedsLogin", "Self": {"DNSName": "ostrov.ts.example."}},
    )
    with (
        answering(socketserver.TCPServer, ("127.0.0.1", 0), {"/quicktunnel": quick}) as (_, port),
        answering(socketserver.UnixStreamServer, socket, {"/localapi/v0/status?peers=false": status}),
    ):
        first, second = (Neighbour([socket, f"http://127.0.0.1:{port}"]) for _ in range(2))
        assert first.address() is None
        quick["hostname"] = "quick.example"
        assert first.address() == Address("https://quick.example", lasts=False)
        status["BackendState"] = "Running"
        assert second.address() == Address("https://ostrov.ts.example", lasts=True)
        assert first.address().url == "https://quick.example"
    assert second.address().url == "https://ostrov.ts.example"
