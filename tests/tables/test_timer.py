"""The turn timer, clause by clause."""

from typing import get_args

import pytest

from ostrov import engine
from ostrov.engine.events import Built, CardBought, CardPlayed
from ostrov.engine.views import Step
from ostrov.tables.features import timer
from testbed.sitting import WAITS, Sitting, able, waiting_for


def timed(table, seconds=60):
    table.do(0, "configure", settings={"timer": seconds})
    return table


def left(table, seat):
    """The seconds that a viewer is shown."""
    (shown,) = (each for each in table.state.current.clock.view().seats if each.seat == seat)
    return (shown.remaining_ms if shown.deadline is None else shown.deadline - table.now) / 1000


def test_it_is_off_by_default_and_can_be_switched_off_again():
    table = Sitting()
    assert table.wait(700) == []
    timed(table).wait(59)
    timed(table, 0)
    assert table.wait(700) == []


def test_it_warns_before_it_runs_out():
    assert timed(Sitting(), 60).state.current.clock.view().warning_ms == 15_000
    assert timed(Sitting(), 10).state.current.clock.view().warning_ms == 5_000


def test_the_waits_below_are_all_that_the_game_has():
    assert set(get_args(Step)) - {"over"} <= WAITS.keys()


@pytest.mark.parametrize("wait", WAITS)
def test_it_covers_every_wait_and_spends_nothing(wait):
    table = timed(waiting_for(wait))
    late, before = table.waiting, len(table.events)
    assert table.wait(59.75) == []
    table.wait(0.25)
    for _ in late[1:]:
        table.wait(0)
    told = table.events[before:]
    assert [event.who.id for event in told if event.type == "timed_out"] == sorted(late)
    assert not any(isinstance(event, CardBought | CardPlayed) for event in told)
    assert not any(event.paid for event in told if isinstance(event, Built))
    assert not {"traded", "bank_traded"} & {event.type for event in told}
    assert table.reloaded() == table.state


def test_a_seat_that_is_late_for_its_roll_has_a_moment_to_play_the_turn():
    table = timed(Sitting.found(lambda game: game.step == "roll" and game.main_turns == 1))
    seat = table.game.active
    assert table.wait(60)[:2] == ["timed_out", "rolled"]
    assert (table.game.step, left(table, seat)) == ("act", 4)
    assert table.wait(4) == ["timed_out", "turn_started"]
    assert left(table, table.game.active) == 60


def test_a_move_gives_time_back_but_never_more_than_a_whole_turn():
    table = timed(Sitting.found(able("build_road", "trade_bank")))
    seat = table.game.active
    table.wait(40)
    table.move(seat, table.legal(seat, "build_road")[0])
    assert left(table, seat) == 35

    table = timed(Sitting.found(able("trade_bank")))
    table.wait(5)
    table.move(table.game.active, table.legal(table.game.active, "trade_bank")[0])
    assert left(table, table.game.active) == 60


def test_undo_and_redone_moves_earn_no_time():
    table = timed(Sitting.found(able("build_road")))
    seat = table.game.active
    road = table.legal(seat, "build_road")[0]
    table.wait(50)
    for _ in range(5):
        table.move(seat, road)
        table.move(seat, engine.Undo())
    assert left(table, seat) == 25


@pytest.mark.parametrize("wait", ["setup_settlement", "free_road"])
def test_undoing_the_timers_move_gains_one_moment_and_no_more(wait):
    table = timed(waiting_for(wait))
    seat, turn = table.game.active, table.game.turn_number
    for _ in range(4 * 75):
        if table.game.turn_number == turn and table.legal(seat, "undo"):
            table.move(seat, engine.Undo())
        table.wait(0.25)
    assert table.game.turn_number > turn


def test_whoever_had_their_pause_ended_cannot_pause_that_turn_again():
    table = timed(waiting_for("roll"))
    table.do(0, "pause"), table.do(0, "resume"), table.do(0, "pause"), table.do(1, "resume")
    assert table.refusal(0, "pause") == "pause_overruled"
    turn = table.game.turn_number
    table.play(lambda game: game.turn_number > turn)
    assert table.do(0, "pause") == ["paused"]


def test_changing_the_timer_to_and_fro_gains_nothing():
    table = timed(waiting_for("roll"))
    table.wait(45)
    assert left(timed(table, 120), table.game.active) == 30
    assert left(timed(table, 60), table.game.active) == 15


def test_offers_answers_and_trades_earn_no_time():
    table = timed(waiting_for("offer"))
    seat, offer = table.game.active, next(offer for offer in table.game.offers if offer.accepted)
    table.wait(30)
    table.move(offer.accepted[0], engine.DeclineOffer(offer.id))
    table.move(offer.accepted[0], engine.AcceptOffer(offer.id))
    table.move(seat, engine.CloseTrade(offer.id, offer.accepted[0]))
    table.move(seat, engine.MakeOffer(offer.get, offer.give))
    table.move(seat, table.legal(seat, "withdraw_offer")[0])
    table.do(seat, "chat", text="One moment")
    assert left(table, seat) == 30


def test_the_rollers_time_keeps_while_others_discard():
    def only_others_discard(game):
        return game.step == "discard" and game.active not in engine.waiting_on(game)

    table = timed(Sitting.found(only_others_discard, hand_limit=5, robber="open"))
    table.wait(50)
    (seat,) = table.waiting
    table.move(seat, engine.fallback_move(table.game, seat))
    assert (table.game.step, left(table, table.game.active)) == ("robber", 60)


def test_each_seat_in_a_gold_pick_has_its_own_time():
    table = timed(waiting_for("gold"))
    (first, owed), (second, _), *_ = table.game.awaited.queue
    held = sum(table.game.players[first].hand.values()) + owed
    assert table.wait(60) == ["timed_out", "gold_picked"]
    assert sum(table.game.players[first].hand.values()) == held
    assert (table.waiting, left(table, second)) == ((second,), 60)


def test_a_tie_in_the_roll_for_the_order_starts_the_time_again():
    def tie_is_next(game):
        return game.step == "order" and len(engine.waiting_on(game)) == 1

    for seed in range(200):
        table = timed(Sitting(seed=seed))
        table.play(tie_is_next)
        table.wait(50)
        if "order_tied" in table.move(table.waiting[0], engine.Roll()):
            break
    assert (table.game.step, left(table, 0), left(table, 1)) == ("order", 60, 60)


def test_it_stands_still_during_a_pause_in_a_discard():
    table = timed(waiting_for("discard"))
    seat = table.waiting[0]
    discard = engine.fallback_move(table.game, seat)
    table.wait(20)
    table.do(2, "pause")
    assert table.wait(600) == []
    assert table.refusal(seat, "move", move={"do": "discard", "cards": discard.cards}) == "paused"
    table.do(1, "resume")
    assert {left(table, each) for each in table.waiting} == {40}
    assert table.move(seat, discard) == ["discarded"]


def test_it_stands_still_while_no_seated_person_is_connected():
    table = timed(waiting_for("roll"))
    seat = table.game.active
    table.wait(20)
    table.attend()
    assert table.wait(600) == []
    table.attend(1 - seat)
    assert left(table, seat) == 40
    assert table.wait(40)[0] == "timed_out"


def test_the_time_that_the_server_was_down_is_charged_to_nobody():
    table = timed(waiting_for("roll"))
    table.now += 3_600_000
    table.state = table.reloaded()
    table.decide(timer.stop_for_cut_lines)
    assert table.wait(0) == []
    assert left(table, table.game.active) == 60


def test_it_goes_with_the_game_and_returns_with_the_rematch():
    table = timed(Sitting())
    table.do(0, "call_vote")
    table.do(1, "vote", yes=True)
    assert table.wait(100) == []
    table.do(0, "rematch", map="same")
    assert left(table, 0) == left(table, 1) == 60
