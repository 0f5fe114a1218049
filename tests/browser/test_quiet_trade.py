"""Offers interrupt only when they can be taken, and a player always learns what came of their own."""

import pytest
from playwright.sync_api import expect

from ostrov import engine
from testbed.browser.checks import assert_accessible
from testbed.browser.rehearsal import STOCKIST, NoSevens, begin, by_taste, roll, stage
from testbed.browser.scenes import is_stocked, move, regular, stocked
from testbed.browser.visitors import SCREENS, middle
from tests.browser.test_one_device import shared

SMALL_PHONE = SCREENS[0]
WOOL, ORE, BRICK = {"wool": 1}, {"ore": 1}, {"brick": 1}
TOO_MUCH_ORE = {"ore": 19}

_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""


def refusing_after(ms):
    return f"if (location.host) localStorage.setItem('ostrov.refusal-times', '[{ms}]')"


def offer_at(remote, give, get):
    """Makes an offer, and returns its id."""
    remote.do("move", move={"do": "offer", "give": give, "get": get})
    return remote.view["offers"][-1]["id"]


def declined(remote, number):
    return next(each["declined"] for each in remote.view["offers"] if each["id"] == number)


def dealings(table, number):
    """The entries of the log that are about this offer."""
    entries = table.get(f"/log?before={table.get()['seq'] + 1}")["log"]
    return [entry for entry in entries if any(event.get("offer") == number for event in entry["events"])]


def news(player):
    return player.page.locator("[data-message=news]")


def chosen(player, row, resource):
    return player.find(f"[data-tiles={row}] [data-face={resource}]")


def test_an_unpayable_offer_is_quiet_looks_like_a_refusal_and_can_be_countered(visitor, new_table):
    table = stocked(new_table)
    ana, bogdan = table.attend(0), regular(visitor, table, 1, SMALL_PHONE, spy=refusing_after(1000))
    bogdan.page.evaluate(_SET_HIDDEN, True)
    number = offer_at(ana, WOOL, TOO_MUCH_ORE)
    expect(bogdan.action("trade")).to_have_attribute("data-marked", "true")
    expect(bogdan.find("[data-deal]")).to_have_count(0)
    expect(bogdan.page.get_by_test_id("announcer")).not_to_contain_text("offers")

    # Longer than he takes to decline, were he looking.
    bogdan.page.evaluate("new Promise((done) => setTimeout(done, 1300))")
    move(table, 2, "decline_offer", offer=number)
    bogdan.page.evaluate(_SET_HIDDEN, False)
    ana.wait_for(lambda: 1 in declined(ana, number))
    _, by_hand, by_page = dealings(table, number)
    assert by_page["events"] == [by_hand["events"][0] | {"seat": 1}]
    assert by_page["at"] - by_hand["at"] >= 750, "it waits to be looked at, and then as long as he takes"

    bogdan.press("trade")
    expect(bogdan.find("[data-deal] [data-word=lacking]")).to_contain_text("You lack the cards")
    bogdan.press("counter")
    bogdan.press("offer")
    ana.wait_for(lambda: ana.view["offers"][-1]["counters"] == number)
    ana.do("move", move={"do": "decline_offer", "offer": ana.view["offers"][-1]["id"]})
    expect(news(bogdan)).to_have_text("Ana declined your counter-offer.")


def test_offers_are_muted_for_a_turn_or_the_game_and_unmuted(visitor, new_table):
    table = stocked(new_table)
    ana, cora = table.attend(0), regular(visitor, table, 2, SMALL_PHONE)

    def choose(whose, mute):
        cora.visitor.push(mute, cora.visitor.dialog.get_by_role("group", name=whose))
        cora.visitor.push("Close", cora.visitor.dialog)

    def is_declined_unseen(number):
        ana.wait_for(lambda: 2 in declined(ana, number))
        cora.settle()
        return cora.find("[data-deal]").count() == 0

    def go_round():
        table.play_until_turn(1)
        stage(table, is_stocked, by_taste(STOCKIST), NoSevens)

    first = offer_at(ana, WOOL, ORE)
    cora.press("mute")
    expect(cora.visitor.dialog).to_be_visible()
    assert_accessible(cora.page)
    choose("Ana", "This turn")
    assert is_declined_unseen(first)
    assert is_declined_unseen(offer_at(ana, WOOL, BRICK))

    go_round()
    offer_at(ana, WOOL, ORE)
    cora.press("mute")
    choose("Everyone", "This game")
    go_round()
    cora.page.reload()
    assert is_declined_unseen(offer_at(ana, WOOL, ORE))

    cora.press("trade")
    expect(cora.find(".trade-replies")).to_contain_text("Muted: Ana and Bogdan")
    cora.press("mutes")
    choose("Ana", "Not muted")
    offer_at(ana, WOOL, BRICK)
    expect(cora.find("[data-deal=offer]")).to_contain_text("this turn")


def test_a_shared_device_is_not_passed_to_a_player_for_an_offer_that_they_have_muted(visitor, new_table):
    table = stocked(new_table)
    ana, tablet = table.attend(0), shared(visitor, table, [1, 2])
    offer_at(ana, WOOL, ORE)
    tablet.hand_to("Bogdan")
    tablet.press("mute")
    tablet.visitor.push("This game", tablet.visitor.dialog.get_by_role("group", name="Ana"))
    tablet.hand_to("Cora")
    tablet.press("decline")

    number = offer_at(ana, WOOL, BRICK)
    assert declined(ana, number) == [1]
    expect(tablet.cover.get_by_role("heading")).to_contain_text("Cora")


def test_a_mute_that_the_browser_kept_under_1_2_still_holds(visitor, new_table):
    table = stocked(new_table)
    ana, cora = table.attend(0), regular(visitor, table, 2)
    kept = {f"{table.code}/2": {"game": table.view()["game"], "seats": {"0": "game"}}}
    cora.page.evaluate("kept => localStorage.setItem('ostrov.offer-mutes', JSON.stringify(kept))", kept)
    cora.page.reload()
    number = offer_at(ana, WOOL, ORE)
    ana.wait_for(lambda: declined(ana, number) == [2])


def test_a_phone_buzzes_for_an_offer_a_question_and_a_turn_that_the_table_rolls(visitor, new_table):
    table = stocked(new_table, hand_limit=20)
    order = table.view()["turn"]["order"]
    seat, ana = order[(order.index(0) + 1) % 3], table.attend(0)
    spy = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push((pattern.length + 1) / 2)"
    player = regular(visitor, table, seat, spy=spy)

    def switch(name):
        player.visitor.open_from_menu("settings")
        player.press(player.page.get_by_role("switch", name=name))
        player.visitor.close_sheet()

    def buzzes():
        player.settle()
        return player.page.evaluate("buzzes.splice(0)")

    switch("Roll for me")
    offer_at(ana, WOOL, TOO_MUCH_ORE)
    assert buzzes() == [], "an offer that is not shown"
    offer_at(ana, WOOL, ORE)
    assert buzzes() == [2]
    switch("Sound")
    offer_at(ana, WOOL, BRICK)
    assert buzzes() == []
    switch("Vibrate")
    ana.do("call_vote")
    assert buzzes() == [3]
    move(table, 0, "end_turn")
    assert table.view()["turn"]["rolled"]
    assert buzzes() == [1]


def test_a_sent_offer_says_what_came_of_it_and_is_one_line_of_the_log(visitor, new_table):
    table = stocked(new_table)
    ana = regular(visitor, table)
    ana.make({"do": "offer", "give": WOOL, "get": ORE})
    ana.press("close")
    expect(ana.find("[data-deal=waiting]")).to_contain_text("Your offer waits for 2 answers")
    number = table.view()["offers"][-1]["id"]
    move(table, 1, "decline_offer", offer=number)
    expect(ana.find("[data-deal=waiting]")).to_contain_text("Your offer waits for Cora")
    move(table, 2, "decline_offer", offer=number)
    expect(news(ana)).to_have_text("Nobody took your offer.")

    ana.press("trade")
    expect(ana.find("[data-deal=declined]")).to_have_count(2)
    ana.press("change_offer")
    ana.tap_cards("get", BRICK)
    expect(ana.find("[data-deal=declined]")).to_have_count(0)
    ana.press("offer")
    expect(ana.find("[data-deal=waiting]")).to_have_count(2)
    move(table, 2, "accept_offer", offer=number + 1)
    ana.press("close_trade")
    expect(news(ana)).to_have_text("You gave Cora 1 wool for 1 brick and 1 ore.")

    ana.press("log")
    refused, closed = ana.find("[data-talk]").all()
    expect(refused.locator("summary")).to_contain_text("all declined")
    expect(closed.locator("summary")).to_contain_text("traded")
    expect(ana.find(".feed [data-line^=answered]:visible")).to_have_count(0)
    ana.press(refused.locator("summary"))
    expect(ana.find(".feed [data-line^=answered]:visible")).to_have_text(["Bogdan declined", "Cora declined"])


def test_two_thumbs_build_a_draft_that_outlasts_other_turns(visitor, new_table):
    table = stocked(new_table)
    order = table.view()["turn"]["order"]
    following, last = (order[(order.index(0) + step) % 3] for step in (1, 2))
    player = regular(visitor, table, last, SMALL_PHONE)
    player.press("trade")
    cards = chosen(player, "give", "wool"), chosen(player, "get", "ore")
    left, right = ({"id": id, "x": x, "y": y} for id, (x, y) in enumerate(map(middle, cards)))
    touch = player.visitor.context.new_cdp_session(player.page)
    # The right thumb taps twice: while the left is down, and as the left lifts. An end names those that lift.
    for kind, thumbs in [
        ("touchStart", [left]),
        ("touchStart", [left, right]),
        ("touchEnd", [right]),
        ("touchStart", [left, right]),
        ("touchEnd", [left]),
        ("touchEnd", []),
    ]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": thumbs})

    def expect_the_draft():
        for card, count in zip(cards, "12", strict=True):
            expect(card).to_have_attribute("data-count", count)

    expect_the_draft()
    move(table, 0, "end_turn")
    expect(player.find(".trade-foot")).to_contain_text("Your cards stay chosen")
    roll(table, 2)
    expect(player.action("offer")).to_be_enabled()
    expect_the_draft()
    move(table, following, "end_turn")
    expect(player.action("roll"), "the sheet makes way when the player is needed").to_be_visible()
    roll(table, 2)
    player.press("trade")
    expect_the_draft()


@pytest.mark.parametrize("payable", [True, False], ids=["payable", "unpayable"])
def test_a_bots_offer_shows_its_seconds_and_waits_only_for_one_who_can_pay(
    visitor, new_table, start_server, sqlite_url, payable
):
    table = begin(new_table(["Ana"], bots=["easy"], server=start_server(sqlite_url, bot_pace=10)))
    stage(table, is_stocked, by_taste(STOCKIST), NoSevens)
    ana = regular(visitor, table, spy=refusing_after(100))
    move(table, 0, "end_turn")
    roll(table, 2)
    asking = engine.MakeOffer(WOOL, ORE if payable else TOO_MUCH_ORE, ())
    stage(table, lambda view, _: view.offers, lambda *_: [(1, asking)])
    if payable:
        seconds = ana.find("[data-deal=offer]").get_by_role("timer")
        first = int(seconds.inner_text().removesuffix(" s"))
        assert 60 < first <= 120
        expect(seconds).not_to_have_text(f"{first} s")
    else:
        expect(ana.find(".latest")).to_contain_text("declined")
