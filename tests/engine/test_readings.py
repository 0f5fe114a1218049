"""The options for what the fifteen rules leave open, and the moves that only a table makes."""

import pytest

from ostrov import engine
from ostrov.engine import (
    BuildRoad,
    CallLastRound,
    Confiscated,
    EndTurn,
    ForfeitCards,
    LastRoundSet,
    MoveRobber,
)
from ostrov.engine.geometry import CORNER_EDGE_MASK, CORNERS, EDGE_NAMES, pick
from testbed.position import COAST, DESERT, SHORE, Position, corners

TILES = {"0,0": ("mountains", 5)}
NORTH, EAST, WEST = corners("0,0")[::2]


def shared_hex(**options):
    """Seat 1 may be robbed, and shares the middle hex with seat 2, which has one point."""
    return (
        Position(tiles=TILES, **options)
        .settle(1, NORTH)
        .points(1, 2)
        .settle(2, EAST)
        .give(1, wool=1)
        .give(2, wool=1)
    )


def test_a_shared_hex_is_barred_unless_the_table_allows_it_and_then_the_shielded_seat_is_spared():
    barred = shared_hex()
    barred.roll(7)
    assert barred.refusal(0, MoveRobber("0,0", 1)) == "shielded"
    position = shared_hex(shared_hexes="allowed")
    position.roll(7)
    assert position.refusal(0, MoveRobber("0,0", 2)) == "wrong_victim"
    position.play(0, MoveRobber("0,0", 1), "wool")
    position.play(0, EndTurn())
    position.roll(5)
    assert (position.hand(1), position.hand(2)) == ({}, {"wool": 1, "ore": 1})


@pytest.mark.parametrize(("counts", "shielded"), [("visible", True), ("all", False)])
def test_a_face_down_point_ends_the_shield_only_if_all_count(counts, shielded):
    assert Position(shield_counts=counts).points(1, 2).deal(1, "victory_point").player(1).shielded == shielded


@pytest.mark.parametrize(("reading", "at"), [("desert", DESERT), ("stays", "0,0")])
def test_with_nobody_to_block_the_robber_goes_home_or_stays(reading, at):
    position = Position(no_target=reading).robber("0,0")
    assert engine.RobberRetreated(0, at, stayed=reading == "stays") in position.roll(7)
    assert (position.view().robber, position.turn.step) == (at, "act")


@pytest.mark.parametrize(("reading", "paid"), [("nobody", [0, 0, 0]), ("in_turn", [0, 2, 1])])
def test_a_short_bank_pays_nobody_or_in_turn_from_the_roller(reading, paid):
    position = (
        Position(tiles=TILES, short_bank=reading).city(0, WEST).city(1, NORTH).city(2, EAST).bank(ore=3)
    )
    position.rolled().play(0, EndTurn())
    position.roll(5)
    assert [position.hand(seat).get("ore", 0) for seat in range(3)] == paid


@pytest.mark.parametrize(("reading", "winners"), [("own_turn", ()), ("at_once", (2,))])
def test_points_gained_in_anothers_turn_win_at_once_only_if_the_table_says_so(reading, winners):
    position = Position(win_when=reading).road(1, *COAST[:6]).road(2, *COAST[10:15]).points(2, 8)
    inland = {at: set(pick(EDGE_NAMES, CORNER_EDGE_MASK[CORNERS[at]])) - set(COAST) for at in SHORE}
    position.road(0, *inland[SHORE[2]]).give(0, lumber=1, brick=1, wool=1, grain=1).rolled()
    position.play(0, engine.BuildSettlement(SHORE[2]))
    assert (position.view().awards.longest_road, position.view().winners) == (2, winners)


def test_a_foul_takes_only_the_named_cards_that_are_held():
    foul = ForfeitCards({"ore": 2, "wool": 1}, 2, {"brick": 1})
    assert Position(fouls=False).refusal(1, foul) == "not_in_these_rules"
    position = Position(fouls=True).give(1, ore=1, grain=1).give(2, brick=2)
    assert position.refusal(2, foul) == "wrong_partner"
    assert position.refusal(1, ForfeitCards({"ore": -1}, 2, {})) == "wrong_count"
    assert position.play(1, foul) == [Confiscated(1, {"ore": 1}, 2, {"brick": 1})]
    assert (position.hand(1), position.hand(2), position.turn.step) == ({"grain": 1}, {"brick": 1}, "roll")


def test_a_foul_waits_for_a_discard_and_no_undo_brings_its_cards_back():
    foul = ForfeitCards({"ore": 1}, 2, {})
    position = Position(fouls=True).give(1, ore=8)
    position.roll(7)
    assert position.refusal(1, foul) == "something_pending"
    position = Position(fouls=True).settle(0, SHORE[0]).give(0, lumber=1, brick=1).give(1, ore=1).rolled()
    position.play(0, BuildRoad(COAST[0]))
    position.play(1, foul)
    assert position.refusal(0, engine.Undo()) == "nothing_to_undo"


@pytest.mark.parametrize(("turns_before", "last_round"), [(0, 1), (1, 2), (2, 2), (3, 2)])
def test_the_last_round_gives_everyone_the_same_number_of_turns_and_most_points_wins(
    turns_before, last_round
):
    position, turns = Position().points(0, 1).deal(1, "victory_point", "victory_point"), 0
    while not position.game.over:
        if turns == turns_before:
            assert position.play(0, CallLastRound()) == [LastRoundSet(last_round, 2)]
            assert position.refusal(0, CallLastRound()) == "last_round_set"
        position.rolled().play(position.game.active, EndTurn())
        turns += 1
    assert (turns, position.view().winners) == (3 * last_round, (1,))


def test_no_last_round_is_called_before_there_is_an_order():
    assert Position(started=False).refusal(0, CallLastRound()) == "something_pending"
