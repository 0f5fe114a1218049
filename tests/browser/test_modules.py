"""A module's code and words reach only the pages that need them, and the server alone describes an option."""

import re

import pytest
from playwright.sync_api import expect

from ostrov.engine import OPTIONAL_MODULES
from testbed.browser.scenes import SIX, THREE

# A name in the module's code, and the start of one of its phrases.
SIGNS = {
    "sea": ("game.prompt.sailFrom", "Pick the ship to move"),
    "crowd": ("game.button.specialBuild", "Build after this turn"),
    "floods": ("floods.aboutDykes", "A dyke keeps one building dry"),
    "lighthouse": ("lighthouse.givenInAll", "Whoever gives it most"),
    "vows": ("vows.about.choose", "Keep one, in secret"),
    "guide": ("guide.waiting", "the dice are prepared"),
}


@pytest.mark.parametrize(
    ("names", "island", "played"),
    [(THREE, "base", []), (THREE, "shores", ["sea"]), (SIX, "large", ["crowd"]), (THREE, "base", ["floods"])],
    ids=["none", "sea", "crowd", "floods"],
)
def test_a_table_fetches_the_modules_that_it_plays_and_no_other(visitor, new_table, names, island, played):
    ana, responses = visitor(), []
    ana.page.on("response", lambda response: responses.append(response))
    page = ana.sit(
        new_table(names, map=island, modules=[each for each in played if each in OPTIONAL_MODULES]).start()
    )
    expect(page.get_by_test_id("game")).to_be_visible()
    ana.choose_from_menu("Rules")
    expect(page.get_by_test_id("rules")).to_contain_text("What stays secret")
    expect(page.get_by_role("heading", name="The Islets")).to_have_count(played.count("sea"))

    scripts = "".join(response.text() for response in responses if response.url.endswith(".js"))
    for name, signs in SIGNS.items():
        assert [sign in scripts for sign in signs] == [name in played] * 2, name


def test_the_lobby_draws_the_values_and_bounds_that_the_server_gives(visitor, new_table):
    table, ana = new_table(), visitor()
    info = table.http.get("server").json()
    options = {option["name"]: option for option in info["options"]}
    options["robber"]["values"].remove("friendly")
    options["target"]["most"] = 11
    ana.page.route("**/api/server", lambda route: route.fulfill(json=info))
    ana.sit(table)
    page = ana.open_rules()

    expect(page.get_by_role("group", name="Robber")).to_have_text(re.compile(r"^House\s*Open$"))
    more = page.get_by_role("group", name="Points to win").get_by_role("button").last
    ana.press(more)
    expect(more).to_be_disabled()
    assert table.get()["rules"]["target"] == 11
