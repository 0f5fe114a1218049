"""A friend gets a lost seat back, and nobody takes one that is not theirs."""

import pytest

from ostrov import engine
from ostrov.tables.features import claims
from testbed.sitting import Sitting, finished, refusal_of, waiting_for, without

WEEK_MS = 7 * 24 * 3600_000


def granted(table, player, *approvers):
    """Returns the new holder's place in `tokens`."""
    asker = without(table, player).claim(player)
    told = [event for by in approvers for event in table.do(by, "answer_claim", player=player, approve=True)]
    assert told + table.wait(0 if len(approvers) > 1 else 120) == ["claim_granted"]
    return asker


def test_only_an_away_persons_seat_can_be_asked_for_and_only_once():
    table = without(Sitting(3, ["easy"]), 1)
    assert [refusal_of(lambda n=n: table.claim(n)) for n in (0, 3, 9)] == [
        "not_away",
        "bot_plays",
        "unknown_player",
    ]
    asker = table.claim(1)
    assert refusal_of(lambda: table.claim(1)) == "claim_open"
    assert (table.me(asker).seat, table.me(asker).claim) == (None, 1)
    assert table.refusal(asker, "answer_claim", player=1, approve=True) == "not_seated"


@pytest.mark.parametrize(
    ("present", "answers", "outcome"),
    [
        (1, [False], "claim_denied"),
        (2, [True, True], "claim_granted"),
        (2, [True, False], "claim_denied"),
        (3, [True, False, True], "claim_granted"),
        (3, [False, False], "claim_denied"),
        (4, [True, True, True], "claim_granted"),
    ],
)
def test_most_of_the_other_people_present_decide(present, answers, outcome):
    table = without(Sitting(6, map="large"), *range(present, 6))
    table.claim(5)
    told = [table.do(by, "answer_claim", player=5, approve=yes) for by, yes in enumerate(answers)]
    assert told == [*[[]] * (len(answers) - 1), [outcome]]


def test_a_granted_request_ends_the_old_token_and_a_denied_one_its_own():
    table = without(Sitting(), 1)
    denied = table.claim(1)
    table.do(0, "answer_claim", player=1, approve=False)
    asker = granted(table, 1, 0)
    assert [table.refusal(by, "pause") for by in (1, denied)] == ["bad_token"] * 2
    assert table.move(asker, engine.Roll()) == ["order_rolled"]
    assert [event.type for event in table.events if "claim" in event.type] == [
        *("claim_asked", "claim_denied"),
        *("claim_asked", "claim_granted"),
    ]


def test_the_owners_return_cancels_a_request():
    table = without(Sitting(3), 1)
    asker = table.claim(1)
    table.do(0, "answer_claim", player=1, approve=True)
    assert table.attend(0, 1, 2) == ["claim_cancelled"]
    assert table.refusal(2, "answer_claim", player=1, approve=True) == "no_claim"
    assert (table.me(1).seat, table.refusal(asker, "pause")) == (1, "bad_token")


def test_with_nobody_present_a_request_waits_and_then_expires():
    table = without(Sitting(1, ["easy"]), 0)
    table.claim(0)
    assert table.wait(599) == []
    assert table.wait(1) == ["claim_cancelled"]


def test_a_request_outlasts_the_start_and_ends_with_its_seat():
    table = without(Sitting(4, start=False), 2, 3)
    table.claim(2), table.claim(3)
    assert table.do(0, "remove", player=3) == ["removed", "claim_cancelled"]
    table.do(0, "start")
    assert [claim.player for claim in table.reloaded().get(claims.Claims).open] == [2]


def test_a_seat_is_reclaimed_from_its_stand_in_in_a_special_build():
    table = waiting_for("special_build")
    builder = table.game.active
    others = [player for player in range(5) if player != builder]
    without(table, builder).do(others[0], "stand_in", player=builder)
    asker = table.claim(builder)
    for player in others[:3]:
        table.do(player, "answer_claim", player=builder, approve=True)
    assert table.game.turn_kind == "special_build"
    assert table.move(asker, engine.EndTurn()) == ["took_back", "turn_started"]


def test_a_closed_table_takes_a_request_and_removing_spectators_ends_it():
    table = without(Sitting(), 1)
    table.do(0, "configure", settings={"closed": True})
    asker, ticket = table.claim(1), table.state.club.ticket
    assert table.do(0, "remove_spectators") == ["claim_cancelled", "spectators_removed"]
    assert refusal_of(lambda: table.me(asker)) == "bad_token"
    assert (table.state.admits(ticket), table.state.admits(table.state.club.ticket)) == (False, True)


def test_a_seat_is_asked_for_by_its_name_however_it_is_typed():
    table = without(Sitting(), 1)
    table.do(1, "rename", name="Ștefan")
    assert refusal_of(lambda: claims.player_named(table.state, "Ion")) == "unknown_player"
    assert claims.player_named(table.state, " stefan ") == 1


# Who can vouch


def test_strangers_who_sat_down_after_the_owner_left_have_no_say_even_after_a_restart():
    table = without(finished(Sitting()), 0, 1)
    strangers = [table.join(name) for name in ("One", "Two")]
    table.state = table.reloaded()
    table.attend(2, 3), table.claim(0)
    for by, approve in zip(strangers, (True, False), strict=True):
        assert table.refusal(by, "answer_claim", player=0, approve=approve) == "not_approver"
    assert table.view.claims[0].approvers == (1,)
    assert table.wait(600) == ["claim_cancelled"]


def test_a_newcomer_can_vouch_for_somebody_once_the_host_has_let_them_in():
    table = without(finished(Sitting()), 0)
    cora = table.join("Cora")
    table.attend(0, 1, 2), table.do(0, "set_regular", player=2, regular=True)
    assert table.me(granted(table, 0, 1, cora)).player == 0


def test_a_seat_that_was_taken_gives_no_second_voice_against_another_absent_player():
    table = without(Sitting(4), 0, 1, 2)
    second_browser = table.claim(1)
    table.do(3, "answer_claim", player=1, approve=True), table.wait(120), table.attend(1, 3), table.claim(2)
    assert table.do(second_browser, "answer_claim", player=2, approve=True) == []
    assert table.do(3, "answer_claim", player=2, approve=True) == []
    table.attend(0, 1, 3)
    assert table.do(0, "answer_claim", player=2, approve=False) == ["claim_denied"]


# A single approver


def test_one_approval_waits_two_minutes():
    table = without(Sitting(), 1)
    asker = table.claim(1)
    table.wait(590)
    assert table.do(0, "answer_claim", player=1, approve=True) + table.wait(119) == []
    assert (table.me(asker).seat, table.view.claims[0].grants_at) == (None, table.now + 1000)
    assert table.wait(1) == ["claim_granted"]


@pytest.mark.parametrize(
    ("meanwhile", "outcome"),
    [
        (lambda table: table.attend(0, 2), ["claim_cancelled"]),
        (lambda table: table.do(2, "chat", text="I am here"), ["chat", "claim_cancelled"]),
        (lambda table: table.do(0, "answer_claim", player=2, approve=False), ["claim_denied"]),
        (lambda table: table.do(1, "answer_claim", player=2, approve=True), ["claim_granted"]),
        (lambda table: table.attend(0, 1) + table.wait(120), []),
    ],
    ids=[
        "the owner returns",
        "the owner acts",
        "second thoughts",
        "a second approval",
        "another person comes",
    ],
)
def test_what_can_happen_in_those_two_minutes(meanwhile, outcome):
    table = without(Sitting(3), 1, 2)
    table.claim(2), table.do(0, "answer_claim", player=2, approve=True), table.wait(60)
    assert meanwhile(table) == outcome


# Taking it back


def test_for_seven_days_the_displaced_token_takes_the_seat_back_and_the_table_is_told():
    table = Sitting(3)
    taker = granted(table, 2, 0, 1)
    finished_game = (
        table.do(0, "call_vote") + table.do(1, "vote", yes=True) + table.do(taker, "vote", yes=True)
    )
    assert finished_game[-1] == "game_ended"
    table.do(0, "rematch", map="same")
    table.state = table.reloaded()
    table.now += WEEK_MS - 1
    assert table.regain(2) == ["seat_returned"]
    assert table.me(2).player == 2
    assert table.refusal(taker, "pause") == refusal_of(lambda: table.regain(taker)) == "bad_token"


def test_after_seven_days_it_cannot():
    table = Sitting(3)
    granted(table, 2, 0, 1)
    table.now += WEEK_MS
    assert refusal_of(lambda: table.regain(2)) == "bad_token"


def test_taking_the_seat_twice_does_not_shake_off_its_first_owner():
    table = Sitting(3)
    first, second = granted(table, 2, 0, 1), granted(table, 2, 0, 1)
    assert table.regain(2) == ["seat_returned"]
    assert [refusal_of(lambda by=by: table.regain(by)) for by in (first, second)] == ["bad_token"] * 2


def test_leaving_frees_a_seat_that_was_just_taken_and_its_holder_can_still_come_back():
    table = Sitting(3)
    assert table.do(granted(table, 2, 0, 1), "leave") == ["stood_in", "left"]
    assert (table.state.roster, table.refusal(2, "take_back")) == ((0, 1), "bad_token")
    assert table.regain(2) == ["brought_back", "seat_returned"]
    assert table.do(2, "take_back") == ["took_back"]


def test_a_seat_that_the_host_alone_took_in_a_game_is_no_second_approver():
    table = without(Sitting(3), 1, 2)
    second = table.claim(1)
    table.do(0, "answer_claim", player=1, approve=True)
    assert table.skip(120) == ["claim_granted"]
    table.attend(0, 1)
    table.skip(2 * 3600)
    table.claim(2)
    told = [table.do(by, "answer_claim", player=2, approve=True) for by in (0, second)]
    assert (told, table.view.claims[0].grants_at) == ([[], []], table.now + 24 * 3600_000)


def test_an_approval_does_not_outlast_the_device_that_gave_it():
    table = without(Sitting(4), 0, 1, 2)
    second = table.claim(1)
    table.do(3, "answer_claim", player=1, approve=True)
    assert table.skip(120) == ["claim_granted"]
    table.claim(2)
    for by in (3, second):
        table.do(by, "answer_claim", player=2, approve=True)
    assert table.regain(1) == ["seat_returned"]
    assert table.view.claims[0].yes == (3,)
    assert table.reloaded() == table.state


def test_a_device_that_had_the_hosts_seat_on_one_word_cannot_shut_out_the_hosts_new_phone():
    table = without(Sitting(4), 0, 1, 2)
    taker = table.claim(0)
    table.do(3, "answer_claim", player=0, approve=True)
    assert table.skip(120) == ["claim_granted"]
    table.attend(1, 2)
    table.wait(5)
    phone = table.claim(0)
    for by in (1, 2):
        table.do(by, "answer_claim", player=0, approve=True)
    table.regain(taker)
    table.skip(30 * 24 * 3600)
    assert table.regain(phone) == ["seat_returned"]
    assert table.do(phone, "name_table", name="Vineri") == ["table_named"]
    assert refusal_of(lambda: table.regain(taker)) == "bad_token"
