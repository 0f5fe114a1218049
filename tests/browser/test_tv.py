"""The table on a television."""

import json

from playwright.sync_api import expect

from testbed.browser.checks import assert_in_sight, assert_tidy
from testbed.browser.rehearsal import SAVER, NoSevens, by_taste, stage
from testbed.browser.scenes import LONG_NAMES
from testbed.browser.visitors import Device

TELEVISION = Device(1920, 1080, touch=False)


def test_the_tv_invites_while_seats_are_open_then_shows_the_game_and_no_secret(visitor, new_table):
    table, room = new_table(["Ana", "Bogdan", "Cora"], target=4), visitor(TELEVISION)
    room.sit(table)
    link = room.link_in_menu("TV view").get_attribute("href")
    tv, heard = room.context.new_page(), []
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(json.loads(text))))
    room.page.close()
    tv.goto(link)
    expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    expect(tv.get_by_text("1 seat is open")).to_be_visible()
    table.tokens.append(table.post("/seats", name="Dan")["token"])
    expect(tv.get_by_role("listitem")).to_have_text(["Ana", "Bogdan", "Cora", "Dan"])
    expect(tv.get_by_role("img", name="QR code")).to_have_count(0)

    table.start().play_until_turn(1)
    expect(tv.get_by_text("Bogdan to play")).to_be_visible()
    expect(tv.locator("[data-piece=settlement]")).to_have_count(8)
    assert tv.get_by_text("Cora").first.bounding_box()["height"] >= 32
    # It runs in Ana's own browser, and still gets only what a spectator does.
    views = [message["view"] for message in heard if "view" in message]
    assert views
    assert not any(view.get("hand") or view.get("legal") for view in views)
    table.play_a_round().stop_by_vote()
    expect(tv.get_by_text("win")).to_be_visible()


def test_after_a_shared_win_of_six_the_tv_shows_who_left_and_who_came(visitor, new_table):
    table, room = new_table(LONG_NAMES, map="large").start(), visitor(TELEVISION)
    stage(table, lambda view, _: view.turn.round > 1, by_taste(SAVER), NoSevens)
    table.stop_by_vote()
    tv = room.open(f"{table.path}/tv")
    expect(tv.get_by_text("6 players share the win!")).to_be_visible()
    table.do(4, "leave")
    table.do(5, "leave")
    table.post("/seats", name="Gabriela-Alexandrina")
    expect(tv.get_by_role("listitem").filter(has_text=LONG_NAMES[5])).to_contain_text("Left")
    expect(tv.locator(".tv-newcomers")).to_contain_text("Gabriela-Alexandrina")
    assert_tidy(tv)
    assert_in_sight(tv.get_by_role("img", name="QR code"))
