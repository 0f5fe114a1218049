"""On a slow line, a control shows what the player asked for until the table answers."""

import pytest
from playwright.sync_api import expect

from testbed.browser.network import Network
from testbed.browser.scenes import THREE
from testbed.browser.visitors import LAPTOP, PHONE


@pytest.fixture
def network(server):
    with Network(server, delay=0.3) as slow:
        yield slow


def test_quick_taps_on_the_rules_all_count_and_a_refused_one_goes_back(visitor, network, new_table):
    table, ana = new_table(THREE), visitor(LAPTOP, server=network)
    page = ana.sit(table)
    target = page.get_by_role("group", name="Points to win")
    ana.open_rules()
    expect(target.locator("output")).to_have_text("10")
    modules = page.get_by_test_id("modules").get_by_role("switch").all()
    with table.seat(1) as bogdan:
        with ana.patient(), network.stalled():
            for _ in range(4):
                ana.push("More", target)
            for module in modules:
                module.click()
            assert target.locator("output").inner_text() == "14"
        bogdan.wait_for(lambda: len(bogdan.view["rules"]["modules"]) == 3)
        assert bogdan.view["rules"]["target"] == 14

    with ana.patient(), network.stalled():
        ana.push("More", target)
        table.do(0, "pass_host", player=table.view(1)["me"]["player"])
    expect(ana.toasts).to_contain_text("host")
    expect(target.locator("output")).to_have_text("14")


def test_quick_taps_on_standing_orders_are_all_stored(visitor, network, new_table):
    table = new_table(THREE)
    table.do(0, "configure", settings={"slow": True})
    ana = visitor(PHONE, server=network)
    ana.sit(table.start())
    ana.choose_from_menu("Standing orders")
    ana.press(ana.dialog.get_by_role("switch").first)
    keep = ana.dialog.locator("[data-tiles=keep]")
    expect(keep).to_be_visible()
    with table.seat(0) as elsewhere:
        with ana.patient(), network.stalled():
            for resource in ("ore", "ore", "ore", "grain", "grain"):
                ana.press(keep.locator(f"[data-face={resource}]"))
        elsewhere.wait_for(lambda: (elsewhere.view["preferences"]["orders"]["keep"] or {}).get("grain") == 2)
        assert elsewhere.view["preferences"]["orders"]["keep"] == {"ore": 3, "grain": 2}
