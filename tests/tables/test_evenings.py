"""The next evening, and the seats that its answers fill."""

from testbed.sitting import Sitting, finished

HOUR = 3600 * 1000
DAY = 24 * HOUR


def seated(table):
    return [member.name for member in table.state.staying]


def with_an_evening(table, after=3 * DAY):
    table.do(0, "propose_evening", at=table.now + after)
    return table


def answer(table, by, reply):
    return table.do(by, "answer_evening", at=table.view.club.evening.at, reply=reply)


def test_an_evening_is_proposed_answered_and_changed_only_by_its_proposer_or_the_host():
    table = Sitting(3, start=False)
    friday = table.now + 3 * DAY
    for never in (table.now - 1, table.now + 400 * DAY):
        assert table.refusal(1, "propose_evening", at=never) == "bad_time"
    table.do(1, "propose_evening", at=friday)
    (
        table.do(2, "answer_evening", at=friday, reply="no"),
        table.do(2, "answer_evening", at=friday, reply="maybe"),
    )
    assert [(each.player, each.reply) for each in table.view.club.evening.replies] == [
        (1, "yes"),
        (2, "maybe"),
    ]
    assert (
        table.refusal(2, "propose_evening", at=friday + DAY)
        == table.refusal(2, "cancel_evening")
        == "evening_open"
    )

    table.do(0, "propose_evening", at=friday + DAY)
    assert table.refusal(2, "answer_evening", at=friday, reply="yes") == "no_evening"
    table.skip(5 * DAY / 1000)
    assert table.do(2, "propose_evening", at=table.now + DAY) == ["evening_proposed", "plays"]


def test_proposing_the_same_time_again_keeps_the_answers():
    table = with_an_evening(Sitting(3, start=False))
    answer(table, 1, "no")
    assert table.do(2, "propose_evening", at=table.view.club.evening.at) == []
    assert [each.reply for each in table.view.club.evening.replies] == ["yes", "no", "yes"]


def test_a_no_frees_a_seat_and_a_yes_takes_one_from_a_bot():
    table = with_an_evening(finished(Sitting(3, ["easy"])))
    table.skip(DAY / 1000)
    dan, ema = (table.join(name, or_sit_out=True) for name in ("Dan", "Ema"))
    assert answer(table, 1, "no") + answer(table, 2, "maybe") + answer(table, dan, "yes") == [
        "sits_out",
        "plays",
    ]
    answer(table, ema, "yes"), table.do(0, "start")
    assert seated(table) == ["Ana", "Cora", "Dan", "Ema"]


def test_a_yes_at_a_full_table_gets_the_seat_that_a_later_no_frees():
    table = with_an_evening(Sitting(4, start=False))
    assert answer(table, table.join("Ema", or_sit_out=True), "yes") == []
    assert answer(table, 1, "no") == ["sits_out", "plays"]


def test_somebody_who_said_no_and_then_takes_a_seat_keeps_it():
    table = with_an_evening(Sitting(3, start=False), after=HOUR)
    answer(table, 1, "no"), table.do(0, "set_playing", playing=True, player=1), table.do(0, "start")
    assert "Bogdan" in seated(table)


def test_a_no_for_next_week_spares_tonights_rematch_and_is_heeded_then():
    table = with_an_evening(Sitting(3), after=7 * DAY)
    answer(table, 2, "no"), finished(table).do(0, "rematch", map="same")
    assert (seated(table), table.view.club.evening is None) == (["Ana", "Bogdan", "Cora"], False)
    finished(table).attend()
    table.now += 7 * DAY
    table.do(0, "start")
    assert seated(table) == ["Ana", "Bogdan"]


def test_answers_that_are_given_over_the_result_leave_tonights_seats_as_they_are():
    table = finished(Sitting(3, ["easy"]))
    dan = table.join("Dan", or_sit_out=True)
    table.attend(*table.state.roster), with_an_evening(table, after=7 * DAY)
    assert answer(table, 2, "no") + answer(table, dan, "yes") == []
    table.do(0, "rematch", map="same")
    assert seated(table) == ["Ana", "Bogdan", "Cora", "Pelican"]


def test_the_evening_stays_until_its_game_has_begun():
    table = with_an_evening(Sitting(start=False), after=HOUR)
    at = table.view.club.evening.at
    table.skip(2 * 3600)
    assert table.view.club.evening.at == at
    table.do(0, "start")
    assert (table.view.club.evening, table.view.club.last_evening, table.reloaded()) == (
        None,
        at,
        table.state,
    )
