import wakepy
from starlette.testclient import TestClient

from ostrov.settings import Settings
from ostrov.tables.runtime import registry
from ostrov.web import wakefulness
from ostrov.web.app import create_app
from testbed.waiting import wait_until


def test_the_computer_is_kept_awake_only_while_somebody_is_at_a_table_in_use(monkeypatch, sqlite_url):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(wakefulness, "_LOOK_SECONDS", 0.01)
    with TestClient(create_app(Settings(database_url=sqlite_url, backups_kept=0))) as http:
        made = http.post("/api/tables", json={"name": "Ana"}).json()
        with http.websocket_connect(f"/api/tables/{made['code']}/ws") as socket:
            assert wakepy.modecount() == 0
            socket.send_json({"type": "hello", "token": made["token"]})
            wait_until(wakepy.modecount)
            with monkeypatch.context() as forgotten_tab:
                forgotten_tab.setattr(registry, "_PLAYED_ON_MS", 0)
                wait_until(lambda: wakepy.modecount() == 0)
            wait_until(wakepy.modecount)
        wait_until(lambda: wakepy.modecount() == 0)
