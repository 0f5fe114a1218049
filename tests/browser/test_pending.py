"""On a slow line, a player's own piece is on the board before the table has answered."""

import time

import pytest
from playwright.sync_api import expect

from testbed.browser.driver import Driver
from testbed.browser.network import Network, let_pass
from testbed.browser.rehearsal import able, begin, stage
from testbed.browser.scenes import THREE, legal, stocked
from testbed.browser.visitors import LAPTOP, LINE_DOWN, PHONE

# Whenever the pending ring appears or goes: what stands at its place, and the `seq` that the page is at.
_WATCH_PENDING = """() => {
    window.seen = [];
    let at;
    const game = document.querySelector("[data-testid=game]");
    new MutationObserver(() => {
        const now = game.querySelector("[data-pending]")?.dataset.pending;
        if (now === at) return;
        const pieces = [...game.querySelectorAll(`[data-piece][data-at="${now ?? at}"]`)];
        seen.push([now ? "pending" : "settled", pieces.map((each) => each.dataset.piece), +game.dataset.seq]);
        at = now;
    }).observe(game, {subtree: true, childList: true});
}"""


@pytest.fixture
def network(server):
    with Network(server, delay=0.3) as slow:
        yield slow


@pytest.fixture
def sit(visitor, network):
    """The page's clock stands still, so it gives up on its socket only when a test lets time pass."""

    def sit(table, device=PHONE):
        ana = visitor(device, server=network).tolerate(LINE_DOWN)
        ana.page.clock.set_fixed_time(time.time())
        ana.sit(table)
        driver = Driver(ana)
        driver.settle()
        return driver

    return sit


def confirm_a_road(ana, table):
    road = legal(table, "build_road")[0]["at"]
    ana.press(ana.find("[data-build=road]"))
    ana.press(ana.target(road))
    ana.press("confirm")
    expect(ana.find(f'[data-pending="{road}"]')).to_be_attached()
    expect(ana.piece("road", road)).to_be_visible()
    return ana.piece("road", road)


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=str)
def test_each_kind_of_piece_is_shown_before_its_answer_and_stays_after_it(sit, new_table, device):
    table = begin(new_table(THREE, map="shores", target=20, robber="open"))
    ana = sit(table, device)
    ana.page.evaluate(_WATCH_PENDING)
    on_phone = ("build_settlement", "build_road", "move_robber", "build_city")
    for kind in on_phone if device.touch else ("build_ship", "move_ship", "move_pirate"):
        stage(table, lambda view, _, kind=kind: able(view, kind))
        before = ana.settle(table.get()["seq"])
        ana.make(legal(table, kind)[0])
        piece = kind.partition("_")[2]
        pending, settled = ana.page.evaluate("seen.splice(0)")
        assert pending == ["pending", [piece], before]
        assert settled == ["settled", [piece], before + 1]


def test_a_refused_piece_goes_and_the_player_is_told_why(sit, network, new_table):
    table = stocked(new_table)
    ana = sit(table)
    with ana.visitor.patient(), network.stalled():
        road = confirm_a_road(ana, table)
        table.do(1, "pause")
    expect(ana.visitor.toasts).to_contain_text("paused")
    expect(road).to_have_count(0)
    expect(ana.find("[data-pending], [data-ghost]")).to_have_count(0)


@pytest.mark.parametrize("lost", ["tap", "answer"])
def test_a_piece_stays_pending_while_the_line_is_lost_and_is_built_once(sit, network, new_table, lost):
    table = stocked(new_table)
    ana = sit(table)
    before = ana.settle()
    ana.visitor.fetch_the_rest()
    network.go_dead(outgoing=lost == "tap")
    road = confirm_a_road(ana, table)
    expect(ana.action("confirm")).to_have_attribute("aria-busy", "true")
    ana.press("cancel")
    expect(ana.find("[data-pending]")).to_be_attached()

    let_pass(ana.page, 1.8)
    expect(ana.find("[data-pending], [data-ghost]")).to_have_count(0)
    assert ana.settle() == table.get()["seq"] == before + 1
    expect(road).to_have_count(1)
    expect(ana.visitor.toasts).to_have_count(0)
