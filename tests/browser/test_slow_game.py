"""A game over days, in which no two people are ever connected together."""

from itertools import groupby

from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_tidy
from testbed.browser.driver import Driver
from testbed.browser.rehearsal import SPENDER, begin, by_taste, script, winner_at
from testbed.browser.scenes import THREE, move, regular, stocked
from testbed.browser.visitors import LAPTOP, PHONE

# The first position is shown for less time than a busy machine may take to look at it.
_COUNT_FIRST_ROADS = """new MutationObserver(() => {
    window.firstRoads ||= document.querySelectorAll("[data-testid=catch-up] [data-piece=road]").length;
}).observe(document, {subtree: true, childList: true})"""


def come_back(visitor, table):
    page = visitor.watch(table)
    visitor.settle(shows="[data-testid=skip], [data-testid=game]")
    if is_shown := page.get_by_test_id("skip").count():
        visitor.press(page.get_by_test_id("skip"))
    return is_shown


def test_two_friends_finish_a_game_without_ever_meeting(visitor, new_table):
    table = new_table(target=3)
    friends = [visitor(PHONE), visitor(LAPTOP, language="ro")]
    page = friends[0].sit(table)
    friends[0].press(friends[0].open_rules().get_by_role("switch", name="Slow game"))
    expect(page.get_by_role("button", name="24 h")).to_have_attribute("aria-pressed", "true")
    page.goto("about:blank")
    friends[1].keep_seat(table, 1)

    moves = script(begin(table), by_taste(SPENDER), best_of=30)
    for visit, (seat, own) in enumerate(groupby(moves, key=lambda each: each["seat"])):
        friend = friends[seat]
        assert bool(come_back(friend, table)) == (visit > 0), "what the other did is played out first"
        expect(friend.page.get_by_role("timer").first).to_have_text("24 h")
        expect(friend.notice("absent")).to_have_count(0)
        for each in own:
            Driver(friend).make(each)
        friend.page.goto("about:blank")
    expect(friends[1 - seat].watch(table).locator("[data-testid=result] h1")).to_contain_text(
        THREE[winner_at(table)]
    )


def test_what_was_missed_is_played_out_on_the_board_and_then_the_game_is_shown(visitor, new_table):
    table = stocked(new_table)
    table.do(0, "configure", settings={"slow": True})
    table.do(1, "chat", text="Good night")
    road = next(each["at"] for each in table.view()["legal"] if each["do"] == "build_road")
    move(table, 0, "build_road", at=road)
    bogdan = visitor(PHONE, language="ro")
    bogdan.context.add_init_script(_COUNT_FIRST_ROADS)
    playback = bogdan.sit(table, 1).get_by_test_id("catch-up")
    expect(playback.locator(f'[data-piece=road][data-at="{road}"]')).to_be_visible()
    assert bogdan.page.evaluate("firstRoads") == 6
    assert_tidy(bogdan.page)
    expect(bogdan.page.get_by_test_id("game")).to_be_visible()
    assert not come_back(bogdan, table)


def test_a_live_game_is_finished_during_the_week_by_standing_orders(visitor, new_table):
    table = stocked(new_table)
    ana, bogdan = regular(visitor, table), regular(visitor, table, 1, language="ro")
    ana.visitor.choose_from_menu("Settings")
    ana.visitor.press(ana.page.get_by_role("switch", name="Slow game"))
    ana.visitor.press_key("Escape")

    expect(bogdan.find("[role=timer]").first).to_have_text("24 h")
    bogdan.visitor.choose_from_menu("Instrucțiuni")
    sheet = bogdan.visitor.dialog
    bogdan.press(sheet.get_by_role("switch"))
    for row, face in (("keep", "grain"), ("give", "wool"), ("get", "ore")):
        bogdan.press(sheet.locator(f"[data-tiles={row}] [data-face={face}]"))
    bogdan.visitor.push("Adaugă schimbul")
    expect(sheet.get_by_test_id("standing-trade")).to_have_count(1)
    assert_tidy(bogdan.page), assert_accessible(bogdan.page)
    bogdan.page.goto("about:blank")

    wool = ana.hand()["wool"]
    ana.make({"do": "offer", "give": {"ore": 1}, "get": {"wool": 1}})
    assert ana.hand()["wool"] == wool + 1
    assert table.view(1)["preferences"]["orders"]["keep"] == {"grain": 1}
