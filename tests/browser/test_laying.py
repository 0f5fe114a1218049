"""Laying the map by hand, and the host's own maps and presets."""

import pytest
from playwright.sync_api import expect

from testbed.browser.visitors import PHONE
from testbed.server import Server

_SHOWN = """() => {
    const read = (place, what) => Object.fromEntries(
        [...document.querySelectorAll(`[data-${what}]`)].map(({dataset}) => [dataset[place], dataset[what]])
    );
    return {terrain: read("hex", "terrain"), token: read("at", "token"), trade: read("harbour", "trade")};
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("laying")
    (folder / "seeds").mkdir()
    with Server(folder, settings={"seeds_dir": folder / "seeds"}) as own:
        yield own


def shown(page):
    expect(page.locator("[data-hex]").first).to_be_attached()
    return page.evaluate(_SHOWN)


def place_of(things, wanted):
    return next(place for place, each in things.items() if each == wanted)


def swap(host, tool, *places):
    host.push(tool)
    for place in places:
        host.press(host.page.locator(f'[data-target="{place}"]'))


def test_the_host_lays_a_map_while_others_watch_plays_it_again_and_keeps_it(
    visitor, new_table, server, tmp_path
):
    table, host, guest = new_table(), visitor(PHONE), visitor()
    page, watching = host.sit(table), guest.sit(table, 1)
    host.open_rules("island")
    host.push("Lay by hand")
    before = shown(page)
    forest, desert = (place_of(before["terrain"], terrain) for terrain in ("forest", "desert"))
    swap(host, "Hexes", forest, desert)
    expect(watching.locator(f'[data-hex="{forest}"]')).to_have_attribute("data-terrain", "desert")
    expect(watching.locator("[data-piece=robber]")).to_have_attribute("data-at", forest)

    wool, ore = (place_of(before["trade"], trade) for trade in ("wool", "ore"))
    swap(host, "Harbours", wool, ore)
    expect(watching.locator(f'[data-harbour="{wool}"]')).to_have_attribute("data-trade", "ore")

    tokens = shown(watching)["token"]
    six, eight = place_of(tokens, "6"), place_of(tokens, "8")
    q, r = map(int, six.split(","))
    around = (f"{q + dq},{r + dr}" for dq, dr in [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)])
    beside = next(place for place in around if tokens.get(place, "8") != "8")
    swap(host, "Tokens", eight, beside)
    expect(watching.locator(f'[data-warning="{beside}"]')).to_be_attached()
    expect(watching.get_by_text("A 6 or an 8 lies beside another")).to_be_visible()
    laid = shown(watching)
    forests = [int(laid["token"][at]) for at, terrain in laid["terrain"].items() if terrain == "forest"]
    expect(watching.locator("[data-pips=lumber]")).to_have_text(str(sum(6 - abs(7 - n) for n in forests)))

    # Neither a slip of the thumb nor another preset throws it away.
    host.push("Done")
    host.download(page.get_by_role("button", name="Download this map"), server.settings["seeds_dir"])
    host.push("Reshuffle", host.dialog)
    host.push("Cancel")
    host.go_back()
    host.press(page.get_by_role("switch", name="The Islets"))
    host.push("Cancel")
    host.press(page.locator("[data-preset=official]"))
    expect(watching.get_by_test_id("rules-in-brief")).to_contain_text("Classic")

    table.start().stop_by_vote()
    host.push("Same map")
    guest.wait_for_status("playing")
    assert shown(watching) == laid

    host.sit(new_table())
    host.open_rules().get_by_label("Map", exact=True).select_option("ostrov-map")
    expect(page.get_by_label("Map", exact=True)).to_have_value("ostrov-map")
    host.settle()
    assert shown(page) == laid


def test_reshuffling_deals_a_new_map(visitor, new_table):
    table, host = new_table(), visitor()
    before = shown(host.sit(table))
    host.push("Reshuffle")
    assert shown(host.page) != before
    assert shown(host.page)["terrain"] == {
        each["at"]: each["terrain"] for each in table.get()["board"]["hexes"]
    }


def test_the_hosts_own_preset_is_offered_and_a_wrong_file_is_named_with_its_cause(visitor, new_table, server):
    seeds = server.settings["seeds_dir"]
    (seeds / "quick.toml").write_text('title = "A quick one"\ntarget = 6\n')
    (seeds / "atoll.toml").write_text('title = "Atoll"\npicture = \n')
    host = visitor()
    host.sit(new_table())
    page = host.open_rules()
    expect(page.get_by_text("atoll.toml cannot be used").locator("..")).to_contain_text("line 2")
    page.get_by_role("button", name="A quick one").click()
    expect(page.get_by_role("group", name="Points to win")).to_have_text("6")
