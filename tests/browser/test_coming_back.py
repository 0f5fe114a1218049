"""A browser keeps its seats through a removal, a cleared storage and an answer that was lost."""

import pytest
from playwright.sync_api import expect

from testbed.browser.visitors import LINE_DOWN, PHONE
from testbed.browser.webdriven import DrivenVisitor, webkit
from testbed.server import Server
from testbed.waiting import wait_until

THREE = ["Ana", "Bogdan", "Cora"]
_CLEAR = "() => localStorage.clear()"
_SHARE = "seats => localStorage.setItem('ostrov.shared-tokens', JSON.stringify(seats))"
_IN_COOKIES = """async () => {
    const answer = await fetch("/api/browser/recall", {method: "POST"});
    return Object.fromEntries((await answer.json()).tables.map(({code, tokens}) => [code, tokens]));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"away_seconds": 0, "bot_pace": 60, "new_tables_per_hour": 1000}
    with Server(tmp_path_factory.mktemp("back"), settings=settings) as own:
        yield own


def names_at(table):
    view = table.get()
    return [each["name"] for each in (*view["seats"], *view["club"]["bench"])]


def expect_listed(someone, name, words):
    """Among the players, seated or not. That sheet closes whenever the page becomes somebody else's."""

    def is_listed():
        if not someone.dialog.count():
            someone.open_players()
        return any(
            words in line for line in someone.dialog.locator(f"[data-member={name}]").all_inner_texts()
        )

    wait_until(is_listed)
    someone.close_sheet()


def test_whoever_was_merged_removed_or_left_is_back_on_the_open_page(visitor, new_table):
    table, ana, bogdan = new_table(THREE), visitor(), visitor(PHONE)
    bogdan.sit(table, 1)
    table.do(0, "merge", player=1, into=2)
    expect(bogdan.notice("watching")).to_be_attached()
    table.do(0, "unmerge", player=1)
    expect_listed(bogdan, "Bogdan", "You")

    bogdan.choose_from_menu("Leave the table")
    bogdan.agree()
    expect(bogdan.notice("watching")).to_be_attached()
    ana.sit(table)
    ana.choose_from_menu("Players")
    ana.push("Bring back")
    expect_listed(bogdan, "Bogdan", "You")

    table.do(0, "remove", player=1)
    expect(bogdan.notice("watching")).to_be_attached()
    expect(bogdan.open().get_by_test_id("my-tables")).to_have_count(0)
    table.do(0, "configure", settings={"closed": True})
    table.do(0, "bring_back", player=1)
    bogdan.press(bogdan.open().locator(f"a[href$='{table.code}']"))
    expect_listed(bogdan, "Bogdan", "You")


def test_the_news_of_a_lost_seat_goes_when_the_seat_is_back(visitor, new_table):
    table, bogdan = new_table(), visitor(PHONE)
    bogdan.sit(table, 1)
    table.do(0, "remove", player=1)
    expect(bogdan.toasts).to_contain_text("no longer holds a seat")
    table.do(0, "bring_back", player=1)
    expect_listed(bogdan, "Bogdan", "You")
    assert bogdan.toasts.count() == 0


def test_somebody_who_joined_afresh_has_both_seats_once_the_first_is_back(visitor, new_table):
    table, bogdan = new_table(), visitor(PHONE)
    bogdan.sit(table, 1)
    table.do(0, "remove", player=1)
    bogdan.watch(table)
    bogdan.push("Take a seat", bogdan.notice("watching"))
    bogdan.give_name("Bo")
    expect_listed(bogdan, "Bo", "You")
    table.do(0, "bring_back", player=1)
    expect_listed(bogdan, "Bogdan", "On this device")
    table.do(0, "remove", player=2)
    expect_listed(bogdan, "Bogdan", "You")
    table.do(0, "bring_back", player=2)
    expect_listed(bogdan, "Bo", "On this device")


def test_a_displaced_device_keeps_its_way_back_through_a_removal_and_a_leaving(visitor, new_table):
    table, owner = new_table().start(), visitor(PHONE)
    table.do(0, "set_aside")
    table.tokens.append(table.post("/claims", player=1)["token"])
    table.do(0, "answer_claim", player=1, approve=True)
    table.do(0, "remove", player=1)
    owner.sit(table, 1)
    table.do(0, "bring_back", player=1)
    table.do(2, "leave")
    owner.open(table.path)
    owner.push("Take my seat back")
    expect_listed(owner, "Bogdan", "You")


def test_with_only_its_cookies_a_shared_device_still_knows_its_players(visitor, new_table):
    table, other, tablet = new_table(THREE), new_table(["Dan"]), visitor(PHONE)
    tablet.keep_seat(other, 0), tablet.keep_seat(table, 0)
    tablet.page.evaluate(_SHARE, {table.code: table.tokens[1:]})
    page = tablet.open()
    assert page.evaluate(_IN_COOKIES) == {table.code: table.tokens, other.code: other.tokens}

    page.evaluate(_CLEAR)
    expect(tablet.open().get_by_test_id("my-tables").get_by_role("link")).to_have_count(2)
    page.evaluate(_CLEAR)
    tablet.watch(table)
    expect(tablet.seat_line("Ana")).to_contain_text("You")
    expect(tablet.seat_line("Cora")).to_contain_text("On this device")

    table.post("/links/redeem", link=table.post("/links")["link"])
    tablet.choose_from_menu("Your devices")
    tablet.push("Take this seat off this device")
    expect(tablet.seat_line("Bogdan")).to_contain_text("You")
    assert page.evaluate(_IN_COOKIES)[table.code] == table.tokens[1:]


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's warning to itself.
def test_webkit_knows_its_player_by_its_cookies(server, new_table, tmp_path):
    table = new_table()
    with webkit(tmp_path) as browser:
        bogdan = DrivenVisitor(browser, server, PHONE, language="en")
        page = bogdan.sit(table, 1)
        wait_until(lambda: table.code in page.evaluate(_IN_COOKIES))
        page.evaluate(_CLEAR)
        bogdan.open().locator(f"a[href$='{table.code}']").wait_for()
        page.evaluate(_CLEAR)
        assert "You" in bogdan.open(table.path).locator("[data-seat-name=Bogdan]").inner_text()


def lose_an_answer(visitor, path):
    """The server carries out the next such request, and the page never hears of it. Returns its answers."""
    answers = []

    def swallow(route):
        answers.append(route.fetch().json())
        route.abort()

    visitor.page.route(path, swallow, times=1)
    return answers


def test_a_new_table_and_a_join_whose_answers_were_lost_are_made_once(visitor, new_table):
    ana, bogdan = (visitor(host="127.0.0.1").tolerate(LINE_DOWN) for _ in range(2))
    made = lose_an_answer(ana, "**/api/tables")
    for _ in range(2):
        ana.open().get_by_label("Your name").fill("Ana")
        ana.press(ana.page.get_by_test_id("new-table"))
    expect(ana.page).to_have_url(f"/t/{made[0]['code']}")

    table = new_table(["Ana"], bots=["easy", "easy"])
    lose_an_answer(bogdan, "**/seats")
    bogdan.watch(table)
    bogdan.give_name("Bogdan")
    bogdan.watch(table)
    expect(bogdan.seat_line("Bogdan")).to_contain_text("You")
    assert names_at(table) == ["Ana", "Pelican", "Ibis", "Bogdan"]


def test_somebody_who_types_their_own_name_asks_for_their_seat(visitor, new_table):
    table, lost = new_table(), visitor(PHONE)
    table.do(0, "set_regular", player=1, regular=False)
    lost.watch(table)
    lost.give_name("ANA")
    lost.push("Yes, ask for my seat")
    expect(lost.dialog).to_have_count(0)
    expect(lost.notice("asked")).to_contain_text("You asked to play as Ana. Nobody here can approve it.")


def test_joining_for_later_leaves_the_way_to_the_seat(visitor, new_table):
    table, lost = new_table(["Ana", "Ștefan"]).start(), visitor(PHONE)
    lost.watch(table)
    lost.push("Join for later")
    lost.give_name("stefan")
    expect(lost.dialog).to_contain_text("Ștefan already has a seat here")
    lost.push("No, I am new here")
    expect(lost.notice("sitting-out")).to_be_visible()
    lost.choose_from_menu("Get my seat back")
    lost.push("That is me", lost.seat_line("Ștefan"))
    lost.agree()
    expect(lost.notice("asked")).to_contain_text("Nobody who can agree is here. Call Ana.")
    assert names_at(table) == ["Ana", "Ștefan"]
    ana = table.attend(0)
    expect(lost.notice("asked")).to_contain_text("Waiting for Ana to agree")
    ana.do("answer_claim", player=1, approve=True)
    ana.do("configure", settings={"slow": True})
    expect(lost.notice("asked").get_by_role("timer")).to_have_text("24 h")
    expect(lost.notice("asked")).to_contain_text("You can close this page")
