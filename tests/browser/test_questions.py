"""A question that waits for a player is in sight, whatever else the page has to say."""

from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_in_sight
from testbed.browser.scenes import offer, regular, stocked
from testbed.browser.visitors import LAPTOP, PHONE, SCREENS
from tests.browser.test_messages import assert_nothing_covered
from tests.browser.test_one_device import shared

SMALL, _, SIDEWAYS, *_ = SCREENS


def test_no_notice_or_sheet_hides_a_question_and_each_of_several_is_reached(visitor, new_table):
    table = stocked(new_table, fouls=True)
    host = table.attend(0)
    table.attend(2)
    host.wait_for(lambda: 1 in host.presence["away"])
    table.do(0, "pause")
    table.do(0, "stand_in", player=1)
    bogdan = regular(visitor, table, 1, SMALL).visitor
    page, vote, foul = bogdan.page, bogdan.notice("vote"), bogdan.notice("foul")
    table.do(0, "call_vote")
    expect(vote).to_contain_text("Stop the game?")
    table.do(0, "call_foul", accused=[{"player": each, "cards": {"ore": 1}} for each in (1, 2)])
    assert_in_sight(vote)
    expect(bogdan.notice("stand-in")).to_be_visible()
    assert_nothing_covered(bogdan, SMALL, PHONE, SIDEWAYS, LAPTOP)
    assert_accessible(page)
    assert page.locator(".board").bounding_box()["height"] >= SMALL.width * 2 / 3
    no, yes = vote.locator(".btn").evaluate_all("all => all.map(each => [each.className, each.offsetWidth])")
    assert no == yes

    bogdan.push("1/2 Next question")
    expect(foul).to_contain_text("It can cost you 1 ore. Ana says you dealt aloud with Cora")
    bogdan.push("No")
    bogdan.press(page.get_by_test_id("menu"))
    bogdan.push("Yes", bogdan.dialog)
    bogdan.press_key("Escape")
    expect(bogdan.notice("voted")).to_contain_text("Waiting for Cora")
    assert_in_sight(bogdan.notice("voted"))


def test_a_shared_device_resumes_with_the_hands_hidden_and_shows_what_it_was_passed_for(visitor, new_table):
    table = stocked(new_table)
    tablet = shared(visitor, table, [1, 2], PHONE)
    table.do(0, "pause")
    tablet.visitor.push("Resume")
    expect(tablet.visitor.notice("hidden")).to_contain_text("cards are hidden")
    assert table.view()["paused"] is None

    offer(table, 0, {"wool": 1}, {"ore": table.view(1)["hand"]["ore"] + 1}, to=[1])
    tablet.hand_to("Bogdan")
    tablet.press("decline")
    table.do(0, "propose_last_round")
    expect(tablet.cover).to_contain_text("A last round is proposed.")
