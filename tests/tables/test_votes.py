"""Stopping by vote, and the dead end (rule 12)."""

from ostrov import engine
from ostrov.formats import replay, story
from ostrov.tables.model.attendance import Attendance
from ostrov.tables.wire.parts import VoteOutcome
from ostrov.tables.wire.results import RESULT
from testbed.sitting import SETTINGS, Sitting, able, finished, idle_move, waiting_for, without, without_deck

PASSED = ["vote_passed", "game_ended"]


def test_it_takes_every_person_and_no_bot():
    table = waiting_for("act", people=3, bots=["easy"])
    assert table.do(1, "call_vote") == ["vote_called"]
    assert table.do(0, "vote", yes=True) == table.do(0, "vote", yes=True) == []
    assert table.do(2, "vote", yes=True) == PASSED
    assert (table.state.status, table.view.vote) == ("finished", None)
    assert table.game.winners == (0, 1, 2, 3), "on two points each, all share the win"


def test_one_no_closes_it():
    table = Sitting(3)
    table.do(0, "call_vote")
    assert table.refusal(1, "call_vote") == "vote_open"
    assert table.do(1, "vote", yes=False) == ["vote_declined"]
    assert table.refusal(2, "vote", yes=True) == "no_vote"


def test_no_client_ends_the_game_by_the_move_itself():
    assert Sitting().refusal(0, "move", move={"do": "end_by_vote"}) == "vote_needed"


def test_there_is_no_vote_without_a_game():
    assert Sitting(start=False).refusal(0, "call_vote") == "not_playing"


def test_somebody_alone_with_bots_stops_at_once():
    assert Sitting(1, ["easy"]).do(0, "call_vote") == ["vote_called", *PASSED]


def test_it_never_holds_up_play_and_lapses_after_a_round():
    table = waiting_for("roll", people=3)
    called_in = table.game.main_turns
    table.do(0, "call_vote")
    assert table.play(lambda game: table.view.vote is None)
    assert table.events[-1].type == "vote_lapsed"
    assert table.game.main_turns == called_in + 4


def test_it_waits_five_minutes_for_a_locked_phone_and_then_says_who_was_absent():
    table = without(Sitting(3), 2)
    assert table.do(0, "call_vote") + table.do(1, "vote", yes=True) + table.wait(299) == ["vote_called"]
    assert table.view.vote.passes_at == table.now + 1000
    assert table.wait(1) == PASSED
    assert (
        table.state.current.stopped_by
        == table.reloaded().current.stopped_by
        == VoteOutcome((0, 1), absent=(2,), too_early=True)
    )
    assert RESULT.validate_json(table.writes[-1].games[0].result).stopped_by == table.state.current.stopped_by


def test_the_record_of_a_game_that_was_called_off_names_no_winner():
    early, set_aside, late = Sitting(3), Sitting(3), Sitting(3)
    for table in (set_aside, late):
        table.play(lambda game: game.main_turns == 5, idle_move)
    finished(early), set_aside.do(0, "set_aside"), finished(late)
    assert [replay(table.record()).winners for table in (early, set_aside, late)] == [(), (), (0, 1, 2)]


def test_the_story_of_a_game_that_was_set_aside_turns_its_cards_over():
    table = Sitting.found(lambda game: game.players[0].victory_cards)
    table.do(0, "set_aside")
    told = story(table.record())
    assert (told.winners, told.seats[0].score_lines[-1].source) == ((), "victory_cards")
    assert all(sum(line.points for line in each.score_lines) == each.score.total for each in told.seats)


def test_whoever_comes_back_in_time_has_their_say_and_is_waited_for_anew_if_they_go_again():
    table = without(Sitting(), 1)
    table.do(0, "call_vote"), table.wait(290), table.attend(0, 1)
    assert table.wait(60) + without(table, 1, seconds=0).wait(298) == []
    assert table.wait(3) == PASSED


def test_the_time_that_the_server_was_down_is_not_part_of_the_wait():
    table = without(Sitting(), 1)
    table.do(0, "call_vote")
    table.now += 3_600_000
    table.attendance = Attendance(SETTINGS, known_since=table.now, now=lambda: table.now)
    assert table.attend(0) + table.wait(299) == []
    assert table.wait(2) == PASSED


def test_it_does_not_lapse_while_bots_play_on_for_the_absent():
    table = without(waiting_for("roll"), 1)
    table.do(0, "stand_in", player=1), table.do(0, "call_vote")
    last = table.game.main_turns + 6
    table.play(lambda game: game.main_turns > last)
    assert table.wait(300) == PASSED


def test_only_its_caller_withdraws_it():
    table = without(Sitting(3), 2)
    assert table.refusal(0, "withdraw_vote") == "no_vote"
    table.do(0, "call_vote"), table.do(1, "vote", yes=True)
    assert table.refusal(1, "withdraw_vote") == "not_your_vote"
    assert table.do(0, "withdraw_vote") + table.wait(600) == ["vote_withdrawn"]


def test_when_everyones_line_drops_the_first_one_back_does_not_end_the_game():
    table = Sitting()
    table.do(0, "call_vote")
    assert table.attend() + table.wait(600) == []
    assert table.attend(0) + table.wait(1) + table.attend(0, 1) + table.wait(60) == []
    assert table.view.vote.yes == (0,)


def test_a_seats_owner_keeps_the_vote_while_a_bot_stands_in():
    table = Sitting(3)
    table.wait(10)
    table.do(0, "call_vote")
    assert table.do(2, "stand_in", player=2) == ["stood_in"]
    assert table.do(1, "vote", yes=True) == []
    assert table.do(2, "vote", yes=True) == PASSED


def test_whoever_leaves_is_no_longer_asked_and_no_longer_counts():
    table = Sitting(3)
    table.do(0, "call_vote")
    table.do(0, "leave")
    assert table.do(1, "vote", yes=True) == []
    assert table.do(2, "leave")[-2:] == PASSED
    assert table.reloaded() == table.state


def test_a_paused_game_can_be_stopped_with_offers_open():
    table = Sitting.found(lambda game: able("end_turn")(game) and game.offers)
    table.do(1, "pause")
    table.do(0, "call_vote")
    assert table.do(1, "vote", yes=True) == PASSED
    assert (table.state.current.paused_by, table.game.offers) == (None, ())


def test_the_game_proposes_it_at_a_dead_end_and_asks_again_ten_rounds_later():
    table = Sitting(relay=without_deck)
    assert table.play(lambda game: table.view.vote, idle_move)
    assert engine.at_dead_end(table.game)
    assert (table.events[-1].type, table.view.vote.by, table.game.main_turns) == ("vote_proposed", None, 21)
    table.do(1, "vote", yes=False)
    assert table.play(lambda game: table.view.vote, idle_move)
    assert table.game.main_turns == 41
    table.do(0, "vote", yes=True)
    assert table.do(1, "vote", yes=True) == PASSED


def test_a_table_of_bots_alone_stops_at_a_dead_end():
    table = Sitting(1, ["easy"], relay=without_deck)
    table.do(0, "leave")
    assert table.play(lambda game: game.over, idle_move)
    assert (table.events[-1].by_vote, table.game.main_turns) == (True, 21)
