"""The game by keyboard alone, and what a screen reader is told."""

import re

from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible
from testbed.browser.rehearsal import able, begin, stage
from testbed.browser.scenes import THREE, legal, move, regular, stocked
from testbed.browser.visitors import LAPTOP


def focus_of(player):
    return player.page.locator(":focus")


def test_a_set_up_by_keyboard_is_announced_with_its_places(visitor, new_table):
    table = begin(new_table(THREE))
    ana = regular(visitor, table, device=LAPTOP)
    heard = ana.page.get_by_test_id("announcer")
    assert_accessible(ana.page)
    ana.visitor.press_key("r")
    expect(heard).to_contain_text(re.compile(r"Ana rolled \d+"))

    stage(table, lambda view, _: able(view, "build_settlement"))
    expect(focus_of(ana)).to_have_accessible_name(re.compile(r"Settlement: .*corner.*, \d+ pips?"))
    first = focus_of(ana).get_attribute("data-target")
    ana.visitor.press_key("ArrowRight")
    ana.visitor.press_key("ArrowDown")
    corner = focus_of(ana).get_attribute("data-target")
    assert corner != first
    assert_accessible(ana.page)
    ana.visitor.press_key("Enter")
    expect(heard).to_contain_text(re.compile("Ana built a settlement: .*corner"))

    expect(focus_of(ana)).to_have_accessible_name(re.compile("Road: .*edge"))
    edge = focus_of(ana).get_attribute("data-target")
    ana.visitor.press_key("Enter")
    expect(ana.piece("road", edge)).to_be_visible()
    assert table.view()["pieces"][0]["settlements"] == [corner]


def test_tab_goes_on_past_a_line_of_the_log_that_marks_the_board(visitor, new_table):
    ana = regular(visitor, stocked(new_table), device=LAPTOP)
    lines = ana.find(".feed button.log-line")
    lines.first.focus()
    ana.visitor.press_key("Tab")
    expect(lines.nth(1)).to_be_focused()


def test_a_turn_by_keyboard(visitor, new_table):
    table = stocked(new_table, hand_limit=20, also=lambda view: sum(view.hand.values()) <= 20)
    ana = regular(visitor, table, device=LAPTOP)
    hand = ana.hand()

    ana.visitor.press_key("1")
    expect(focus_of(ana)).to_have_attribute("data-kind", "road")
    ana.visitor.press_key("Enter")
    expect(ana.find("[data-piece=road]")).to_have_count(7)
    ana.visitor.press_key("u")
    expect(ana.find("[data-piece=road]")).to_have_count(6)

    ana.visitor.press_key("t")
    expect(ana.find("[data-sheet=trade]")).to_be_visible()
    for key in ("3", "Shift+Digit5", "o"):
        ana.visitor.press_key(key)
    expect(ana.find("[data-deal=waiting]")).to_have_count(2)
    move(table, 1, **legal(table, "accept_offer", seat=1)[0])
    expect(ana.action("close_trade")).to_be_enabled()
    ana.visitor.press_key("y")
    expect(ana.find("[data-anchor=hand-ore]")).to_have_attribute("data-count", str(hand["ore"] + 1))
    expect(focus_of(ana), "the focus outlives the sheet").to_have_count(1)

    ana.visitor.press_key("c")
    ana.visitor.press_key("e")
    ana.visitor.press_key("Escape")
    ana.visitor.press_key("?")
    expect(ana.page.get_by_role("dialog")).to_contain_text("End the turn")
    assert_accessible(ana.page)
    ana.visitor.press_key("Escape")
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    assert table.view()["turn"]["seat"] == 0, "a letter in the chat is no shortcut"
    ana.visitor.press_key("e")
    expect(ana.prompt).to_contain_text("to roll")


def test_a_panel_that_is_put_away_is_hidden_from_the_keyboard_and_from_screen_readers(visitor, new_table):
    ana = regular(visitor, stocked(new_table), device=LAPTOP)
    end_turn, close = (ana.page.locator(f"[data-action={name}]") for name in ("end_turn", "close"))
    takes_focus = "button => (button.focus(), button === document.activeElement)"

    for key, shown, hidden, name in (
        ("t", close, end_turn, "End turn"),
        ("Escape", end_turn, close, "Close"),
    ):
        ana.visitor.press_key(key)
        expect(ana.page.get_by_role("button", name=name, exact=True)).to_have_count(0)
        assert not hidden.evaluate("button => button.checkVisibility({opacityProperty: true})")
        assert not hidden.evaluate(takes_focus)
        assert shown.evaluate(takes_focus)
