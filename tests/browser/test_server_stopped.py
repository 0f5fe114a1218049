"""With the server stopped, every screen says so, and comes back by itself."""

import pytest
from playwright.sync_api import expect

from testbed.browser.network import Network
from testbed.browser.visitors import LINE_DOWN, PHONE

UNREACHABLE = "The server cannot be reached"


@pytest.fixture
def network(server):
    with Network(server) as between:
        yield between


def test_a_table_the_home_page_and_a_screen_not_yet_loaded_say_so(visitor, network, new_table):
    table = new_table()
    ana = visitor(PHONE, server=network).tolerate(LINE_DOWN, "Failed to fetch", "Unable to preload")
    page = ana.open()
    page.evaluate(
        "tokens => localStorage.setItem('ostrov.tokens', JSON.stringify(tokens))",
        {table.code: table.tokens[0]},
    )
    page.reload()
    ana.press(page.get_by_test_id("my-tables").get_by_role("link"))
    expect(page.get_by_test_id("lobby")).to_be_visible()
    network.go_down()
    expect(page.get_by_test_id("offline")).to_contain_text(UNREACHABLE)

    page.go_back()
    expect(page.get_by_test_id("my-tables")).to_contain_text(UNREACHABLE)
    ana.push("Română")
    expect(ana.toasts).to_contain_text(UNREACHABLE)
    ana.press(page.get_by_role("link", name="The rules"))
    expect(page.get_by_role("heading", level=1)).to_have_text(UNREACHABLE)
    network.come_up()
    expect(page.locator(".rules-screen")).to_be_visible()


def test_a_replay_says_so_and_not_that_there_is_none(visitor, new_table):
    table, friend = new_table().start().stop_by_vote(), visitor(PHONE).tolerate(LINE_DOWN)
    friend.page.route("**/api/**", lambda route: route.abort())
    page = friend.open(f"{table.path}/games/1")
    expect(page.get_by_role("heading", level=1)).to_have_text(UNREACHABLE)
    page.unroute("**/api/**")
    expect(page.get_by_test_id("position")).to_be_visible()


def test_a_page_whose_words_did_not_come_says_so_in_both_languages(visitor):
    friend = visitor(PHONE).tolerate(LINE_DOWN)
    friend.page.route("**/assets/en-*.js", lambda route: route.abort())
    friend.page.route(
        "**/rules",
        lambda route: route.continue_() if route.request.is_navigation_request() else route.abort(),
    )
    expect(friend.open("/rules").get_by_role("alert")).to_have_text(f"{UNREACHABLE}. · Serverul nu răspunde.")


def test_a_form_soon_says_that_the_server_hangs_and_takes_it_back_when_it_answers(visitor):
    friend = visitor(PHONE).tolerate(LINE_DOWN)
    page, held = friend.open(), []
    page.route("**/*", lambda route: held.append(route))
    page.get_by_label("Your name").fill("Ana")
    page.get_by_test_id("new-table").click()
    expect(page.get_by_role("alert")).to_contain_text(UNREACHABLE)
    held[0].abort()
    page.unroute_all(behavior="ignoreErrors")
    expect(page.get_by_role("alert")).to_have_count(0)
