"""`ostrov doctor`, against real servers, databases and proxies."""

import asyncio
import json
import re
import shutil
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from sqlalchemy import sql
from typer.testing import CliRunner
from websockets.sync.client import connect

from ostrov.backups import disks, writing
from ostrov.backups.folder import BackupFolder
from ostrov.cli.app import app
from ostrov.doctor import database
from ostrov.store.migrate import current_revision, migrate_to
from testbed.nginx import Nginx
from testbed.ports import free_port
from testbed.stores import create, run


@pytest.fixture
def doctor(tmp_path, sqlite_url, monkeypatch):
    """Returns what was said on each topic, and the exit status. By default no server is at the port."""
    monkeypatch.chdir(tmp_path)

    def examine(**variables):
        given = {
            "database_url": sqlite_url,
            "backup_dir": tmp_path / "backups",
            "port": free_port(),
        } | variables
        result = CliRunner().invoke(
            app,
            ["doctor"],
            env={f"OSTROV_{k.upper()}": str(v) for k, v in given.items()},
            catch_exceptions=False,
        )
        said = defaultdict(str, status=result.exit_code)
        for level, topic, text, advice in re.findall(
            r"^(\w+) +(\w+) +(.*)\n((?: .*\n)*)", result.stdout, re.M
        ):
            assert level == "ok" or advice or level.isdigit(), "every finding says what to do"
            said[topic] += f"{level}: {text} {' '.join(advice.split())}\n"
        return said

    return examine


@pytest.fixture
async def played(open_store, sqlite_url):
    await create(await open_store(sqlite_url), at=time.time())


@contextmanager
def proxy(status, body=b"", **headers):
    """It gives one answer to everything, as one does that passes on no WebSocket."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(body), "Connection": "close"}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_a_sound_server_passes_and_is_left_as_it_was(doctor, start_server, database_url):
    server = start_server(database_url)
    said = doctor(database_url=database_url, port=server.port)
    assert said["status"] == 0
    assert "reaches this very server, with a WebSocket" in said["address"]
    assert {said[topic][:3] for topic in ("settings", "backups", "address", "clock")} == {"ok:"}
    assert said["engine"].startswith("ok: The rules and the bots are interpreted")
    assert ("does not flush" in said["database"]) == database_url.startswith("postgres")
    left = "SELECT count(*) FROM processes WHERE id LIKE 'challenge%'"
    assert asyncio.run(run(database_url, lambda connection: connection.scalar(sql.text(left)))) == 0


def test_another_ostrov_is_not_taken_for_this_one_and_tells_a_stranger_nothing(doctor, played, quick_server):
    said = doctor(public_url=quick_server.url)
    assert (said["status"], "leads to an Ostrov with another database" in said["address"]) == (1, True)
    for guess in ("guess", b"\0", ""):
        with connect(f"ws://127.0.0.1:{quick_server.port}/healthz/ws", proxy=None) as line:
            line.send(guess)
            assert json.loads(line.recv()) is None


@pytest.mark.parametrize(
    ("answer", "headers", "finding"),
    [
        ((200, b'{"status": "ok"}'), {}, "WebSocket fails.*Upgrade and Connection"),
        ((200, b"<h1>Welcome"), {}, "answers 200, and not as Ostrov does"),
        ((502, b"[]"), {}, "answers 502.*Start the server"),
        ((503, b'{"code": "unavailable"}'), {}, "cannot store moves"),
        ((308,), {"Location": "https://localhost/healthz"}, "redirects to https://localhost\\. "),
    ],
)
def test_a_wrong_proxy_is_explained(doctor, played, answer, headers, finding):
    with proxy(*answer, **headers) as url:
        assert re.match(f"problem: .*{finding}", doctor(public_url=url)["address"])


def test_no_server_and_no_tls_are_told_apart(doctor, played, quick_server):
    assert "Nothing answers" in doctor()["address"]
    assert "HTTPS fails" in doctor(public_url=quick_server.url.replace("http", "https"))["address"]


@pytest.mark.parametrize(
    ("variables", "finding"),
    [
        ({"port": "x", "workers": 0}, "(?s)problem: OSTROV_PORT is wrong.*problem: OSTROV_WORKERS is wrong"),
        ({"owner_pasword": "x"}, "warning: OSTROV_OWNER_PASWORD is not.*mean OSTROV_OWNER_PASSWORD"),
        ({"workers": 2}, "problem: Several workers need PostgreSQL"),
        ({"seeds_dir": "maps"}, "problem: There is no folder maps"),
        ({"owner_password": "short"}, "warning: .*fewer than 12"),
        ({"owner_password": "same", "create_password": "same"}, "problem: .*also knows the owner's"),
        ({"trusted_proxies": "0.0.0.0/0"}, "warning: Every address is a trusted proxy"),
        # The database's URL is refused, so this address is never dialled.
        ({"public_url": "http://example.org", "database_url": "x"}, "(?s)warning: Anyone on.*Without HTTPS"),
    ],
)
def test_a_doubtful_setting_is_named(doctor, variables, finding):
    assert re.match(finding, doctor(**variables)["settings"])


def test_a_database_is_neither_made_nor_migrated(doctor, tmp_path, sqlite_url):
    assert doctor()["database"].startswith("problem: There is no database")
    assert list(tmp_path.iterdir()) == []
    asyncio.run(run(sqlite_url, lambda connection: migrate_to(connection, "0001")))
    assert "as an older version left it" in doctor()["database"]
    assert asyncio.run(run(sqlite_url, current_revision)) == "0001"
    (tmp_path / "ostrov.sqlite3").write_text("Buy milk. " * 500)
    assert re.match("problem: .*not a database.*ostrov restore", doctor()["database"])


async def test_a_postgresql_that_is_full_or_whose_clock_differs(
    doctor, open_store, postgres, postgres_url, monkeypatch
):
    await create(await open_store(postgres_url), at=time.time() + 3600)
    monkeypatch.setattr(database, "time", SimpleNamespace(time=lambda: time.time() - 100))
    said = await asyncio.to_thread(doctor, database_url=postgres_url)
    assert re.match(r"(?s)problem: PostgreSQL's clock is \d+ s ahead.*last move is dated", said["clock"])
    postgres.refuse_writes(postgres_url)
    said = await asyncio.to_thread(doctor, database_url=postgres_url)
    assert "takes no writes: No space left" in said["database"]


def test_backups_that_are_missing_old_or_spoilt_and_a_full_disk(
    doctor, played, sqlite_url, tmp_path, monkeypatch
):
    assert doctor()["backups"].startswith("warning: There is none")
    assert doctor(backups_kept=0)["backups"].startswith("warning: They are turned off")
    assert "cannot be written to" in doctor(backup_dir=f"{__file__}/backups")["backups"]
    folder = BackupFolder(tmp_path / "backups", 7, 4)
    path = writing.write_in_turn(sqlite_url, folder, "nightly").path
    assert doctor()["backups"].startswith("ok: ")
    path = path.rename(folder.path_for("nightly", datetime.now(UTC) - timedelta(days=2)))
    assert "a night has passed" in doctor(backup_hour=(datetime.now().hour + 12) % 24)["backups"]
    path.write_bytes(path.read_bytes()[:-9])
    monkeypatch.setattr(disks, "RESERVE_BYTES", shutil.disk_usage(tmp_path).total)
    said = doctor()
    assert re.match("problem: .*cut off", said["backups"])
    assert said["disk"].startswith("problem: Only ")


def test_behind_nginx_it_names_a_doubtful_certificate_and_a_proxy_that_is_not_trusted(
    doctor, start_server, sqlite_url, tmp_path, monkeypatch
):
    nginx = Nginx(tmp_path, "127.0.0.1", idle_seconds=60)
    server = start_server(sqlite_url, public_url=nginx.url)
    nginx.in_front_of(server)
    # As from another computer, so that the proxy's address is not also the visitor's.
    config = tmp_path / "nginx.conf"
    config.write_text(config.read_text().replace("$proxy_add_x_forwarded_for", "10.0.0.7"))
    with nginx:
        assert re.match("problem: HTTPS fails.*self.signed", doctor(public_url=nginx.url)["address"])
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
        assert "Add 127.0.0.1 to OSTROV_TRUSTED_PROXIES" in doctor(public_url=nginx.url)["address"]
        server.settings |= nginx.settings
        server.restart()
        assert re.fullmatch("ok: .*very server.*\n", doctor(public_url=nginx.url)["address"])
