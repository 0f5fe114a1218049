"""No flood ends a game, or keeps a table from its next one."""

from contextlib import suppress
from functools import partial

import pytest

from ostrov import engine
from ostrov.formats.records import MAX_RECORD_MOVES
from ostrov.tables.features import claims, devices
from ostrov.tables.model.allowances import (
    ENTRIES_FOR_A_SEAT,
    ENTRIES_FOR_A_TABLE,
    VISITS_IN_ALL,
    VISITS_UNWATCHED,
)
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.wire.refusals import Refusal
from testbed.sitting import Sitting, able, finished, refusal_of, waiting_for, without


def ask_and_withdraw(table):
    asker = table.claim(1)
    table.decide(partial(claims.withdraw, token_hash=hash_token(table.tokens[asker])))


def sit_and_leave(table):
    table.do(table.join("Stranger"), "leave")


def flood(table, act, times, *, seconds_apart):
    """Returns how many entries it added."""
    before = table.state.seq
    for _ in range(times):
        table.now += 1000 * seconds_apart
        with suppress(Refusal):
            act(table)
    return table.state.seq - before


@pytest.mark.parametrize("act", [ask_and_withdraw, sit_and_leave])
def test_with_nobody_there_a_visitor_adds_a_few_entries_however_long_they_try(act):
    table = without(finished(Sitting()), 0, 1)
    assert flood(table, act, 200, seconds_apart=3600) == 2 * VISITS_UNWATCHED
    table.state = table.reloaded()
    assert refusal_of(lambda: act(table)) == "too_many_visits"


def test_after_such_a_flood_a_friend_still_gets_their_seat_in_under_a_minute():
    table = without(Sitting(3), 1)
    flood(table, ask_and_withdraw, 200, seconds_apart=0)
    table.wait(15)
    asker = table.claim(1)
    table.do(0, "answer_claim", player=1, approve=True), table.do(2, "answer_claim", player=1, approve=True)
    assert (table.me(asker).seat, table.state.status) == (1, "playing")


def test_with_a_page_left_open_the_flood_is_slow_and_has_an_end():
    table = without(Sitting(), 1)
    assert flood(table, ask_and_withdraw, 150, seconds_apart=1) == 2 * (VISITS_UNWATCHED + 8)
    flood(table, ask_and_withdraw, VISITS_IN_ALL, seconds_apart=15)
    assert (table.state.current.claims, table.state.status) == (VISITS_IN_ALL, "playing")


def test_a_seat_that_floods_is_silenced_alone_and_plays_on():
    table = Sitting.found(able("end_turn", "offer"))
    seat = table.game.active
    assert (
        flood(table, lambda table: table.do(seat, "chat", text="Spam"), 5100, seconds_apart=0)
        == ENTRIES_FOR_A_SEAT
    )
    table.state = table.reloaded()
    offer = {"do": "offer", "give": {}, "get": {"ore": 1}}
    assert table.refusal(seat, "move", move=offer) == table.refusal(seat, "pause") == "journal_full"
    assert table.move(seat, engine.EndTurn()) == ["turn_started"]
    assert table.do(1 - seat, "call_vote") + table.do(seat, "vote", yes=True) == [
        "vote_called",
        "vote_passed",
        "game_ended",
    ]
    table.do(0, "rematch", map="same")
    assert table.do(seat, "chat", text="Sorry") == ["chat"]


def test_a_long_journal_ends_no_game():
    table = waiting_for("act")
    table.state.seq += MAX_RECORD_MOVES
    assert table.do(1, "chat", text="Still here") == ["chat"]


def test_offers_leave_a_record_room_for_the_rest_of_the_game():
    table = Sitting.found(able("end_turn", "offer"))
    table.state.current.moves = ENTRIES_FOR_A_TABLE
    assert (
        table.refusal(table.game.active, "move", move={"do": "offer", "give": {}, "get": {"ore": 1}})
        == "journal_full"
    )
    assert table.move(table.game.active, engine.EndTurn()) == ["turn_started"]


def test_a_game_too_long_for_a_record_is_stopped():
    table = Sitting.found(able("end_turn"))
    table.state.current.moves = MAX_RECORD_MOVES - 2
    assert table.move(table.game.active, engine.EndTurn())[-1] == "game_ended"


@pytest.mark.parametrize(
    "fill", [lambda table: table.join("Cora"), lambda table: table.do(0, "add_bot", level="easy")]
)
def test_a_full_journal_with_too_few_players_goes_on_to_its_next_game_and_takes_the_operators_link(fill):
    table = finished(Sitting())
    table.state.seq += MAX_RECORD_MOVES
    table.state.current.entries_by = {0: ENTRIES_FOR_A_SEAT}
    assert table.refusal(1, "chat", text="Spam") == table.refusal(0, "chat", text="Spam") == "journal_full"
    table.do(1, "leave")
    assert table.decide(
        partial(devices.redeem, player=0, link="link", token_hash="new", is_operators=False)
    ) == ["device_added"]
    table.do(0, "open_lobby"), fill(table)
    assert table.do(0, "start") == ["game_started"]
