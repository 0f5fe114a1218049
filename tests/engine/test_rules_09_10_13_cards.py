import pytest

from ostrov.engine import (
    RESOURCES,
    BuildRoad,
    BuildShip,
    BuyCard,
    DiscoveriesTemplate,
    EndTurn,
    HeldCards,
    Monopolised,
    PlayDiscoveries,
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
    redact,
)
from testbed.position import COAST, SHORE, Position

PRICE = {"wool": 1, "grain": 1, "ore": 1}
EMPTY = dict.fromkeys(RESOURCES, 0)


def go_round(position):
    for seat in range(3):
        if position.turn.step == "roll":
            position.rolled()
        position.play(seat, EndTurn())


def test_rule_9_the_bank_sells_cards_from_its_deck_after_the_roll():
    position = Position().give(0, wool=2, grain=2, ore=2).deal(1, "monopoly", "monopoly")
    assert position.refusal(0, BuyCard(), "knight") == "roll_first"
    assert position.rolled().refusal(0, BuyCard(), "monopoly") == "impossible_chance"
    (bought,) = position.play(0, BuyCard(), "knight")
    assert (redact(bought, 0).card, redact(bought, 1).card, position.view().bank.deck) == ("knight", None, 22)
    position.game.deck = dict.fromkeys(position.game.deck, 0)
    assert position.refusal(0, BuyCard(), "knight") == "deck_empty"


def test_rule_10_a_card_is_played_before_or_after_the_roll_and_stays_face_up():
    position = Position().deal(0, "knight", "monopoly")
    position.play(0, PlayKnight())
    assert position.turn.step == "roll"
    go_round(position)
    position.rolled().play(0, PlayMonopoly("ore"))
    assert position.view(1).players[0].played == ("knight", "monopoly")


def test_rule_10_a_card_waits_a_turn_unless_the_table_says_otherwise():
    position = Position().give(0, **PRICE).rolled()
    position.play(0, BuyCard(), "knight")
    assert position.refusal(0, PlayKnight()) == "card_is_new"
    assert position.view(0).cards == (HeldCards("knight", count=1, fresh=1, why_not="card_is_new"),)
    go_round(position)
    assert position.legal(0, PlayKnight)

    for eager in (Position(play_fresh_cards=True), Position().deal(0, "knight")):
        eager.give(0, **PRICE).rolled().play(0, BuyCard(), "knight")
        assert eager.legal(0, PlayKnight)


def test_rule_10_a_knight_asks_for_no_discards():
    position = Position().give(1, ore=12).deal(0, "knight")
    position.play(0, PlayKnight())
    assert (position.turn.step, position.hand(1)) == ("roll", {"ore": 12})


def test_rule_10_three_knights_earn_the_army_and_only_more_take_it():
    position = Position().knights(0, 2).knights(1, 2).deal(0, "knight").deal(1, "knight", "knight")
    position.play(0, PlayKnight())
    assert (position.view().awards.largest_army, position.player(0).points) == (0, 2)
    for holder in (0, 1):
        while position.turn.seat != 1 or position.turn.rolled:
            position.play(position.turn.seat, EndTurn()) if position.turn.rolled else position.rolled()
        position.rolled().play(1, PlayKnight())
        assert position.view().awards.largest_army == holder
    assert (position.player(0).points, position.player(1).points) == (0, 2)


def test_rule_10_discoveries_take_two_cards_that_the_bank_holds():
    position = Position().deal(0, "discoveries").bank(ore=1)
    assert position.refusal(0, PlayDiscoveries({"ore": 2})) == "bank_short"
    assert position.refusal(0, PlayDiscoveries({"ore": 1})) == "wrong_count"
    position.play(0, PlayDiscoveries({"ore": 1, "wool": 1}))
    assert position.hand(0) == {"ore": 1, "wool": 1}


def test_rule_10_discoveries_take_a_banks_last_card_and_need_one():
    position = Position().deal(0, "discoveries").bank(**EMPTY)
    assert position.refusal(0, PlayDiscoveries({})) == "bank_short"
    assert position.bank(ore=1).legal(0, DiscoveriesTemplate) == [DiscoveriesTemplate(1)]


def test_rule_10_a_monopoly_takes_all_of_one_resource():
    position = Position().deal(0, "monopoly").give(0, ore=1).give(1, ore=3, wool=1).give(2, ore=2)
    assert Monopolised(0, "ore", (0, 3, 2)) in position.play(0, PlayMonopoly("ore"))
    assert [position.hand(seat) for seat in range(3)] == [{"ore": 6}, {"wool": 1}, {}]


@pytest.mark.parametrize(
    "pieces",
    [
        (BuildRoad(COAST[0]), BuildRoad(COAST[1])),
        (BuildShip(COAST[0]), BuildShip(COAST[1])),
        (BuildRoad(COAST[0]), BuildShip(COAST[-1])),
    ],
    ids=["two roads", "two ships", "one of each"],
)
def test_rule_10_road_building_gives_any_two_pieces_free(pieces):
    position = Position(map="shores").settle(0, SHORE[0]).deal(0, "road_building")
    position.play(0, PlayRoadBuilding())
    for piece in pieces:
        assert position.turn.step == "free_road"
        position.play(0, piece)
    assert (position.turn.step, position.hand(0)) == ("roll", {})


def test_rule_10_road_building_needs_a_site_and_ends_with_the_last_piece():
    assert Position().deal(0, "road_building").refusal(0, PlayRoadBuilding()) == "no_site"
    position = Position().road(0, *COAST[:14]).deal(0, "road_building").rolled()
    position.play(0, PlayRoadBuilding())
    position.play(0, BuildRoad(COAST[14]))
    assert position.turn.step == "act"


def test_rule_10_road_building_goes_on_by_ship_when_the_last_road_is_laid():
    position = Position(map="shores").settle(0, SHORE[0]).road(0, *COAST[:14]).deal(0, "road_building")
    position.play(0, PlayRoadBuilding())
    position.play(0, BuildRoad(COAST[14]))
    assert position.sites(0, BuildRoad) == set()
    assert position.sites(0, BuildShip) == {COAST[-1], "-1,-2,NE"}


def test_rule_10_a_victory_point_stays_face_down_and_counts_at_once():
    position = Position().points(0, 8).deal(0, "victory_point").give(0, **PRICE).rolled()
    assert (position.player(0).points, position.player(0).victory_cards) == (8, 0)
    position.play(0, BuyCard(), "victory_point")
    assert (position.view().winners, position.player(0).victory_cards) == ((0,), 2)


def test_rule_13_one_development_card_a_turn():
    position = Position().deal(0, "knight", "monopoly")
    position.play(0, PlayKnight())
    assert position.rolled().refusal(0, PlayMonopoly("ore")) == "one_card_a_turn"
