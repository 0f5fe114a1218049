"""Nobody is locked out, and nobody holds the table up."""

import re

from playwright.sync_api import expect

from testbed.browser.visitors import PHONE
from testbed.server import run_ostrov

THREE = ["Ana", "Bogdan", "Cora"]


def ask_for_seat(someone, name):
    someone.push("I had a seat", someone.notice("watching"))
    someone.push("That is me", someone.seat_line(name))
    expect(someone.notice("asked")).to_be_visible()


def test_the_home_page_lists_my_tables_and_puts_my_turn_first(visitor, new_table):
    mine, theirs, lobby = new_table().start(), new_table(["Ana", "Cora"]).start(), new_table(["Ana", "Dan"])
    mine.play_until_turn(0)
    theirs.play_until_turn(1)
    ana = visitor(PHONE)
    for table in (mine, theirs, lobby):
        ana.keep_seat(table, 0)
    links = ana.open().get_by_test_id("my-tables").get_by_role("link")
    expect(links).to_have_text(
        [re.compile(each) for each in ("Bogdan.*Your turn", "Dan.*Gath", "Cora.*In play")]
    )
    ana.press(links.first)
    expect(ana.page.locator("[data-action=roll]")).to_be_visible()


def test_a_lost_seat_comes_back_when_most_agree_and_the_old_token_stops_working(visitor, new_table):
    table, ana, lost = new_table(THREE).start(), visitor(), visitor(PHONE)
    table.do(1, "chat", text="My battery is nearly flat")
    cora = table.attend(2)
    ana.sit(table)
    lost.watch(table)
    lost.push("I had a seat")
    expect(lost.seat_line("Ana").get_by_role("button")).to_be_disabled()
    lost.push("That is me", lost.seat_line("Bogdan"))

    expect(ana.notice("claim")).to_contain_text("Someone says they are Bogdan")
    ana.push("Yes")
    expect(ana.notice("claim")).to_have_count(0)
    expect(lost.notice("asked")).to_contain_text("Waiting for Cora to agree")
    expect(ana.notice("handing-over")).to_contain_text("Bogdan is not in yet. Waiting for Cora to agree")
    cora.do("answer_claim", player=1, approve=True)
    expect(lost.page.locator("[data-action=roll]")).to_be_visible()
    expect(ana.page.locator("[data-line*=claim_granted]")).to_contain_text("Bogdan got the seat back")
    with table.seat(1) as old:
        assert old.bye == "bad_token"


def test_a_request_for_a_seat_ends_when_it_is_refused_or_its_owner_returns(visitor, new_table):
    table, ana, stranger = new_table().start(), visitor(), visitor(PHONE)
    ana.sit(table)
    stranger.watch(table)
    ask_for_seat(stranger, "Bogdan")
    ana.push("No")
    expect(stranger.toasts).to_contain_text("You did not get the seat")
    stranger.push("Close", stranger.toasts)

    ask_for_seat(stranger, "Bogdan")
    expect(ana.notice("claim")).to_be_visible()
    assert table.attend(1).view["me"]["player"] == 1
    expect(ana.notice("claim")).to_have_count(0)
    expect(stranger.notice("watching")).to_be_visible()


def test_someone_who_asked_for_the_wrong_seat_takes_that_back_and_asks_for_their_own(visitor, new_table):
    table, ana, lost = new_table(THREE).start(), visitor(), visitor(PHONE)
    ana.sit(table)
    lost.watch(table)
    ask_for_seat(lost, "Bogdan")
    lost.push("Cancel", lost.notice("asked"))
    expect(lost.notice("watching")).to_be_visible()
    assert lost.toasts.count() == 0, "nobody refused them"

    ask_for_seat(lost, "Cora")
    expect(ana.notice("claim")).to_have_text([re.compile("Someone says they are Cora")])


def test_someone_alone_with_bots_gets_their_seat_back_from_the_operator(visitor, new_table, server):
    table, lost = new_table(["Ana"], bots=["easy"]).start(), visitor(PHONE)
    lost.watch(table)
    lost.push("I had a seat")
    expect(lost.dialog).to_contain_text("ask whoever runs the server")
    printed = run_ostrov("tables", "link", table.code, "Ana", database_url=server.database_url).stdout
    lost.open(printed[printed.index("/t/") :].strip())
    expect(lost.page.locator("[data-action=roll]")).to_be_visible()
    expect(lost.dialog).to_have_count(0)


def test_a_friend_acts_as_host_until_the_host_returns_and_removes_only_bots(visitor, new_table, start_server):
    server = start_server(away_seconds=0.1, host_away_seconds=0.5)
    table, bogdan = new_table(THREE, server=server), visitor(server=server)
    page = bogdan.sit(table, 1)
    bogdan.add_bot()
    bogdan.open_players()
    expect(bogdan.seat_line("Bogdan")).to_contain_text("acting as host")
    expect(bogdan.seat_line("Ana")).to_contain_text("Away · host")
    expect(page.get_by_role("button", name="Remove")).to_have_accessible_name("Remove Pelican")
    table.attend(0)
    expect(page.get_by_text("Waiting for Ana to start the game")).to_be_visible()


def test_a_bot_stands_in_for_an_absent_friend_who_takes_the_seat_back_and_later_leaves(visitor, new_table):
    table, ana, bogdan = new_table().start(), visitor(), visitor(PHONE)
    table.play_until_turn(1)
    page = ana.sit(table)
    expect(ana.notice("absent")).to_contain_text("Bogdan is away")
    ana.push("Let a bot play")
    expect(page.locator("[data-line*=stood_in]")).to_be_visible()
    expect(page.locator("[data-line=rolled]").last).to_contain_text("Bogdan")

    bogdan.sit(table, 1)
    bogdan.push("Take over", bogdan.notice("stand-in"))
    expect(page.locator("[data-line*=took_back]")).to_be_visible()

    bogdan.choose_from_menu("Leave the table")
    bogdan.agree()
    expect(bogdan.notice("watching")).to_be_visible()
    ana.choose_from_menu("Players")
    expect(ana.seat_line("Bogdan")).to_contain_text("Left the table")
    table.do(0, "call_vote")
    expect(page.get_by_test_id("result-standings")).to_contain_text("A bot finished for Bogdan")


def test_a_pause_holds_the_timer_which_then_warns_and_moves(visitor, new_table):
    table, ana = new_table().start(), visitor()
    table.play_until_turn(0)
    table.attend(1)
    page = ana.sit(table)
    expect(page.get_by_role("timer")).to_have_count(0)
    ana.choose_from_menu("Pause")
    expect(ana.notice("paused")).to_contain_text("Ana paused the game")
    ana.choose_from_menu("Settings")
    ana.push("2 min")
    ana.press_key("Escape")
    expect(page.get_by_role("timer").first).to_have_text("2:00")

    table.do(0, "configure", settings={"timer": 2})
    expect(page.get_by_role("timer").first).to_have_text("0:02")
    ana.push("Resume")
    expect(page.locator("[role=timer].short").first).to_be_visible()
    expect(page.locator("[data-line*=timed_out]").first).to_contain_text("Time ran out for Ana")
