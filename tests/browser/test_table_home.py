"""The table's home between games, and the menu."""

import time

import pytest
from playwright.sync_api import expect

from testbed.browser.checks import (
    assert_accessible,
    assert_in_sight,
    assert_tidy,
    assert_tidy_on_every_screen,
)
from testbed.browser.scenes import stored
from testbed.browser.tour import SMALL
from testbed.browser.visitors import LAPTOP, PHONE
from testbed.sitting import Sitting

NAMES = [
    *("Alexandra-Mădălina W", "Wwwwwwwwwwmmmmmmmmmm", "Constantin-Gheorghiu"),
    *("Maria-Magdalena Popa", "Ștefan Țurcănașu-Mic", "Bartolomeu Brâncuși"),
]
CONTROLS = "button, a, input, select, summary"
DAY_MS = 24 * 3600 * 1000


def in_days(days):
    return round(time.time() * 1000 + days * DAY_MS)


def assert_simple(someone):
    for device in (LAPTOP, PHONE):
        someone.resize(device)
        home = someone.page.get_by_test_id("lobby")
        assert home.locator(CONTROLS).filter(visible=True).count() <= 14
        assert home.evaluate("home => home.scrollHeight <= home.clientHeight"), "it needs no scrolling"
        assert_tidy(someone.page)


def seated(someone):
    return someone.page.get_by_test_id("lobby").locator("[data-seat-name] bdi")


def test_the_fullest_home_has_few_controls_and_fits_a_phone(visitor, new_table):
    table = new_table(NAMES, map="large-shores", modules=["floods", "lighthouse", "vows"])
    host = visitor(PHONE, language="ro")
    host.sit(table)
    assert_simple(host)

    host.open("/rules")
    table.start().play(lambda view: view["turn"]["round"] > 1)
    table.do(0, "set_aside")
    table.do(0, "set_rules", rules={"target": 3})
    table.start().play()
    at = in_days(3)
    table.do(1, "propose_evening", at=at)
    for player, reply in enumerate(("yes", "maybe", "no"), 2):
        table.do(player, "answer_evening", at=at, reply=reply)
    host.watch(table)
    host.go_home()
    expect(host.page.locator(".lobby-leader")).to_have_count(3)
    assert_simple(host)
    assert_accessible(host.page)
    assert_tidy_on_every_screen(host)


def test_the_home_names_the_champion_until_a_game_of_the_new_season_counts(visitor, server):
    table = Sitting(3, target=3)
    table.play(lambda game: game.over)
    winner = table.standings().players[0].name
    table.close_season()
    ana = visitor(SMALL)
    ana.sit(stored(server, table))
    ana.go_home()
    expect(ana.page.locator(".lobby-leaders")).to_contain_text(f"Champion of season 1: {winner}.")
    assert_tidy(ana.page)


def test_next_week_the_link_opens_the_home_whose_answers_fill_the_seats(visitor, new_table):
    table = new_table(("Ana", "Bogdan", "Cora"), bots=["easy"]).start().stop_by_vote()
    ana, bogdan, dan = visitor(PHONE), visitor(PHONE), visitor(PHONE)
    last_map = table.get()["board"]["hexes"]
    for seat, member in enumerate((ana, bogdan)):
        expect(member.sit(table, seat).get_by_test_id("result")).to_be_visible()
        expect(member.watch(table).get_by_test_id("lobby")).to_be_visible()
    ana.press(ana.page.get_by_test_id("last-result"))
    expect(ana.page.get_by_test_id("result")).to_be_visible()
    ana.go_home()

    # A newcomer taps the link, gives a name, and taps once more.
    dan.watch(table).get_by_label("Your name").fill("Dan")
    dan.push("Take a seat", dan.dialog)
    expect(seated(dan)).to_have_text(["Ana", "Bogdan", "Cora", "Dan"])

    table.do(0, "propose_evening", at=in_days(0.05))
    bogdan.push("I can’t")
    expect(ana.page.get_by_test_id("evening")).to_contain_text("Bogdan can’t")
    expect(seated(ana)).to_have_text(["Ana", "Cora", "Dan"])
    ana.push("Start game")
    ana.wait_for_status("playing")
    expect(bogdan.notice("sitting-out")).to_be_visible()
    assert table.get()["board"]["hexes"] != last_map


def test_with_only_cookies_the_link_opens_the_home_and_back_leaves_a_result_for_it(visitor, new_table):
    table, bogdan = new_table().start().stop_by_vote(), visitor(PHONE)
    page = bogdan.sit(table, 1)
    page.evaluate("localStorage.clear()")
    expect(bogdan.watch(table).get_by_test_id("lobby")).to_be_visible()
    expect(bogdan.seat_line("Bogdan")).to_contain_text("You")
    bogdan.press(page.get_by_test_id("last-result"))
    expect(page.get_by_test_id("result")).to_be_visible()
    page.go_back()
    expect(page.get_by_test_id("lobby")).to_be_visible()


def test_a_fifth_who_joined_for_later_is_seated_by_the_hosts_answer(visitor, new_table):
    table, ana, ema = new_table(("Ana", "Bogdan", "Cora", "Dan")), visitor(SMALL), visitor(PHONE)
    ana.sit(table), ema.watch(table)
    assert ema.page.locator(".lobby-start .message-text").bounding_box()["width"] > PHONE.width / 2
    ema.push("Ask to play")
    ema.give_name("Ema")
    expect(ema.page.get_by_text("The host is being asked to make room for you")).to_be_visible()
    assert_in_sight(ana.page.locator("[data-target='10']"))
    ana.press(ana.page.locator("[data-target='10']"))
    expect(seated(ana)).to_have_text(["Ana", "Bogdan", "Cora", "Dan", "Ema"])


def test_a_member_who_sat_out_and_is_removed_is_told_so_after_a_reload_too(visitor, new_table):
    table, bogdan = new_table(), visitor(PHONE)
    table.do(1, "set_playing", playing=False)
    bogdan.sit(table, 1)
    table.do(0, "remove", player=1)
    expect(bogdan.toasts).to_contain_text("no longer holds a seat")
    bogdan.watch(table)
    expect(bogdan.notice("watching")).to_contain_text("You no longer have a seat")


def test_after_an_evening_that_began_early_next_week_is_suggested(visitor, new_table):
    table, ana, at = new_table(), visitor(PHONE), in_days(0.05)
    table.do(0, "propose_evening", at=at)
    ana.sit(table.start().stop_by_vote())
    ana.go_home()
    ana.press(ana.page.get_by_text("Propose a time"))
    next_week = time.strftime("%Y-%m-%dT%H:%M", time.gmtime((at + 7 * DAY_MS) / 1000))
    expect(ana.dialog.get_by_label("When shall we play?")).to_have_value(next_week)


def test_after_a_game_only_a_change_of_the_rules_takes_the_others_from_the_result(visitor, new_table):
    table, ana = new_table().start().stop_by_vote(), visitor(PHONE)
    last_map = table.get()["board"]["hexes"]
    ana.sit(table)
    ana.go_home()
    target = ana.open_rules().get_by_role("group", name="Points to win")
    assert table.get()["status"] == "finished"
    ana.push("More", target)
    expect(ana.page.get_by_test_id("rules-in-brief")).to_have_text("House rules · 11 points")
    assert table.get()["board"]["hexes"] != last_map


def test_the_menu_has_seven_entries_with_pause_first(visitor, new_table):
    table, ana = new_table(("Ana", "Bogdan", "Cora"), fouls=True), visitor(PHONE)
    table.do(0, "configure", settings={"slow": True})
    table.start().play_until_turn(0)
    ana.press(ana.sit(table).get_by_test_id("menu"))
    entries = ana.dialog.locator(".dialog-body").locator(CONTROLS).locator("b")
    expect(entries).to_have_text(
        ["Pause", "Rules", "The game so far", "The table", "Settings", "End early", "Exit"]
    )
    ana.push("End early")
    for way in ("Propose it for now", "Vote to stop"):
        expect(ana.dialog.get_by_role("button", name=way)).to_be_visible()
    ana.go_back()
    ana.push("The game so far")
    expect(entries).to_have_text(["Standing orders", "Call out a side deal"])


def test_a_host_who_looks_in_days_before_the_evening_misses_nobody(visitor, new_table):
    table, ana = new_table(["Ana", "Bogdan", "Cora"]), visitor(PHONE)
    table.do(0, "propose_evening", at=in_days(3))
    table.close()
    absent = ana.sit(table).get_by_test_id("absent")
    expect(ana.page.locator("[data-seat-name] small")).to_contain_text(["You", "Away", "Away"])
    expect(absent).to_have_count(0)
    with table.seat(1):
        expect(absent).to_contain_text("1 away")
    table.do(0, "propose_evening", at=in_days(0.05))
    expect(absent).to_contain_text("2 away")


def test_the_host_is_told_who_is_missing_and_a_friend_who_is_awaited(visitor, new_table):
    table, ana, cora = new_table(["Ana", "Bogdan", "Cora"]), visitor(PHONE), visitor(PHONE)
    table.start().stop_by_vote().do(0, "open_lobby")
    table.close()
    expect(cora.sit(table, 2).locator(".lobby-start")).to_have_text(
        "If Ana does not come soon, you can start the game"
    )
    absent = ana.sit(table).get_by_test_id("absent")
    expect(absent).to_contain_text("1 away")
    rules = ana.page.locator("[data-sheet=changeRules]")
    place = rules.bounding_box()
    with table.seat(1):
        expect(absent).to_have_count(0)
        assert rules.bounding_box() == place, "nothing moves as people come and go"
    ana.press(absent)
    expect(seated(ana)).to_have_text(["Ana", "Cora"])
    expect(absent).to_have_count(0)

    ana.page.locator("[data-open-seat]").dblclick()
    ana.settle()
    expect(seated(ana)).to_have_text(["Ana", "Cora", "Pelican"])


def test_a_game_that_is_set_aside_is_told_of_once_and_not_counted(visitor, new_table):
    table, bogdan = new_table().start(), visitor(PHONE)
    bogdan.sit(table, 1)
    table.do(0, "set_aside")
    expect(bogdan.notice("set-aside")).to_be_visible()
    expect(bogdan.watch(table).locator(".lobby-title")).to_contain_text("Your first game")
    expect(bogdan.notice("set-aside")).to_have_count(0)


def test_a_new_device_and_a_newcomer_are_not_told_of_an_old_game(visitor, new_table):
    table, ana, cora = new_table().start(), visitor(PHONE), visitor(PHONE)
    table.do(0, "pass_host", player=1)
    table.do(1, "set_aside")
    ana.open(f"{table.path}#link={table.post('/links')['link']}")
    cora.watch(table)
    cora.give_name("Cora")
    for someone in (ana, cora):
        expect(seated(someone)).to_have_text(["Ana", "Bogdan", "Cora"])
        expect(someone.notice("set-aside")).to_have_count(0)


def test_somebody_who_said_yes_and_has_no_seat_is_offered_one(visitor, new_table):
    table, bogdan = new_table(), visitor(PHONE)
    table.do(1, "propose_evening", at=in_days(3))
    table.do(0, "set_playing", player=1, playing=False)
    bogdan.sit(table, 1)
    bogdan.push("I’m in")
    expect(seated(bogdan)).to_have_text(["Ana", "Bogdan"])


def test_an_evening_that_passed_without_a_game_has_no_more_say(visitor, server):
    sitting = Sitting(4, start=False)
    sitting.join("Ema", or_sit_out=True)
    sitting.now -= 7 * DAY_MS
    sitting.do(4, "propose_evening", at=sitting.now + DAY_MS)
    table, ana, ema = stored(server, sitting), visitor(PHONE), visitor(PHONE)
    page = ana.sit(table)
    expect(page.get_by_text("Send the link")).to_be_visible()
    expect(page.get_by_test_id("larger-map")).to_have_count(0)
    ana.push("Not tonight", ana.open_players().locator("[data-member=Ana]"))
    expect(ema.sit(table, 4).get_by_role("button", name="I’m in")).to_be_visible()


def test_a_host_who_alone_came_late_is_spoken_to(visitor, new_table):
    table, ana = new_table(("Ana", "Bogdan", "Cora")), visitor(SMALL)
    table.do(0, "set_playing", playing=False)
    bogdan, cora = map(table.attend, (1, 2))
    table.start()
    bogdan.do("call_vote"), cora.do("vote", yes=True)
    ana.sit(table)
    expect(ana.notice("left-out")).to_contain_text("You have no seat in the next game")
    ana.push("Take a seat")
    expect(ana.notice("left-out")).to_have_count(0)


def test_before_a_rematch_the_host_is_told_who_came_late_and_has_no_seat(visitor, new_table):
    table, ana = new_table(("Ana", "Bogdan", "Cora", "Dan")), visitor(SMALL)
    for late in (0, 3):
        table.do(late, "set_playing", playing=False)
    bogdan, cora, _dan = map(table.attend, (1, 2, 3))
    table.start()
    bogdan.do("call_vote"), cora.do("vote", yes=True)
    ana.sit(table)
    expect(ana.notice("left-out")).to_contain_text("Ana and Dan have no seat in the next game")
    assert_tidy(ana.page)
    ana.push("Give a seat")
    expect(ana.notice("left-out")).to_have_count(0)
    ana.push("Rematch")
    ana.wait_for_status("playing")
    assert len(table.get()["seats"]) == 4


def test_those_who_are_level_share_a_place_on_the_home(visitor, new_table):
    table, ana = new_table(("Ana", "Bogdan", "Cora"), target=4), visitor(PHONE)
    ana.watch(table.start().play_a_round().stop_by_vote())
    expect(ana.page.locator(".lobby-leader > :first-child")).to_have_text(["1", "1", "1"])


def test_unread_chat_moves_nothing_on_the_home(visitor, new_table):
    table, bogdan = new_table(), visitor(SMALL, language="ro")
    chat = bogdan.sit(table, 1).get_by_test_id("open-chat")
    before = chat.bounding_box()
    table.do(0, "chat", text="Salut")
    expect(chat).to_contain_text("1")
    assert chat.bounding_box() == before


def test_a_look_at_the_island_after_a_game_shows_a_new_one(visitor, new_table):
    table, ana = new_table().start().stop_by_vote(), visitor(PHONE)
    last_map = table.get()["board"]["hexes"]
    ana.sit(table)
    ana.go_home()
    ana.press(ana.open_rules().get_by_role("button", name="See the island"))
    ana.settle()
    assert table.get()["board"]["hexes"] != last_map


@pytest.mark.parametrize("choice", ["Same map", "Rematch"])
@pytest.mark.parametrize("is_laid", [False, True])
def test_the_choice_of_an_island_waits_at_the_home_for_whoever_is_away(visitor, new_table, choice, is_laid):
    table, ana = new_table(["Ana", "Bogdan", "Cora"]), visitor(PHONE)
    if is_laid:
        table.do(0, "swap", what="hex", first="0,0", second="0,1")
    last_map = table.start().stop_by_vote().get()["board"]["hexes"]
    page = ana.sit(table)
    ana.go_home()
    with table.seat(1):
        expect(page.get_by_test_id("absent")).to_contain_text("1 away")
        ana.press(page.get_by_test_id("last-result"))
        ana.push(choice)
        ana.press(page.get_by_test_id("absent"))
        ana.push("Start game")
        ana.wait_for_status("playing")
    assert (table.get()["board"]["hexes"] == last_map) == (choice == "Same map")


def test_a_long_line_of_chat_takes_two_lines_of_the_home(visitor, new_table):
    table, ana = new_table(), visitor(SMALL)
    ana.sit(table)
    table.do(1, "chat", text="\u2e3b" * 500)
    expect(ana.notice("chat")).to_contain_text("\u2e3b…")
    assert ana.notice("chat").bounding_box()["height"] < 80


def test_a_guests_rematch_on_a_laid_island_is_refused_nothing(visitor, new_table):
    table, bogdan = new_table(), visitor(PHONE)
    table.do(0, "swap", what="hex", first="0,0", second="0,1")
    table.start().stop_by_vote()
    table.do(0, "set_regular", player=1, regular=False), table.do(0, "leave")
    page = bogdan.sit(table, 1)
    bogdan.push("Rematch")
    expect(page.get_by_test_id("lobby")).to_be_visible()
    assert bogdan.toasts.count() == 0
