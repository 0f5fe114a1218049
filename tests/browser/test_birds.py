"""The bots' faces and voices."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ostrov import engine
from testbed.browser.rehearsal import STOCKIST, NoSevens, begin, by_taste, roll, stage
from testbed.browser.scenes import legal, move, regular
from testbed.browser.shows import make
from testbed.browser.visitors import LAPTOP, PHONE
from tests.browser.test_moments import before_anas_win, watcher

VOICES = Path(__file__).parents[2] / "frontend/src/features/birds"
QUIET = "if (location.host) localStorage.setItem('ostrov.chatter', 'false')"
# A bubble passes, so the page notes each, with the face on it.
NOTE_BUBBLES = """window.bubbles = new Set();
new MutationObserver(() => {
    for (const face of document.querySelectorAll(".bubble [data-bird]"))
        if (!face.dataset.bird.endsWith("calm"))
            bubbles.add(`${face.dataset.bird}: ${face.closest(".bubble").querySelector("bdi").textContent}`);
}).observe(document, {subtree: true, childList: true, attributes: true});"""


def voice(language, bird):
    return json.loads((VOICES / f"later.{language}.json").read_text())["birds"][bird]


@pytest.fixture
def table(new_table, start_server, sqlite_url):
    """Ana is about to rob Pelican, when the birds have been quiet for a round. The bots never move."""
    server = start_server(sqlite_url, bot_pace=60)
    table = begin(new_table(["Ana", "Bogdan"], bots=["easy"], server=server, robber="open", hand_limit=20))

    def is_ready(view, game):
        return view.turn.round > 1 and engine.Roll() in view.legal and view.players[2].hand_size > 0

    stage(table, is_ready, by_taste(("roll", "end_turn", *STOCKIST)), NoSevens)
    roll(table, 7)
    return table


def rob_pelican(table):
    move(table, 0, **next(each for each in legal(table, "move_robber") if each["victim"] == 2))
    return table.view(0)["remark"]


def test_everyone_sees_the_same_remark_in_their_own_language_and_only_once(visitor, table):
    ana = regular(visitor, table, 0, PHONE, language="ro", spy=NOTE_BUBBLES)
    bogdan = regular(visitor, table, 1, LAPTOP, spy=NOTE_BUBBLES)
    expect(bogdan.find("[data-bird=pelican-calm]")).to_be_visible()
    remark = rob_pelican(table)
    assert remark["occasion"] == "robbed"
    for player, language in ((ana, "ro"), (bogdan, "en")):
        line = voice(language, "pelican")["robbed"][remark["line"]].replace("{{name}}", "Ana")
        expect(player.page.get_by_test_id("remark")).to_have_text(f"Pelican: {line}")
        assert player.page.evaluate("[...bubbles]") == [f"pelican-cross: {line}"]
    ana.page.reload()
    ana.settle()
    expect(ana.find("[data-bird=pelican-calm]").first).to_be_attached()
    expect(ana.page.get_by_test_id("remark")).to_be_empty()


def test_with_the_chatter_off_a_bird_keeps_quiet(visitor, table):
    ana = regular(visitor, table, 0, PHONE, spy=QUIET)
    assert rob_pelican(table)["occasion"] == "robbed"
    ana.settle()
    expect(ana.find(".latest")).to_contain_text("stole")
    expect(ana.page.get_by_test_id("remark")).to_be_empty()


def test_a_bird_congratulates_the_winner_over_the_win_and_on_the_result(
    visitor, new_table, start_server, sqlite_url
):
    table, winning = before_anas_win(new_table, bots=["easy"], server=start_server(sqlite_url, bot_pace=60))
    ana = watcher(visitor, table, 0, language="ro")
    make(table, *winning)
    bubble = ana.page.locator(".win .bubble")
    lines = [line.replace("{{name}}", "Ana") for line in voice("ro", "pelican")["lost"]]
    expect(bubble).to_have_text(re.compile("|".join(map(re.escape, lines))))
    expect(bubble.locator("[data-bird=pelican-pleased]")).to_be_visible()
    ana.page.locator(".win .to-result").click()
    expect(ana.page.locator(".last-word bdi")).to_have_text(lines[table.view(0)["remark"]["line"]])
