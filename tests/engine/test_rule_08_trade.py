import pytest

from ostrov.engine import (
    AcceptOffer,
    BuyCard,
    CloseTrade,
    Confiscated,
    CounterOffer,
    DeclineOffer,
    EndTurn,
    MakeOffer,
    OfferTemplate,
    PlayRoadBuilding,
    TradeBank,
    Traded,
    WithdrawOffer,
)
from testbed.position import COAST, SHORE, Position

WOOL, ORE, GRAIN = {"wool": 1}, {"ore": 1}, {"grain": 1}


def market(**options):
    return Position(**options).give(0, wool=2).give(1, ore=2).give(2, ore=1, grain=2).rolled()


def open_offers(position):
    return [offer.id for offer in position.view().offers]


def test_rule_8_the_bank_takes_four_for_one_or_the_seats_best_rate():
    position = Position(harbours={COAST[0]: "any", COAST[3]: "wool"}).give(0, wool=4, ore=7).rolled()
    assert position.refusal(0, TradeBank({"ore": 3}, GRAIN)) == "wrong_rate"
    position.play(0, TradeBank({"ore": 4}, GRAIN))
    position.settle(0, SHORE[0], SHORE[3])
    assert position.view(0).advice.rates == {"lumber": 3, "wool": 2, "grain": 3, "brick": 3, "ore": 3}
    assert position.refusal(0, TradeBank({"wool": 3}, GRAIN)) == "wrong_rate"
    position.play(0, TradeBank({"wool": 4, "ore": 3}, {"brick": 2, "lumber": 1}))
    assert position.hand(0) == {"grain": 1, "brick": 2, "lumber": 1}


@pytest.mark.parametrize(
    ("give", "get", "code"),
    [
        ({"wool": 4}, WOOL, "same_resource"),
        ({"wool": 4}, {}, "one_sided"),
        ({"wool": 2, "grain": 2}, {"brick": 1}, "wrong_rate"),
        ({"wool": 8}, {"brick": 2}, "cannot_afford"),
        ({"wool": 4}, ORE, "bank_short"),
        ({"wool": 4}, {"brick": 2, "lumber": -1}, "wrong_count"),
    ],
)
def test_rule_8_the_bank_refuses(give, get, code):
    assert Position().give(0, wool=4, grain=2).bank(ore=0).rolled().refusal(0, TradeBank(give, get)) == code


def test_rule_8_all_trade_is_after_the_roll_with_nothing_pending():
    position = Position().settle(0, "0,0,N").give(0, wool=4).give(1, ore=1).deal(0, "road_building")
    assert position.refusal(0, MakeOffer(WOOL, ORE)) == "roll_first"
    position.rolled().play(0, MakeOffer(WOOL, ORE))
    position.play(0, PlayRoadBuilding())
    assert position.refusal(1, AcceptOffer(1)) == "something_pending"
    assert position.refusal(0, TradeBank({"wool": 4}, ORE)) == "something_pending"


def test_rule_8_the_active_seat_picks_with_whom_to_close():
    position = market()
    position.play(0, MakeOffer(WOOL, ORE))
    position.play(1, AcceptOffer(1))
    assert position.refusal(0, CloseTrade(1, 2)) == "wrong_partner"
    position.play(2, AcceptOffer(1))
    assert position.play(0, CloseTrade(1, 2)) == [Traded(0, 2, WOOL, ORE)]
    assert [position.hand(seat) for seat in range(3)] == [WOOL | ORE, {"ore": 2}, {"wool": 1, "grain": 2}]
    assert open_offers(position) == []


def test_rule_8_an_offer_to_chosen_seats_is_closed_to_the_others():
    position = market()
    position.play(0, MakeOffer(WOOL, ORE, to=(1,)))
    assert position.refusal(2, AcceptOffer(1)) == position.refusal(1, WithdrawOffer(1)) == "no_such_offer"
    assert position.refusal(0, MakeOffer(WOOL, ORE, to=(0,))) == "wrong_partner"
    assert position.refusal(0, MakeOffer(WOOL, ORE, to=(7,))) == "wrong_partner"
    position.play(0, WithdrawOffer(1))
    assert open_offers(position) == []


def test_rule_8_a_waiting_seat_offers_or_counters_and_the_active_seat_accepts():
    position = market()
    position.play(1, MakeOffer(ORE, WOOL))
    assert position.play(0, AcceptOffer(1)) == [Traded(0, 1, WOOL, ORE)]
    position.play(0, MakeOffer(WOOL, {"grain": 2}))
    position.play(2, CounterOffer(2, GRAIN, WOOL))
    assert position.view().offers[0].countered == (2,)
    assert position.play(0, AcceptOffer(3)) == [Traded(0, 2, WOOL, GRAIN)]


def test_rule_8_an_offer_needs_its_makers_cards_and_an_acceptance_the_accepters():
    position = market()
    assert position.refusal(0, MakeOffer(ORE, WOOL)) == "cannot_afford"
    position.play(0, MakeOffer(WOOL, {"brick": 5}))
    assert position.refusal(1, AcceptOffer(1)) == "cannot_afford"


def test_rule_8_a_changed_hand_ends_offers_and_acceptances_even_if_it_still_has_the_cards():
    position = market().give(0, ore=1, grain=1)
    position.play(0, MakeOffer(WOOL, ORE))
    position.play(1, AcceptOffer(1))
    position.play(1, MakeOffer(ORE, GRAIN))
    position.play(2, MakeOffer(ORE, GRAIN))
    position.give(1, brick=1)
    assert (open_offers(position), position.view().offers[0].accepted) == ([1, 3], ())
    position.play(0, BuyCard(), "knight")
    assert open_offers(position) == [3]
    position.play(0, EndTurn())
    assert open_offers(position) == []


def test_rule_8_an_offer_with_an_open_side_is_only_countered():
    position = market()
    position.play(0, MakeOffer({}, ORE))
    assert position.refusal(1, AcceptOffer(1)) == "open_offer"
    assert position.refusal(0, MakeOffer({}, {})) == "one_sided"
    assert position.refusal(1, MakeOffer(ORE, {}, to=(2,))) == "one_sided"
    position.play(1, CounterOffer(1, ORE, {"wool": 2}))
    position.play(0, AcceptOffer(2))
    assert position.hand(0) == ORE


@pytest.mark.parametrize(
    ("answer", "forfeit"), [(AcceptOffer(1), GRAIN), (CounterOffer(1, {"grain": 2}, ORE), {"grain": 2})]
)
def test_rule_8_two_waiting_seats_that_negotiate_lose_what_each_put_up(answer, forfeit):
    position = market()
    assert position.legal(1, OfferTemplate) == [OfferTemplate(to=(0, 2), side_deals=(2,))]
    position.play(1, MakeOffer(ORE, GRAIN, to=(2,)))
    assert position.view().offers[0].side_deal
    assert position.play(2, answer) == [Confiscated(1, ORE, 2, forfeit)]
    assert position.hand(1) == ORE
    assert position.view().bank.resources["grain"] == 17 + forfeit["grain"]


def test_rule_8_declining_a_side_deal_costs_nothing_and_a_table_may_block_them():
    position = market()
    position.play(1, MakeOffer(ORE, GRAIN, to=(2,)))
    position.play(2, DeclineOffer(1))
    assert (position.hand(1), position.hand(2)) == ({"ore": 2}, {"ore": 1, "grain": 2})
    assert market(side_deals="blocked").refusal(1, MakeOffer(ORE, GRAIN, to=(2,))) == "side_deal_blocked"


def test_one_players_offers_can_be_declined_for_the_rest_of_the_turn():
    position = market()
    position.play(0, MakeOffer(WOOL, ORE))
    position.play(1, DeclineOffer(1, rest_of_turn=True))
    position.play(0, MakeOffer({"wool": 2}, ORE))
    assert [offer.declined for offer in position.view().offers] == [(1,), (1,)]
    position.play(0, EndTurn())
    position.rolled().play(0, MakeOffer(WOOL, ORE))
    assert position.view().offers[0].declined == ()


def test_a_new_offer_replaces_its_twin_a_refused_one_and_the_oldest_of_too_many():
    position = market()
    for count in (1, 2, 3, 3, 4):
        position.play(0, MakeOffer(WOOL, {"brick": count}))
    assert open_offers(position) == [2, 4, 5]
    position.play(1, DeclineOffer(5))
    position.play(2, DeclineOffer(5))
    position.play(0, MakeOffer(WOOL, ORE))
    assert open_offers(position) == [2, 4, 6]
