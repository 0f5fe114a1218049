"""From the home page to a seat, and keeping it."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from testbed.browser.visitors import PHONE, REFUSED
from testbed.waiting import PATIENCE

FOUR = ["Ana", "Bogdan", "Cora", "Dan"]
_NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('SecurityError') }})"
_JUNK_IN_STORAGE = "Storage.prototype.getItem = (key) => ({tokens: 'null', name: '{'})[key.slice(7)] ?? '7'"


def test_a_host_copies_the_link_on_plain_http_and_a_friend_is_seated(visitor):
    host, friend = visitor().tolerate(REFUSED), visitor(PHONE, language="ro")
    page = host.open()
    assert page.evaluate("[navigator.clipboard, crypto.subtle, crypto.randomUUID]") == [None] * 3
    host.push("Play with friends")
    expect(page.get_by_role("alert")).to_have_text("Type a name first.")
    page.get_by_label("Your name").fill("Ana")
    host.push("Play with friends")
    expect(page.get_by_test_id("start")).to_have_text("Add 1 more player to start")
    expect(page.get_by_test_id("loopback")).to_have_count(0)

    host.push("Copy")
    expect(host.toasts).to_have_text("The link is copied.")
    host.push("Chat")
    host.dialog.get_by_role("textbox").press("ControlOrMeta+V")
    expect(host.dialog.get_by_role("textbox")).to_have_value(page.url)
    host.press_key("Escape")

    friend.open(page.url)
    expect(friend.dialog).to_contain_text("Locuri ocupate: Ana.")
    friend.give_name("Ștefan")
    expect(friend.seat_line("Ștefan")).to_contain_text("Tu")
    expect(friend.page.get_by_text("Așteptăm ca Ana să înceapă jocul")).to_be_visible()
    expect(host.seat_line("Ștefan")).to_contain_text("Here")
    host.push("Start game")
    expect(friend.page.get_by_test_id("game")).to_be_visible()


def test_a_game_against_three_masters_is_a_level_and_start(visitor, server):
    alone = visitor(PHONE)
    alone.open().get_by_label("Your name").fill("Ana")
    alone.push("Play against bots")
    alone.push("Master")
    alone.push("Start")
    expect(alone.page.locator("[data-action=roll]")).to_be_visible()
    code = alone.page.url.rpartition("/")[2]
    table = httpx.get(f"{server.url}/api/tables/{code}", trust_env=False, timeout=PATIENCE).json()
    assert [seat["bot"] for seat in table["seats"]] == [None, "master", "master", "master"]
    kept = alone.page.evaluate("JSON.parse(localStorage['ostrov.contributions'])")
    assert kept[f"{code}/1"]["randomness"], "the page added to the dice before the game began"


def test_a_code_that_was_read_out_opens_its_table(visitor, new_table):
    table, guest = new_table(), visitor().tolerate(REFUSED)
    field = guest.open().get_by_label("Table code")
    field.fill("AAAA-AAAA-AAAA")
    guest.push("Join")
    expect(guest.page.get_by_role("alert")).to_contain_text("No table has that code")
    field.fill(" ".join(table.code).lower().replace("0", "o").replace("1", "l"))
    guest.push("Join")
    expect(guest.dialog).to_contain_text("Ana and Bogdan")


def test_a_loopback_link_comes_with_a_warning_and_its_cure(visitor, new_table):
    page = visitor(host="localhost").sit(new_table())
    expect(page.get_by_test_id("loopback")).to_contain_text(re.compile("Friends cannot.*serve --share"))


def test_whoever_cannot_sit_watches_at_once_and_is_told_why(visitor, new_table):
    table, late = new_table(FOUR), visitor(PHONE)
    late.watch(table)
    expect(late.notice("watching")).to_contain_text("Every seat is taken")
    expect(late.dialog).to_have_count(0)
    table.start()
    late.page.reload()
    expect(late.notice("watching")).to_contain_text("The game has started")
    expect(late.page.get_by_test_id("game")).to_be_visible()


def test_a_link_that_leads_nowhere_says_so(visitor, new_table):
    lost = visitor()
    for path, title in [
        ("/t/AAAAAAAAAAAA", "No such table"),
        ("/t/short", "No such table"),
        ("/x", "No such page"),
    ]:
        expect(lost.open(path).get_by_role("heading")).to_have_text(title)
    # The full stop of the message that carried it is no reason.
    expect(lost.open(f"{new_table().path}.").get_by_test_id("lobby")).to_be_visible()


def test_a_reload_a_second_tab_and_the_back_button_keep_the_seat(visitor, new_table):
    table, guest = new_table(["Ana"]), visitor()
    first = guest.watch(table)
    other = guest.context.new_page()
    other.goto(table.path)
    guest.give_name("Bogdan")
    expect(other.locator("[data-seat-name=Bogdan]")).to_contain_text("You")
    other.locator("[data-sheet=players]").click()
    other.get_by_role("button", name="Plum").click()
    expect(guest.open_players().get_by_role("button", name="Plum")).to_have_attribute("aria-pressed", "true")

    first.reload()
    expect(guest.seat_line("Bogdan")).to_contain_text("You")
    guest.press(guest.link_in_menu("Your tables"))
    expect(first.get_by_test_id("my-tables")).to_contain_text("Ana and Bogdan")
    first.go_back()
    expect(guest.seat_line("Bogdan")).to_contain_text("You")
    assert len(table.get()["seats"]) == 2


def test_a_private_link_moves_a_seat_once(visitor, new_table):
    table = new_table()
    laptop, phone, host = visitor(), visitor(PHONE), visitor().tolerate(REFUSED)
    laptop.sit(table, 1)
    laptop.choose_from_menu("Your devices")
    link = laptop.dialog.get_by_test_id("link").input_value()

    # Opened by somebody with a seat of their own, it asks first, and stays good.
    host.sit(table).goto(link)
    host.push("Cancel")
    expect(host.page).to_have_url(table.path)

    phone.open(link)
    expect(phone.seat_line("Bogdan")).to_contain_text("You")
    expect(phone.page).to_have_url(table.path)

    host.open(link)
    host.agree()
    expect(host.toasts).to_contain_text("has been used")
    expect(host.seat_line("Ana")).to_contain_text("You")


def test_at_a_new_address_a_link_opens_the_home_each_time_that_it_is_tapped(visitor, new_table):
    table, phone = new_table().start().stop_by_vote(), visitor(PHONE)
    link = f"{table.path}#link={table.post('/links')['link']}"
    for _ in range(2):
        phone.open("/rules")
        expect(phone.open(link).get_by_test_id("lobby")).to_be_visible()
        expect(phone.seat_line("Ana")).to_contain_text("You")
        assert phone.dialog.count() == phone.toasts.count() == 0


def test_a_member_who_joined_anew_before_opening_their_link_has_one_seat(visitor, new_table):
    table, phone = new_table(), visitor(PHONE)
    phone.watch(table)
    phone.give_name("Anca")
    phone.open(f"{table.path}#link={table.post('/links')['link']}")
    phone.agree()
    expect(phone.seat_line("Ana")).to_contain_text("You")
    assert [seat["name"] for seat in table.get()["seats"]] == ["Ana", "Bogdan"]
    assert phone.toasts.count() == 0


def test_the_language_comes_from_the_browser_and_a_choice_is_kept(visitor):
    expect(visitor(language="fr-FR").open().locator("html")).to_have_attribute("lang", "en")
    moldovan = visitor(language="ro-MD")
    page = moldovan.open()
    expect(page.get_by_label("Numele tău")).to_be_visible()
    moldovan.push("English")
    expect(page.get_by_label("Your name")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize("spoil", [_NO_STORAGE, _JUNK_IN_STORAGE], ids=["switched off", "full of junk"])
def test_a_browser_with_broken_storage_can_still_play(visitor, new_table, spoil):
    table, guest = new_table(["Ana"]), visitor()
    guest.context.add_init_script(spoil)
    guest.watch(table)
    guest.give_name("Bogdan")
    expect(guest.seat_line("Bogdan")).to_contain_text("You")
    table.start()
    guest.press(guest.page.locator("[data-action=roll]"))
    expect(guest.page.locator("[data-line*=rolled]")).to_contain_text("Bogdan")


def test_the_manifest_and_the_link_preview_have_their_pictures(visitor, new_table):
    page = visitor().watch(new_table())
    expect(page.locator("[property='og:title']")).to_have_attribute("content", "Ana invites you to Ostrov")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    pictures = [icon["url"] for icon in manifest["manifest"]["icons"]]
    pictures += [page.locator("[property='og:image']").get_attribute("content")]
    measure = """async (src) => {
        const picture = Object.assign(new Image(), {src});
        await picture.decode();
        return picture.width;
    }"""
    assert [page.evaluate(measure, picture) for picture in pictures][1:] == [180, 512, 1200]
