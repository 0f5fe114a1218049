"""The log, the chat, and what the page tells a player who wants to know more."""

import re

from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible
from testbed.browser.driver import Driver, seated
from testbed.browser.rehearsal import roll
from testbed.browser.scenes import before_first_roll, first_settlement, legal, move, regular, stocked
from testbed.browser.visitors import LAPTOP, PHONE


def test_a_corner_shows_its_pips_and_a_log_line_its_place(visitor, new_table):
    table = first_settlement(new_table)
    ana = regular(visitor, table, device=LAPTOP)
    corner = ana.page.get_by_role("button", name="corner between").first
    at, name = corner.get_attribute("data-target"), corner.get_attribute("aria-label")
    tokens = [int(number) for number in re.findall(r"(?:forest|pasture|fields|hills|mountains) (\d+)", name)]
    corner.hover()
    expect(ana.find("[data-tip]")).to_contain_text(f"{sum(6 - abs(7 - token) for token in tokens)} pips")
    assert (
        ana.find("[data-tip] [data-token]").evaluate_all("all => all.map((each) => +each.dataset.token)")
        == tokens
    )

    corner.click()
    ana.find(".log-line").filter(has_text="Ana built a settlement").hover()
    expect(ana.find("[data-highlight]")).to_have_attribute("data-highlight", at)
    ana.prompt.hover()
    expect(ana.find("[data-highlight]")).to_have_count(0)


def test_a_line_that_comes_under_a_resting_mouse_points_at_nothing(visitor, new_table):
    table = stocked(new_table)
    road = legal(table, "build_road")[0]
    move(table, 0, "build_road", at=road["at"])
    move(table, 0, "undo")
    ana = regular(visitor, table, device=LAPTOP)
    ana.find(".feed .log-line").filter(has_text="Ana took back a road").hover()
    move(table, 0, "build_road", at=road["at"])
    line = ana.find(".feed .log-line:hover")
    expect(line).to_contain_text("Ana built a road")
    expect(ana.find("[data-highlight]")).to_have_count(0)
    line.hover(position={"x": 5, "y": 5})
    expect(ana.find("[data-highlight]")).to_have_attribute("data-highlight", road["at"])


def test_chat_counts_what_is_unread_and_a_player_can_be_muted(visitor, new_table):
    table = before_first_roll(new_table)
    ana, bogdan = regular(visitor, table), regular(visitor, table, 1, LAPTOP)
    field = bogdan.page.get_by_placeholder("Say something…")
    for text in ("Anyone got <b>ore</b>?", "Please"):
        field.fill(text)
        field.press("Enter")
    unread = ana.page.get_by_test_id("unread")
    expect(unread).to_have_text("2")
    ana.press("log")
    expect(ana.find(".feed")).to_contain_text("Anyone got <b>ore</b>?")
    assert_accessible(ana.page)

    ana.press("say")
    ana.press(ana.page.locator("[data-reaction=laugh]"))
    expect(bogdan.find(".feed")).to_contain_text("😂")
    ana.press(ana.find("button.chat-line").first)
    ana.visitor.push("Hide their talk")
    expect(ana.find(".feed")).not_to_contain_text("Please")
    ana.press("close")
    table.do(1, "chat", text="Hello?")
    table.do(2, "chat", text="I have ore")
    expect(ana.page.get_by_test_id("announcer")).to_contain_text("I have ore")
    expect(unread).to_have_text("1")

    table.do(2, "react", reaction="wow")
    expect(ana.find(".talk-lane")).to_contain_text("😮")
    ana.press(ana.find('[data-anchor="seat-1"] button'))
    ana.press(ana.page.get_by_role("switch", name="Hide messages from Bogdan"))
    expect(unread).to_have_text("2")


def test_a_tip_comes_the_first_time_that_a_thing_happens(visitor, new_table):
    table = first_settlement(new_table)
    site = legal(table, "build_settlement")[0]
    ana = seated(visitor, table, device=PHONE)
    expect(ana.note).to_contain_text("A settlement collects from the hexes around it")
    ana.make(site)
    expect(ana.note).to_contain_text("Point it toward")
    ana.make({"do": "undo"})
    ana.page.reload()
    expect(ana.prompt).to_have_text("Place your first settlement")
    expect(ana.note).to_have_count(0)


def test_the_hint_shows_a_move_and_a_reason_if_the_table_allows_it(visitor, new_table):
    table = first_settlement(new_table)
    ana = regular(visitor, table)
    expect(ana.action("hint")).to_have_count(0)
    table.do(0, "configure", settings={"hints": True})
    ana.press("hint")
    expect(ana.note).to_have_text(re.compile(r"Build a settlement on the marked corner\. \w.+\."))
    at = ana.find("[data-highlight]").get_attribute("data-highlight")
    assert table.view()["pieces"][0]["settlements"] == []
    ana.make({"do": "build_settlement", "at": at})
    expect(ana.find("[data-highlight], .message")).to_have_count(0)


def test_a_spectator_follows_the_game_and_opens_the_dice_chart(visitor, new_table):
    table = before_first_roll(new_table)
    table.attend(0)
    watcher = Driver(visitor())
    watcher.visitor.watch(table)
    expect(watcher.prompt).to_have_text("Waiting for Ana to roll")
    expect(watcher.find("[data-anchor=hand], [data-target], [data-action=roll]")).to_have_count(0)
    watcher.press("dice")
    chart = watcher.page.get_by_role("dialog")
    expect(chart.locator("table")).to_be_attached()
    before = chart.text_content()
    roll(table, 8)
    expect(chart).not_to_have_text(before)
    expect(watcher.prompt).to_have_text("Ana is playing")
