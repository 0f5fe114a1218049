from ostrov.engine import (
    BuildRoad,
    BuildSettlement,
    BuildShip,
    OrderSet,
    OrderTied,
    PickGold,
    Roll,
    Undo,
    Wait,
)
from testbed.position import COAST, SHORE, Position, edges


def ordered(seats=2, **options):
    position = Position(seats, started=False, **options)
    for seat in range(seats):
        position.roll(12 - seat, seat)
    return position


def place_pairs(position, *tiles):
    """Settle the top corner of each hex in turn, and return who did."""
    seats = []
    for tile in tiles:
        seats.append(position.turn.seat)
        position.play(seats[-1], BuildSettlement(f"{tile},N"))
        position.play(seats[-1], BuildRoad(f"{tile},NE"))
    return seats


def test_rule_2_the_order_runs_from_the_highest_roll_whatever_the_seating():
    position = Position(started=False)
    position.roll(9, seat=2)
    position.roll(4, seat=0)
    assert position.refusal(0, Roll(), (1, 1)) == "already_rolled"
    assert OrderSet((2, 1, 0)) in position.roll(6, seat=1)


def test_rule_2_tied_seats_roll_again_among_themselves_only():
    position = Position(4, started=False)
    for seat, total in enumerate([5, 8, 5]):
        position.roll(total, seat)
    assert position.roll(8, seat=3)[1:] == [OrderTied((0, 2)), OrderTied((1, 3))]
    for seat, total in enumerate([12, 3, 12, 4]):
        position.roll(total, seat)
    assert [wait.seat for wait in position.turn.waiting] == [0, 2]
    position.roll(2, seat=0)
    position.roll(11, seat=2)
    assert position.turn.order == (3, 1, 2, 0)


def test_rule_2_the_lowest_roller_places_two_pairs_in_a_row_and_the_highest_starts():
    position = ordered(3)
    assert place_pairs(position, "0,0", "1,0", "-1,0", "0,1", "1,1", "-1,1") == [0, 1, 2, 2, 1, 0]
    assert (position.turn.seat, position.turn.step, position.turn.round) == (0, "roll", 1)


def test_rule_2_each_road_touches_the_settlement_just_placed():
    position = ordered()
    place_pairs(position, "0,0", "1,1")
    position.play(1, BuildSettlement("-1,1,N"))
    assert position.sites(1, BuildRoad) == {"-1,1,NE", "-1,1,NW", "0,0,W"}
    assert position.refusal(1, BuildRoad(edges("1,1")[5])) == "not_connected"


def test_rule_3_starting_cards_come_for_the_second_settlement_when_all_have_placed():
    position = ordered(tiles={"-1,1": ("forest", 5), "0,0": ("hills", 9), "-1,0": ("desert", None)})
    place_pairs(position, "0,-1", "2,0", "-1,1")
    assert position.hand(1) == {}
    place_pairs(position, "0,-2")
    assert position.hand(1) == {"lumber": 1, "brick": 1}
    assert position.hand(0) == {"grain": 1}


def test_gold_beside_a_second_starting_settlement_is_picked_before_the_first_turn():
    position = ordered(tiles={"0,-2": ("gold", 5), "2,-2": ("gold", 9)})
    place_pairs(position, "0,0", "1,1", "2,-2", "0,-2")
    assert (position.turn.step, position.turn.waiting) == ("gold", (Wait(0, 1),))
    position.play(0, PickGold({"ore": 1}))
    position.play(1, PickGold({"wool": 1}))
    assert (position.hand(0), position.hand(1)) == ({"ore": 1}, {"wool": 1})
    assert (position.turn.seat, position.turn.step) == (0, "roll")


def test_the_last_starting_road_is_not_taken_back_once_it_has_dealt_the_cards():
    position = ordered(tiles={"0,-2": ("gold", 5)})
    place_pairs(position, "0,0", "1,1", "2,-2", "0,-2")
    assert position.turn.step == "gold"
    assert position.refusal(0, Undo()) == "nothing_to_undo"


def test_set_up_is_on_the_main_island_and_a_coastal_start_may_take_a_ship():
    position = ordered(map="shores")
    assert position.refusal(0, BuildSettlement("1,-4,S")) == "not_main_island"
    position.play(0, BuildSettlement(SHORE[1]))
    assert position.sites(0, BuildShip) == {COAST[0], COAST[1], "1,-3,W"}
    position.play(0, BuildShip("1,-3,W"))
    position.play(1, BuildSettlement("0,0,N"))
    assert position.sites(1, BuildShip) == set()
