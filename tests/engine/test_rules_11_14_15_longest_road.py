import pytest

from ostrov.engine import AwardMoved, BuildRoad, BuildSettlement
from testbed.position import COAST, SHORE, Position, edges

SETTLEMENT = {"lumber": 1, "brick": 1, "wool": 1, "grain": 1}
# The edge that leads inland from SHORE[4].
INLAND = "2,-2,W"


def holder(position):
    return position.view().awards.longest_road


def test_rule_11_five_connected_roads_earn_two_points():
    position = Position().road(0, *COAST[:4]).road(0, *COAST[10:12]).give(0, lumber=1, brick=1).rolled()
    assert holder(position) is None
    assert AwardMoved("longest_road", 0, None) in position.play(0, BuildRoad(COAST[4]))
    assert position.player(0).points == 2


def test_rule_11_only_a_longer_road_takes_the_award():
    position = Position().road(1, *COAST[15:20]).road(0, *COAST[:4]).give(0, lumber=2, brick=2).rolled()
    position.play(0, BuildRoad(COAST[4]))
    assert holder(position) == 1
    position.play(0, BuildRoad(COAST[5]))
    assert (holder(position), position.player(1).points) == (0, 0)


@pytest.mark.parametrize(
    ("roads", "length"),
    [
        (edges("0,0"), 6),
        ([*edges("0,0"), "1,-1,W"], 7),
        ([*COAST[:7], INLAND], 7),
        (sorted({*edges("0,0"), *edges("1,0")}), 11),
    ],
    ids=["ring", "ring with a tail", "branch", "two rings"],
)
def test_rule_11_length_is_the_longest_trail(roads, length):
    assert Position().road(0, *roads).player(0).road_length == length


def cut_by_seat_0(position):
    position.road(0, INLAND).give(0, **SETTLEMENT).rolled().play(0, BuildSettlement(SHORE[4]))
    return position


def test_rule_14_a_settlement_breaks_a_road_and_both_ends_still_count():
    position = cut_by_seat_0(Position().road(1, *COAST[:7]))
    assert (position.player(1).road_length, holder(position), position.player(1).points) == (4, None, 0)


@pytest.mark.parametrize(
    ("rivals", "keeper"),
    [((5, 4), 1), ((6, 4), 2), ((6, 6), None)],
    ids=["tied", "sole leader", "two leaders"],
)
def test_rule_14_who_has_the_award_after_a_break(rivals, keeper):
    position = Position(4).road(1, *COAST[:9])
    position.road(2, *COAST[12 : 12 + rivals[0]]).road(3, *COAST[20 : 20 + rivals[1]])
    assert holder(cut_by_seat_0(position)) == keeper


def test_rule_15_a_seats_own_buildings_never_break_its_road():
    position = cut_by_seat_0(Position().road(0, *COAST[:7]).city(0, SHORE[2]))
    assert (position.player(0).road_length, holder(position)) == (7, 0)


def test_a_road_and_a_ship_join_only_once_a_settlement_stands_where_they_meet():
    position = Position(map="shores").road(0, *COAST[:3]).ship(0, *COAST[3:6]).give(0, **SETTLEMENT).rolled()
    assert position.player(0).road_length == 3
    position.play(0, BuildSettlement(SHORE[3]))
    assert (position.player(0).road_length, holder(position)) == (6, 0)
