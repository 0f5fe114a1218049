"""Calling out a deal that was made aloud."""

from dataclasses import replace

import pytest

from ostrov.formats import built_in
from ostrov.tables.features.fouls import Fouls
from testbed.sitting import Sitting, idle_move, waiting_for

TAKEN = ["foul_upheld", "confiscated"]


def accusing(first, second, cards=None):
    return [{"player": player, "cards": cards or {"ore": 2, "wool": 1}} for player in (first, second)]


def called(people, wait="act", **options):
    table = waiting_for(wait, people=people, fouls=True, **options)
    assert table.do(0, "call_foul", accused=accusing(1, 2)) == ["foul_called"]
    return table


def answer(table, by, agree=True):
    return table.do(by, "answer_foul", number=table.state.get(Fouls).number, agree=agree)


def a_round_later(table):
    turns = table.state.current.turns + table.state.current.seats + 1
    table.play(lambda game: table.state.current.turns >= turns, idle_move)


def test_when_both_admit_it_the_named_cards_that_they_hold_go_to_the_bank():
    table = called(3)
    for seat, hand in ((1, {"ore": 3, "grain": 1}), (2, {"wool": 1, "ore": 1})):
        table.game.players[seat].hand = dict.fromkeys(table.game.bank, 0) | hand
    ore = table.game.bank["ore"]
    assert (answer(table, 1), answer(table, 2)) == ([], TAKEN)
    assert (table.events[-1].cards, table.events[-1].partner_cards) == ({"ore": 2}, {"ore": 1, "wool": 1})
    assert (table.game.players[1].hand["ore"], table.game.bank["ore"]) == (1, ore + 3)


def test_most_of_the_others_uphold_it_against_a_denial():
    table = called(5, map="large")
    assert answer(table, 1, agree=False) == answer(table, 2, agree=False) == []
    assert answer(table, 3) == TAKEN
    assert table.reloaded().game == table.game


def test_the_callers_word_alone_takes_nothing():
    table = called(3)
    assert answer(table, 1, agree=False) == ["foul_dismissed"]


def test_it_falls_once_it_cannot_be_upheld():
    table = called(4)
    assert (answer(table, 3, agree=False), answer(table, 2, agree=False)) == ([], ["foul_dismissed"])


def test_it_holds_up_no_game_and_lapses_after_a_round():
    table = called(4)
    a_round_later(table)
    assert (table.view.foul, [upheld for _, upheld in table.state.get(Fouls).past]) == (None, [False])


def test_the_cards_wait_for_a_discard():
    table = called(3, "discard")
    assert answer(table, 1) == answer(table, 2) == []
    table.play(lambda game: game.step == "act", idle_move)
    assert [event.type for event in table.events[-2:]] == TAKEN


def test_a_call_is_the_same_whatever_the_hands():
    rich, poor = (waiting_for("act", people=3, fouls=True) for _ in range(2))
    poor.game.players[1].hand = dict.fromkeys(poor.game.bank, 0)
    for table in (rich, poor):
        table.do(0, "call_foul", accused=accusing(1, 2))
    assert (rich.view.foul, rich.events[-1]) == (poor.view.foul, poor.events[-1])


def test_a_player_calls_once_a_round_until_two_calls_have_failed():
    table = called(3)
    assert table.refusal(1, "call_foul", accused=accusing(0, 2)) == "foul_open"
    for _ in range(2):
        assert answer(table, 0, agree=False) == ["foul_dismissed"]
        assert table.refusal(0, "call_foul", accused=accusing(1, 2)) == "too_many_fouls"
        a_round_later(table)
        if len(table.state.get(Fouls).past) == 1:
            table.do(0, "call_foul", accused=accusing(1, 2))
    assert table.refusal(0, "call_foul", accused=accusing(1, 2)) == "too_many_fouls"
    assert table.do(1, "call_foul", accused=accusing(0, 2)) == ["foul_called"]


def test_an_answer_counts_once_and_only_for_the_call_that_it_was_meant_for():
    table = called(4)
    answer(table, 1)
    assert table.refusal(1, "answer_foul", number=1, agree=False) == "already_answered"
    assert table.refusal(2, "answer_foul", number=2, agree=True) == "no_foul"


@pytest.mark.parametrize(
    "accused",
    [accusing(0, 1), accusing(1, 1), accusing(1, 3), accusing(1, 9), accusing(1, 2, {"ore": 4, "wool": 1})],
    ids=["oneself", "one player", "a bot", "nobody", "five cards"],
)
def test_a_call_names_two_other_people_and_a_few_cards(accused):
    table = waiting_for("act", people=3, bots=["easy"], fouls=True)
    assert table.refusal(0, "call_foul", accused=accused) == "bad_foul"


def test_it_takes_the_option_and_no_player_makes_the_move_itself():
    table = Sitting(3, fouls=False)
    assert table.refusal(0, "call_foul", accused=accusing(1, 2)) == "not_in_these_rules"
    move = {"do": "forfeit_cards", "cards": {}, "partner": 1, "partner_cards": {"ore": 4}}
    assert called(3).refusal(0, "move", move=move) == "vote_needed"


def test_a_new_table_has_them_with_the_house_rules_alone():
    assert Sitting(start=False).state.plan.rules.fouls
    assert not Sitting(start=False, preset="official").state.plan.rules.fouls


def test_a_table_from_before_that_stays_without_until_its_host_chooses():
    now, house = built_in(), built_in().presets["house"]
    older = replace(house, options={**house.options, "fouls": False})
    catalogs = [replace(now, presets=now.presets | {"house": older})]
    table = Sitting(start=False, catalog=lambda: catalogs[-1])
    catalogs.append(now)
    table.do(0, "reshuffle"), table.do(0, "set_rules", rules={"map": "large", "target": 8})
    assert not table.state.plan.rules.fouls
    table.do(0, "set_rules", rules={"fouls": None})
    assert table.state.plan.rules.fouls
