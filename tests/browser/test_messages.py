"""Messages have a place of their own, and an order. None lies over a score, the board or a button."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_in_sight, layout_faults
from testbed.browser.driver import seated
from testbed.browser.network import Network
from testbed.browser.rehearsal import SAVER, SPENDER, begin, by_taste, stage
from testbed.browser.scenes import SIX, THREE, first_settlement, move, offer, regular, stocked
from testbed.browser.visitors import LAPTOP, LINE_DOWN, PHONE, SCREENS, middle

SMALL, _, SIDEWAYS, *_ = SCREENS
COVERED = Path(__file__).with_name("covered.js").read_text()


def assert_nothing_covered(visitor, *screens):
    faults = []
    for screen in screens or [visitor.device]:
        visitor.resize(screen)
        faults += [
            f"{screen}: {each}" for each in layout_faults(visitor.page) + visitor.page.evaluate(COVERED)
        ]
    visitor.resize(visitor.device)
    assert not faults, "\n".join(faults)


def first_message(visitor):
    return visitor.page.locator(".messages .message").first


def expect_first(visitor, kind):
    expect(first_message(visitor)).to_have_attribute("data-message", kind)


def test_messages_take_their_turns_in_one_place_and_the_board_stays_still(visitor, new_table, server):
    table = stocked(new_table)
    table.attend(1)
    table.attend(2)
    with Network(server) as network:
        phone = visitor(SMALL, server=network, language="ro").tolerate(LINE_DOWN)
        page = phone.sit(table)
        expect_first(phone, "tip")
        board = page.locator(".board").bounding_box()

        def check(kind):
            expect_first(phone, kind)
            assert_nothing_covered(phone, PHONE, SIDEWAYS, LAPTOP, SMALL)
            assert page.locator(".board").bounding_box() == board

        assert_nothing_covered(phone)
        move(table, 1, "accept_offer", offer=offer(table, 0, {"wool": 1}, {"ore": 1}))
        check("offer")
        table.do(2, "pause")
        expect(page.locator(".prompt")).to_contain_text("pauz")
        check("holdup")

        phone.fetch_the_rest()
        network.go_down()
        check("trouble")
        phone.press(page.locator(".messages-more"))
        assert_accessible(page)
        phone.press(phone.dialog.locator("[data-notice=paused] button"))
        expect(phone.toasts).to_be_visible()
        phone.push("Închide", phone.dialog.locator(".dialog-head"))
        expect_first(phone, "reply")
        assert_nothing_covered(phone)


def test_what_a_tapped_place_yields_or_why_it_is_barred_covers_no_other(visitor, new_table):
    ana = regular(visitor, first_settlement(new_table), device=SMALL)
    ana.visitor.press_over(ana.find("[data-target]").first)
    expect(ana.find("[data-tip]")).to_contain_text("pip")
    assert_nothing_covered(ana.visitor)

    table = begin(new_table((*THREE, "Dan"), target=20))
    stage(
        table,
        lambda view, _: (
            view.turn.step == "robber" and any(each.why == "shielded" for each in view.advice.barred)
            if view.advice
            else False
        ),
        by_taste(SAVER, SPENDER),
    )
    ana.visitor.sit(table)
    barred = next(each["at"] for each in table.view()["advice"]["barred"] if each["why"] == "shielded")
    ana.visitor.press_over(ana.find(f'[data-barred="{barred}"]'))
    expect(ana.find("[data-tip]")).to_contain_text("cannot be blocked")
    assert_nothing_covered(ana.visitor)


@pytest.mark.parametrize(("names", "board"), [((*THREE, "Dan"), "base"), (SIX, "large")])
def test_the_smallest_chips_have_names_and_a_zoomed_map_stays_off_the_bar(visitor, new_table, names, board):
    ana = seated(visitor, first_settlement(new_table, names, map=board), device=SMALL)
    for seat, name in enumerate(names):
        label = ana.find(f'[data-anchor="seat-{seat}"]').get_by_text(name, exact=True)
        assert label.bounding_box()["width"] > 15
        assert_in_sight(label)
    assert_nothing_covered(ana.visitor)

    expect(ana.find("[data-gestures]")).to_be_attached()
    x, y = middle(ana.find(".board"))
    touch = ana.visitor.context.new_cdp_session(ana.page)
    for kind, spreads in (("touchStart", [40]), ("touchMove", [60, 100]), ("touchEnd", [0])):
        for spread in spreads:
            fingers = [{"x": x + side * spread, "y": y, "id": side + 1} for side in (-1, 1) if spread]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(ana.find(".board[data-zoomed]")).to_have_css("overflow", "clip")
    assert_in_sight(ana.find(".game-bar h1"), ana.find(".players"))


def test_between_games_a_message_leaves_the_buttons_where_they_were(visitor, new_table, server):
    table = new_table().start().stop_by_vote()
    with Network(server) as network:
        ana = visitor(SMALL, server=network).tolerate(LINE_DOWN)
        page = ana.sit(table)
        expect(page.get_by_test_id("result-score")).to_be_attached()

        def check(button):
            before = page.get_by_test_id(button).bounding_box()
            ana.fetch_the_rest()
            network.go_down()
            expect_first(ana, "trouble")
            assert page.get_by_test_id(button).bounding_box() == before
            assert_nothing_covered(ana, SMALL, PHONE, LAPTOP)
            network.come_up()
            expect(page.get_by_test_id("offline")).to_have_count(0)

        check("rematch")
        table.do(0, "open_lobby")
        check("start")


def test_a_replay_says_that_its_game_was_cut_short_and_that_the_next_is_on(visitor, new_table):
    table, ana = new_table().start(), visitor(SMALL)
    record = table.play_a_round().stop_by_vote().get("/games/1/record")
    page = ana.sit(table)
    ana.press(page.get_by_test_id("replay"))
    expect(page.locator(".replay-ending")).to_contain_text("stopped by a vote")
    board = page.locator(".board").bounding_box()
    table.do(0, "rematch", map="new")
    expect(ana.notice("game-on")).to_be_visible()
    assert page.locator(".board").bounding_box() == board
    assert_nothing_covered(ana, SMALL, PHONE, SIDEWAYS, LAPTOP)

    unfinished = {name: value for name, value in record.items() if name != "result"}
    content = json.dumps(unfinished | {"moves": record["moves"][:5]}).encode()
    file = {"name": "game.json", "mimeType": "", "buffer": content}
    ana.open().get_by_test_id("record-file").set_input_files(file)
    expect(page.locator(".replay-ending")).to_contain_text("was not played to its end")
