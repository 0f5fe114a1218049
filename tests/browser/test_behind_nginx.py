"""Ostrov with TLS and under a sub-path, by the recipe in docs/hosting.md."""

import json
import re
import sys

import httpx
import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from ostrov.settings import Settings
from testbed.browser.visitors import HOST
from testbed.nginx import PRINTED, Nginx
from testbed.server import Server
from testbed.waiting import PATIENCE

IDLE_SECONDS = 4


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    proxy = Nginx(folder, HOST, IDLE_SECONDS)
    settings = proxy.settings | {"ping_seconds": 0.5, "new_tables_per_hour": 5}
    with Server(folder, settings=settings) as server, proxy.in_front_of(server):
        # The first table waits for a worker to start, which can outlast this proxy's short time-out.
        elsewhere = {"X-Forwarded-For": "192.0.2.200"}
        with httpx.Client(timeout=PATIENCE, trust_env=False) as http:
            http.post(f"{server.url}/api/tables", json={"name": "Ana"}, headers=elsewhere).raise_for_status()
        yield proxy


def call(nginx, method, path, source="127.0.0.1", **options):
    transport = httpx.HTTPTransport(verify=nginx.trust, local_address=source)
    with httpx.Client(transport=transport, timeout=PATIENCE, trust_env=False) as http:
        return http.request(method, nginx.url.replace(HOST, "127.0.0.1") + path, **options)


def test_a_browser_makes_a_table_and_asks_for_nothing_outside_the_prefix(nginx, browser):
    with browser.new_context(ignore_https_errors=True, locale="en-GB") as context:
        page, answers, errors = context.new_page(), [], []
        page.on("response", lambda answer: answers.append((answer.url, answer.status)))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto(nginx.url)
        page.get_by_role("textbox").first.fill("Ana")
        page.keyboard.press("Enter")
        expect(page.locator("[data-connection=online]")).to_be_attached()
        assert re.fullmatch(rf"{nginx.url}/t/\w{{12}}", page.url)
        page.reload()
        expect(page.locator("[data-connection=online]")).to_be_attached()
    fetched = [(url, status) for url, status in answers if not url.startswith("blob:")]
    assert [(url, status) for url, status in fetched if not url.startswith(nginx.url) or status >= 400] == []
    assert errors == []


def test_an_idle_socket_outlives_the_proxys_time_out(nginx):
    assert 2 * Settings().ping_seconds < int(re.search(r"proxy_read_timeout (\d+)s", PRINTED)[1])
    table = call(nginx, "POST", "/api/tables", json={"name": "Ana"}).json()
    url = f"wss://127.0.0.1:{nginx.port}/ostrov/api/tables/{table['code']}/ws"
    with connect(url, ssl=nginx.trust, proxy=None, ping_interval=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": table["token"]}))
        assert json.loads(socket.recv(PATIENCE))["type"] == "state"
        with pytest.raises(TimeoutError):
            socket.recv(IDLE_SECONDS + 1)
        socket.send(json.dumps({"type": "chat", "id": "1", "text": "Still here"}))
        assert json.loads(socket.recv(PATIENCE))["type"] == "ack"


def test_nginx_lets_through_the_largest_record_that_ostrov_takes(nginx):
    too_large = call(nginx, "POST", "/api/records/replay", content=b" " * (Settings().max_record_bytes + 1))
    assert too_large.json()["code"] == "body_too_large"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has all of 127.0.0.0/8 on loopback")
def test_limits_go_by_the_visitors_address_whatever_the_visitor_claims(nginx):
    def new_table(source, claimed):
        headers = {"x-forwarded-for": claimed}
        return call(nginx, "POST", "/api/tables", source, json={"name": "Ana"}, headers=headers).status_code

    assert [new_table("127.0.0.2", f"192.0.2.{n}") for n in range(6)] == [201] * 5 + [429]
    assert new_table("127.0.0.3", "127.0.0.2") == 201
