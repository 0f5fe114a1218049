"""The operator's page, on a real server under a path prefix."""

import asyncio
import html
import re
from itertools import count
from pathlib import Path

import httpx
import pytest

from ostrov.store import backup
from ostrov.tables.model.codes import printed
from ostrov.web.edge import limits
from ostrov.web.operator import pages
from testbed.players import Site
from testbed.routes import every_route
from testbed.server import Server, run_ostrov
from testbed.sitting import Sitting, without
from testbed.waiting import PATIENCE

PASSWORD = "pă$$ word & 100%"
OPEN_TO_ALL = {"GET /owner", "GET /owner/style.css", "POST /owner/sign-in"}
GUARDED = sorted({route for route, limit in every_route().items() if limit is limits.OPERATOR} - OPEN_TO_ALL)
_ADDRESSES = count(1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {
        "owner_password": PASSWORD,
        "public_url": "https://example.org/o",
        "trusted_proxies": "127.0.0.1",
    }
    with Server(tmp_path_factory.mktemp("owner"), settings=settings) as server:
        yield server
        assert '"level": "error"' not in server.log()
        assert "word &" not in server.log()


class Browser(httpx.AsyncClient):
    """Each comes from an address of its own."""

    def __init__(self, server, prefix="/o"):
        headers = {"X-Forwarded-For": f"10.0.0.{next(_ADDRESSES)}"}
        super().__init__(
            base_url=server.url + prefix,
            headers=headers,
            follow_redirects=True,
            timeout=PATIENCE,
            trust_env=False,
            verify=False,
        )
        self.token = ""

    async def sign_in(self, password=PASSWORD):
        page = await self.post("/owner/sign-in", data={"password": password})
        self.token = "".join(re.findall(r'name="token" value="(.*?)"', page.text)[:1])
        return page

    async def submit(self, action, **fields):
        return await self.post(f"/owner{action}", data={"token": self.token, **fields})


@pytest.fixture
async def operator(server):
    async with Browser(server) as browser:
        assert (await browser.sign_in()).is_success
        yield browser


@pytest.fixture
async def site(server):
    async with Site(server) as site:
        yield site


@pytest.mark.parametrize("route", GUARDED)
async def test_a_route_is_for_the_operator_alone(server, operator, site, route):
    code, (host, _) = await site.table()
    method, path = route.format(code=code).split()
    form = {"token": operator.token, "player": "0"}
    async with Browser(server) as other:
        for headers in (
            {},
            {"Authorization": f"Bearer {host}"},
            {"Cookie": f"ostrov_owner={operator.token}"},
        ):
            refused = await other.request(method, path, data=form, headers=headers)
            assert (refused.status_code, 'type="password"' in refused.text, "Bogdan" in refused.text) == (
                403,
                True,
                False,
            )
        await other.sign_in()
        if method == "POST":
            forged = [
                await operator.post(path, data=form | {"token": token}) for token in ("", "ș", other.token)
            ] + [
                await operator.post(path, data=form, headers=headers)
                for headers in (
                    {"Origin": "https://example.com"},
                    {"Origin": "null"},
                    {"Sec-Fetch-Site": "same-site"},
                )
            ]
            assert {(each.status_code, "Nothing was done" in each.text) for each in forged} == {(403, True)}
    assert await site.get(f"/tables/{code}")


async def test_guesses_are_limited_for_the_guesser_alone(server):
    async with Browser(server) as guesser, Browser(server) as operator:
        guesses = await asyncio.gather(*(guesser.sign_in(f"guess {n}") for n in range(12)))
        assert sorted(each.status_code for each in guesses) == [403] * 10 + [429] * 2
        assert (await guesser.sign_in()).status_code == 429
        assert (await operator.sign_in("x" * 5000)).status_code == 413
        assert (await operator.sign_in()).is_success


async def test_guesses_from_many_addresses_are_limited_together(start_server):
    server = start_server(owner_password=PASSWORD, trusted_proxies="127.0.0.1")
    async with Browser(server, "") as operator, Browser(server, "") as crowd:
        await operator.sign_in()
        statuses = set()
        for n in range(130):
            crowd.headers["X-Forwarded-For"] = f"10.1.0.{n}"
            statuses.add((await crowd.sign_in("guess")).status_code)
        assert statuses == {403, 429}
        assert "Sign out" in (await operator.get("/owner")).text


async def test_the_cookie_is_kept_from_scripts_other_sites_and_plain_http(server):
    async with Browser(server) as browser:
        headers = {"Origin": "https://example.org"}
        form = {"password": PASSWORD}
        answer = await browser.post("/owner/sign-in", data=form, headers=headers, follow_redirects=False)
    assert answer.headers["location"] == "/o/owner"
    assert {"HttpOnly", "SameSite=strict", "Secure", "Path=/o/owner"} <= set(
        answer.headers["set-cookie"].split("; ")
    )


async def test_a_session_outlasts_a_restart_and_ends_with_its_password(start_server):
    server = start_server(owner_password=PASSWORD)
    async with Browser(server, "") as operator:
        await operator.sign_in()
        server.restart()
        assert "Sign out" in (await operator.get("/owner")).text
        server.settings["owner_password"] = "another"
        server.restart()
        assert "Sign out" not in (await operator.get("/owner")).text
        await operator.sign_in("another")
        assert 'type="password"' in (await operator.submit("/sign-out")).text


async def download_with(server, cookies):
    async with Browser(server, "") as thief:
        thief.cookies = cookies
        return (await thief.get("/owner/backup")).status_code


async def test_a_copy_of_the_cookie_is_dead_after_signing_out(start_server, database_url, tmp_path):
    servers = [start_server(database_url, owner_password=PASSWORD)]
    if database_url.startswith("postgres"):
        servers.append(start_server(database_url, owner_password=PASSWORD))
    async with Browser(servers[0], "") as operator:
        await operator.sign_in()
        await operator.submit("/backup")
        (tmp_path / "saved").write_bytes((await operator.get("/owner/backup")).content)
        copy = dict(operator.cookies)
        assert {await download_with(server, copy) for server in servers} == {200}
        await operator.submit("/sign-out")
        assert {await download_with(server, copy) for server in servers} == {403}
        servers[0].restart()
        await operator.sign_in()
        assert (await operator.get("/owner/backup")).is_success
        assert {await download_with(server, copy) for server in servers} == {403}
    restored = f"sqlite:///{tmp_path / 'restored.sqlite3'}"
    assert run_ostrov("restore", tmp_path / "saved", database_url=restored).returncode == 0
    assert await download_with(start_server(restored, owner_password=PASSWORD), copy) == 403


async def test_an_outage_neither_revives_a_cookie_nor_hides_a_failed_sign_out(
    start_server, postgres, postgres_url
):
    one, other = (start_server(postgres_url, owner_password=PASSWORD) for _ in range(2))
    async with Browser(one, "") as operator:
        await operator.sign_in()
        await operator.submit("/backup")
        copy = dict(operator.cookies)
        assert await download_with(other, copy) == 200
        await operator.submit("/sign-out")
        postgres.stop()
        try:
            assert await download_with(other, copy) == 503
            await operator.sign_in()
            assert await download_with(one, copy := dict(operator.cookies)) == 200
            assert "cannot record that you signed out" in (await operator.submit("/sign-out")).text
            assert await download_with(one, copy) == 503
        finally:
            postgres.start()


async def test_a_lost_seats_link_works_once(operator, site):
    code, _ = await site.table(bots=["easy"], start=True)
    players = re.findall(r'name="player" value="(\d+)"', (await operator.get(f"/owner/tables/{code}")).text)
    assert players == ["0", "1", "1"]
    assert (await operator.submit(f"/tables/{code}/link", player="2")).status_code == 404
    page = await operator.submit(f"/tables/{code}/link", player="1")
    (link,) = re.findall(rf"https://example.org/o/t/{code}#link=([\w-]+)", page.text)
    token = (await site.post(f"/tables/{code}/links/redeem", link=link))["token"]
    assert (await site.connect(code, token)).view["me"]["player"] == 1
    assert (await site.refusal("POST", f"/tables/{code}/links/redeem", link=link))[1] == "bad_link"


async def test_a_link_is_final_and_its_page_says_so(server, operator, site):
    table = Sitting(3, start=False)
    thief = without(table, 1).claim(1)
    table.do(0, "answer_claim", player=1, approve=True)
    *_, holder = await site.stage(table)
    page = (await operator.submit(f"/tables/{table.code}/link", player="1")).text
    assert "signs out the seat’s other devices" in page
    await site.post(f"/tables/{table.code}/links/redeem", link=re.findall(r"#link=([\w-]+)", page)[0])
    assert await holder.until(lambda: holder.bye) == "bad_token"
    for token in (table.tokens[1], table.tokens[thief]):
        assert await site.refusal("POST", f"/tables/{table.code}/seats/regain", token) == (401, "bad_token")


async def test_a_link_that_only_this_computer_can_open_says_so(start_server, operator, site):
    async def warnings(browser, code):
        pages = [await browser.submit(f"/tables/{code}/{path}", player="0") for path in ("link", "links")]
        return ["Only this computer can open" in page.text for page in pages]

    code, _ = await site.table()
    assert await warnings(operator, code) == [False, False]
    local, table = start_server(owner_password=PASSWORD), Sitting()
    await table.store(local.database_url)
    async with Browser(local, prefix="") as browser:
        await browser.sign_in()
        assert await warnings(browser, table.code) == [True, True]


async def test_every_member_gets_a_link_at_once(operator, site):
    code, tokens = await site.table(3, bots=["easy"])
    await (await site.connect(code, tokens[2])).do("set_playing", playing=False)
    page = (await operator.submit(f"/tables/{code}/links")).text
    messages = re.findall(rf">(\w+), here is your seat.*https://example.org/o/t/{code}#link=([\w-]+)", page)
    assert [name for name, _ in messages] == ["Ana", "Bogdan", "Cora"]
    for player, (_, link) in enumerate(messages):
        token = (await site.post(f"/tables/{code}/links/redeem", link=link))["token"]
        assert (await site.connect(code, token)).view["me"]["player"] == player


async def test_a_host_who_was_thrown_out_is_named_again(operator, site):
    def host_on(page):
        return set(re.findall(r'"name">(\w+)</span>\s*<span class="chip host"', page.text))

    code, tokens = await site.table()
    ana, bogdan = await site.seat_all(code, tokens)
    await ana.do("pass_host", player=1)
    await bogdan.do("remove", player=0)
    page = await operator.get(f"/owner/tables/{code}")
    assert (host_on(page), "Left, or was removed" in page.text) == ({"Bogdan"}, True)
    for wrong in ("", "7", "-1", "²", "9" * 3000):
        assert (await operator.submit(f"/tables/{code}/host", player=wrong)).status_code == 404
    assert host_on(await operator.submit(f"/tables/{code}/host", player="0")) == {"Ana"}
    await bogdan.until(lambda: bogdan.view["host"] == 0)
    await (await site.connect(code, tokens[0])).do("remove", player=1)


async def test_a_damaged_table_has_its_page_and_can_be_deleted(start_server):
    server, table = start_server(owner_password=PASSWORD), Sitting()
    table.writes[-1].entries[0].body = "spoilt"
    await table.store(server.database_url)
    async with Browser(server, "") as operator:
        await operator.sign_in()
        assert "is damaged" in (await operator.get(f"/owner/tables/{table.code}")).text
        assert "is damaged" in (await operator.submit(f"/tables/{table.code}/host", player="1")).text
        assert "Bring it back" in (await operator.submit(f"/tables/{table.code}/delete")).text


async def test_a_table_is_deleted_and_brought_back(operator, site):
    code, (host, _) = await site.table(start=True)
    player = await site.connect(code, host)
    assert "In 30 days it is erased" in (await operator.submit(f"/tables/{code}/delete")).text
    assert await player.until(lambda: player.bye) == "unknown_table"
    assert (await operator.submit(f"/tables/{code}/link", player="0")).status_code == 404
    assert "Deleted" in (await operator.get("/owner", params={"find": code})).text
    assert "Make a link" in (await operator.submit(f"/tables/{code}/restore")).text
    assert (await site.connect(code, host)).view["status"] == "playing"
    assert (await operator.get("/owner/tables/nothing")).status_code == 404


async def test_it_shows_nothing_of_a_game(server, operator):
    async def page_of(table):
        await table.store(server.database_url)
        return (
            (await operator.get(f"/owner/tables/{table.code}"))
            .text.replace(table.code, "")
            .replace(printed(table.code), "")
        )

    assert await page_of(Sitting(3)) == await page_of(Sitting(3, map="shores"))


async def test_tables_are_found_by_name_a_page_at_a_time_and_names_stay_text(operator, site):
    name = '<b>"Ștefan{0}'
    for _ in range(26):
        await site.post("/tables", name=name)
    found = [
        await operator.get("/owner", params={"find": '"stefan', "page": n}) for n in ("x", 2, "9" * 5000)
    ]
    assert [page.text.count('<a class="row"') for page in found] == [25, 1, 1]
    assert (name in found[0].text, name in html.unescape(found[0].text)) == (False, True)
    assert set(re.findall(r'(?:href|src|action)="(/\w*)', found[0].text)) == {"/o"}


async def found_by(operator, typed):
    return re.findall(r'owner/tables/(\w+)"', (await operator.get("/owner", params={"find": typed})).text)


async def test_a_table_is_found_by_its_name_and_by_its_code_however_it_is_written(operator, site):
    code, (host, _) = await site.table()
    ana = await site.connect(code, host)
    await ana.do("name_table", name="<i>Joia târziu")
    shown = "-".join(re.findall("....", code))
    misread = shown.lower().replace("0", "o").replace("1", "l").replace("-", " ")
    for typed in ("joia TARZIU", shown, shown[:9], misread, f"https://example.org/o/t/{code}#link=x"):
        assert await found_by(operator, typed) == [code], typed
    page = (await operator.get(f"/owner/tables/{code}")).text
    assert ("&lt;i&gt;Joia târziu" in page, shown in page) == (True, True)
    await ana.do("name_table", name="")
    assert await found_by(operator, "joia") == await found_by(operator, "- -") == []


async def test_a_table_that_an_earlier_release_named_is_found_by_that_name(start_server, database_url):
    stored = Path(__file__).parents[1] / "stored/1.2.backup"
    run_ostrov("restore", stored, database_url=database_url).check_returncode()
    async with Browser(start_server(database_url, owner_password=PASSWORD), "") as operator:
        await operator.sign_in()
        assert len(await found_by(operator, "vineri seara")) == 1


async def test_a_backup_is_made_and_downloaded_beside_its_warning(operator, site, tmp_path):
    await site.table()
    assert (await operator.get("/owner/backup")).status_code == 404
    assert re.search(r"every hand.*\s*<a .*Download", (await operator.submit("/backup")).text)
    download = await operator.get("/owner/backup")
    (tmp_path / "copy").write_bytes(download.content)
    assert backup.check(tmp_path / "copy")
    assert download.headers["cache-control"] == "no-store"


async def test_it_tells_of_a_failed_backup_and_of_a_database_that_is_away(
    start_server, postgres, postgres_url
):
    server = start_server(postgres_url, owner_password=PASSWORD, backup_dir=f"{__file__}/backups")
    async with Browser(server, "") as operator:
        await operator.sign_in()
        assert "failed, as its folder cannot be written to" in (await operator.submit("/backup")).text
        romanian = await operator.get("/owner", headers={"Accept-Language": "ro"})
        assert "nu se poate scrie în dosarul ei" in romanian.text
        assert "Not a directory" not in romanian.text
        postgres.stop()
        try:
            assert "Moves cannot be saved" in (await operator.sign_in()).text
            assert (await operator.get("/owner/tables/000000000000")).status_code == 503
        finally:
            postgres.start()


async def test_it_speaks_the_browsers_language(operator):
    assert (
        "Copii de siguranță"
        in (await operator.get("/owner", headers={"Accept-Language": "ro-RO,en;q=0.5"})).text
    )


def test_its_colours_and_type_are_the_clients():
    def tokens(path):
        return set(re.findall(r"^  (--.*);", path.read_text(), re.MULTILINE))

    own = tokens(pages.FOLDER / "style.css")
    assert own
    assert own <= tokens(Path(__file__).parents[2] / "frontend/src/ui/tokens.css")
