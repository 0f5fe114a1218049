"""Nobody is locked out, and nobody holds the table up."""

from ostrov import engine
from testbed.sitting import Sitting, finished, refusal_of, waiting_for, without


def presence(table):
    return table.attendance.presence(table.state, storing=True)


def test_who_is_away_is_shown_and_keeps_the_seat_for_weeks():
    table = without(Sitting(3, ["easy"]), 1, seconds=4)
    assert presence(table).away == ()
    table.wait(1)
    assert presence(table).away == (1,)
    table.now += 30 * 24 * 3600_000
    assert table.wait(1) + table.attend(0, 1, 2) == []
    assert (presence(table).away, table.move(1, engine.Roll())) == ((), ["order_rolled"])


# The acting host


def test_sending_the_invite_costs_the_host_nothing():
    table = without(Sitting(3, start=False), 0, seconds=179)
    assert (presence(table).host, table.refusal(1, "start")) == (0, "not_host")


def test_after_three_minutes_a_person_who_is_there_acts_as_host_until_the_host_returns():
    table = finished(Sitting(4))
    table.do(0, "open_lobby"), without(table, 0, 1, seconds=180)
    assert presence(table).host == 2
    assert [table.refusal(by, "reshuffle") for by in (1, 3)] == ["not_host"] * 2
    assert table.do(2, "reshuffle") == ["map_changed"]
    assert [table.refusal(2, "remove", player=each) for each in (0, 1, 3)] == ["not_host"] * 3
    table.attend(0, 2, 3)
    assert (presence(table).host, table.refusal(2, "reshuffle")) == (0, "not_host")


def test_a_host_who_leaves_is_followed_by_a_regular_who_is_present_and_never_by_the_next_to_come():
    table = without(finished(Sitting(3, ["easy"])), 1)
    assert table.do(0, "leave") == ["left", "host_changed"]
    assert table.state.host == 2
    table.do(2, "leave"), table.do(1, "leave")
    assert table.state.host is None
    dan = table.join("Dan")
    table.attend(4)
    assert (table.state.host, table.refusal(dan, "bring_back", player=0)) == (None, "not_host")
    assert table.do(dan, "start") == ["game_started"]


def test_a_newcomer_does_not_act_as_host_of_a_table_that_has_played():
    table = without(finished(Sitting(2)), 0, 1, seconds=180)
    stranger = table.join("Stranger")
    table.attend(2)
    assert (presence(table).host, table.refusal(stranger, "remove", player=1)) == (0, "not_host")
    table.attend(1, 2)
    assert presence(table).host == 1


def test_friends_whose_host_never_came_back_can_play_and_play_again_but_remove_nobody_unseen():
    table = without(Sitting(2, start=False), 0, 1, seconds=180)
    friend = table.join("Cora")
    table.attend(2)
    assert table.refusal(friend, "remove", player=1) == "not_host"
    table.do(friend, "start"), table.do(friend, "call_vote"), table.wait(300)
    assert table.do(friend, "open_lobby") + table.do(friend, "start") == ["lobby_opened", "game_started"]


# A page that is open, with nobody in front of it


def waiting_for_the_host(seconds):
    table = Sitting.found(lambda game: game.main_turns and engine.waiting_on(game) == (0,), people=3)
    table.wait(seconds)
    return table


def test_for_three_minutes_a_connected_seat_may_think():
    table = waiting_for_the_host(179)
    assert (presence(table).idle, presence(table).host) == ((), 0)
    assert (table.refusal(1, "nudge", player=0), table.refusal(1, "stand_in", player=0)) == (
        "not_idle",
        "not_away",
    )


def test_then_the_others_can_nudge_it_twice_a_minute():
    table = waiting_for_the_host(180)
    assert (presence(table).idle, presence(table).away) == ((0,), ())
    assert table.do(1, "nudge", player=0) == ["nudged"]
    assert (table.events[-1].who.id, table.events[-1].by.id) == (0, 1)
    assert table.refusal(2, "nudge", player=0) == "just_nudged"
    table.wait(30)
    assert table.do(2, "nudge", player=0) == ["nudged"]


def test_or_hand_it_to_a_bot_and_any_move_takes_back_the_seat_and_the_hosts_part():
    table = waiting_for_the_host(180)
    assert table.do(2, "stand_in", player=0) == ["stood_in"]
    table.wait(60)
    assert (presence(table).idle, presence(table).host) == ((0,), 1)
    assert table.move(0, engine.fallback_move(table.game, 0))[0] == "took_back"
    assert (presence(table).idle, presence(table).host) == ((), 0)


def test_or_vote_without_it_and_go_on_to_the_next_game():
    table = waiting_for_the_host(180)
    table.do(1, "call_vote")
    assert table.do(2, "vote", yes=True) == ["vote_passed", "game_ended"]
    assert table.state.current.stopped_by.absent == (0,)
    table.do(0, "contribute", game=2, randomness="ab" * 32)  # A page does this by itself.
    assert table.do(1, "rematch", map="same") == ["game_started"]
    assert presence(table).idle == ()


def test_chat_does_not_stop_a_seat_from_being_idle_and_a_pause_does_not_make_it_so():
    table = waiting_for_the_host(100)
    table.do(0, "chat", text="One moment"), table.do(1, "pause"), table.wait(600), table.do(1, "resume")
    assert presence(table).idle == ()
    table.wait(80)
    assert presence(table).idle == (0,)


def test_the_waits_add_up_while_the_timer_plays_for_somebody():
    table = waiting_for_the_host(0)
    table.do(0, "configure", settings={"timer": 60})
    turn = table.game.main_turns
    while table.game.main_turns < turn + 6:
        table.wait(1)
    assert presence(table).idle == ()
    table.wait(60)
    assert presence(table).idle == (0,)


def test_somebody_who_comes_back_has_the_whole_wait_again_but_not_after_a_reload():
    table = waiting_for_the_host(180)
    without(table, 0, seconds=1).attend(0, 1, 2)
    assert presence(table).idle == (0,)
    without(table, 0, seconds=240).attend(0, 1, 2)
    assert presence(table).idle == ()


# Stand-ins and leaving


def test_the_table_hands_an_absent_seat_to_a_bot_and_its_owner_takes_it_back():
    table = Sitting(3, ["easy"])
    assert [table.refusal(1, "stand_in", player=n) for n in (2, 3)] == ["not_away", "bot_plays"]
    assert without(table, 2).do(1, "stand_in", player=2) == ["stood_in"]
    assert (table.state.members[2].bot, table.state.members[2].stand_in) == ("normal", True)
    assert table.attend(0, 1, 2) == [], "a phone that wakes in a pocket takes nothing back"
    assert table.refusal(1, "take_back") == "no_stand_in"
    assert table.do(2, "take_back") == ["took_back"]
    assert table.state.members[2].bot is None


def test_a_move_takes_the_seat_back_unless_it_is_refused():
    table = Sitting()
    table.do(1, "stand_in", player=1)
    assert table.refusal(1, "move", move={"do": "end_turn"}) == "something_pending"
    assert table.state.members[1].stand_in
    assert table.move(1, engine.Roll()) == ["took_back", "order_rolled"]


def test_a_bot_plays_on_for_somebody_who_leaves_for_good():
    table = waiting_for("act", people=3)
    hand = table.game.players[1].hand
    assert table.do(1, "leave") == ["stood_in", "left"]
    assert (table.state.members[1].bot, table.game.players[1].hand) == ("normal", hand)
    assert table.refusal(1, "take_back") == "bad_token"
    assert refusal_of(lambda: table.claim(1)) == "unknown_player"


def test_a_rematch_keeps_a_stand_in_only_for_somebody_still_away():
    table = without(Sitting(4), 2, 3)
    table.do(0, "stand_in", player=2), table.do(0, "stand_in", player=3), table.do(1, "leave")
    table.do(0, "call_vote"), table.wait(300)
    table.attend(0, 2)
    table.do(0, "rematch", map="same")
    assert [(member.name, member.bot) for member in table.state.members] == [
        ("Ana", None),
        ("Cora", None),
        ("Dan", "normal"),
    ]


def test_an_agreement_to_leave_the_lobby_does_not_give_up_a_game():
    table = Sitting(start=False)
    seen = table.state.seq
    table.do(0, "start")
    assert table.refusal(1, "leave", seen=seen) == table.refusal(1, "call_vote", seen=seen) == "stale"
    assert table.do(1, "leave", seen=table.state.seq) == ["stood_in", "left"]


# Pausing


def test_anyone_pauses_and_anyone_resumes():
    table = Sitting()
    assert table.refusal(0, "resume") == "not_paused"
    assert table.do(1, "pause") == ["paused"]
    assert table.refusal(0, "pause") == table.refusal(0, "move", move={"do": "roll"}) == "paused"
    assert table.do(0, "chat", text="Pizza") + table.do(0, "resume") == ["chat", "resumed"]


def test_the_last_person_to_leave_does_not_leave_the_game_paused():
    table = Sitting()
    table.do(0, "pause"), table.do(0, "leave")
    assert table.state.current.paused_by == 0
    table.do(1, "leave")
    assert table.state.current.paused_by is None
