import pytest

from ostrov.engine import (
    RESOURCES,
    BankShort,
    BuildRoad,
    BuildSettlement,
    BuildShip,
    EndTurn,
    IslandSettled,
    MoveShip,
    PickGold,
    Wait,
)
from testbed.position import COAST, SHORE, Position, corners, edges

EMPTY = dict.fromkeys(RESOURCES, 0)
# A sea hex off the north coast. Its corner 3, at the bottom, is SHORE[2].
BAY = "1,-3"


def at_sea(**options):
    return Position(map="shores", **options)


def movable(position):
    return position.sites(0, MoveShip)


def test_a_ship_continues_a_ship_and_a_road_a_road_at_an_empty_corner():
    position = at_sea().settle(0, SHORE[10]).road(0, COAST[10]).ship(0, COAST[9])
    position.give(0, lumber=1, wool=1, brick=1).rolled()
    assert position.refusal(0, BuildShip(COAST[11])) == "not_connected"
    assert position.refusal(0, BuildRoad(COAST[8])) == "not_connected"
    assert position.refusal(0, BuildShip(COAST[10])) == "occupied"
    assert position.refusal(0, BuildShip("0,0,W")) == "needs_water"
    position.play(0, BuildShip(COAST[8]))
    assert position.hand(0) == {"brick": 1}


def test_a_first_settlement_on_each_small_island_earns_two_more_whoever_else_is_there():
    islet = corners("1,-4")
    position = at_sea().settle(1, islet[0]).ship(0, *edges("1,-4")[2:4])
    position.give(0, lumber=2, brick=2, wool=2, grain=2).rolled()
    assert IslandSettled(0, islet[4], 2) in position.play(0, BuildSettlement(islet[4]))
    position.play(0, BuildSettlement(islet[2]))
    assert (position.player(0).points, position.player(0).island_points) == (4, 2)


def test_one_ship_a_turn_moves_from_an_open_end_to_where_one_could_be_built():
    position = at_sea().settle(0, SHORE[10]).ship(0, *COAST[10:13])
    assert position.refusal(0, MoveShip(COAST[12], COAST[9])) == "roll_first"
    assert movable(position.rolled()) == {COAST[12]}
    assert position.refusal(0, MoveShip(COAST[11], COAST[9])) == "ship_not_open"
    assert position.refusal(0, MoveShip(COAST[12], COAST[13])) == "not_connected"
    assert position.refusal(0, MoveShip(COAST[12], COAST[12])) == "must_move"
    position.play(0, MoveShip(COAST[12], COAST[9]))
    assert position.refusal(0, MoveShip(COAST[11], COAST[8])) == "ship_already_moved"


def test_a_ship_that_ends_at_the_seats_own_road_is_still_open():
    position = at_sea().settle(0, SHORE[10]).ship(0, COAST[10]).road(0, COAST[11]).rolled()
    assert movable(position) == {COAST[10]}


def test_a_ship_built_this_turn_stays_until_the_next():
    position = at_sea(seats=2).settle(0, SHORE[10]).give(0, lumber=1, wool=1).rolled()
    position.play(0, BuildShip(COAST[10]))
    assert position.refusal(0, MoveShip(COAST[10], COAST[9])) == "ship_is_new"
    position.play(0, EndTurn())
    position.rolled().play(1, EndTurn())
    assert movable(position.rolled()) == {COAST[10]}


def test_no_ship_is_built_on_or_moved_to_or_from_the_pirates_edges():
    position = at_sea().settle(0, SHORE[2], SHORE[10]).ship(0, COAST[1], COAST[10]).pirate(BAY)
    position.give(0, lumber=1, wool=1).rolled()
    assert position.refusal(0, MoveShip(COAST[1], COAST[9])) == "pirate_blocks"
    assert position.refusal(0, MoveShip(COAST[10], COAST[2])) == "pirate_blocks"
    assert position.refusal(0, BuildShip(COAST[2])) == "pirate_blocks"


def test_a_line_between_two_buildings_is_closed_and_stays_so_under_an_opponents_settlement():
    position = at_sea().settle(0, SHORE[10], SHORE[14]).ship(0, *COAST[10:14]).rolled()
    assert movable(position) == set()
    assert movable(position.settle(1, SHORE[12])) == set()


def test_in_a_loop_back_to_one_building_the_two_end_ships_are_open():
    position = at_sea().settle(0, corners(BAY)[3]).ship(0, *edges(BAY)).rolled()
    assert movable(position) == set(edges(BAY)[2:4])


def test_in_a_ring_with_no_building_all_ships_are_open_but_not_its_stem():
    position = at_sea().settle(0, SHORE[0]).ship(0, COAST[0], *edges(BAY)).rolled()
    assert movable(position) == set(edges(BAY))


def test_a_ring_on_the_way_between_two_buildings_is_closed():
    position = at_sea().settle(0, SHORE[0], SHORE[4]).ship(0, COAST[0], *edges(BAY), COAST[3]).rolled()
    assert movable(position) == set()


@pytest.mark.parametrize(("berth", "holder"), [(COAST[9], 0), (COAST[25], 1)], ids=["as long", "shorter"])
def test_moving_a_ship_while_tied_keeps_the_award_only_if_the_route_is_as_long(berth, holder):
    position = at_sea().settle(0, SHORE[10], SHORE[25]).ship(0, *COAST[10:15]).road(1, *COAST[:5]).rolled()
    assert position.view().awards.longest_road == 0
    position.play(0, MoveShip(COAST[14], berth))
    assert position.view().awards.longest_road == holder


def gold_rush():
    position = at_sea(tiles={"0,0": ("gold", 5), "-2,0": ("forest", 5)})
    return position.city(0, corners("0,0")[0]).settle(2, corners("0,0")[2]).city(1, corners("0,0")[4])


def test_gold_is_picked_in_order_of_play_from_the_roller_on():
    position = gold_rush().rolled()
    position.play(0, EndTurn())
    position.roll(5)
    assert position.refusal(0, PickGold({"ore": 2})) == "not_due"
    assert position.refusal(1, PickGold({"ore": 1})) == "wrong_count"
    for seat, cards in [(1, {"ore": 1, "wool": 1}), (2, {"brick": 1}), (0, {"ore": 2})]:
        position.play(seat, PickGold(cards))
        assert position.hand(seat) == cards
    assert position.turn.step == "act"


def test_gold_takes_what_a_short_bank_has_left_after_the_ordinary_hexes():
    position = gold_rush().settle(2, "-2,0,N").bank(**EMPTY).bank(lumber=2, ore=2)
    position.roll(5)
    assert position.refusal(0, PickGold({"lumber": 2})) == "bank_short"
    assert BankShort(None, (1,)) in position.play(0, PickGold({"ore": 2}))
    assert position.turn.waiting == (Wait(1, 1),)
    assert BankShort(None, (2,)) in position.play(1, PickGold({"lumber": 1}))
    assert (position.hand(2), position.turn.step) == ({"lumber": 1}, "act")


def test_the_robber_blocks_gold():
    position = gold_rush().points(0, 1).points(1, 1).robber("0,0")
    position.roll(5)
    position.play(2, PickGold({"ore": 1}))
    assert (position.hand(0), position.turn.step) == ({}, "act")
