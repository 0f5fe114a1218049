"""Games over days: being away is no fault, and standing orders answer for those who are."""

import pytest

from ostrov import engine
from testbed.sitting import Sitting, able, waiting_for, without

DAY = 24 * 3600


def slow(table, **settings):
    table.do(0, "configure", settings={"slow": True, **settings})
    return table


def test_a_long_timer_takes_a_slow_game_and_each_pace_has_a_usual_timer():
    table = Sitting()
    assert table.refusal(0, "configure", settings={"timer": 601}) == "bad_timer"
    assert table.refusal(0, "configure", settings={"slow": True, "timer": 3 * DAY + 1}) == "malformed"
    table.do(0, "configure", settings={"timer": 60}), table.wait(50)
    assert table.do(0, "configure", settings={"slow": True}) == ["went_slow"]
    assert table.state.current.clock.first_deadline()[0] == table.now + 1000 * DAY
    assert slow(table, timer=0).state.settings.timer == 3 * DAY
    assert table.do(0, "configure", settings={"slow": False}) == ["went_live"]
    assert (table.state.current.clock, table.writes[-1].wake.at) == (None, None)


def test_the_timer_runs_with_nobody_there_and_the_table_says_when_to_wake_it():
    table = slow(waiting_for("roll"))
    table.attend()
    assert table.writes[-1].wake.at == table.now / 1000 + DAY
    assert table.skip(DAY - 1) == []
    assert table.skip(1)[:2] == ["timed_out", "rolled"]


def test_nobody_is_played_for_or_voted_past_until_their_timer_has_run_out():
    table = slow(Sitting.found(lambda game: game.step == "roll" and game.active == 0))
    without(table, 0).skip(DAY - 60)
    assert table.refusal(1, "stand_in", player=0) == "not_overdue"
    assert table.refusal(1, "configure", settings={"slow": False}) == "not_host"
    table.do(1, "call_vote"), table.skip(50)
    assert table.state.status == "playing"
    assert "vote_passed" in table.skip(10)
    assert table.attendance.acting_host(table.state) == 1


def test_a_player_who_is_heard_from_again_is_no_longer_overdue():
    table = slow(Sitting.found(lambda game: game.step == "roll" and game.active == 1))
    without(table, 1).skip(DAY)
    assert table.attendance.presence(table.state, storing=True).idle == (1,)
    assert table.reloaded().current.overdue == {1}
    table.do(1, "chat", text="Back")
    assert table.refusal(0, "stand_in", player=1) == "not_overdue"


def test_between_games_a_host_who_is_silent_for_a_whole_timer_gets_an_acting_host():
    table = without(slow(Sitting(start=False)), 0)
    table.skip(DAY - 60)
    assert table.refusal(1, "start") == "not_host"
    table.skip(60)
    assert table.do(1, "start") == ["game_started"]


def test_a_claim_waits_a_day_however_many_approve():
    table = without(slow(Sitting(3), timer=3 * DAY), 2)
    asker = table.claim(2)
    table.attend(), table.skip(3600)
    table.do(0, "answer_claim", player=2, approve=True), table.do(1, "answer_claim", player=2, approve=True)
    table.skip(DAY - 1)
    assert table.me(asker).player is None
    assert table.skip(1) == ["claim_granted"]


def test_time_that_ran_out_while_the_server_was_down_is_given_back():
    table = slow(waiting_for("roll"))
    table.skip(3600)
    assert table.lose(2 * DAY) == []
    assert table.state.current.clock.first_deadline()[0] == table.now + 1000 * (DAY - 3600)


def test_a_game_that_everyone_has_walked_away_from_comes_to_rest():
    table = slow(Sitting(), timer=1)
    table.attend()
    while table.skip(1):
        assert table.state.seq < 2100
    assert table.writes[-1].wake.at is None
    table.attend(0)
    assert "timed_out" in table.skip(1)


@pytest.mark.parametrize("is_slow", [True, False])
def test_orders_discard_around_what_is_to_be_kept_but_only_in_a_slow_game(is_slow):
    table = waiting_for("discard")
    table.do(0, "configure", settings={"slow": is_slow})
    seat = table.waiting[0]
    hand = table.game.players[seat].hand
    rarest = min((kind for kind in hand if hand[kind]), key=hand.get)
    told = table.do(seat, "set_orders", orders={"keep": {rarest: hand[rarest]}})
    assert told == (["discarded"] if is_slow else [])
    assert table.game.players[seat].hand[rarest] == hand[rarest]
    assert (seat in table.waiting) != is_slow


def test_orders_take_gold():
    table = slow(waiting_for("gold"))
    (seat,) = table.waiting
    ore, owed = table.game.players[seat].hand["ore"], table.game.awaited.count(seat)
    assert table.do(seat, "set_orders", orders={"take": "ore"}) == ["gold_picked"]
    assert table.game.players[seat].hand["ore"] == ore + owed


def test_a_standing_trade_accepts_terms_as_good_as_its_own_once_and_never_a_side_deal():
    def is_stocked(game):
        return able("offer")(game) and all(
            min(each.hand["wool"], each.hand["ore"]) >= 2 for each in game.players
        )

    table = slow(Sitting.found(is_stocked, people=3, hand_limit=20))
    active, taker, third = table.game.seats_from(table.game.active)
    table.do(taker, "set_orders", orders={"trades": [{"give": {"wool": 1}, "get": {"ore": 1}}]})
    assert table.move(active, engine.MakeOffer({"ore": 1}, {"wool": 2})) == ["offered"]
    assert table.move(third, engine.MakeOffer({"ore": 1}, {"wool": 1}, (taker,))) == ["offered"]
    assert table.move(active, engine.MakeOffer({"ore": 1}, {"wool": 1})) == [
        "offered",
        "offer_answered",
        "traded",
    ]
    assert table.move(active, engine.MakeOffer({"ore": 1}, {"wool": 1})) == ["offered"]
    assert table.move(active, engine.EndTurn())[-1] == "turn_started"
    assert table.reloaded() == table.state
