"""The review, from a finished game's page to a new table."""

import re

import msgspec
import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from ostrov.bots.review import outline
from testbed.browser.checks import assert_accessible, assert_tidy
from testbed.browser.scenes import regular, stored
from testbed.browser.tables import Remote
from testbed.browser.visitors import LAPTOP, PHONE
from testbed.sitting import Sitting, finished, idle_move

REVIEW_MS = 120_000


@pytest.fixture(scope="module")
def played_badly():
    table = Sitting(3, target=5)
    assert table.play(lambda game: game.over)
    return table.reviewed()


def test_a_review_that_is_not_stored_is_waited_for(visitor, server):
    sitting = Sitting(2)
    sitting.play(lambda game: game.main_turns == 4, idle_move)
    sitting.do(0, "call_vote"), sitting.do(1, "vote", yes=True)
    table, guest = stored(server, sitting), visitor(PHONE)
    page = guest.page
    page.route("**/api/**/review", lambda route: route.fulfill(json={"ahead": 2, "percent": 0}))
    guest.open(f"{table.path}/games/1/review")
    expect(page.get_by_test_id("review-waiting")).to_contain_text("2 other reviews come first")
    so_far = {
        "ahead": 0,
        "percent": 50,
        "so_far": msgspec.to_builtins(outline(sitting.record())),
        "pending": [0],
    }
    page.route("**/api/**/review", lambda route: route.fulfill(json=so_far))
    expect(page.get_by_test_id("review-pending")).to_be_visible()
    expect(page.get_by_test_id("opening")).to_contain_text("share the win")
    expect(page.get_by_test_id("opening").locator("p")).to_have_count(2)
    page.unroute("**/api/**/review")
    expect(page.get_by_test_id("opening").locator("p")).to_have_count(3, timeout=REVIEW_MS)
    expect(page.get_by_test_id("review-pending")).to_be_hidden()


def test_a_review_opens_at_the_seat_of_whoever_was_merged_into_the_reader(visitor, server):
    sitting = finished(Sitting(3)).reviewed()
    sitting.do(2, "leave"), sitting.join("Cora"), sitting.do(0, "merge", player=2, into=3)
    table, cora = stored(server, sitting), visitor(PHONE)
    cora.sit(table, 3)
    page = cora.open(f"{table.path}/games/1/review")
    expect(page.get_by_test_id("opening").get_by_role("heading")).to_have_text("Your game")
    expect(page.get_by_role("combobox")).to_have_value("2")


def play_there(page, server, moves):
    """At the table that the page is at, from a second device."""
    code = page.url.rsplit("/", 1)[1]
    token = page.evaluate("JSON.parse(localStorage['ostrov.tokens'])")[code]
    with connect(server.socket_url(code), proxy=None) as socket:
        remote = Remote(socket, code, token)
        for move in moves:
            remote.do("move", move=move)


@pytest.mark.parametrize(("device", "language"), [(LAPTOP, "en"), (PHONE, "ro")])
def test_a_player_reads_their_own_review_and_tries_a_mistake_again(
    visitor, start_server, played_badly, device, language
):
    table = stored(start_server(), played_badly)
    player = regular(visitor, table, 1, device, language=language)
    page = player.page
    player.visitor.press(page.get_by_test_id("review"))
    decision = page.get_by_test_id("decision")
    expect(decision).to_be_visible()
    expect(page.get_by_role("combobox")).to_have_value("1")
    expect(page.locator(".review > header")).to_contain_text(re.compile("estimates from bot games|estimări"))
    expect(page.get_by_test_id("opening").locator("p")).to_have_count(3)
    review = page.request.get(f"{table.server.url}/api/tables/{table.code}/games/1/review").json()["review"]
    expect(page.get_by_test_id("swings").get_by_role("link")).to_have_count(len(review["swings"]))
    assert_accessible(page)
    choices = page.locator(".review-choices button")
    for index in reversed(range(choices.count())):
        player.visitor.press(choices.nth(index))
        assert_tidy(page)
        assert not re.search(r"review\.\w|\{\{", page.locator(".review").inner_text())
    expect(decision.locator("figure")).to_have_count(2)

    mistake = review["seats"][1]["costliest"][0]
    figure = re.search(r"\d+", choices.first.inner_text())[0]
    player.visitor.press(page.get_by_test_id("play-on"))
    expect(page.get_by_test_id("game")).to_be_visible()
    assert table.code not in page.url
    expect(player.visitor.notice("second-try")).to_be_visible(timeout=REVIEW_MS)
    play_there(page, table.server, mistake["other"])
    verdict = re.compile(f" {figure} |wins the game|câștigi jocul")
    expect(player.visitor.notice("second-try-verdict")).to_contain_text(verdict, timeout=REVIEW_MS)
    player.visitor.press(page.get_by_test_id("back-to-review"))
    expect(decision).to_be_visible()
