import pytest

from ostrov.engine import (
    AcceptOffer,
    BuildRoad,
    BuildSettlement,
    BuyCard,
    EndTurn,
    MakeOffer,
    PlayKnight,
    PlayRoadBuilding,
    TradeBank,
    Undo,
    Undone,
)
from testbed.position import COAST, SHORE, Position


def builder(**options):
    position = Position(**options).settle(0, SHORE[0]).deal(0, "knight", "road_building")
    return position.give(0, lumber=6, brick=2, wool=1, grain=1, ore=1).give(1, ore=1).give(2, wool=1).rolled()


def test_moves_are_taken_back_one_by_one_to_the_very_position():
    position = builder()
    start = position.game.copy()
    position.play(0, BuildRoad(COAST[0]))
    position.play(0, TradeBank({"lumber": 4}, {"ore": 1}))
    assert position.refusal(1, Undo()) == "nothing_to_undo"
    assert position.play(0, Undo())[0].refund == {"lumber": 4, "ore": -1}
    assert position.play(0, Undo()) == [Undone(0, BuildRoad(COAST[0]), {"lumber": 1, "brick": 1})]
    assert position.game == start
    assert position.refusal(0, Undo()) == "nothing_to_undo"


@pytest.mark.parametrize(
    ("move", "outcome"), [(BuyCard(), "knight"), (PlayKnight(), None), (EndTurn(), None)]
)
def test_chance_a_shown_card_and_the_end_of_the_turn_close_the_way_back(move, outcome):
    position = builder()
    position.play(0, BuildRoad(COAST[0]))
    position.play(0, move, outcome)
    assert position.refusal(0, Undo()) == "nothing_to_undo"


def test_open_offers_outlive_an_undo_but_a_trade_closes_the_way_back():
    position = builder()
    position.play(0, BuildRoad(COAST[0]))
    position.play(1, MakeOffer({"ore": 1}, {"wool": 1}))
    position.play(0, MakeOffer({"lumber": 1}, {"wool": 1}))
    position.play(0, Undo())
    assert [offer.seat for offer in position.view().offers] == [1]
    position.play(0, BuildRoad(COAST[0]))
    position.play(0, AcceptOffer(1))
    assert position.refusal(0, Undo()) == "nothing_to_undo"


def test_an_award_can_be_given_back_unless_it_was_taken_from_someone():
    unheld, held = builder().road(0, *COAST[:4]), builder().road(1, *COAST[15:20]).road(0, *COAST[:5])
    unheld.play(0, BuildRoad(COAST[4]))
    unheld.play(0, Undo())
    assert (unheld.view().awards.longest_road, unheld.player(0).points) == (None, 1)
    held.play(0, BuildRoad(COAST[5]))
    assert held.refusal(0, Undo()) == "nothing_to_undo"


def test_a_free_road_and_a_starting_settlement_can_be_placed_again():
    position = builder()
    position.play(0, PlayRoadBuilding())
    position.play(0, BuildRoad(COAST[0]))
    position.play(0, Undo())
    assert (position.turn.step, position.turn.waiting[0].count) == ("free_road", 2)

    start = Position(2, started=False)
    start.roll(9, seat=0)
    start.roll(3, seat=1)
    start.play(0, BuildSettlement(SHORE[0]))
    start.play(0, Undo())
    start.play(0, BuildSettlement(SHORE[1]))
    start.play(0, BuildRoad(COAST[0]))
    assert start.refusal(0, Undo()) == start.refusal(1, Undo()) == "nothing_to_undo"


def test_a_table_can_switch_undo_off():
    position = builder(undo=False)
    position.play(0, BuildRoad(COAST[0]))
    assert (position.legal(0, Undo), position.refusal(0, Undo())) == ([], "not_in_these_rules")
