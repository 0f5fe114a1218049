"""Every screen around the game at its fullest: six seats, the longest names, and Romanian."""

import pytest
from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_tidy_on_every_screen
from testbed.browser.rehearsal import begin, stage
from testbed.browser.visitors import PHONE, REFUSED

NAMES = [
    *("Alexandra-Mădălina W", "Wwwwwwwwwwmmmmmmmmmm", "Constantin-Gheorghiu"),
    *("Maria-Magdalena Popa", "Ștefan Țurcănașu-Mic", "Bartolomeu Brâncuși"),
]
_SMALL_FIELDS = """[...document.querySelectorAll("input:not([type=range], [type=file]), select")]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML)"""


@pytest.fixture
def phone(visitor):
    return visitor(PHONE, language="ro")


def inspect(someone, ready):
    expect(someone.page.locator(ready).first).to_be_visible()
    assert_accessible(someone.page)
    assert_tidy_on_every_screen(someone)
    assert someone.page.evaluate(_SMALL_FIELDS) == [], "Safari on iOS would zoom into these"


def inspect_sheets(someone, **ready):
    for sheet, content in ready.items():
        someone.open_from_menu(sheet)
        inspect(someone, f"dialog {content}")
        someone.press_key("Escape")


def test_the_home_page_the_rules_and_a_wrong_link(phone, new_table):
    phone.tolerate(REFUSED).sit(new_table(NAMES, map="large").start())
    wrong = {"name": "W" * 60, "mimeType": "", "buffer": b"[]"}
    phone.open().get_by_test_id("record-file").set_input_files(wrong)
    inspect(phone, "[data-fault]")
    phone.open("/rules")
    inspect(phone, "[data-testid=rules]")
    phone.open("/t/AAAAAAAAAAAA")
    inspect(phone, "[data-testid=message]")


def test_the_lobby_for_a_newcomer_its_host_and_the_tv(phone, new_table):
    table = new_table(NAMES[:5], map="large-shores")
    phone.watch(table)
    inspect(phone, "dialog input")
    phone.push("Doar mă uit")
    inspect(phone, "[data-notice]")
    phone.open(f"{table.path}/tv")
    inspect(phone, ".qr-code")

    table.post("/seats", name=NAMES[5])
    phone.sit(table)
    inspect(phone, "[data-testid=start]")
    phone.press(phone.open_rules().locator("summary"))
    inspect(phone, "[data-preset]")
    phone.press(phone.dialog.locator("[data-sheet=island]"))
    phone.push("Aranjează", phone.dialog)
    inspect(phone, "[data-target]")
    phone.close_sheet()
    inspect_sheets(
        phone, players=".seat-line", invite=".qr-code", device=".qr-code", settings=".switch", rules="ol"
    )


def test_the_menu_and_the_notices_over_a_game(phone, new_table):
    table = new_table(NAMES, map="large-shores").start()
    phone.sit(table)
    caller = table.attend(1)
    caller.wait_for(lambda: 2 in caller.presence["away"])
    table.post("/claims", player=2)
    expect(phone.notice("claim")).to_be_visible()  # Questions are shown in the order in which they came.
    caller.do("call_vote")
    caller.wait_for(lambda: caller.view["vote"])
    inspect(phone, "[data-notice=claim]")
    phone.press(phone.page.get_by_test_id("menu"))
    inspect(phone, "dialog [data-sheet]")
    phone.press_key("Escape")
    inspect_sheets(phone, players=".seat-line", game=".dice-chart")


def test_the_tv_the_result_and_the_replay(phone, new_table):
    table = begin(new_table(NAMES, map="large-shores"))
    stage(table, lambda view, game: max(player.points for player in game.players) >= 10)
    phone.open(f"{table.path}/tv")
    inspect(phone, ".tv-points")
    table.stop_by_vote()
    phone.sit(table)
    inspect(phone, "[data-game]")
    phone.press(phone.page.get_by_test_id("dice-check").get_by_role("button"))
    inspect(phone, "dialog")
    phone.open(f"{table.path}/games/1?move=9999")
    inspect(phone, ".recent-moves")
    phone.push("Cărți")
    inspect(phone, "[data-hand]")
