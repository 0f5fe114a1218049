import re
import sys
from pathlib import Path
from random import Random

import pytest

from ostrov.engine import Rules
from ostrov.formats import Catalog, FormatError, built_in, map_file
from ostrov.resources import SEEDS

MANUAL = (Path(__file__).parents[2] / "docs" / "maps.md").read_text(encoding="utf-8")
LAGOON, QUICK = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


def load(folder, **files):
    for name, content in files.items():
        (folder / f"{name}.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return Catalog.load(SEEDS, folder)


def lay(catalog, name):
    return catalog.lay(catalog.rules({"map": name}), Random(1))


def test_the_built_in_presets_are_the_table_of_options():
    assert built_in().problems == []
    assert built_in().rules({}) == Rules(fouls=True)
    assert built_in().rules({"preset": "official"}) == Rules(
        preset="official", layout="spiral", robber="open", side_deals="blocked", between_turns="paired"
    )


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"target": 21}, "target"),
        ({"target": "10"}, "target"),
        ({"hand_limit": True}, "hand_limit"),
        ({"robber": "nice"}, "robber"),
        ({"map": "moon"}, "no map 'moon'"),
        ({"preset": "mine"}, "no preset 'mine'"),
        ({"colour": "red"}, "no option 'colour'"),
    ],
)
def test_a_wrong_option_is_named(choices, cause):
    with pytest.raises(FormatError, match=cause):
        built_in().rules(choices)


def test_the_manuals_examples_work(tmp_path):
    catalog = load(tmp_path, lagoon=LAGOON, quick=QUICK)
    assert catalog.problems == []
    assert (catalog.maps["lagoon"].title, catalog.maps["lagoon"].kind) == ("The lagoon", "sea")
    assert catalog.rules({"preset": "quick", "map": "large"}).target == 10
    assert catalog.rules({"preset": "quick", "map": "lagoon"}).target == 12
    assert [(tile.at, tile.token) for tile in lay(catalog, "lagoon").hexes if tile.terrain == "gold"] == [
        ("3,0", 11)
    ]


@pytest.mark.parametrize(
    "saved",
    [
        LAGOON.encode("utf-8-sig"),
        LAGOON.encode("utf-16"),
        LAGOON.replace("\n", "\r\n"),
        LAGOON.replace("forest", "Forest").replace("gold", "GOLD").replace('"ore"', '"Ore"'),
        re.sub(r"(?m)^", "    ", LAGOON),
        LAGOON.replace(" ", "\xa0"),
    ],
    ids=["byte-order mark", "utf-16", "crlf", "letter case", "indented", "copied from a page"],
)
def test_a_map_is_read_as_people_save_it(tmp_path, saved):
    catalog = load(tmp_path, lagoon=LAGOON, saved=saved)
    assert lay(catalog, "saved") == lay(catalog, "lagoon")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (b"title = '\xe9'", "UTF-8"),
        (LAGOON[:80], "not TOML"),
        (LAGOON.replace("forest", "jungle"), "jungle"),
        (LAGOON.replace("forest = 4", "forest = 5"), "19 terrains for 18 hexes"),
        (LAGOON.replace("[11]", "[11, 3]"), "2 tokens for 1"),
        (LAGOON.replace("[11]", "[7]"), "not 7"),
        (LAGOON.replace("~ g", "~ x"), "no [regions.x]"),
        (LAGOON.replace("~ g", "~  g"), "Row 3 is out of step"),
        (LAGOON.replace("desert = 1", "gold = 1").replace("[5,", "[5, 5,"), "needs a desert"),
        (LAGOON.replace("desert = 1", "desert = 0, gold = 1").replace("[5,", "[5, 5,"), "needs a desert"),
        (LAGOON.replace("coast = 17", "coast = 30"), "0 to 29"),
        (LAGOON.replace("coast = 17", "coast = 0"), "two harbours"),
        (LAGOON.replace("coast = 17", 'at = "-2,0,W"'), "not on a coastal edge"),
        (LAGOON.replace("[2, 4]", "[2, 7]"), "seats"),
        (LAGOON.replace("target", "goal"), "goal"),
        ('hexes = [{ at = "0,0", terrain = "desert" }]', "too small"),
        ('robber = "sleepy"', "robber"),
        ('map = "moon"', "no map 'moon'"),
        ("target = { base = 40 }", "target"),
        ("title = 5", "title"),
        ("title = 1979-05-27\ndice = 3", "dice"),
    ],
)
def test_a_wrong_file_is_named_with_its_cause_and_stops_nothing(tmp_path, content, cause):
    catalog = load(tmp_path, wrong=content, quick=QUICK)
    (problem,) = catalog.problems
    assert problem.file == "wrong.toml"
    assert cause in problem.message
    assert set(catalog.presets) == {"house", "official", "quick"}


def test_a_hosts_file_cannot_replace_a_built_in_one(tmp_path):
    catalog = load(tmp_path, base=LAGOON)
    assert "taken" in catalog.problems[0].message
    assert catalog.maps["base"] == built_in().maps["base"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_whose_name_is_not_text_is_a_problem_that_can_be_shown(tmp_path):
    (problem,) = load(tmp_path, **{"insul\udce3": LAGOON}).problems
    assert problem.file == "insul\\udce3.toml"


def test_a_missing_folder_is_a_problem(tmp_path):
    assert Catalog.load(tmp_path / "gone").problems[0].file == "gone"


@pytest.mark.parametrize("name", list(built_in().maps))
def test_a_laid_map_downloads_as_a_file_that_lays_it_again(tmp_path, name):
    board = lay(built_in(), name)
    plan = built_in().plan(name)
    catalog = load(
        tmp_path, ours=map_file(board, 'Ana\'s "insulă"\n', (plan.min_seats, plan.max_seats), plan.target)
    )
    assert lay(catalog, "ours") == board
    assert catalog.maps["ours"].title == 'Ana\'s "insulă"'
    assert catalog.rules({"map": "ours"}).target == catalog.rules({"map": name}).target
