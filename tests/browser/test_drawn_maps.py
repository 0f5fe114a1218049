"""Ostrov's own maps, painted in the workshop from an empty sheet."""

import tomllib
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from ostrov import resources
from ostrov.formats.drawings import read_drawing
from testbed.browser.painting import paint, step_to
from testbed.browser.visitors import LAPTOP, PHONE


def places_by(hexes, brush_of):
    places = defaultdict(list)
    for tile in hexes:
        places[brush_of(tile)].append(tile.at)
    return places


def paint_shuffled_or_fixed(visitor, hexes, brush_of):
    for (brush, fixed), places in places_by(hexes, brush_of).items():
        paint(visitor, brush, *places, fixed=None if brush == "sea" else fixed)


@pytest.mark.parametrize(
    ("name", "device"),
    [("two-herons", PHONE), ("the-ford", PHONE), ("reed-islets", LAPTOP), ("great-marsh", LAPTOP)],
    ids=str,
)
def test_painting_a_map_gives_the_map_that_is_shipped(visitor, tmp_path, name, device):
    shipped = (resources.SEEDS / f"maps/{name}.toml").read_text()
    wanted, ana = read_drawing(shipped.encode()), visitor(device)
    page = ana.open("/workshop")
    ana.push("Start afresh")
    for _ in range(2):
        ana.push("More room to draw")
    paint_shuffled_or_fixed(ana, wanted.hexes, lambda tile: (tile.terrain, tile.fixed_terrain))
    ana.push("Numbers")
    numbered = [tile for tile in wanted.hexes if tile.token]
    paint_shuffled_or_fixed(ana, numbered, lambda tile: (tile.token, tile.fixed_token))
    ana.push("Harbours")
    for harbour in wanted.harbours:
        paint(ana, harbour.trade, harbour.at)
    ana.push("Marks")
    grouped = [tile for tile in wanted.hexes if tile.region is not None]
    for letter, places in places_by(grouped, lambda tile: "AB"[tile.region]).items():
        paint(ana, letter, *places)
    if wanted.pirate:
        paint(ana, "pirate", wanted.pirate)
    page.get_by_label("The map’s name").fill(wanted.title)
    step_to(ana, "Fewest players", wanted.seats[0])
    step_to(ana, "Most players", wanted.seats[1])
    page.get_by_role("combobox").select_option(str(wanted.target or ""))

    expect(page.get_by_test_id("findings")).to_have_text("This map can be played.")
    saved = ana.download(page.locator("[data-action=download]"), tmp_path).read_text()
    assert tomllib.loads(saved) == tomllib.loads(shipped)
