"""Seats that change hands, closed doors, idle players and questions, as their players meet them."""

import re

import pytest
from playwright.sync_api import expect

from testbed.browser.visitors import PHONE, REFUSED
from testbed.server import Server

THREE = ["Ana", "Bogdan", "Cora"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With the real waits for a claim and a vote, which no test here sits out."""
    settings = {"away_seconds": 0.2, "idle_seat_seconds": 3600, "max_spectators": 2, "bot_pace": 60}
    with Server(tmp_path_factory.mktemp("seats"), settings=settings) as own:
        yield own


def with_bogdan_away(table):
    """He has met everyone at the table, so all of them can vouch for him. Returns Ana's socket."""
    table.do(1, "chat", text="My battery is nearly flat")
    ana = table.attend(0)
    ana.wait_for(lambda: 1 in ana.presence["away"])
    return ana


def test_a_lone_approval_waits_in_sight_of_all_and_the_owners_return_ends_it(visitor, new_table):
    table, ana, lost, tv = new_table().start(), visitor(), visitor(PHONE), visitor()
    with_bogdan_away(table)
    ana.sit(table)
    lost.watch(table)
    tv.open(f"{table.path}/tv")
    lost.push("I had a seat")
    lost.push("That is me", lost.seat_line("Bogdan"))
    ana.push("Yes")
    for each in (ana, tv):
        expect(each.notice("handing-over")).to_contain_text("Ana let someone in as Bogdan")
    expect(lost.notice("asked").get_by_role("timer")).to_have_text(re.compile(r"[012]:\d\d"))
    table.attend(1)
    expect(ana.notice("handing-over")).to_have_count(0)
    expect(lost.toasts).to_contain_text("You did not get the seat")


def test_a_displaced_owner_takes_the_seat_back_in_one_tap(visitor, new_table):
    table, cora, owner = new_table(THREE).start(), visitor(), visitor(PHONE)
    ana = with_bogdan_away(table)
    cora.sit(table, 2)
    table.tokens.append(table.post("/claims", player=1)["token"])
    table.attend(-1)
    ana.do("answer_claim", player=1, approve=True)
    cora.push("Yes")
    expect(cora.page.get_by_text("Bogdan now plays from another device")).to_be_visible()

    owner.keep_seat(table, 1)
    owner.press(owner.open().get_by_role("link", name="On another device"))
    owner.push("Take my seat back")
    expect(owner.page.locator("[data-action=roll]")).to_be_visible()
    expect(cora.page.get_by_text("Bogdan has the seat back")).to_be_visible()


def test_an_owner_sees_their_devices_and_signs_the_others_out(visitor, new_table):
    table, ana = new_table(), visitor(PHONE)
    ana.sit(table)
    ana.choose_from_menu("Your devices")
    table.tokens.append(table.post("/links/redeem", link=table.post("/links")["link"])["token"])
    devices = ana.page.get_by_test_id("devices").get_by_role("listitem")
    expect(devices).to_have_text([re.compile("This device.*since"), re.compile("Another device.*since")])
    ana.push("Sign the others out")
    expect(devices).to_have_count(1)
    with table.seat(2) as other:
        assert other.bye == "bad_token"


def test_a_closed_table_keeps_its_tv_and_lets_a_lost_player_ask_at_the_door(visitor, new_table):
    table, tv, cora, lost = new_table(THREE).start(), visitor(), visitor(), visitor(PHONE).tolerate(REFUSED)
    ana = with_bogdan_away(table)
    expect(tv.open(f"{table.path}/tv").get_by_test_id("tv")).to_be_visible()
    ana.do("configure", settings={"closed": True})
    tv.settle()
    assert tv.page.evaluate("() => localStorage.getItem('ostrov.tickets')")
    tv.page.reload()
    expect(tv.page.get_by_test_id("tv")).to_be_visible()
    cora.keep_seat(table, 2)
    expect(cora.open(f"{table.path}/tv").get_by_test_id("tv")).to_be_visible()

    page, friend = lost.open(table.path), table.attend(2)
    lost.push("I had a seat")
    for name, then in (("Dan", "Nobody of that name"), ("bogdan", "Waiting at the door")):
        page.get_by_label("Your name").fill(name)
        lost.push("Ask for my seat")
        expect(page.get_by_test_id("message")).to_contain_text(then)
    expect(page.get_by_test_id("message")).to_contain_text("Waiting for Ana and Cora to agree")
    assert page.get_by_test_id("game").count() == 0
    for each in (ana, friend):
        each.do("answer_claim", player=1, approve=True)
    expect(page.locator("[data-action=roll]")).to_be_visible()


def test_a_table_full_of_spectators_still_lets_a_player_ask_for_their_seat(visitor, new_table):
    table, lost = new_table().start(), visitor(PHONE)
    with_bogdan_away(table), table.attend(None), table.attend(None)
    page = lost.open(table.path)
    lost.push("I had a seat")
    page.get_by_label("Your name").fill("Bogdan")
    lost.push("Ask for my seat")
    expect(lost.notice("asked")).to_contain_text("You asked to play as Bogdan")


def test_a_vote_counts_down_for_somebody_away_and_its_caller_withdraws_it(visitor, new_table):
    table, ana = new_table().start(), visitor(PHONE)
    with_bogdan_away(table)
    ana.sit(table)
    ana.choose_from_menu("Vote to stop")
    ana.agree()
    expect(ana.notice("voted")).to_contain_text("unless it hears from Bogdan")
    expect(ana.notice("voted").get_by_role("timer")).to_have_text(re.compile(r"[345]:\d\d"))
    ana.push("Withdraw", ana.notice("voted"))
    expect(ana.notice("voted")).to_have_count(0)
    assert table.view()["status"] == "playing"


def test_the_others_nudge_an_idle_host_stop_without_her_and_play_again(start_server, visitor, new_table):
    server = start_server(idle_seat_seconds=0.5)
    table, ana, bogdan = (
        new_table(server=server).start(),
        visitor(server=server),
        visitor(PHONE, server=server),
    )
    table.do(1, "move", move={"do": "roll"})
    ana.sit(table)
    page = bogdan.sit(table, 1)
    bogdan.push("Nudge", bogdan.notice("idle"))
    expect(ana.notice("nudged")).to_contain_text("Bogdan nudges you")
    bogdan.choose_from_menu("Vote to stop")
    bogdan.agree()
    expect(page.locator(".result-summary")).to_contain_text("Agreed: Bogdan. Absent: Ana.")
    bogdan.press(page.get_by_test_id("rematch"))
    expect(ana.page.locator("[data-action=roll]")).to_be_visible()


def test_whoever_returns_during_a_pause_is_offered_their_seat_first(visitor, new_table):
    table, bogdan = new_table().start(), visitor(PHONE)
    ana = with_bogdan_away(table)
    ana.do("pause"), ana.do("stand_in", player=1)
    bogdan.sit(table, 1)
    assert "Your turn" not in bogdan.page.inner_text("body") + bogdan.page.title()
    bogdan.push("Take over", bogdan.notice("stand-in"))
    expect(bogdan.notice("paused")).to_be_visible()
    assert table.view()["seats"][1]["bot"] is None


def test_a_question_names_its_table_and_does_not_follow_the_player_to_another(visitor, new_table):
    first, second, ana = new_table(), new_table(), visitor()
    ana.keep_seat(first, 0), ana.keep_seat(second, 0)
    page = ana.open(first.path)
    ana.press(ana.link_in_menu("Your tables"))
    ana.press(page.locator(f"a[href$='{second.code}']"))
    ana.choose_from_menu("Settings")
    ana.push("Delete the table")
    question = page.get_by_role("dialog", name="Delete the table?")
    expect(question).to_contain_text(re.compile(f"Ana’s table .{second.code[:4]}"))
    while first.code not in page.url:
        page.go_back()
    expect(page.get_by_test_id("lobby")).to_be_visible()
    expect(question).to_have_count(0)
    assert [table.request("GET", "").status_code for table in (first, second)] == [200, 200]


def test_a_question_about_leaving_the_lobby_closes_when_the_game_starts(visitor, new_table):
    table, bogdan = new_table(), visitor(PHONE)
    bogdan.sit(table, 1)
    bogdan.choose_from_menu("Leave the table")
    expect(bogdan.dialog).to_contain_text("your seat becomes free")
    table.start()
    expect(bogdan.page.locator("[data-action=roll]")).to_be_visible()
    expect(bogdan.dialog).to_have_count(0)
