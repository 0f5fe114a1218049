"""What goes wrong between a phone and the table, and how the page comes back from it."""

import shutil
import sys
import time

import pytest
from playwright.sync_api import expect

from ostrov import resources
from testbed.browser.driver import Driver
from testbed.browser.network import Network, let_pass
from testbed.browser.visitors import LINE_DOWN, PHONE
from testbed.server import Server
from testbed.waiting import wait_until

_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""
_COUNT_PINGS = """() => {
    window.pings = window.pongs = 0;
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).type === "ping" && pings++ === 0)
            this.addEventListener("message", ({data}) => (pongs += JSON.parse(data).type === "pong"));
        send.call(this, text);
    };
}"""
_SERVE_CLIENT = """
import pathlib, sys
from ostrov import cli, resources
resources.CLIENT = pathlib.Path(sys.argv.pop(1))
cli.main()
"""


@pytest.fixture
def network(server):
    with Network(server) as between:
        yield between


@pytest.fixture
def table(new_table):
    """Ana is about to roll."""
    playing = new_table().start()
    playing.play_until_turn(0)
    return playing


@pytest.fixture
def phone(visitor, network, table):
    """Its clock stands still: the page has only the time that a test gives it, on any machine."""
    ana = visitor(PHONE, server=network).tolerate(LINE_DOWN)
    ana.page.clock.set_fixed_time(time.time())
    ana.sit(table)
    expect(ana.page.locator("[data-action=roll]")).to_be_visible()
    ana.fetch_the_rest()
    return ana


def rolls(table):
    """How many are Ana's, who may have been second to play."""
    view = table.view()
    return sum(view["rolls"]) - view["turn"]["order"].index(0)


@pytest.mark.parametrize("prompted_by", ["a tap", "a wake", "time"])
def test_a_phone_on_a_dead_socket_is_current_in_two_seconds_and_shows_what_it_missed(
    phone, network, table, prompted_by
):
    page = phone.page
    page.evaluate(_SET_HIDDEN, prompted_by == "a wake")
    network.go_dead()
    table.do(0, "move", move={"do": "roll"})
    if prompted_by == "a tap":
        page.get_by_test_id("prompt").tap()
    elif prompted_by == "a wake":
        page.evaluate(_SET_HIDDEN, False)
    else:
        let_pass(page, 10, step=10)
    let_pass(page, 1.8)
    expect(page.get_by_test_id("game")).to_have_attribute("data-seq", str(table.get()["seq"]))
    expect(phone.notice("missed")).to_contain_text("while you were away", ignore_case=True)


def test_after_a_tunnel_the_page_does_not_wait_for_the_call_that_it_placed_there(phone, network, table):
    page = phone.page
    # A call's own time-out is put out of reach, so that only a new call can bring the page back.
    page.evaluate("""() => {
        const schedule = setTimeout;
        window.setTimeout = (work, ms, ...rest) => schedule(work, ms >= 5000 ? 1e9 : ms, ...rest);
    }""")
    network.go_silent()
    table.do(0, "move", move={"do": "roll"})
    page.get_by_test_id("prompt").tap()
    with page.expect_event("requestfailed", lambda request: request.method == "HEAD"):
        let_pass(page, 1.8)
    network.come_up()
    expect(page.get_by_test_id("game")).to_have_attribute("data-seq", str(table.get()["seq"]))


def test_an_idle_page_pings_once_in_ten_seconds_and_a_silent_line_is_shown_within_three_of_a_tap(
    phone, network
):
    page = phone.page
    # The news that Bogdan is away would start the ten seconds again.
    expect(page.locator(".presence-dot:not(.online)").first).to_be_attached()
    page.evaluate(_COUNT_PINGS)
    let_pass(page, 9.9, step=3.3)
    assert page.evaluate("pings") == 0
    let_pass(page, 0.2)
    page.wait_for_function("() => pings === 1 && pongs === 1")

    network.go_silent()
    page.get_by_test_id("prompt").tap()
    let_pass(page, 2.6)
    expect(page.get_by_test_id("offline")).to_be_visible()


def test_an_offline_page_says_so_drops_a_tap_visibly_and_returns_with_the_network(phone, network, table):
    page = phone.page
    network.go_down()
    expect(page.get_by_test_id("offline")).to_contain_text("The server cannot be reached")
    # Only now: Chromium's offline mode holds back a late frame, and the socket's close behind it.
    phone.context.set_offline(True)
    Driver(phone).press("roll")
    expect(phone.toasts).to_contain_text("that was not sent")

    network.come_up()
    phone.context.set_offline(False)
    expect(page.get_by_test_id("offline")).to_have_count(0)
    assert rolls(table) == 0
    Driver(phone).make({"do": "roll"})
    assert rolls(table) == 1


def test_an_outage_is_waited_out_without_failed_sockets_which_browsers_punish(phone, network):
    sockets = []
    phone.page.on("websocket", lambda socket: sockets.append(socket))
    network.go_down()
    for _ in range(3):
        phone.page.wait_for_event("requestfailed", lambda request: request.method == "HEAD")
    assert sockets == []
    network.come_up()
    phone.wait_until_online()


@pytest.mark.parametrize("lost", ["tap", "answer"])
def test_a_tap_made_as_the_line_drops_counts_once(phone, network, table, lost):
    driver = Driver(phone)
    before = driver.settle()
    network.go_dead(outgoing=lost == "tap")
    driver.press("roll")
    expect(phone.page.get_by_test_id("game")).to_have_attribute("data-busy", "true")
    expect(driver.find(".dice.shaken")).to_be_visible()
    wait_until(lambda: rolls(table) == (lost == "answer"))
    let_pass(phone.page, 1.8)
    driver.settle(before + 1)
    assert rolls(table) == 1
    expect(driver.find(".dice.shaken")).to_have_count(0)
    expect(phone.toasts).to_have_count(0)


def test_a_tab_left_open_reloads_itself_after_an_upgrade(visitor, new_table, tmp_path):
    client = shutil.copytree(resources.CLIENT, tmp_path / "client")
    with Server(tmp_path, command=(sys.executable, "-c", _SERVE_CLIENT, client)) as server:
        table, ana = new_table(server=server), visitor(server=server).tolerate(LINE_DOWN)
        page = ana.sit(table)
        expect(page.get_by_test_id("lobby")).to_be_visible()
        server.kill()
        expect(page.get_by_test_id("offline")).to_be_visible()
        index = client / "index.html"
        index.write_text(index.read_text().replace("<body>", '<body data-release="next">'))
        server.start()
        expect(page.locator("[data-release=next]")).to_be_attached()
        expect(ana.seat_line("Ana")).to_contain_text("You")


def test_players_are_told_while_the_database_is_away_and_a_tap_waits_for_it(
    visitor, new_table, start_server, postgres, postgres_url
):
    server = start_server(postgres_url)
    table, ana = new_table(server=server).start(), visitor(server=server)
    page = ana.sit(table)
    postgres.stop()
    try:
        Driver(ana).press("roll")
        expect(page.get_by_test_id("notStoring")).to_contain_text("Play resumes by itself")
        expect(page.locator("[data-line*=rolled]")).to_have_count(0)
    finally:
        postgres.start()
    expect(page.locator("[data-line*=rolled]")).to_have_count(1)
    expect(page.get_by_test_id("notStoring")).to_have_count(0)
