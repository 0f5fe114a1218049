"""The cookies that give a page its tokens back, on a real server under a path prefix."""

import asyncio

import httpx
import pytest
from websockets.asyncio.client import connect

from ostrov.tables.model.codes import new_code
from ostrov.tables.model.tokens import new_token
from ostrov.web.routes.browser import MOST_SEATS
from testbed.players import Client, Site
from testbed.server import Server
from testbed.waiting import PATIENCE

PREFIX = "/games/ostrov"
CODE = "0123456789AB"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"public_url": f"https://example.org{PREFIX}"}
    with Server(tmp_path_factory.mktemp("seats"), settings=settings) as server:
        yield server
        assert '"level": "error"' not in server.log()


class Browser(httpx.AsyncClient):
    async def ask(self, action, headers=None, **body):
        return await self.post(f"/browser/{action}", json=body or None, headers=headers)

    async def seats(self):
        return [(table["code"], table["tokens"]) for table in (await self.ask("recall")).json()["tables"]]


@pytest.fixture
async def browser(server):
    url = f"{server.url}{PREFIX}/api"
    async with Browser(
        base_url=url, follow_redirects=True, timeout=PATIENCE, trust_env=False, verify=False
    ) as browser:
        yield browser


def size(headers):
    return sum(len(name) + len(value) + 4 for name, value in headers.raw)


async def test_seats_come_back_in_order_and_are_forgotten_one_by_one_or_by_table(browser):
    other = new_code()
    assert await browser.seats() == []
    await browser.ask("remember", code=CODE.lower(), tokens=["z", "a"])
    await browser.ask("remember", code=other, tokens=["a"])
    await browser.ask("remember", code=CODE, tokens=["m"])
    assert await browser.seats() == [(other, ["a"]), (CODE, ["z", "a", "m"])]
    await browser.ask("forget", code=CODE, token="a")
    assert await browser.seats() == [(other, ["a"]), (CODE, ["z", "m"])]
    await browser.ask("forget", code=CODE)
    assert await browser.seats() == [(other, ["a"])]


async def test_tabs_that_write_at_once_keep_each_others_seats(browser):
    await browser.ask("remember", code=CODE, tokens=["first"])
    # Each request leaves with the same cookies, before any is answered.
    requests = [browser.build_request("POST", "/browser/recall")] + [
        browser.build_request("POST", "/browser/remember", json={"code": CODE, "tokens": [token]})
        for token in "abc"
    ]
    for request in reversed(requests):
        await browser.send(request)
    ((_, tokens),) = await browser.seats()
    assert sorted(tokens) == ["a", "b", "c", "first"]


async def test_a_full_browser_drops_the_longest_unused_and_fits_a_proxys_limits(browser):
    tables = [(new_code(), [new_token() for _ in range(8)]) for _ in range(MOST_SEATS // 8 + 1)]
    for code, tokens in (*tables[:-1], tables[0], tables[-1]):
        written = await browser.ask("remember", code=code, tokens=tokens)
    assert await browser.seats() == [*tables[2:-1], tables[0], tables[-1]]
    recalled = await browser.ask("recall")
    answers = [*recalled.history, recalled]
    renewed = {cookie for answer in answers for cookie in answer.headers.get_list("set-cookie")}
    assert len(renewed) == len(browser.cookies) == MOST_SEATS
    assert all("Max-Age=31536000" in cookie for cookie in renewed)
    assert max(size(answer.headers) for answer in (*answers, written)) < 3800
    assert len(recalled.request.headers["cookie"]) < 3700


@pytest.mark.parametrize(("origin", "secure"), [("https://example.org", {"Secure"}), (None, set())])
async def test_the_cookie_is_kept_from_scripts_and_other_paths(browser, server, origin, secure):
    answer = await browser.ask("remember", {"Origin": origin or server.url}, code=CODE, tokens=["a"])
    expected = {"HttpOnly", "Max-Age=31536000", f"Path={PREFIX}/api/browser", "SameSite=lax"} | secure
    assert set(answer.headers["set-cookie"].split("; ")[1:]) == expected


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://example.com"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]
)
async def test_another_site_neither_reads_nor_plants_nor_erases(browser, headers):
    await browser.ask("remember", code=CODE, tokens=["mine"])
    answers = [
        await browser.ask("recall", headers),
        await browser.ask("remember", headers, code=CODE, tokens=["theirs"]),
        await browser.ask("forget", headers, code=CODE),
    ]
    assert {(answer.status_code, "set-cookie" in answer.headers) for answer in answers} == {(403, False)}
    assert await browser.seats() == [(CODE, ["mine"])]


async def test_no_route_or_socket_takes_the_cookie_for_a_token(browser, server):
    async with Site(server) as site:
        code, (token, _) = await site.table()
    await browser.ask("remember", code=code, tokens=[token])
    cookie = {"Cookie": (await browser.ask("recall")).request.headers["cookie"]}
    assert (await browser.delete(f"/tables/{code}", headers=cookie)).json()["code"] == "not_seated"
    visitor = Client(await connect(server.socket_url(code), proxy=None, additional_headers=cookie))
    await visitor.send(type="hello")
    assert (await visitor.until(lambda: visitor.view))["me"]["player"] is None
    await visitor.close()


async def test_what_is_not_a_seat_is_refused_or_passed_over(browser):
    wrong = [
        {"code": "a; Path=/", "tokens": ["a"]},
        *({"code": CODE, "tokens": each} for each in ([], ["a;b"], ["a\n"])),
    ]
    answers = await asyncio.gather(*(browser.ask("remember", **body) for body in wrong))
    assert {answer.json()["code"] for answer in answers} == {"malformed"}
    junk = {"Cookie": f"other=1; seat.{CODE}.000000=a.1; seat.x.y=; seat..ca9781=a.1"}
    assert (await browser.ask("recall", junk)).json() == {"tables": []}
