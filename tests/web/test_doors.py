"""Every route and every command, tried by everyone, and held to the docs' table of who may do what."""

import re
from dataclasses import asdict
from pathlib import Path

import pytest
from fastapi.routing import iter_route_contexts

from ostrov import resources
from ostrov.formats.drawings import read_drawing
from ostrov.tables.model.acts import Act
from ostrov.web import visits
from ostrov.web.app import create_app
from testbed.commands import BY_TYPE, example
from testbed.sitting import SETTINGS, Sitting

# A spectator shows no token. A stranger has made one up, and an outsider has another table's.
VISITORS = ("host", "player", "spectator", "stranger", "outsider")
ANYONE = ("in",) * 5
SEATED = ("in", "in", "not_seated", "bad_token", "bad_token")
HOST = ("in", "not_host", "not_seated", "bad_token", "bad_token")
DISPLACED = ("bad_token", "bad_token", "not_seated", "bad_token", "bad_token")
NOBODY = ("not_found",) * 5
REGULAR = ("in", "not_approver", "not_seated", "bad_token", "bad_token")
BY_NEED = {"member": SEATED, "seat": SEATED, "regular": REGULAR}
BY_DEPENDENCY = {visits.anyones_table: "nothing", visits.look: "a look"}
AT_THE_DOOR = {"not_host", "not_approver", "not_seated", "bad_token", "table_closed", "not_found"}

TRUST = (Path(__file__).parents[2] / "docs/trust.md").read_text(encoding="utf-8")
FORD = (resources.SEEDS / "maps/the-ford.toml").read_bytes()
TABLE = "/api/tables/{code}"
# tests/web/test_client_files.py tries these.
CLIENT = ("/", "/index.html", "/t/{rest:path}", "/assets/{name}", "/{stem}.{suffix}")
# Each row has a body, who gets in, and whether closing the table keeps out those who have no seat.
ROUTES = {
    "GET /healthz": (None, ANYONE, False),
    "HEAD /healthz": (None, ANYONE, False),
    "GET /metrics": (None, NOBODY, False),
    # The operator's page is off here. tests/cli/test_operator_page.py tries each of its routes with it on.
    "GET /owner": (None, NOBODY, False),
    "GET /owner/style.css": (None, NOBODY, False),
    "POST /owner/sign-in": (None, NOBODY, False),
    "POST /owner/sign-out": (None, NOBODY, False),
    "GET /owner/backup": (None, NOBODY, False),
    "POST /owner/backup": (None, NOBODY, False),
    "GET /owner/tables/{code}": (None, NOBODY, False),
    "POST /owner/tables/{code}/link": (None, NOBODY, False),
    "POST /owner/tables/{code}/links": (None, NOBODY, False),
    "POST /owner/tables/{code}/host": (None, NOBODY, False),
    "POST /owner/tables/{code}/delete": (None, NOBODY, False),
    "POST /owner/tables/{code}/restore": (None, NOBODY, False),
    "GET /openapi.json": (None, ANYONE, False),
    "HEAD /openapi.json": (None, ANYONE, False),
    "GET /api/server": (None, ANYONE, False),
    "POST /api/browser/recall": (None, ANYONE, False),
    "POST /api/browser/remember": ({"code": "0123456789AB", "tokens": ["a"]}, ANYONE, False),
    "POST /api/browser/forget": ({"code": "0123456789AB"}, ANYONE, False),
    "POST /api/summaries": ({"tables": []}, ANYONE, False),
    "POST /api/records/replay": ({}, ANYONE, False),
    "POST /api/maps/survey": (asdict(read_drawing(FORD)), ANYONE, False),
    "POST /api/maps/drawing": ({}, ANYONE, False),
    "POST /api/maps/trial": ({}, ANYONE, False),
    "POST /api/presets/choices": ({}, ANYONE, False),
    "POST /api/guided-games": ({"name": "Ana"}, ANYONE, False),
    "POST /api/tables": ({"name": "Ana"}, ANYONE, False),
    f"GET {TABLE}": (None, ANYONE, True),
    f"GET {TABLE}/log": (None, ANYONE, True),
    f"GET {TABLE}/map": (None, ANYONE, True),
    f"GET {TABLE}/own-map": (None, ANYONE, True),
    f"PUT {TABLE}/own-map": ({}, HOST, False),
    f"GET {TABLE}/length": (None, ANYONE, True),
    f"GET {TABLE}/preset": (None, ANYONE, True),
    f"GET {TABLE}/standings": (None, ANYONE, True),
    f"GET {TABLE}/standings.csv": (None, ANYONE, True),
    f"GET {TABLE}/evening.ics": (None, ANYONE, True),
    f"GET {TABLE}/missed": (None, SEATED, False),
    f"GET {TABLE}/form": (None, SEATED, False),
    f"GET {TABLE}/second-try": (None, HOST, False),
    f"GET {TABLE}/push": (None, SEATED, False),
    f"PUT {TABLE}/push": ({"endpoint": "", "keys": {"p256dh": "", "auth": ""}}, SEATED, False),
    f"POST {TABLE}/push/trial": ({"endpoint": "", "keys": {"p256dh": "", "auth": ""}}, SEATED, False),
    f"DELETE {TABLE}/push": (None, SEATED, False),
    f"POST {TABLE}/seasons": (None, HOST, False),
    f"GET {TABLE}/games/{{n}}/record": (None, ANYONE, True),
    f"GET {TABLE}/games/{{n}}/replay": (None, ANYONE, True),
    f"GET {TABLE}/games/{{n}}/story": (None, ANYONE, True),
    f"GET {TABLE}/games/{{n}}/review": (None, ANYONE, True),
    f"POST {TABLE}/games/{{n}}/play-on": ({"moves": 0, "seat": 0}, ANYONE, True),
    f"POST {TABLE}/seats": ({"name": "Dan"}, ANYONE, True),
    f"POST {TABLE}/claims": ({"player": 1}, ANYONE, False),
    f"DELETE {TABLE}/claims": (None, ANYONE, False),
    f"POST {TABLE}/seats/regain": (None, DISPLACED, False),
    f"GET {TABLE}/devices": (None, SEATED, False),
    f"DELETE {TABLE}/devices": (None, SEATED, False),
    f"POST {TABLE}/links/redeem": ({"link": "guess"}, ANYONE, False),
    f"POST {TABLE}/links": (None, SEATED, False),
    f"POST {TABLE}/bots": ({"level": "easy"}, HOST, False),
    f"POST {TABLE}/start": (None, HOST, False),
    f"DELETE {TABLE}": (None, HOST, False),
}
SOCKETS = {f"{TABLE}/ws", "/healthz/ws"}  # tests/cli/test_doctor.py tries the second.

# The table in the docs: each need with its commands, and with its routes.
DOCUMENTED = {
    cells[0]: (re.findall(r"`(\w+)`( for another)?", cells[2]), re.findall(r"`(.*?)`", cells[3]))
    for row in re.findall(r"\| needs \|.*?\n\n", TRUST, re.DOTALL)[0].splitlines()[2:-1]
    for cells in [[cell.strip() for cell in row.split("|")[1:]]]
}


def test_every_route_has_its_row():
    routes = [route for route in iter_route_contexts(create_app(SETTINGS).routes) if route.path not in CLIENT]
    assert {f"{method} {route.path}" for route in routes for method in route.methods or ()} == ROUTES.keys()
    assert {route.path for route in routes if not route.methods} == SOCKETS


def test_the_docs_say_what_each_command_needs():
    in_code = {(kind, each.needs, False) for kind, each in BY_TYPE.items()} | {("hint", "seat", False)}
    in_code |= {(kind, each.for_another, True) for kind, each in BY_TYPE.items() if each.for_another}
    assert in_code == {
        (kind, need, bool(for_another))
        for need, (kinds, _) in DOCUMENTED.items()
        for kind, for_another in kinds
    }


def test_the_docs_say_what_each_of_a_tables_routes_needs():
    def need_of(route):
        (need,) = (
            each.call.need if isinstance(each.call, visits.Needs) else BY_DEPENDENCY[each.call]
            for each in route.dependant.dependencies
            if isinstance(each.call, visits.Needs) or each.call in BY_DEPENDENCY
        )
        return need

    in_code = {
        f"{method} {route.path.removeprefix(TABLE) or '/'}": need_of(route)
        for route in iter_route_contexts(create_app(SETTINGS).routes)
        for method in route.methods or ()
        if route.path.startswith(TABLE)
    }
    assert in_code == {route: need for need, (_, routes) in DOCUMENTED.items() for route in routes}


def test_a_command_that_does_not_say_what_it_needs_does_not_run():
    class Unlisted(Act):
        def decide(self, draft, by):
            pytest.fail("it ran")

    with pytest.raises(AttributeError, match="needs"):
        Sitting().ask(0, Unlisted())


@pytest.fixture
async def visit(site):
    """Gives a new table's code and each visitor's token. The host is last, as the host may delete it."""
    _, (outsider,) = await site.table(people=1)

    async def new_table(*, closed=False):
        table = Sitting(3, start=False, layout="spiral")
        table.do(0, "configure", settings={"closed": closed})
        await table.store(site.server.database_url)
        tokens = (*table.tokens[:2], None, "made-up", outsider)
        return table.code, list(zip(VISITORS, tokens, strict=True))[::-1]

    return new_table


def verdict(code):
    assert code not in ("malformed", "internal_error"), "the row must get past the parser"
    return code if code in AT_THE_DOOR else "in"


async def try_route(site, route, code, token):
    method, path = route.format(code=code, n=1).split()
    answer = await site.request(
        method,
        site.server.url + path,
        token,
        json=ROUTES[route][0],
        params={"before": 9, "map": "large", "seats": 5},
    )
    assert not answer.is_server_error
    return "in" if answer.is_success else verdict(answer.json()["code"])


@pytest.mark.parametrize("route", ROUTES)
async def test_a_route_lets_in_only_whom_it_should(site, visit, route):
    _, expected, can_be_closed = ROUTES[route]
    code, visitors = await visit()
    outcomes = {who: await try_route(site, route, code, token) for who, token in visitors}
    assert outcomes == dict(zip(VISITORS, expected, strict=True))

    if route.split()[1].startswith(TABLE):
        code, visitors = await visit(closed=True)
        outcomes = [await try_route(site, route, code, token) for _, token in visitors[:3]]
        assert outcomes == (["table_closed"] * 3 if can_be_closed else list(expected[:1:-1]))


@pytest.mark.parametrize("kind", [*BY_TYPE, "hint"])
async def test_a_message_is_taken_only_from_whom_it_should_be(site, visit, kind):
    (need,) = (need for need, (kinds, _) in DOCUMENTED.items() if (kind, "") in kinds)
    fields, expected = example(kind) if kind in BY_TYPE else {}, BY_NEED.get(need, HOST)
    code, visitors = await visit()
    outcomes = {}
    for who, token in visitors:
        client = await site.connect(code, token)
        outcomes[who] = verdict(client.bye or (await client.ask(kind, **fields)).get("code"))
    assert outcomes == dict(zip(VISITORS, expected, strict=True))


@pytest.mark.parametrize(("closed", "watching"), [(False, None), (True, "table_closed")])
async def test_hello_and_ping_are_for_whoever_may_look(site, visit, closed, watching):
    code, visitors = await visit(closed=closed)
    clients = {who: await site.connect(code, token) for who, token in visitors}
    assert [clients[who].bye for who in VISITORS] == [None, None, watching, "bad_token", "bad_token"]
    for client in (client for client in clients.values() if client.bye is None):
        await client.send(type="ping")
        await client.until(lambda client=client: any('"pong"' in frame for frame in client.frames))
