"""The guided first game, from the home page to its invitation."""

from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_tidy
from testbed.browser.learner import begin, follow
from testbed.browser.visitors import LAPTOP, PHONE

NOTES = ["welcome", "dice", "cards", "production", "sideDeal", "seven", "shield"]


def test_an_obedient_learner_is_taught_in_order_and_wins(visitor):
    learner = begin(visitor(PHONE))
    expect(learner.find("[data-testid=coach]")).to_contain_text("The first to 6 wins")
    assert_accessible(learner.page)
    assert follow(learner) == NOTES
    page = learner.page
    expect(page.get_by_role("heading", level=1)).to_have_text("Newcomer wins the island")
    expect(page.get_by_test_id("result")).to_contain_text("The dice were prepared")
    assert_tidy(page)
    learner.visitor.press(page.get_by_test_id("real-table"))
    expect(page.get_by_test_id("new-table")).to_be_visible()


def test_a_contrary_learner_builds_elsewhere_wastes_turns_leaves_and_still_wins(visitor):
    learner = begin(visitor(LAPTOP, language="ro"))
    page, wayward = learner.page, {"build_settlement": 2, "build_road": 2, "wasted": 2, "left": 1}

    def spend(whim):
        wayward[whim] = wayward.get(whim, 0) - 1
        return wayward[whim] >= 0

    def otherwise(move):
        if spend(move["do"]):
            places = learner.find("[data-target]").evaluate_all(
                "all => all.map((each) => each.dataset.target)"
            )
            return learner.make(move | {"at": next(at for at in places if at != move["at"])})
        if learner.action("end_turn").count() and spend("wasted"):
            return learner.make({"do": "end_turn"})
        if move["do"] == "move_robber" and spend("left"):
            table = page.url
            learner.visitor.press(learner.visitor.open().get_by_test_id("learn"))
            expect(page).to_have_url(table)
            return True
        return False

    assert sorted(follow(learner, otherwise)) == sorted(NOTES)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Bobocul")
    assert max(wayward[whim] for whim in ("build_settlement", "build_road", "wasted")) <= 0
