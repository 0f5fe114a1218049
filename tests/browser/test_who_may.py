"""Each person is shown what they may do, and asked what waits for them."""

import pytest
from playwright.sync_api import expect

from testbed.browser.rehearsal import begin, stage
from testbed.browser.visitors import KEEP_TOKEN, PHONE
from testbed.server import Server
from testbed.waiting import PATIENCE

THREE = ["Ana", "Bogdan", "Cora"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    waits = ("away_seconds", "host_away_seconds", "claim_wait_seconds", "vote_wait_seconds", "bot_pace")
    settings = dict.fromkeys(waits, 0) | {"commands_per_second": 1000}
    with Server(tmp_path_factory.mktemp("may"), settings=settings) as own:
        yield own


def test_a_guest_only_gets_a_game_going_and_an_acting_host_removes_no_person(visitor, new_table):
    table, ana, bogdan = new_table(THREE), visitor(), visitor()
    for player in (1, 2):
        table.do(0, "set_regular", player=player, regular=False)
    page = bogdan.sit(table, 1)
    bogdan.add_bot()
    expect(page.get_by_test_id("start")).to_be_enabled()
    bogdan.choose_from_menu("Settings")
    slow = bogdan.dialog.get_by_role("switch", name="Slow game")
    expect(slow).to_be_disabled()

    ana.sit(table)
    ana.choose_from_menu("Players")
    ana.push("More for Bogdan")
    ana.press(ana.dialog.get_by_role("switch", name="A regular"))
    ana.open()
    expect(slow).to_be_enabled()
    bogdan.close_sheet()
    bogdan.open_players()
    bogdan.push("More for Cora")
    expect(page.get_by_role("button", name="Remove")).to_have_accessible_name("Remove Pelican")


def test_the_hosts_new_device_waits_for_a_second_regular_and_then_sets_a_game_aside(visitor, new_table):
    table, ana, cora = new_table(THREE).start(), visitor(PHONE), visitor()
    table.do(0, "set_aside")
    table.tokens[0] = table.post("/claims", player=0)["token"]
    table.do(1, "answer_claim", player=0, approve=True)
    ana.sit(table)
    expect(ana.notice("unconfirmed")).to_contain_text("until Cora confirms this device")
    ana.open_players()
    ana.push("More for Cora")
    expect(ana.page.get_by_role("button", name="Remove")).to_have_count(0)
    ana.close_sheet()
    cora.sit(table, 2)
    cora.push("Yes")
    expect(ana.notice("unconfirmed")).to_have_count(0)

    table.do(0, "set_playing", playing=False)
    table.start()
    ana.choose_from_menu("Set the game aside")
    ana.agree()
    expect(cora.notice("set-aside")).to_contain_text("Ana set the game aside")
    cora.choose_from_menu("Standings")
    expect(cora.dialog.locator("[data-game='2']")).to_contain_text("Set aside by the host")
    cora.press(cora.dialog.get_by_role("link", name="Game 2", exact=True))
    expect(cora.page.get_by_role("heading", level=1)).to_have_text("Set aside")
    page = cora.open(f"{table.path}/games/2")
    expect(page.locator(".replay-ending")).to_contain_text("nobody has won")
    page = cora.open(f"{table.path}/games/2/review")
    expect(page.get_by_test_id("opening")).to_be_visible(timeout=PATIENCE * 1000)
    expect(page.get_by_test_id("opening")).not_to_contain_text("win")


def test_a_browser_that_only_asked_for_a_seat_takes_its_link_with_no_question(visitor, new_table):
    table, phone = new_table(), visitor(PHONE)
    phone.open().evaluate(KEEP_TOKEN, {table.code: table.post("/claims", player=0)["token"]})
    phone.open(f"{table.path}#link={table.post('/links')['link']}")
    expect(phone.seat_line("Ana")).to_contain_text("You")
    assert phone.dialog.count() == 0


def test_the_vote_says_that_an_early_game_has_no_winner_and_whom_a_slow_one_waits_for(visitor, new_table):
    table, ana = new_table(), visitor(PHONE)
    table.do(0, "configure", settings={"slow": True})
    ana.sit(begin(table))
    ana.choose_from_menu("Vote to stop")
    expect(ana.page.get_by_text("the game ends with no winner")).to_be_visible()
    ana.push("Cancel")
    stage(table, lambda view, _: view.turn.round > 1)
    ana.sit(table)
    ana.choose_from_menu("Vote to stop")
    expect(ana.page.get_by_text("waits for everyone whose timer has not run out")).to_be_visible()


def test_a_slow_game_goes_live_only_when_whoever_was_away_agrees(visitor, new_table):
    table, ana, bogdan = new_table(), visitor(), visitor(PHONE)
    table.do(0, "configure", settings={"slow": True})
    ana.sit(table.start())
    table.do(0, "configure", settings={"slow": False})
    expect(ana.notice("haste-asked")).to_contain_text("You asked for live play. Waiting for Bogdan")
    ana.open_from_menu("settings")
    expect(ana.dialog).to_contain_text("Less time was asked for")
    ana.close_sheet()
    ana.push("Withdraw")
    expect(ana.notice("haste-asked")).to_have_count(0)

    table.do(0, "configure", settings={"slow": False})
    table.do(0, "call_vote")
    bogdan.keep_seat(table, 1)
    line = bogdan.open().locator(f"a[href$='{table.code}']")
    expect(line).to_contain_text("Your vote")
    table.do(0, "withdraw_vote")
    bogdan.press(line)
    bogdan.push("Yes", bogdan.notice("haste"))
    expect(ana.notice("haste-asked")).to_have_count(0)
    assert table.get()["settings"]["slow"] is False


def test_a_result_that_one_person_made_waits_for_the_other(visitor, new_table):
    table, bogdan = new_table(target=4), visitor(PHONE)
    table.start().play_a_round()
    table.do(0, "stand_in", player=1)
    table.tokens, his = table.tokens[:1], table.tokens[1]
    table.play()
    table.tokens.append(his)
    page = bogdan.sit(table, 1)
    for place in (".result-summary", "[data-game='1']"):
        expect(page.locator(place)).to_contain_text("once its result is accepted by Bogdan")
    bogdan.go_home()
    bogdan.press(bogdan.notice("result-waits").get_by_role("link"))
    bogdan.push("Accept the result")
    expect(page.locator(".result-summary")).to_contain_text("played most turns for Bogdan")
    assert table.get("/standings")["uncounted"] == []


def test_the_host_is_told_that_closing_a_season_ends_a_results_wait(visitor, new_table):
    table, ana = new_table(target=4), visitor(PHONE)
    table.start().play()
    table.start().play_a_round()
    table.do(0, "stand_in", player=1)
    table.tokens = table.tokens[:1]
    table.play()
    ana.sit(table)
    table.do(0, "merge", player=1, into=0)
    expect(ana.page.locator(".result-summary")).to_contain_text("the host first undoes the merger")
    ana.choose_from_menu("Standings")
    ana.press(ana.page.get_by_test_id("close-season").last)
    expect(ana.page.get_by_text("A result still waits to be accepted")).to_be_visible()
