"""The workshop's drawings, to and from map files."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from ostrov import resources
from ostrov.engine import Harbour
from ostrov.engine.geometry import HEX_NAMES
from ostrov.engine.layout import lay_board
from ostrov.formats import FormatError, built_in
from ostrov.formats.drawings import Drawing, DrawnHex, drawing_file, read_drawing
from ostrov.formats.maps import read_map
from ostrov.formats.survey import playable_file, survey


def file_of(name):
    return (resources.SEEDS / "maps" / f"{name}.toml").read_bytes()


def island(size=19, shift=0, **changes):
    def moved(at):
        q, r = at.split(",")
        return f"{int(q) + shift},{r}"

    kinds = ("forest", "pasture", "fields", "hills", "mountains")
    hexes = [
        DrawnHex(moved(at), kinds[n % 5], (4, 5, 9, 10)[n % 4]) for n, at in enumerate(HEX_NAMES[1:size])
    ]
    return replace(Drawing("Ours", (2, 4), (DrawnHex(moved("0,0"), "desert"), *hexes), (), True), **changes)


def boards(drawing):
    blueprint = read_map("", drawing_file(drawing).encode()).blueprint
    return [{tile.at: tile for tile in lay_board(blueprint, "random", Random(n)).hexes} for n in range(30)]


@pytest.mark.parametrize("name", built_in().maps)
def test_a_map_comes_out_of_the_workshop_as_it_went_in(name):
    def essence(plan):
        blueprint = plan.blueprint
        regions = {
            (each.places, frozenset(Counter(each.terrains).items()), each.tokens)
            for each in blueprint.regions
        }
        return replace(
            plan, name="", blueprint=replace(blueprint, regions=regions, fixed=set(blueprint.fixed))
        )

    _, file = playable_file(file_of(name))
    assert essence(read_map("", file.encode())) == essence(built_in().plan(name))
    assert survey(read_drawing(file_of(name))).warnings == ()


@pytest.mark.parametrize(("terrain", "token"), [(False, False), (True, False), (False, True), (True, True)])
def test_what_is_fixed_stays_and_the_rest_is_shuffled(terrain, token):
    drawing = island()
    hexes = tuple(replace(tile, fixed_terrain=terrain, fixed_token=token) for tile in drawing.hexes)
    laid = [board[hexes[1].at] for board in boards(replace(drawing, hexes=hexes))]
    assert ({tile.terrain for tile in laid} == {hexes[1].terrain}) == terrain
    assert ({tile.token for tile in laid} == {hexes[1].token}) == token


def test_a_drawing_off_the_middle_keeps_its_harbour_on_its_coast():
    drawing = island(shift=3, harbours=(Harbour("1,0,W", "ore"),))
    assert read_map("", drawing_file(drawing).encode()).blueprint.harbours == (Harbour("-2,0,W", "ore"),)


@pytest.mark.parametrize(
    ("drawing", "faults", "warnings"),
    [
        (island(), [], []),
        (island(hexes=()), ["no_land"], []),
        (island(7), ["small_island"], []),
        (island(7, seats=(2, 2)), [], []),
        (island(hexes=island().hexes[1:]), ["no_desert"], []),
        (island(81), ["too_much_land"], []),
        (island(5, seats=(2, 2)), [], ["missing_resource"]),
        (island(hexes=(*island().hexes, DrawnHex("5,0", "gold", 6))), [], ["out_of_reach"]),
    ],
)
def test_the_survey_says_why_and_a_table_refuses_the_same(drawing, faults, warnings):
    found = survey(drawing)
    assert ([each.name for each in found.faults], [each.name for each in found.warnings]) == (
        faults,
        warnings,
    )
    if faults and found.file:
        assert read_drawing(found.file.encode()).land, "it still opens, to be mended"
        with pytest.raises(FormatError) as refused:
            playable_file(found.file.encode())
        assert refused.value.cause.name == faults[0]


@pytest.mark.parametrize(
    ("old", "new", "cause", "at"),
    [
        ("seats = [2, 4]", "seats = [2, 4", "not_toml", "4"),
        ("seats = [2, 4]", "seats = [2, 9]", "wrong_field", "seats.1"),
        ("seats = [2, 4]", "chairs = 4", "unknown_field", "chairs"),
        ("m m m m m", "m m x m m", "unknown_mark", "x"),
        ("m m m m m", " m m m m m", "out_of_step", "3"),
        ("forest = 4", "forest = 5", "wrong_region", "regions.m"),
        ("[5, 2,", "[7, 2,", "wrong_token", "0,-2"),
        ("coast = 27", 'at = "0,0,W"', "wrong_harbour", "0,0,W"),
    ],
)
def test_a_wrong_file_has_a_cause_that_the_page_can_put_in_words(old, new, cause, at):
    with pytest.raises(FormatError) as refused:
        read_drawing(file_of("base").replace(old.encode(), new.encode()))
    assert (refused.value.cause.name, refused.value.cause.at) == (cause, at)
