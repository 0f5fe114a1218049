from random import Random

from ostrov.engine import (
    BankShort,
    BuildCity,
    BuildRoad,
    BuildSettlement,
    BuildShip,
    EndTurn,
    PriceTag,
    RandomChance,
    Roll,
    play,
)
from testbed.position import COAST, SHORE, Position, corners, edges

SETTLEMENT = {"lumber": 1, "brick": 1, "wool": 1, "grain": 1}
FOREST = {"0,0": ("forest", 5)}


def test_rule_4_a_settlement_stands_on_its_own_road_two_edges_from_any_building():
    position = Position().settle(0, SHORE[0]).road(0, *COAST[:2]).give(0, **SETTLEMENT).rolled()
    assert position.sites(0, BuildSettlement) == {SHORE[2]}
    assert position.refusal(0, BuildSettlement(SHORE[0])) == "occupied"
    assert position.refusal(0, BuildSettlement(SHORE[1])) == "too_close"
    assert position.refusal(0, BuildSettlement(SHORE[3])) == "not_connected"
    assert position.refusal(0, BuildSettlement("0,0,W")) == "no_such_place"
    position.play(0, BuildSettlement(SHORE[2]))
    assert (position.hand(0), position.player(0).points) == ({}, 2)


def test_rule_4_a_road_stops_at_an_opponents_building_but_a_cut_off_stretch_goes_on():
    position = Position().road(0, *edges("0,0")[:2]).settle(1, corners("0,0")[1])
    position.give(0, lumber=1, brick=1).rolled()
    assert position.sites(0, BuildRoad) == {"0,0,NW", "1,-1,W", "0,1,NW", "0,1,NE"}


def test_rule_4_a_road_needs_land_cards_and_a_piece():
    position = Position().road(0, *COAST[:14]).rolled()
    assert position.refusal(0, BuildRoad(COAST[14])) == "cannot_afford"
    position.give(0, lumber=2, brick=2, wool=1)
    assert position.refusal(0, BuildRoad("1,-3,W")) == "needs_land"
    assert position.refusal(0, BuildShip(COAST[14])) == "not_in_these_rules"
    position.play(0, BuildRoad(COAST[14]))
    assert position.refusal(0, BuildRoad(COAST[15])) == "no_pieces_left"


def test_rule_5_a_city_replaces_a_settlement_which_goes_back_to_the_supply():
    position = Position().settle(0, "0,0,N").settle(1, "0,0,S").give(0, grain=4, ore=6).rolled()
    assert position.refusal(0, BuildCity("0,0,S")) == "not_your_settlement"
    position.play(0, BuildCity("0,0,N"))
    assert position.player(0).points == 2
    assert position.player(0).stock == {"road": 15, "settlement": 5, "city": 3}
    assert position.refusal(0, BuildCity("0,0,N")) == "not_your_settlement"


def test_rule_5_a_turn_is_one_roll_then_building_then_its_end():
    position = Position().settle(0, "0,0,N").give(0, grain=2, ore=3)
    assert position.refusal(0, BuildCity("0,0,N")) == position.refusal(0, EndTurn()) == "roll_first"
    assert position.refusal(1, Roll(), (1, 1)) == "not_your_turn"
    assert position.refusal(0, Roll(), (0, 7)) == "impossible_chance"
    assert position.rolled().refusal(0, Roll(), (1, 1)) == "already_rolled"
    position.play(0, EndTurn())
    assert (position.turn.seat, position.turn.step) == (1, "roll")


def test_rule_5_a_settlement_is_paid_one_card_and_a_city_two():
    position = Position(tiles=FOREST).settle(0, "0,0,N").city(1, "0,0,S")
    position.roll(5)
    assert [position.hand(seat) for seat in range(3)] == [{"lumber": 1}, {"lumber": 2}, {}]


def test_rule_5_a_short_bank_pays_nobody_unless_one_seat_alone_claims():
    shared = Position(tiles=FOREST).settle(0, "0,0,N").city(1, "0,0,S").bank(lumber=2)
    assert shared.roll(5)[1:] == [BankShort("lumber", (0, 1))]
    assert shared.hand(0) == shared.hand(1) == {}

    alone = Position(tiles=FOREST).city(1, "0,0,N", "0,0,S").bank(lumber=3)
    alone.roll(5)
    assert (alone.hand(1), alone.view().bank.resources["lumber"]) == ({"lumber": 3}, 0)


def test_a_seat_is_told_what_it_is_missing():
    prices = Position().settle(0, "0,0,N").give(0, grain=2, ore=1).view(0).advice.prices
    assert PriceTag("city", {"grain": 2, "ore": 3}, {"ore": 2}, "cannot_afford") in prices
    assert next(price.why_not for price in prices if price.item == "settlement") == "no_site"


def test_a_deck_of_dice_repeats_no_roll_until_five_are_left():
    position, chance, rolls = Position(dice="deck"), RandomChance(Random(1)), []
    for _ in range(62):
        rolls.append(play(position.game, position.turn.seat, Roll(), chance)[0].dice)
        position.play(position.turn.seat, EndTurn())
    assert len(set(rolls[:31])) == len(set(rolls[31:])) == 31
