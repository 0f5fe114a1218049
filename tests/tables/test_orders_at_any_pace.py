"""The table rolls and declines for those who ask, and tells their rivals nothing by it."""

import pytest

from ostrov import engine
from testbed.sitting import Sitting, able


def next_seat(game):
    return game.seats_from(game.active)[1]


def kinds_held(game):
    return [each.card for each in engine.view(game, next_seat(game)).cards]


@pytest.mark.parametrize(
    ("held", "rolls"), [([], True), (["knight"], False), (["victory_point"], False)], ids=str
)
def test_a_roll_comes_with_the_turn_and_waits_for_a_card_whether_or_not_it_can_be_played(held, rolls):
    table = Sitting.found(lambda game: able("end_turn")(game) and kinds_held(game) == held, people=3)
    seat = next_seat(table.game)
    assert table.do(seat, "set_orders", orders={"roll": True}) == []
    told = table.move(table.game.active, engine.EndTurn())
    assert (table.game.active, "rolled" in told) == (seat, rolls)
    assert table.wait(5) == []
    assert table.reloaded() == table.state


def test_a_roll_waits_out_a_pause_and_is_made_only_for_one_who_asked():
    table = Sitting.found(lambda game: able("end_turn")(game) and not kinds_held(game), people=3)
    active, seat, third = table.game.seats_from(table.game.active)
    table.do(third, "set_orders", orders={"roll": True})
    assert table.move(active, engine.EndTurn()) == ["turn_started"]
    table.do(seat, "pause")
    assert table.do(seat, "set_orders", orders={"roll": True}) == []
    assert "rolled" in table.do(seat, "resume")


def bargaining():
    def is_stocked(game):
        return able("offer")(game) and all(engine.view(game, seat).hand["wool"] for seat in range(3))

    table = Sitting.found(is_stocked, people=3, hand_limit=20)
    return table, *table.game.seats_from(table.game.active)


WOOL_FOR_ORE = engine.MakeOffer({"wool": 1}, {"ore": 1})


def test_a_muted_offer_is_declined_at_once_and_a_counter_is_not():
    table, active, muter, third = bargaining()
    table.move(active, WOOL_FOR_ORE)
    assert table.do(muter, "set_orders", orders={"muted": [{"seat": active}]}) == ["offer_answered"]
    assert table.move(active, engine.MakeOffer({"wool": 1}, {"brick": 1})) == ["offered", "offer_answered"]
    assert [offer.declined for offer in table.game.offers] == [(muter,), (muter,)]
    assert table.move(third, engine.MakeOffer({"wool": 1}, {"ore": 1}, (muter,))) == ["offered"]

    table.move(muter, WOOL_FOR_ORE)
    counter = engine.CounterOffer(table.game.offers[-1].id, {"wool": 1}, {"grain": 1})
    assert table.move(active, counter) == ["offered"]
    assert table.reloaded() == table.state


def test_a_mute_ends_with_its_turn_or_its_game_and_the_roll_lasts():
    table, active, muter, _ = bargaining()
    turn = engine.public_view(table.game).turn.number
    table.do(muter, "set_orders", orders={"muted": [{"seat": active, "turn": turn - 1}], "roll": True})
    assert table.move(active, WOOL_FOR_ORE) == ["offered"]
    muted = [{"seat": active, "turn": turn}]
    assert table.do(muter, "set_orders", orders={"muted": muted, "roll": True}) == ["offer_answered"]
    assert table.refusal(muter, "set_orders", orders={"muted": [{"seat": 6}]}) == "malformed"

    table.do(0, "set_aside"), table.do(0, "start")
    orders = table.state.member(muter).preferences.orders
    assert (orders.muted, orders.roll) == ((), True)
