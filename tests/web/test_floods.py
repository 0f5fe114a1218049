"""What one address can do to a server with its default limits. `benchmarks/floods` measures the effect."""

import asyncio
import json
import time
from collections import Counter
from itertools import count
from pathlib import Path

import pytest
from fastapi import APIRouter
from websockets.asyncio.client import connect

from benchmarks.floods.cases import without_a_case
from ostrov.tables.model.codes import new_code
from ostrov.web.app import create_app
from ostrov.web.edge import limits
from ostrov.web.edge.admission import Admission
from ostrov.web.routes import health
from testbed.players import Client, Site
from testbed.routes import every_route
from testbed.server import Server
from testbed.sitting import SETTINGS, Sitting, able
from testbed.waiting import PATIENCE, eventually

_ADDRESSES = (f"192.0.2.{n}" for n in count(1))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"address_limit_factor": 1, "trusted_proxies": "127.0.0.1", "hello_seconds": PATIENCE}
    with Server(tmp_path_factory.mktemp("floods"), settings=settings) as server:
        yield server


class Home(Site):
    """Visitors behind one router, with an address that no other test has used."""

    def __init__(self, server):
        super().__init__(server)
        self.address = self.http.headers["x-forwarded-for"] = next(_ADDRESSES)

    async def dial(self, code):
        headers = {"x-forwarded-for": self.address}
        url = self.server.socket_url(code)
        client = Client(await connect(url, proxy=None, additional_headers=headers, open_timeout=PATIENCE))
        self._clients.append(client)
        return client

    async def send_head(self, request, *headers):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        lines = (f"{request} HTTP/1.1", "Host: ostrov", f"X-Forwarded-For: {self.address}", *headers, "", "")
        writer.write("\r\n".join(lines).encode())
        return reader, writer


@pytest.fixture
async def home(server):
    async with Home(server) as home:
        yield home


@pytest.fixture
async def elsewhere(server):
    async with Home(server) as home:
        yield home


async def test_uploads_past_the_limit_are_refused_before_they_are_read(home, elsewhere):
    # The server says "100 Continue" when it starts to read a body.
    head = (f"Content-Length: {SETTINGS.max_record_bytes}", "Expect: 100-continue")
    uploads = [await home.send_head("POST /api/records/replay", *head) for _ in range(150)]
    answers = [asyncio.create_task(reader.readline()) for reader, _ in uploads]
    statuses = Counter()
    for answer in asyncio.as_completed(answers, timeout=PATIENCE):
        statuses[(await answer).split()[1]] += 1
        if statuses.total() == 120:
            break
    assert statuses == {b"100": 1, b"429": 119}
    assert (await elsewhere.request("POST", "/records/replay", content="{}")).status_code == 422
    assert (await home.get("/server"))["maps"]
    for answer, (_, writer) in zip(answers, uploads, strict=True):
        answer.cancel()
        writer.close()


async def test_only_the_route_for_records_takes_a_large_body(home):
    answer = await home.request("POST", "/records/other", content=" " * (SETTINGS.max_body_bytes + 1))
    assert answer.json()["code"] == "body_too_large"


async def test_old_bookmarks_lock_nobody_out(home):
    code, _ = await home.table()
    for _ in range(6):
        deleted = [{"code": new_code(), "token": "old"} for _ in range(50)]
        assert await home.post("/summaries", tables=deleted) == {"tables": []}
    await home.post(f"/tables/{code}/seats", name="Cora")
    assert (await home.connect(code)).bye is None


async def test_the_home_page_is_no_way_to_guess_codes(home):
    code, (token, _) = await home.table()
    assert await home.post("/summaries", tables=[{"code": code, "token": "made up"}]) == {"tables": []}
    for _ in range(2):
        await home.post("/summaries", tables=[{"code": new_code()} for _ in range(50)])
    guesses = [*({"code": new_code()} for _ in range(10)), {"code": code}, {"code": code, "token": token}]
    listed = (await home.post("/summaries", tables=guesses))["tables"]
    assert [(each["code"], each["seated"]) for each in listed] == [(code, True)]


@pytest.mark.slow
async def test_sockets_are_counted_for_an_address_before_hello(start_server):
    server = start_server(address_limit_factor=0.01, trusted_proxies="127.0.0.1", hello_seconds=PATIENCE)
    async with Home(server) as home, Home(server) as elsewhere:
        code, _ = await elsewhere.table(people=1)
        *silent, excess = [await home.dial(code) for _ in range(4)]
        await excess.closed()
        assert (excess.bye, excess.socket.close_code) == ("too_many_sockets", 1013)
        assert (await elsewhere.connect(code)).bye is None
        await silent[0].close()

        async def is_let_in():
            return (await home.connect(code)).bye is None

        # The server frees the place just after the client has seen its socket close.
        await eventually(is_let_in)


async def test_requests_that_queued_behind_a_slow_one_do_not_start_together():
    limit, started, first_done = limits.READS, [], asyncio.Event()

    async def app(scope, receive, send):
        started.append(time.monotonic())
        await first_done.wait()

    admission = Admission(app, SETTINGS.model_copy(update={"address_limit_factor": 1}), lambda _: limit)
    scope = {"type": "http", "client": ("192.0.2.1", 1)}
    requests = asyncio.gather(*(admission(scope, None, None) for _ in range(limit.at_once + 10)))
    await asyncio.sleep(20 / limit.per_second)  # Each of them has had its turn by now.
    first_done.set()
    freed = time.monotonic()
    await requests
    assert started[-1] - freed >= 8 / limit.per_second


async def test_a_seat_has_one_rate_of_commands_however_many_sockets(start_server):
    async with Site(start_server(commands_per_second=2)) as site:
        code, (ana, bogdan) = await site.table()
        tabs = await site.seat_all(code, [ana] * 12)
        answers = await asyncio.gather(*(tab.ask("pause") for tab in tabs))
        assert "too_fast" in {answer["code"] for answer in answers}
        await (await site.connect(code, bogdan)).do("chat", text="Calm down")


async def test_a_seat_has_one_hint_at_a_time_however_many_sockets(home):
    table = Sitting.found(able("end_turn"))
    table.do(0, "configure", settings={"hints": True})
    await table.store(home.server.database_url)
    tabs = await home.seat_all(table.code, [table.tokens[table.game.active]] * 3)
    answers = await asyncio.gather(*(tab.ask("hint") for tab in tabs))
    assert Counter(answer.get("code") for answer in answers) == {None: 1, "too_fast": 2}


@pytest.mark.parametrize("frame", ['{"type":"ping"}', "not JSON"])
async def test_a_flood_of_frames_waits_while_others_are_answered(home, elsewhere, frame):
    code, (ana, _) = await elsewhere.table()
    flooder, player = await home.connect(code), await elsewhere.connect(code, ana)
    for _ in range(3000):
        await flooder.socket.send(frame)
    for _ in range(20):
        await player.ask("pause")
    assert len(flooder.frames) < 1500
    flooder.socket.transport.abort()


@pytest.mark.slow
async def test_six_friends_with_three_devices_each_are_never_refused(home):
    code, tokens = await home.table(people=6, map="large", start=True)
    page = await home.http.get(f"{home.server.url}/t/{code}")

    async def open_the_table(token):
        files = [home.http.get(f"{home.server.url}/icon.svg") for _ in range(20)]
        summaries = home.request("POST", "/summaries", json={"tables": [{"code": code, "token": token}]})
        reads = [home.request("GET", f"/tables/{code}{part}") for part in ("", "/standings", "/log?before=3")]
        answers = await asyncio.gather(*files, summaries, *reads)
        device = await home.connect(code, token)
        await device.do("chat", text="Salut")
        return {answer.status_code for answer in answers}

    assert page.status_code == 200
    assert await asyncio.gather(*map(open_the_table, tokens * 3)) == [{200}] * 18


async def test_a_refusal_names_the_limit_and_is_logged_once(home, server):
    answers = await asyncio.gather(*(home.http.get(f"{server.url}/openapi.json") for _ in range(40)))
    refusals = [answer.json() for answer in answers if answer.status_code == 429]
    assert {refusal["code"] for refusal in refusals} == {"too_fast"}
    assert "20 such requests a minute" in refusals[0]["message"]
    logged = [json.loads(line) for line in server.log().splitlines() if f'"{home.address}"' in line]
    assert [line["level"] for line in logged] == ["warning"]


@pytest.mark.parametrize(
    ("method", "path", "limit"),
    [
        ("GET", "/api/tables/ABC", limits.READS),
        ("DELETE", "/api/tables/ABC", limits.CHANGES),
        ("HEAD", "/t/ABC/tv", limits.PAGES),
        ("GET", "/assets/index-a1b2.js", limits.FILES),
        ("GET", "/api/nothing", limits.OTHER),
        ("GET", "/api/tables/ABC/", limits.OTHER),
        ("PATCH", "/api/tables/ABC", limits.OTHER),
        ("POST", "/assets/index-a1b2.js", limits.OTHER),
    ],
)
def test_a_request_has_the_limit_of_the_route_that_takes_it(method, path, limit):
    scope = {"type": "http", "method": method, "path": path}
    assert limits.finder(create_app(SETTINGS).routes)(scope) is limit


async def test_a_flood_of_unknown_paths_is_soon_refused(home):
    asks = [await home.send_head("GET /api/nothing") for _ in range(2 * limits.OTHER.per_minute)]
    answers = [asyncio.create_task(reader.readline()) for reader, _ in asks]
    await eventually(lambda: any(b" 429 " in answer.result() for answer in answers if answer.done()))
    assert (await home.get("/server"))["maps"]
    for answer, (_, writer) in zip(answers, asks, strict=True):
        answer.cancel()
        writer.close()


def test_no_server_starts_with_a_route_that_has_no_limit(monkeypatch):
    forgetful = APIRouter()
    forgetful.get("/forgotten")(lambda: None)
    monkeypatch.setattr(health, "router", forgetful)
    with pytest.raises(TypeError, match="/forgotten has no limit"):
        create_app(SETTINGS)


def test_the_docs_state_every_limit():
    page = (Path(__file__).parents[2] / "docs/settings.md").read_text(encoding="utf-8")
    for limit in {limits.OTHER, *every_route().values()}:
        assert f"| {limit.name} | {limit.per_minute} | {limit.per_second} | {limit.at_once} |" in page


def test_the_flood_benchmark_has_a_case_for_every_route_and_message():
    assert without_a_case() == set()
