"""The Flood."""

from dataclasses import replace
from random import Random

import pytest

from ostrov import engine
from ostrov.engine import (
    BuildCity,
    BuildDyke,
    Discard,
    EndTurn,
    KeeperChanged,
    Undo,
    WashedAway,
    WaterChanged,
)
from ostrov.engine.chart import Chart
from ostrov.engine.geometry import HEX_CORNER_MASK, HEXES, NEIGHBOURS_OF_HEX
from ostrov.engine.modules.floods.dykes import DYKE
from ostrov.engine.modules.floods.river import flood_mark
from ostrov.engine.modules.floods.state import FloodState
from ostrov.formats import built_in
from testbed.position import Position, corners

LOW, OTHER_LOW = "2,-2", "-2,0"
TILES = {LOW: ("forest", 5), OTHER_LOW: ("hills", 9), "0,0": ("mountains", 5)}
FIRST, SECOND, THIRD = corners(LOW)[::2]


def river(**options):
    return Position(2, TILES, modules=["floods"], **options)


def water(position):
    return position.view().modules.floods


def next_turn(position, total):
    events = position.play(position.game.active, EndTurn())
    return events + position.roll(total)


def on_the_brink(position):
    position.game.put(replace(position.game.get(FloodState), gauge=flood_mark(position.game) - 1))
    return position


def dyke(position, seat, at):
    return position.give(seat, **DYKE.cost).play(seat, BuildDyke(at))


@pytest.mark.parametrize("map_name", built_in().maps)
def test_a_third_of_the_main_island_lies_low_on_its_coast_with_four_resources(map_name):
    rules = built_in().rules({"map": map_name, "modules": ["floods"]})
    board = built_in().lay(rules, Random(1))
    chart, seats = Chart(board), built_in().plan(map_name).max_seats
    lowland = [
        HEXES[at] for at in engine.public_view(engine.Game.new(rules, board, seats)).modules.floods.lowland
    ]
    main = [
        tile for tile in board.hexes if tile.token and chart.main_island & HEX_CORNER_MASK[HEXES[tile.at]]
    ]
    assert len(lowland) == round(len(main) / 3)
    assert all(set(NEIGHBOURS_OF_HEX[tile]) - set(chart.land) for tile in lowland)
    assert len({chart.terrain[tile] for tile in lowland}) >= min(4, len(lowland))


def test_doubles_and_sevens_raise_the_gauge_and_other_rolls_do_not():
    position = river()
    position.roll(5)
    gauges = [water(position).gauge]
    for total in (4, 9, 7):
        next_turn(position, total)
        gauges.append(water(position).gauge)
    assert gauges == [0, 1, 1, 2]


@pytest.mark.parametrize(("version", "mark"), [(1, 4), (2, 5)])
def test_the_river_floods_at_the_mark_of_the_games_version(version, mark):
    position = river(version=version)
    position.roll(2)
    for _ in range(mark - 1):
        assert water(position).water == "dry"
        next_turn(position, 2)
    assert (water(position).water, water(position).flood_mark) == ("flood", mark)


def test_the_flood_takes_a_card_for_each_exposed_building_from_all_seats_at_once():
    position = on_the_brink(river().settle(0, FIRST, SECOND, corners("0,0")[3]).settle(1, THIRD))
    position.give(0, ore=2, wool=1).give(1, wool=2)
    assert WaterChanged("flood") in position.roll(2)
    assert (position.turn.step, position.turn.waiting) == ("flood", (engine.Wait(0, 2), engine.Wait(1, 1)))
    assert position.refusal(0, Discard({"ore": 1})) == "wrong_count"
    assert position.play(1, Discard({"wool": 1})) == [WashedAway(1, {"wool": 1})]
    position.play(0, Discard({"ore": 1, "wool": 1}))
    assert (position.turn.step, position.hand(0)) == ("act", {"ore": 1})


def test_a_seat_that_loses_all_it_has_is_not_asked_which():
    position = on_the_brink(river().settle(0, FIRST, SECOND).give(0, ore=1))
    assert WashedAway(0, {"ore": 1}) in position.roll(2)
    assert position.turn.step == "act"


def test_a_seven_is_dealt_with_before_the_flood():
    position = on_the_brink(river().settle(0, FIRST).give(0, ore=8))
    position.roll(7)
    assert (position.turn.step, water(position).water) == ("discard", "dry")
    position.play(0, Discard({"ore": 4}))
    assert (position.turn.step, water(position).water) == ("flood", "flood")


def test_a_round_pays_only_behind_dykes_then_a_round_pays_extra_then_the_gauge_is_at_0():
    position = river().city(0, FIRST).settle(1, THIRD)
    position.roll(3)
    dyke(position, 0, FIRST)
    next_turn(on_the_brink(position), 2)
    seen = []
    for _ in range(5):
        before = [position.hand(seat).get("lumber", 0) for seat in (0, 1)]
        next_turn(position, 5)
        paid = [position.hand(seat).get("lumber", 0) - before[seat] for seat in (0, 1)]
        seen.append((water(position).water, *paid))
    assert seen == [("flood", 2, 0)] * 2 + [("silt", 3, 2)] * 2 + [("dry", 2, 1)]
    assert water(position).gauge == 0


def test_the_gauge_rests_during_the_flood_and_the_silt():
    position = on_the_brink(river())
    position.roll(2)
    events = [event for _ in range(4) for event in next_turn(position, 4)]
    assert not any(isinstance(event, engine.RiverRose) for event in events)


def test_a_dyke_goes_on_an_own_building_beside_lowland_and_stays_under_a_city():
    inland = corners("0,0")[3]
    position = river().settle(0, FIRST, inland).settle(1, THIRD).rolled()
    assert position.refusal(0, BuildDyke(FIRST)) == "cannot_afford"
    dyke(position, 0, FIRST)
    position.give(0, **DYKE.cost).give(0, grain=2, ore=3).play(0, BuildCity(FIRST))
    for at in (FIRST, inland, THIRD, SECOND):
        assert position.refusal(0, BuildDyke(at)) == "no_dyke_site"
    assert water(position).dykes == ((FIRST,), ())


@pytest.mark.parametrize(
    ("version", "left"), [(1, {"lumber": 1, "ore": 1, "grain": 1}), (2, {"wool": 1, "grain": 1})]
)
def test_a_dyke_has_the_price_of_the_games_version(version, left):
    position = river(version=version).settle(0, FIRST).rolled()
    position.give(0, lumber=1, brick=1, wool=1, grain=1, ore=1).play(0, BuildDyke(FIRST))
    assert position.hand(0) == left


def test_the_keeper_has_two_dykes_until_another_has_more_and_nobody_has_four():
    theirs = [*corners(OTHER_LOW)[::2], THIRD]
    position = river().settle(0, FIRST, SECOND).settle(1, *theirs).rolled()
    dyke(position, 0, FIRST)
    assert KeeperChanged(0, None) in dyke(position, 0, SECOND)
    position.play(0, Undo())
    assert (water(position).keeper, position.player(0).points) == (None, 2)
    position.play(0, BuildDyke(SECOND))
    next_turn(position, 3)
    for at in theirs[:2]:
        dyke(position, 1, at)
    assert (water(position).keeper, position.player(0).points) == (0, 3)
    assert KeeperChanged(1, 0) in dyke(position, 1, theirs[2])
    assert [position.player(seat).points for seat in (0, 1)] == [2, 5]
    assert position.refusal(1, Undo()) == "nothing_to_undo"
    assert position.give(1, **DYKE.cost).refusal(1, BuildDyke(THIRD)) == "no_pieces_left"


def test_without_the_module_there_are_no_dykes():
    assert Position().settle(0, FIRST).rolled().refusal(0, BuildDyke(FIRST)) == "not_in_these_rules"
