"""Trade takes seconds: the taps are counted on a phone."""

import re

import pytest
from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_in_sight, assert_tidy
from testbed.browser.rehearsal import STOCKIST, NoSevens, begin, by_taste, stage
from testbed.browser.scenes import changed, is_stocked, legal, move, offer, regular, stocked
from testbed.browser.visitors import LAPTOP, PHONE

WOOL, ORE, BRICK = {"wool": 1}, {"ore": 1}, {"brick": 1}


def test_an_offer_takes_four_taps_an_answer_one_and_a_counter_three(visitor, new_table):
    table = stocked(new_table)
    ana, bogdan, cora = (regular(visitor, table, seat) for seat in range(3))
    hands = ana.hand(), bogdan.hand()

    ana.make({"do": "offer", "give": WOOL, "get": ORE})
    assert ana.presses == 4
    expect(ana.find("[data-deal=waiting]")).to_have_count(2)
    expect(ana.find("[data-tiles]"), "the picker folds to the offer's cards").to_have_count(0)
    assert_in_sight(ana.find(".board"), ana.find(".sent-offer"), *ana.find(".player-chip").all())

    expect(bogdan.find("[data-deal=offer] .deal-cards").first).to_have_accessible_name("1 ore")
    assert_in_sight(bogdan.find(".board"), bogdan.find("[data-anchor=hand]"))
    assert_accessible(bogdan.page)
    bogdan.make({"do": "accept_offer"})
    assert bogdan.presses == 1

    cora.press("counter")
    cora.tap_cards("get", BRICK)
    cora.press("offer")
    assert cora.presses == 3
    expect(ana.find("[data-deal=counter] .deal-cards").first).to_have_accessible_name("1 brick and 1 wool")
    accepted, seen = ana.find("[data-deal=accepted]"), table.view()["players"][1]
    expect(accepted).to_contain_text("Bogdan")
    for figure in (f"{seen['points']} points", f"{seen['hand_size']} cards"):
        expect(accepted.get_by_role("img", name=figure)).to_be_visible()
    card = accepted.locator(".deal-card").first.bounding_box()
    assert (round(card["width"]), card["height"]) == (32, 42)
    assert_accessible(ana.page)

    ana.make({"do": "close_trade"})
    bogdan.settle()
    assert ana.hand() == changed(hands[0], wool=-1, ore=1)
    assert bogdan.hand() == changed(hands[1], wool=1, ore=-1)


def test_an_offer_leaves_out_whoever_is_unticked_and_can_be_changed_or_withdrawn(visitor, new_table):
    table = stocked(new_table)
    ana = regular(visitor, table)
    ana.press("trade")
    ana.tap_cards("give", WOOL)
    ana.tap_cards("get", ORE)
    for seat in (1, 2):
        ana.press(ana.find(f'[data-addressee="{seat}"]'))
    expect(ana.find(".addressees"), "the last one stays ticked").to_contain_text("The offer goes to Cora")
    ana.press("offer")
    assert [each["to"] for each in table.view()["offers"]] == [[2]]

    ana.press("change_offer")
    expect(ana.find("[data-tiles=give] [data-face=wool]")).to_contain_text(
        f"have {table.view()['hand']['wool']}"
    )
    ana.press("replies")
    ana.press("withdraw")
    assert table.view()["offers"] == []
    expect(ana.find("[data-tiles=get] [data-face=ore]")).to_have_attribute("data-count", "1")


@pytest.mark.parametrize("device", [PHONE, LAPTOP], ids=str)
def test_the_sheet_leaves_the_island_as_it_was_painted(visitor, new_table, device):
    ana = regular(visitor, stocked(new_table), device=device)
    painted = "world => [world.style.width, world.className]"
    before, box = ana.find(".board-world").evaluate(painted), ana.find(".board-world").bounding_box()
    ana.press("trade")
    assert ana.find(".board-world").evaluate(painted) == before
    assert (ana.find(".board-world").bounding_box() == box) != device.touch
    ana.press("close")
    assert ana.find(".board-world").bounding_box() == box


def test_the_tv_shows_an_offer_and_its_replies_until_nobody_wants_it(visitor, new_table):
    table, tv = stocked(new_table), visitor(LAPTOP)
    page, number = tv.open(f"{table.path}/tv"), offer(table, 0, WOOL, ORE)
    shown = page.locator("[data-offer]")
    expect(shown).to_contain_text("Ana")
    for place, cards in enumerate(("1 wool", "1 ore")):
        expect(shown.locator(".deal-cards").nth(place)).to_have_accessible_name(cards)
    move(table, 1, "decline_offer", offer=number)
    expect(shown.locator("[data-reply=declined]")).to_contain_text("Bogdan")
    expect(shown.locator("[data-reply=waiting]")).to_contain_text("Cora")
    move(table, 2, "decline_offer", offer=number)
    expect(page.locator(".tv-latest")).to_be_visible()


def test_a_bot_that_refuses_says_why_in_its_row(visitor, new_table):
    table = begin(new_table(["Ana"], bots=["hard"]))
    stage(table, is_stocked, by_taste(STOCKIST), NoSevens)
    ana = regular(visitor, table)
    ana.make({"do": "offer", "give": WOOL, "get": {"ore": 3, "grain": 3}})
    expect(ana.find("[data-deal=declined] .deal-reason")).to_contain_text(re.compile(r"\w+ \w+"))
    expect(ana.visitor.notice("trade"), "the row has said it").to_have_count(0)
    assert_tidy(ana.page)


def test_a_bank_trade_takes_four_taps_at_the_best_rate(visitor, new_table):
    table = stocked(new_table, lambda view: any(move.do == "trade_bank" for move in view.legal))
    trade = legal(table, "trade_bank")[0]
    ((given, rate),), (got,) = trade["give"].items(), trade["get"]
    ana = regular(visitor, table)
    hand = ana.hand()
    ana.make(trade)
    assert ana.presses == 4
    assert ana.hand() == changed(hand, **{given: -rate, got: 1})


def test_a_building_that_is_too_dear_starts_a_trade_for_what_is_missing(visitor, new_table):
    table = stocked(new_table, lambda view: view.hand["ore"] < 3 or view.hand["grain"] < 2)
    ana = regular(visitor, table)
    hand = ana.hand()
    ana.press(ana.find("[data-build=city]"))
    missing = {"ore": max(0, 3 - hand["ore"]), "grain": max(0, 2 - hand["grain"]), "wool": 0}
    for resource, count in missing.items():
        expect(ana.find(f"[data-tiles=get] [data-face={resource}]")).to_have_attribute(
            "data-count", str(count)
        )


def test_an_open_offer_is_answered_by_counters(visitor, new_table):
    table = stocked(new_table)
    ana, bogdan = regular(visitor, table), regular(visitor, table, 1, LAPTOP)
    hand = ana.hand()
    ana.press("trade")
    ana.tap_cards("get", ORE)
    expect(ana.action("offer")).to_have_text("Ask who has it")
    ana.press("offer")

    expect(bogdan.find("[data-deal=asking]")).to_be_visible()
    expect(bogdan.action("accept_offer")).to_have_count(0)
    bogdan.press("counter")
    bogdan.tap_cards("get", WOOL)
    bogdan.press("offer")
    ana.press("accept_offer")
    assert ana.hand() == changed(hand, wool=-1, ore=1)


def test_an_offer_that_arrives_covers_nothing_and_takes_no_focus(visitor, new_table):
    table = stocked(new_table)
    ana, cora = regular(visitor, table), regular(visitor, table, 2, LAPTOP)
    ana.press(ana.find("[data-target]").first)
    board = ana.find(".board").bounding_box()
    field = cora.page.get_by_placeholder("Say something…")
    field.fill("Half a sent")

    offer(table, 1, WOOL, ORE)
    offer(table, 0, BRICK, ORE)
    for player in (ana, cora):
        expect(player.find("[data-deal=offer]")).to_be_visible()
    expect(ana.find("[data-ghost]")).to_be_visible()
    assert ana.find(".board").bounding_box() == board
    assert_in_sight(ana.find(".board"), ana.find("[data-anchor=hand]"), ana.action("confirm"))
    expect(field).to_be_focused()
    expect(field).to_have_value("Half a sent")


def test_a_side_deal_warns_both_of_its_cost_and_tells_the_table(visitor, new_table):
    table = stocked(new_table)
    table.attend(0)
    bogdan, cora = regular(visitor, table, 1), regular(visitor, table, 2, LAPTOP)
    hands = bogdan.hand(), cora.hand()
    bogdan.press("trade")
    bogdan.tap_cards("give", WOOL)
    bogdan.tap_cards("get", ORE)
    expect(bogdan.find(".addressees")).to_contain_text("The offer goes to Ana")
    expect(bogdan.find('[data-addressee="2"], .trade-warning')).to_have_count(0)
    bogdan.press("side_deal")
    expect(bogdan.action("offer"), "it goes to nobody until he chooses").to_be_disabled()
    bogdan.press(bogdan.find('[data-addressee="2"]'))
    move(table, 0, "build_road", at=legal(table, "build_road")[0]["at"])
    expect(bogdan.find("[data-piece=road]")).to_have_count(7)
    expect(bogdan.find(".trade-warning"), "another's building leaves the draft alone").to_be_visible()

    for player, action, cost in ((bogdan, "offer", "lose 1 wool"), (cora, "accept_offer", "lose 1 ore")):
        player.press(action)
        warning = player.page.get_by_role("dialog")
        expect(warning).to_contain_text(cost)
        expect(warning, "no button of it looks chosen").to_be_focused()
        player.press(warning.get_by_role("button", name="Do it anyway"))
    for player in (bogdan, cora):
        expect(player.note).to_contain_text("the bank took")
    assert (bogdan.hand(), cora.hand()) == (changed(hands[0], wool=-1), changed(hands[1], ore=-1))
