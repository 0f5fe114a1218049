"""A slip of the thumb or the mouse does nothing that cannot be taken back."""

import time

import pytest
from playwright.sync_api import expect

from testbed.browser.rehearsal import able, roll
from testbed.browser.scenes import before_first_roll, first_settlement, legal, regular, stocked
from testbed.browser.visitors import LAPTOP, middle
from testbed.waiting import wait_until

# Sends the second press at once when the button appears, which a test's own round trips could not promise.
_PRESS_ON_ARRIVAL = """(selector) => {
    new MutationObserver((_, changes) => {
        const button = document.querySelector(selector);
        if (!button) return;
        changes.disconnect();
        button.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true, pointerType: "touch"}));
        button.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1}));
        window.pressed = true;
    }).observe(document.body, {subtree: true, childList: true, attributes: true});
}"""


def over_the_limit(view):
    return sum(view.hand.values()) > 7


def test_a_tap_shows_a_ghost_with_its_numbers_and_only_confirm_builds(visitor, new_table):
    table = first_settlement(new_table)
    sites = [each["at"] for each in legal(table, "build_settlement")]
    ana = regular(visitor, table)
    assert sorted(
        ana.find("[data-target]").evaluate_all("all => all.map(each => each.dataset.target)")
    ) == sorted(sites)

    for site in (sites[0], sites[-1]):
        ana.press(ana.target(site))
        expect(ana.find(f'[data-ghost="{site}"]')).to_be_visible()
        expect(ana.find(f'[data-tip="{site}"]')).to_contain_text("pip")
    ana.press("cancel")
    expect(ana.find("[data-ghost]")).to_have_count(0)
    assert table.view()["pieces"][0]["settlements"] == []

    ana.press(ana.target(sites[1]))
    ana.press("confirm")
    expect(ana.piece("settlement", sites[1])).to_be_visible()
    assert table.view()["pieces"][0]["settlements"] == [sites[1]]


def test_a_double_click_places_one_piece(visitor, new_table):
    table = first_settlement(new_table)
    ana = regular(visitor, table, device=LAPTOP)
    ana.visitor.press_over(ana.find("[data-target]").first)
    ana.page.mouse.move(*middle(ana.find("[data-kind=road]").first))
    ana.page.mouse.down(click_count=2)
    ana.page.mouse.up(click_count=2)
    ana.settle()
    assert table.view()["turn"]["step"] == "setup_road"


def test_a_press_meant_for_roll_never_ends_the_turn(visitor, new_table):
    table = before_first_roll(new_table, hand_limit=20)
    ana = regular(visitor, table, device=LAPTOP)
    expect(ana.action("roll")).to_be_enabled()
    ana.page.evaluate(_PRESS_ON_ARRIVAL, "[data-action=end_turn]")
    ana.action("roll").hover()
    ana.page.mouse.down()
    roll(table, 8)

    expect(ana.action("end_turn")).to_be_enabled()
    assert ana.page.evaluate("window.pressed")
    ana.page.mouse.up()
    ana.page.mouse.down(click_count=2)
    ana.page.mouse.up(click_count=2)
    ana.settle()
    assert table.view()["turn"]["seat"] == 0

    ana.make({"do": "end_turn"})
    assert table.view()["turn"]["seat"] != 0


def test_undo_takes_back_a_road_but_not_a_card_that_was_drawn(visitor, new_table):
    table = stocked(new_table)
    road = legal(table, "build_road")[0]
    ana = regular(visitor, table)
    hand = ana.hand()
    ana.make(road)
    expect(ana.piece("road", road["at"])).to_be_visible()
    ana.make({"do": "undo"})
    expect(ana.piece("road", road["at"])).to_have_count(0)
    assert ana.hand() == hand

    ana.make({"do": "buy_card"})
    expect(ana.action("undo")).to_have_count(0)
    ana.press("log")
    expect(ana.find(".feed")).to_contain_text("Ana took back a road")


def test_ending_a_turn_over_the_hand_limit_asks_once(visitor, new_table):
    table = stocked(new_table, over_the_limit)
    ana = regular(visitor, table)
    ana.press("end_turn")
    expect(ana.prompt).to_have_text(f"End your turn with {sum(ana.hand().values())} cards?")
    ana.press("cancel")
    assert table.view()["turn"]["seat"] == 0
    ana.press("end_turn")
    expect(ana.prompt).to_contain_text("to roll")


def test_the_question_about_the_hand_limit_can_be_switched_off(visitor, new_table):
    ana = regular(visitor, stocked(new_table, over_the_limit))
    ana.visitor.choose_from_menu("Settings")
    ana.press(ana.page.get_by_role("switch", name="big hand"))
    ana.visitor.press_key("Escape")
    ana.press("end_turn")
    expect(ana.prompt).to_contain_text("to roll")


def test_a_second_tap_on_cancel_does_not_open_the_trade_that_takes_its_place(visitor, new_table):
    ana = regular(visitor, stocked(new_table))
    ana.press(ana.find("[data-build=road]"))
    ana.press(ana.find("[data-target]").first)
    expect(ana.action("cancel")).to_be_visible()
    ana.page.evaluate(_PRESS_ON_ARRIVAL, "[data-action=trade]")
    ana.press("cancel")
    expect(ana.action("trade")).to_be_enabled()
    assert ana.page.evaluate("window.pressed")
    expect(ana.find("[data-sheet=trade]")).to_have_count(0)


def test_a_tap_presses_a_button_once_and_a_finger_that_slides_off_does_not(visitor, new_table):
    ana = regular(visitor, stocked(new_table))
    ana.press("trade")
    ore = ana.find("[data-tiles=get] [data-face=ore]")
    ana.press(ore)
    expect(ore).to_have_attribute("data-count", "1")

    screen, (x, y) = ana.visitor.context.new_cdp_session(ana.page), middle(ore)
    slide = (("Start", [(x, y)]), ("Move", [(x, y - 40)]), ("Move", [(x, y - 80)]), ("End", []))
    # A second apart: a quick slide is a fling, and the browser would spend the next tap on stopping it.
    for when, (touch, at) in enumerate(slide, int(time.time()) - len(slide)):
        fingers = [{"x": x, "y": y} for x, y in at]
        screen.send(
            "Input.dispatchTouchEvent", {"type": f"touch{touch}", "touchPoints": fingers, "timestamp": when}
        )
    wool = ana.find("[data-tiles=give] [data-face=wool]")
    ana.press(wool)
    expect(wool).to_have_attribute("data-count", "1")
    expect(ore).to_have_attribute("data-count", "1")


def test_a_second_tap_never_lands_on_what_was_under_a_sheet(visitor, new_table):
    table = stocked(new_table, hand_limit=20)
    ana = regular(visitor, table)
    end_turn, touch = middle(ana.action("end_turn")), ana.page.touchscreen
    ana.visitor.press(ana.page.get_by_test_id("menu"))
    # Any sheet will do. This one's Close is stretched over all of it, and so over End turn.
    ana.visitor.dialog.locator(".dialog-head button").last.evaluate(
        "close => Object.assign(close.style, {position: 'fixed', inset: 0, width: 'auto', zIndex: 1})"
    )
    ana.page.clock.install()
    ana.page.clock.pause_at(time.time() + 60)
    touch.tap(*end_turn)
    ana.page.clock.run_for(200)
    expect(ana.visitor.dialog).to_have_count(0)
    touch.tap(*end_turn)
    # A tap elsewhere need not wait.
    touch.tap(*middle(ana.find("[data-build=road]")))
    ana.page.clock.resume()
    ana.settle()
    assert table.view()["turn"]["seat"] == 0
    expect(ana.find("[data-build=road]")).to_have_attribute("aria-pressed", "true")


def a_gift(ana):
    ana.press(ana.find("[data-chip=lighthouse]"))
    ana.press(ana.find("[data-gift] button:last-of-type:enabled").first)


def a_trade_with_the_bank(ana):
    pile = max(ana.hand(), key=ana.hand().get)
    ana.press("trade")
    ana.tap_cards("give", {pile: 1})
    ana.tap_cards("get", {"ore" if pile != "ore" else "wool": 1})


@pytest.mark.parametrize(
    ("action", "prepare"), [("give_cards", a_gift), ("trade_bank", a_trade_with_the_bank)]
)
def test_a_double_tap_on_give_or_on_the_banks_trade_makes_one_move(visitor, new_table, action, prepare):
    table = stocked(new_table, lambda view: able(view, "give_cards"), hand_limit=20, modules=["lighthouse"])
    ana = regular(visitor, table)
    prepare(ana)
    spot, before = middle(ana.action(action)), table.get()["seq"]
    ana.page.clock.install()
    ana.page.clock.pause_at(time.time() + 60)
    ana.page.touchscreen.tap(*spot)
    wait_until(lambda: ana.page.clock.run_for(1) or not ana.action(action).count())
    ana.page.touchscreen.tap(*spot)
    ana.page.clock.resume()
    ana.settle()
    assert table.get()["seq"] == before + 1
    for opened in ("dialog", "[data-sheet=trade]", "[data-action=confirm]"):
        expect(ana.page.locator(f"{opened}:not([data-stowed] *)")).to_be_hidden()


# The answer to a request comes, and the hello with its token waits, as on a slow line.
_HOLD_HELLO = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame) {
        if (!JSON.parse(frame).token) return send.call(this, frame);
        WebSocket.prototype.send = send;
        window.sayHello = () => this.send(frame);
    };
}"""


def joining(someone):
    someone.dialog.get_by_label("Your name").fill("Cora")
    return someone.page.get_by_test_id("sit")


def asking_back(someone):
    someone.push("I had a seat", someone.dialog)
    return someone.seat_line("Bogdan").get_by_role("button", name="That is me")


@pytest.mark.parametrize(("route", "prepare"), [("seats", joining), ("claims", asking_back)])
def test_a_second_tap_after_the_answer_asks_for_no_second_seat(visitor, new_table, route, prepare):
    table, someone, asked = new_table(), visitor(), []
    table.close()
    page = someone.watch(table)
    page.on("request", lambda request: request.url.endswith(route) and asked.append(request))
    button = prepare(someone)
    page.evaluate(_HOLD_HELLO)
    button.click()
    wait_until(lambda: page.evaluate("!!window.sayHello"))
    button.click()
    expect(someone.dialog.get_by_role("alert")).to_have_count(0)
    page.evaluate("sayHello()")
    expect(page.locator("dialog[open]")).to_have_count(0)
    someone.settle()
    assert len(asked) == 1


def test_a_double_tap_in_the_phones_check_answers_no_question(visitor, new_table):
    ana = visitor()
    page = ana.sit(new_table())
    ana.choose_from_menu("Check this phone")
    row = page.locator("[data-trial=sound]")
    page.evaluate(_PRESS_ON_ARRIVAL, "[data-trial=sound][data-state=ask] button:last-child")
    ana.push("Try", row)
    wait_until(lambda: page.evaluate("window.pressed"))
    expect(row).to_have_attribute("data-state", "ask")


def test_a_zoomed_board_cannot_be_dragged_out_of_sight(visitor, new_table):
    ana = regular(visitor, stocked(new_table), device=LAPTOP._replace(width=1000, height=420))
    expect(ana.find("[data-gestures]")).to_be_attached()
    mouse, (x, y) = ana.page.mouse, middle(ana.find(".board"))
    mouse.move(x, y)
    mouse.wheel(0, -3000)
    expect(ana.find(".board[data-zoomed]")).to_be_attached()
    for _ in range(8):
        mouse.move(x, y)
        mouse.down()
        mouse.move(2 * x, 2 * y, steps=2)
        mouse.up()
    ana.settle()
    hexes = ana.find("[data-hex]").evaluate_all("all => all.map(hex => hex.getBoundingClientRect())")
    assert any(each["left"] < x < each["right"] and each["top"] < y < each["bottom"] for each in hexes)
