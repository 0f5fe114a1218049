"""A month at one table, with other players and other rules each week."""

from contextlib import ExitStack

import pytest

from ostrov import engine, resources
from testbed.browser.driver import perform
from testbed.browser.inspector import Inspector
from testbed.browser.rehearsal import SPENDER, choose, script, winner_at
from testbed.browser.visitors import LAPTOP, PHONE
from testbed.browser.webdriven import DrivenVisitor, webkit
from testbed.server import Server
from testbed.waiting import wait_until

NAMES = ("Ana", "Bogdan", "Ștefan", "Ioana")
TASTES = ("keep_vow", "declare_vow", *SPENDER[:8], "build_dyke", *SPENDER[8:])
MODULE_MOVES = {"keep_vow", "build_dyke", "give_cards", "take_thanks"}
CLICKED = MODULE_MOVES | {"roll", "build_settlement", "build_road", "end_turn"}
_SHARE = "seats => localStorage.setItem('ostrov.shared-tokens', JSON.stringify(seats))"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("month"), settings={"commands_per_second": 1000}) as own:
        yield own


@pytest.fixture(params=["chromium", "webkit"])
def ana(request, server, tmp_path):
    if request.param == "chromium":
        yield Inspector(request.getfixturevalue("visitor")(PHONE, language="ro"))
        return
    with webkit(tmp_path) as browser:
        visitor = DrivenVisitor(browser, server, LAPTOP, language="en")
        yield Inspector(visitor)
        assert visitor.errors() == []


def givers(game, rng):
    """Plain play, in which a seat gives the lighthouse a card now and then."""
    seat = rng.choice(engine.waiting_on(game))
    gifts = ("give_cards",) if rng.random() < 0.3 else ()
    return [(seat, choose(game, seat, rng, (*gifts, *TASTES)))]


def play_week(table, ana, players, wanted=frozenset()):
    """Ana makes some kinds of move once in the page, and the rest goes by socket. Returns who won."""
    ana.visitor.sit(table)
    ana.inspect("lobby", "[data-testid=start]")
    ana.visitor.press(ana.page.get_by_test_id("start"))
    ana.settle()
    moves = script(
        table, givers, lambda moves: wanted <= {move["do"] for move in moves if move["seat"] == 0}, best_of=3
    )
    with ExitStack() as sockets:
        remotes = [sockets.enter_context(table.seat(player)) for player in players]
        for move in moves:
            if move["seat"] == 0 and move["do"] in CLICKED - ana.kinds_made:
                perform([move], {0: ana})
            else:
                perform([move], {}, remotes)
                if move["do"] == "end_turn":
                    ana.settle()
    ana.inspect("result", "[data-testid=dice-check][data-state=fair]")
    winner = NAMES[players[winner_at(table)]]
    assert winner in ana.page.locator("[data-testid=result] h1").inner_text()
    table.do(0, "open_lobby")
    return winner


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's warning to itself.
def test_a_month_at_one_table(ana, new_table):
    table = new_table(NAMES, target=6, modules=["floods", "lighthouse", "vows"], fouls=True)
    table.do(3, "set_playing", playing=False)
    ana.visitor.sit(table)
    for sheet, content in (("questions", ".question"), ("saved", "input")):
        ana.visitor.open_rules(sheet)
        ana.inspect(sheet, f"dialog {content}")
        ana.visitor.press_key("Escape")
    winners = [play_week(table, ana, (0, 1, 2), MODULE_MOVES)]
    for page, ready in (("/games/1?move=150", "[data-chip=floods]"), ("/workshop", "[data-testid=findings]")):
        ana.visitor.open(table.path + page)
        ana.inspect(page, ready)

    table.do(1, "set_playing", playing=False), table.do(3, "set_playing", playing=True)
    ford = (resources.SEEDS / "maps/the-ford.toml").read_bytes()
    table.request("PUT", "/own-map", content=ford).raise_for_status()
    table.do(0, "set_rules", rules={"target": 4, "modules": []})
    table.do(0, "configure", settings={"slow": True})
    winners.append(play_week(table, ana, (0, 2, 3)))
    ana.visitor.open(f"{table.path}/games/2/review")
    for percent in range(10, 101, 10):
        wait_until(lambda percent=percent: table.get("/games/2/review")["percent"] >= percent)
    ana.inspect("review", "[data-testid=opening]")

    table.do(0, "configure", settings={"slow": False})
    table.do(0, "set_rules", rules={"map": "base", "modules": ["floods", "lighthouse", "vows"]})
    table.start()
    ana.visitor.open(f"{table.path}/tv")
    ana.inspect("the TV", "[data-chip=vows]")
    ana.page.evaluate(_SHARE, {table.code: [table.tokens[2]]})
    ana.visitor.open(table.path)
    ana.inspect("a shared device", "[data-testid=cover] [data-holder=Ștefan]")

    standings = table.get("/standings")
    assert [game["map"] for game in standings["games"]] == ["base", "/own"]
    assert {each["name"]: (each["played"], each["won"]) for each in standings["players"]} == {
        name: (played, winners.count(name)) for name, played in zip(NAMES, (2, 1, 2, 1), strict=True)
    }
    assert not ana.faults, "\n".join(ana.faults)
