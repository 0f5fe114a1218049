"""A public server: its address and password, a link that leaked, and names that look like markup."""

import re

import pytest
import segno
from playwright.sync_api import expect

from testbed.browser.tour import SMALL
from testbed.browser.visitors import PHONE, REFUSED
from testbed.server import Server

# With a table's path, this fills a QR code exactly. Encoders differ in how they pad a shorter text.
PUBLIC_URL = "https://islands.example.org"
MARKUP = ["<img src=x>", "{{name}} $t(x) &lt;"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"public_url": PUBLIC_URL, "create_password": "mămăligă", "commands_per_second": 1000}
    with Server(tmp_path_factory.mktemp("doors"), settings=settings) as own:
        yield own


def dark_squares(text, mask):
    rows = segno.make(text, error="M", mask=mask, boost_error=False).matrix_iter(border=3)
    return {(str(x), str(y)) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


def test_each_wrong_password_is_told_in_sight_on_a_short_phone(visitor):
    host = visitor(SMALL).tolerate(REFUSED)
    page = host.open()
    page.get_by_label("Your name").fill("Ana")
    for wrong in ("polenta", "porridge"):
        page.evaluate("scrollTo(0, 0)")
        page.get_by_label("password").fill(wrong)
        page.get_by_label("password").press("Enter")
        expect(page.locator("form[aria-busy=false]").get_by_role("alert")).to_be_in_viewport(ratio=0.9)


def test_a_table_takes_the_password_and_its_link_and_qr_code_carry_the_public_address(visitor):
    host = visitor(host="localhost").tolerate(REFUSED)
    page = host.open()
    page.get_by_label("Your name").fill("Ana")
    page.get_by_label("password").fill("polenta")
    host.push("Play with friends")
    expect(page.get_by_role("alert")).to_contain_text("not this server’s password")
    page.get_by_label("password").fill("mămăligă")
    host.push("Play with friends")

    link = page.get_by_test_id("link").input_value()
    assert link == page.url.replace(host.origin, PUBLIC_URL)
    expect(page.get_by_test_id("loopback")).to_have_count(0)
    drawn = page.get_by_role("img", name="QR code").locator("path").get_attribute("d")
    assert set(re.findall(r"M(\d+) (\d+)", drawn)) in [dark_squares(link, mask) for mask in range(8)]


def test_the_host_removes_spectators_closes_the_table_and_deletes_it(visitor, new_table):
    table, host, friend, stranger = new_table().start(), visitor(), visitor(PHONE), visitor(PHONE)
    host.sit(table)
    stranger.watch(table)
    tv = friend.open(f"{table.path}/tv").get_by_test_id("tv")
    host.choose_from_menu("Settings")
    host.press(host.dialog.get_by_role("switch", name="Close the table"))
    host.push("Remove spectators")
    expect(stranger.page.get_by_test_id("message")).to_contain_text("asked the spectators to leave")
    friend.settle()
    expect(tv).to_be_visible()
    stranger.page.reload()
    expect(stranger.page.get_by_test_id("message")).to_contain_text("closed this table")

    friend.sit(table, 1)
    friend.choose_from_menu("Invite")
    expect(friend.dialog).to_contain_text("The table is closed")

    host.push("Delete the table")
    host.agree()
    expect(host.page.get_by_test_id("home")).to_be_visible()
    expect(friend.page.get_by_role("heading")).to_have_text("No such table")
    assert table.request("GET", "").status_code == 404


def test_names_and_chat_stay_text_on_every_screen(visitor, new_table):
    table, host = new_table(MARKUP), visitor()
    page = host.sit(table)

    def shows_them_as_typed(where):
        for name in MARKUP:
            expect(where).to_contain_text(name)
        expect(page.locator("img")).to_have_count(0)

    shows_them_as_typed(page.get_by_test_id("lobby"))
    table.do(1, "chat", text=MARKUP[0])
    host.press(page.get_by_test_id("open-chat"))
    shows_them_as_typed(host.dialog)
    host.press_key("Escape")
    expect(page).to_have_title(f"{MARKUP[0]}’s table · Ostrov")
    table.start()
    shows_them_as_typed(page.get_by_test_id("game"))
    table.play_a_round().stop_by_vote()
    shows_them_as_typed(page.get_by_test_id("standings"))
    for path, screen in [(f"{table.path}/games/1", "replay"), (f"{table.path}/tv", "tv"), ("/", "my-tables")]:
        shows_them_as_typed(host.open(path).get_by_test_id(screen))
