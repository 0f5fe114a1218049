from ostrov.engine import (
    BarredHex,
    Blocked,
    Discard,
    EndTurn,
    MovePirate,
    MoveRobber,
    PlayKnight,
    RobberRetreated,
    Stolen,
    Wait,
    redact,
)
from testbed.position import COAST, DESERT, Position

# The hexes around two corners that are far apart.
AROUND_NORTH = {"0,0", "0,-1", "1,-1"}
AROUND_WEST = {"-2,1", "-2,0", "-1,0"}


def two_neighbours(**options):
    """Seat 1 has 3 points, in the north. Seat 2 has 2 points, in the west."""
    return Position(**options).settle(1, "0,0,N").points(1, 2).settle(2, "-2,1,N").points(2, 1)


def targets(position):
    return {move.to for move in position.legal(0, MoveRobber)}


def test_rule_6_seats_over_seven_cards_return_half_at_the_same_time():
    position = two_neighbours().give(0, wool=7).deal(0, "knight").give(1, ore=9).give(2, lumber=4, grain=4)
    position.roll(7)
    assert position.turn.waiting == (Wait(1, 4), Wait(2, 4))
    assert position.refusal(0, Discard({"wool": 3})) == "not_due"
    assert position.refusal(1, Discard({"ore": 5})) == "wrong_count"
    assert position.refusal(2, Discard({"ore": 4})) == "cannot_afford"
    assert position.refusal(0, MoveRobber("0,0", 1), "ore") == "something_pending"
    position.play(2, Discard({"lumber": 1, "grain": 3}))
    position.play(1, Discard({"ore": 4}))
    assert (position.hand(1), position.turn.step) == ({"ore": 5}, "robber")


def test_rule_6_the_hand_limit_is_an_option():
    position = Position(hand_limit=9).give(0, wool=9).give(1, ore=10)
    position.roll(7)
    assert position.turn.waiting == (Wait(1, 5),)


def test_rule_6_the_house_robber_goes_only_to_a_player_with_three_points():
    position = two_neighbours().deal(2, "victory_point")
    position.roll(7)
    assert targets(position) == AROUND_NORTH
    assert position.refusal(0, MoveRobber("-1,0")) == "shielded"
    assert position.refusal(0, MoveRobber("2,0")) == "nobody_to_block"
    assert BarredHex("-1,0", "shielded", (2,)) in position.view(0).advice.barred


def test_rule_6_a_hex_shared_with_a_shielded_seat_is_barred_even_if_it_is_the_mover():
    position = two_neighbours().settle(0, "0,0,S")
    position.roll(7)
    assert targets(position) == AROUND_NORTH - {"0,0"}


def test_rule_6_the_friendly_robber_may_take_an_empty_hex_and_the_open_one_any():
    friendly, wild = two_neighbours(robber="friendly"), two_neighbours(robber="open")
    friendly.roll(7)
    wild.roll(7)
    assert len(targets(wild)) == 18
    assert targets(friendly) == targets(wild) - AROUND_WEST
    assert wild.refusal(0, MoveRobber(DESERT)) == "must_move"


def test_rule_6_with_nowhere_to_go_the_robber_returns_to_its_desert():
    position = Position().settle(1, "0,0,N").give(1, ore=1).robber("2,0")
    assert position.roll(7)[1:] == [RobberRetreated(0, DESERT)]
    assert (position.view().robber, position.turn.step) == (DESERT, "act")


def test_rule_6_the_mover_must_rob_someone_who_holds_a_card():
    position = two_neighbours().give(1, ore=1)
    position.roll(7)
    assert position.refusal(0, MoveRobber("0,0")) == "wrong_victim"
    assert position.refusal(0, MoveRobber("0,0", 2), "ore") == "wrong_victim"
    assert position.refusal(0, MoveRobber("0,0", 1), "wool") == "impossible_chance"
    theft = position.play(0, MoveRobber("0,0", 1), "ore")[-1]
    assert (position.hand(0), position.hand(1)) == ({"ore": 1}, {})
    assert redact(theft, 0) == redact(theft, 1) == Stolen(0, 1, "ore")
    assert redact(theft, 2) == redact(theft, None) == Stolen(0, 1, None)


def test_rule_6_a_knight_counts_toward_the_army_before_its_robber_moves():
    position = two_neighbours().settle(0, "0,0,S").knights(0, 2).deal(0, "knight")
    position.play(0, PlayKnight())
    assert "0,0" in targets(position)


def test_rule_7_the_robbers_hex_pays_nothing_but_to_a_shielded_seat():
    position = two_neighbours(tiles={"0,0": ("forest", 5)}).settle(0, "0,0,S").robber("0,0")
    assert Blocked("0,0", (1,)) in position.roll(5)
    assert (position.hand(0), position.hand(1)) == ({"lumber": 1}, {})
    position.play(0, EndTurn())
    assert position.view().robber == "0,0"


def test_the_pirate_robs_a_ship_and_is_bound_like_the_robber():
    position = two_neighbours(map="shores").ship(1, COAST[0]).give(1, ore=1).ship(2, COAST[15])
    position.roll(7)
    assert position.legal(0, MovePirate) == [MovePirate("0,-3", 1)]
    assert position.refusal(0, MovePirate("0,3")) == "shielded"
    assert position.refusal(0, MovePirate("0,0", 1), "ore") == "needs_water"
    assert position.refusal(0, MoveRobber("0,-3", 1), "ore") == "needs_land"
    position.play(0, MovePirate("0,-3", 1), "ore")
    assert (position.view().pirate, position.view().robber, position.hand(0)) == ("0,-3", DESERT, {"ore": 1})


def test_when_only_the_pirate_can_move_the_robber_may_go_to_its_desert_instead():
    position = Position(map="shores").ship(1, COAST[0]).points(1, 3).robber("0,0")
    position.roll(7)
    assert position.legal(0, MoveRobber | MovePirate) == [MoveRobber(DESERT), MovePirate("0,-3")]
    assert position.play(0, MoveRobber(DESERT)) == [RobberRetreated(0, DESERT)]
