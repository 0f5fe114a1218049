"""Whatever is open closes when its cause goes, and when the device changes hands."""

from playwright.sync_api import expect

from testbed.browser.rehearsal import able, begin, roll, stage
from testbed.browser.scenes import THREE, before_first_roll, regular
from testbed.browser.visitors import PHONE
from tests.browser.test_one_device import shared


def test_what_one_player_lacks_is_not_shown_to_the_next(visitor, new_table):
    table = begin(new_table(THREE))
    stage(table, lambda view, _: view.turn.step == "roll" and able(view, "roll") and view.hand["ore"] < 3)
    tablet = shared(visitor, table, [0, 1, 2], PHONE)
    tablet.hand_to("Ana")
    tablet.find("[data-build=city]").tap(force=True)
    lack = tablet.page.get_by_text("You still need")
    expect(lack).to_be_visible()
    tablet.visitor.choose_from_menu("Hide my cards")
    expect(tablet.cover).to_be_visible()
    assert lack.count() == 0


def test_a_sheet_goes_with_its_game_and_with_its_seat(visitor, new_table):
    table = before_first_roll(new_table)
    bogdan = regular(visitor, table, 1).visitor
    bogdan.choose_from_menu("End early")
    expect(bogdan.dialog).to_be_visible()
    table.stop_by_vote().do(0, "open_lobby")
    bogdan.wait_for_status("lobby")
    assert bogdan.dialog.count() == 0

    bogdan.open_players()
    bogdan.push("More for Bogdan")
    bogdan.push("Change your name")
    table.do(0, "remove", player=table.view(1)["me"]["player"])
    expect(bogdan.notice("watching")).to_be_visible()
    assert bogdan.dialog.count() == 0


def test_a_sheet_gives_way_to_a_request_to_discard(visitor, new_table):
    table = begin(new_table(THREE, hand_limit=5, modules=["lighthouse"]))
    stage(table, lambda view, game: able(view, "roll") and sum(game.players[1].hand.values()) > 5)
    bogdan = regular(visitor, table, 1)
    bogdan.press(bogdan.find("[data-chip=lighthouse]"))
    expect(bogdan.visitor.dialog).to_be_visible()
    roll(table, 7)
    expect(bogdan.prompt).to_contain_text("iscard")
    expect(bogdan.visitor.dialog).to_have_count(0)
