from ostrov.engine import (
    AskSpecialBuild,
    BuildCity,
    BuyCard,
    EndTurn,
    MakeOffer,
    MoveShip,
    PlayKnight,
    TradeBank,
)
from testbed.position import COAST, SHORE, Position

CARD = {"wool": 1, "grain": 1, "ore": 1}


def table(between_turns, asking=(), seats=6, **options):
    position = Position(seats, **{"map": "large", "between_turns": between_turns, **options})
    for seat in asking:
        position.play(seat, AskSpecialBuild(True))
    return position


def next_turn(position):
    if position.turn.step == "roll":
        position.rolled()
    position.play(position.turn.seat, EndTurn())
    return position.turn.seat, position.turn.kind


def test_seats_that_asked_build_in_order_of_play_and_the_others_delay_nobody():
    position = table("special_build", asking=(4, 2, 3))
    position.play(3, AskSpecialBuild(False))
    turns = [next_turn(position) for _ in range(4)]
    assert turns == [(2, "special_build"), (4, "special_build"), (1, "main"), (2, "main")]


def test_there_is_nothing_between_turns_with_four_seats_or_when_switched_off():
    for position in (table("special_build", seats=4), table("paired", seats=4), table("none")):
        assert position.refusal(2, AskSpecialBuild(True)) == "not_in_these_rules"
        assert next_turn(position) == (1, "main")


def test_a_special_build_has_no_trade_no_card_and_no_sailing():
    position = table("special_build", asking=[2], map="large-shores")
    position.settle(2, SHORE[15]).ship(2, COAST[15]).give(2, wool=4).deal(2, "knight")
    next_turn(position)
    for move in (
        TradeBank({"wool": 4}, {"ore": 1}),
        MakeOffer({"wool": 1}, {"ore": 1}),
        PlayKnight(),
        MoveShip(COAST[15], COAST[14]),
    ):
        assert position.refusal(2, move) == "not_in_this_turn"


def test_a_seat_that_reaches_the_target_in_a_special_build_wins_when_its_turn_starts():
    position = table("special_build", asking=[2]).settle(2, "0,0,N").points(2, 12).give(2, grain=2, ore=3)
    next_turn(position)
    position.play(2, BuildCity("0,0,N"))
    assert (next_turn(position), position.view().winners) == ((1, "main"), ())
    next_turn(position)
    assert position.view().winners == (2,)


def test_a_card_bought_in_a_special_build_is_played_in_that_seats_next_turn():
    position = table("special_build", asking=[1]).give(1, **CARD)
    next_turn(position)
    position.play(1, BuyCard(), "knight")
    assert next_turn(position) == (1, "main")
    assert position.legal(1, PlayKnight)


def test_the_seat_three_places_on_takes_a_turn_with_no_roll_and_no_player_trade():
    position = table("paired", seats=5).give(3, wool=5).deal(3, "knight")
    assert next_turn(position) == (3, "paired")
    assert position.refusal(3, MakeOffer({"wool": 1}, {"ore": 1})) == "not_in_this_turn"
    position.play(3, TradeBank({"wool": 4}, {"ore": 1}))
    position.play(3, PlayKnight())
    assert [next_turn(position) for _ in range(4)] == [(1, "main"), (4, "paired"), (2, "main"), (0, "paired")]


def test_a_card_bought_in_a_paired_turn_waits_for_that_seats_next_turn():
    position = table("paired").give(3, **CARD)
    next_turn(position)
    position.play(3, BuyCard(), "knight")
    assert position.refusal(3, PlayKnight()) == "card_is_new"
    while next_turn(position)[0] != 3:
        assert position.refusal(3, PlayKnight()) == "not_your_turn"
    assert position.legal(3, PlayKnight)


def test_of_two_paired_seats_at_the_target_the_roller_wins_and_otherwise_the_pair_may():
    both = table("paired").points(3, 14).settle(0, "0,0,N").points(0, 12).give(0, grain=2, ore=3).rolled()
    both.play(0, BuildCity("0,0,N"))
    assert both.view().winners == (0,)

    pair_alone = table("paired").points(3, 14)
    next_turn(pair_alone)
    assert pair_alone.view().winners == (3,)
