"""The limits and headers that every HTTP request meets, on a real server."""

import json

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.requests import HTTPConnection
from websockets.sync.client import connect

from ostrov.settings import Settings
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge.addresses import AddressLimits
from ostrov.web.edge.guards import nests_deeper
from testbed.server import Server

PROXY = "127.0.0.1"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = {"max_body_bytes": 2000, "max_record_bytes": 9000, "new_tables_per_hour": 2}
    doors = {"trusted_proxies": PROXY, "metrics_token": "for-prometheus", "log_level": "debug"}
    with Server(tmp_path_factory.mktemp("guards"), settings=limits | doors) as server:
        yield server


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
        yield http


def new_table(http, forwarded_for):
    return http.post("/api/tables", json={"name": "Ana"}, headers={"x-forwarded-for": forwarded_for})


def outcome(answer):
    return answer.status_code, answer.json().get("code")


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/nothing", "/api/tables/0123456789AB"])
def test_every_answer_forbids_other_origins_and_referrers(http, path):
    headers = http.get(path).headers
    policy = headers["content-security-policy"]
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == ("no-referrer", "nosniff")


@pytest.mark.parametrize("body", [b" " * 2001, iter([b" " * 1000] * 3)], ids=["announced", "chunked"])
def test_a_large_body_is_refused_with_the_limit(http, body):
    answer = http.post("/api/tables", content=body)
    assert outcome(answer) == (413, "body_too_large")
    assert "2000 bytes" in answer.json()["message"]


def test_a_record_has_a_larger_limit_of_its_own(http):
    assert http.post("/api/records/replay", content=b" " * 9000).status_code in (400, 422)
    assert outcome(http.post("/api/records/replay", content=b" " * 9001)) == (413, "body_too_large")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_deep_json_is_refused_before_it_is_parsed(http, encoding):
    body = ('{"name": "\\"", "rules": ' + "[" * 17).encode(encoding)
    assert outcome(http.post("/api/tables", content=body)) == (400, "too_deep")


def depth(value):
    inside = value.values() if isinstance(value, dict) else value
    return 1 + max(map(depth, inside), default=0) if isinstance(value, list | dict) else 0


TEXT = st.text('[]{}"\\a', max_size=5)


@settings(derandomize=True, deadline=None, database=None)
@given(st.recursive(TEXT, lambda part: st.lists(part, max_size=3) | st.dictionaries(TEXT, part, max_size=3)))
def test_nesting_is_counted_as_a_parser_would(value):
    assert not nests_deeper(json.dumps(value), depth(value))
    assert depth(value) == 0 or nests_deeper(json.dumps(value), depth(value) - 1)


def test_behind_a_trusted_proxy_each_visitor_has_a_limit_of_their_own(http):
    assert [new_table(http, "192.0.2.1").status_code for _ in range(2)] == [201, 201]
    assert outcome(new_table(http, "192.0.2.1")) == (429, "too_many_new_tables")
    # What the visitor wrote comes first, and what the proxy saw comes last.
    assert new_table(http, "192.0.2.9, 192.0.2.1").status_code == 429
    assert new_table(http, "192.0.2.2").status_code == 201


def test_by_default_no_forwarded_header_counts_and_metrics_are_off(start_server):
    with httpx.Client(base_url=start_server(new_tables_per_hour=1).url, trust_env=False, timeout=60) as http:
        assert [new_table(http, f"192.0.2.{n}").status_code for n in (1, 2)] == [201, 429]
        assert http.get("/metrics").status_code == 404


def visitor(address):
    return HTTPConnection({"type": "http", "client": (address, 1)})


def test_wrong_guesses_count_once_each_and_by_subscriber():
    limits = AddressLimits(Settings(wrong_codes_per_minute=2))
    for _ in range(5):
        limits.note_wrong_guess(visitor("2001:db8::1"), "a deleted table")
    limits.check_guesses(visitor("2001:db8::1"))
    limits.note_wrong_guess(visitor("2001:db8::2"), "another")
    with pytest.raises(Refusal, match="2 wrong codes"):
        limits.check_guesses(visitor("2001:db8::3"))
    limits.check_guesses(visitor("2001:db8:0:1::1"))


def test_metrics_want_their_token(http):
    for wrong in ({}, {"authorization": "Bearer guess"}, {"authorization": "Bearer ș".encode()}):
        assert http.get("/metrics", headers=wrong).status_code == 401
    metrics = http.get("/metrics", headers={"authorization": "Bearer for-prometheus"}).text
    assert 'ostrov_http_requests_total{status="401"} 3.0' in metrics
    assert "ostrov_live_tables " in metrics


def test_even_the_most_talkative_log_has_no_token_and_no_code(http, server):
    table = new_table(http, "192.0.2.3").json()
    with connect(server.socket_url(table["code"]), proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": table["token"]}))
        assert json.loads(socket.recv(60))["type"] == "state"
    http.get(f"/api/tables/{table['code']}", headers={"authorization": f"Bearer {table['token']}"})
    events = [json.loads(line) for line in server.log().splitlines() if line.startswith("{")]
    assert any(str(event.get("route")).endswith("/tables/{code}") for event in events)
    assert table["token"] not in server.log()
    assert table["code"] not in server.log()
