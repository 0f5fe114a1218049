"""A game that fits the evening: the estimate, and the last round."""

from collections import Counter

import pytest

from ostrov.engine import view
from ostrov.tables.protocol.alerts import ALERTS
from ostrov.tables.viewers.views import table_parts
from testbed.sitting import Sitting, finished, idle_move, waiting_for


def length(table):
    return table_parts(table.state)["length"]


def test_the_estimate_grows_with_the_target_and_with_people_in_place_of_bots():
    quick, usual, long = (length(Sitting(4, start=False, target=target)).minutes for target in (6, 10, 14))
    assert quick < usual < long
    assert 60 <= usual <= 90
    assert length(Sitting(1, ["easy"] * 3, start=False)).minutes < usual / 2


def test_the_tables_own_games_correct_it_and_a_restart_keeps_that():
    table = Sitting(4, target=4)
    usual = length(table).minutes
    table.skip(2 * 60 * usual)
    assert table.play(lambda game: game.over)
    assert (length(table).minutes, length(table).games) == (pytest.approx(2 * usual, abs=10), 1)
    table.do(0, "rematch", map="new")
    assert length(finished(table)).games == 1, "a game that was stopped says nothing of length"
    assert table.reloaded().club.paces == table.state.club.paces


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_after_the_last_round_everyone_has_had_as_many_turns(turn):
    table = Sitting(3)
    table.play(lambda game: game.main_turns == turn, idle_move)
    assert table.do(1, "propose_last_round") == ["last_round_proposed"]
    assert (table.do(0, "vote", yes=True), table.do(2, "vote", yes=True)) == ([], ["last_round_set"])
    assert table.refusal(1, "propose_last_round") == "last_round_set"
    assert table.play(lambda game: game.over, idle_move)
    turns = Counter(each.seat for each in table.events if each.type == "turn_started" and each.kind == "main")
    assert turns == dict.fromkeys(range(3), 1 if turn == 1 else 2)
    assert (table.events[-1].by_last_round, table.game.winners) == (True, (0, 1, 2))


@pytest.mark.parametrize(("turn", "left"), [(1, [1, 1, 1]), (2, [1, 2, 2]), (3, [1, 1, 2]), (4, [1, 1, 1])])
def test_the_view_tells_the_turns_left_before_the_vote_and_after_it(turn, left):
    table = Sitting(3)
    table.play(lambda game: game.main_turns == turn, idle_move)

    def told():
        turns = view(table.game, None).turn.turns_to_play
        return [turns[seat] for seat in table.game.order]

    assert told() == left
    table.do(0, "propose_last_round"), table.do(1, "vote", yes=True), table.do(2, "vote", yes=True)
    assert told() == left
    table.play(lambda game: game.main_turns == turn + 1, idle_move)
    left[(turn - 1) % 3] -= 1
    assert told() == left
    assert table.play(lambda game: game.over, idle_move)
    assert table.game.main_turns == turn + sum(left)


def test_anybody_seated_can_cancel_the_time_until_it_has_come():
    table = waiting_for("act")
    for cancels in (True, False):
        assert table.refusal(1, "cancel_last_round") == "no_last_round_time"
        table.do(0, "propose_last_round", at=table.now + 1000), table.do(1, "vote", yes=True)
        if cancels:
            assert table.do(1, "cancel_last_round") + table.skip(2) == ["last_round_cancelled"]
            assert (table.reloaded().current.last_round_at, table.state.current.agreed_to_end) == (None, ())
    assert table.skip(2) == ["last_round_set"]
    assert table.refusal(1, "cancel_last_round") == "no_last_round_time"


@pytest.mark.parametrize(("command", "alert"), [("call_vote", "vote"), ("propose_last_round", "last_round")])
def test_a_notification_names_the_vote_that_is_open(command, alert):
    table = waiting_for("act")
    table.do(0, command)
    concerned = {each.name for each in ALERTS if each.concern(table.state, 1, table.now) is not None}
    assert concerned & {"vote", "last_round"} == {alert}


def test_an_agreed_time_starts_it_and_outlasts_a_restart():
    table = waiting_for("act")
    table.do(0, "propose_last_round", at=table.now + 600_000)
    assert table.do(1, "vote", yes=True) == ["last_round_timed"]
    assert table.reloaded().deadlines(table.now) == [table.now + 600_000]
    assert (table.skip(599), table.skip(1)) == ([], ["last_round_set"])
    assert table.state.current.last_round_at is None


def test_the_table_can_put_the_time_off_and_one_no_keeps_it():
    table = waiting_for("act")
    first, later = table.now + 600_000, table.now + 1_200_000
    for at, yes, agreed in ((first, True, first), (later, False, first), (later, True, later)):
        table.do(0, "propose_last_round", at=at), table.do(1, "vote", yes=yes)
        assert table.state.current.last_round_at == agreed


def test_a_time_that_comes_in_a_pause_waits_for_its_end():
    table = waiting_for("act", people=1, bots=["easy"])
    table.do(0, "propose_last_round", at=table.now + 1000), table.do(0, "pause")
    assert (table.skip(5), table.do(0, "resume")) == ([], ["resumed", "last_round_set"])


def test_a_past_time_and_the_move_itself_are_refused():
    table = waiting_for("act")
    assert table.refusal(0, "propose_last_round", at=table.now - 1) == "bad_time"
    assert table.refusal(0, "move", move={"do": "call_last_round"}) == "vote_needed"
