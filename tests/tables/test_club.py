"""A roster that outlasts its games: sitting out, merging, its hosting and its name."""

import pytest

from ostrov.tables.model.club import MAX_MEMBERS
from testbed.sitting import Sitting, finished, refusal_of, without


def names(members):
    return [member.name for member in members]


def test_a_member_who_sits_out_keeps_name_colour_and_device_and_comes_back_as_the_same_player():
    table = Sitting(3, start=False)
    cora = table.state.member(2)
    assert table.do(2, "set_playing", playing=False) == ["sits_out"]
    table.do(0, "start")
    assert (names(table.state.members), table.me(2).seat, table.me(2).player) == (["Ana", "Bogdan"], None, 2)
    assert table.reloaded().club == table.state.club
    assert table.refusal(2, "set_playing", playing=True) == "game_running"
    finished(table).do(2, "set_playing", playing=True)
    assert table.state.member(2) == cora


def test_a_regular_who_has_gone_keeps_their_name():
    table = finished(Sitting(3))
    table.do(2, "leave"), table.do(0, "open_lobby"), table.join("Cora"), table.do(1, "rename", name="cora")
    assert names(table.state.members) == ["Ana", "cora 3", "Cora 2"]
    table.do(0, "bring_back", player=2)
    assert table.state.member(2).name == "Cora"


@pytest.mark.parametrize(
    "goes", [(2, "leave", {}), (0, "remove", {"player": 2}), (2, "chat", {"text": "Pa"})]
)
@pytest.mark.parametrize("undoing", ["unmerge", "bring_back"])
def test_a_merger_gives_the_name_back_and_undoing_it_parts_the_two(goes, undoing):
    table, (by, command, fields) = finished(Sitting(3)), goes
    table.do(by, command, **fields), table.join("Cora")
    assert table.state.member(3).name == "Cora 2"
    table.do(0, "merge", player=2, into=3)
    assert table.state.member(3).name == "Cora"
    table.do(0, undoing, player=2)
    assert [table.state.person(each).name for each in (2, 3)] == ["Cora", "Cora 2"]


@pytest.mark.parametrize("plays", [True, False])
def test_whoever_has_a_merged_members_games_keeps_the_name_when_they_go(plays):
    def play_a_game():
        table.do(0, "start")
        assert table.play(lambda game: game.over)

    table = Sitting(3, start=False, target=3)
    play_a_game()
    table.do(2, "leave"), table.join("Cora")
    if plays:
        play_a_game()
    table.do(0, "merge", player=2, into=3), table.do(3, "leave"), table.join("Cora")
    assert sorted(names(table.standings().players)) == ["Ana", "Bogdan", "Cora"]
    assert table.state.member(4).name == "Cora 2"


@pytest.mark.parametrize("chosen", ["Corina", "Dan 2", "2"])
def test_a_merger_leaves_a_name_that_was_chosen(chosen):
    table = finished(Sitting(3))
    table.do(2, "leave"), table.join(chosen), table.do(0, "merge", player=2, into=3)
    assert table.state.member(3).name == chosen


def test_before_the_first_game_somebody_who_leaves_and_joins_again_gets_no_number():
    table = Sitting(3, start=False)
    table.do(0, "set_regular", player=2, regular=True)
    table.do(2, "leave"), table.join("Cora")
    assert names(table.state.members) == ["Ana", "Bogdan", "Cora"]


def test_somebody_who_played_the_game_on_show_gets_that_seat_again():
    table = finished(Sitting(3))
    table.do(1, "set_playing", playing=False)
    assert [member.left for member in table.state.members] == [False, True, False]
    table.do(1, "set_playing", playing=True)
    assert (table.me(1).seat, len(table.state.members)) == (1, 3)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("move", {"move": {"do": "roll"}}),
        ("pause", {}),
        ("call_vote", {}),
        ("vote", {"yes": False}),
        ("stand_in", {"player": 0}),
        ("nudge", {"player": 0}),
    ],
)
def test_whoever_sits_out_can_chat_and_has_no_say_in_the_game(kind, fields):
    table = Sitting()
    late = table.join("Dan", or_sit_out=True)
    assert table.do(late, "chat", text="Salut") == ["chat"]
    assert table.refusal(late, kind, **fields) == "sitting_out"
    assert finished(table).state.status == "finished"


def test_a_stranger_who_comes_to_sit_out_neither_approves_a_claim_nor_acts_as_host():
    table = Sitting()
    stranger = table.join("Dan", or_sit_out=True)
    table.attend(2), table.wait(200)
    table.claim(0)
    assert table.refusal(stranger, "answer_claim", player=0, approve=True) == "not_approver"
    assert table.refusal(stranger, "configure", settings={"timer": 1}) == "not_host"


def test_a_full_table_takes_members_only_on_request_and_up_to_twenty():
    table = Sitting(4, start=False)
    assert refusal_of(lambda: table.join("Ema")) == "table_full"
    for _ in range(MAX_MEMBERS - 4):
        table.join("Ema", or_sit_out=True)
    assert names(table.state.club.bench)[:2] == ["Ema", "Ema 2"]
    assert refusal_of(lambda: table.join("Ema", or_sit_out=True)) == "roster_full"
    assert table.refusal(5, "set_playing", playing=True) == "table_full"


def test_a_colour_is_lent_for_one_sitting_and_a_bot_gives_way():
    table = Sitting(3, start=False)
    own = table.state.member(2).colour
    table.do(2, "set_playing", playing=False), table.do(1, "pick_colour", colour=own)
    table.do(2, "set_playing", playing=True)
    assert table.state.member(2).colour not in (own, table.state.member(0).colour)
    table.do(2, "set_playing", playing=False)
    assert table.state.member(2).colour == own

    table.do(1, "set_playing", playing=False), table.do(0, "add_bot", level="easy")
    bot = table.state.members[-1]
    table.do(2, "pick_colour", colour=bot.colour), table.do(2, "set_playing", playing=True)
    assert table.state.member(2).colour == bot.colour != table.state.member(bot.id).colour


def test_only_the_host_speaks_for_another():
    table = Sitting(3, start=False)
    assert table.refusal(1, "set_playing", playing=False, player=2) == "not_host"
    table.do(0, "set_playing", playing=False, player=2)
    assert names(table.state.club.bench) == ["Cora"]


def test_a_merger_moves_no_device_and_can_be_undone():
    table = Sitting(3, start=False)
    table.do(0, "merge", player=2, into=1)
    assert (table.state.roster, refusal_of(lambda: table.me(2))) == ((0, 1), "bad_token")
    table.join("Cora")
    table.do(0, "unmerge", player=2)
    assert (table.me(2).player, table.state.member(2).name) == (2, "Cora 2")
    assert 2 in table.state.people, "a seat was free"


def test_mergers_that_make_no_sense_are_refused():
    table = Sitting(3, ["easy"])
    for player, into, code in (
        (1, 1, "bad_merge"),
        (3, 1, "bad_merge"),
        (1, 3, "unknown_player"),
        (9, 1, "unknown_player"),
        (0, 1, "cannot_remove_host"),
        (2, 1, "game_running"),
    ):
        assert table.refusal(0, "merge", player=player, into=into) == code
    assert table.refusal(0, "unmerge", player=2) == "bad_merge"


def test_the_host_names_the_table_retires_a_member_and_passes_on_the_hosting():
    table = Sitting(3, start=False)
    table.do(0, "name_table", name="  Vineri\u202e seara ")
    table.do(2, "set_playing", playing=False), table.do(0, "start"), table.do(0, "remove", player=2)
    table.do(0, "pass_host", player=1)
    assert (table.state.club.name, table.state.roster, table.state.host) == ("Vineri seara", (0, 1), 1)
    assert table.refusal(0, "name_table", name="Mine") == "not_host"


def test_an_acting_host_has_no_say_in_what_lasts():
    table = finished(Sitting(3))
    table.do(2, "set_playing", playing=False)
    without(table, 0, seconds=181)
    table.do(1, "open_lobby")
    for kind, fields in (
        ("pass_host", {"player": 1}),
        ("merge", {"player": 2, "into": 1}),
        ("strike", {"game": 1, "struck": True}),
        ("remove", {"player": 2}),
    ):
        assert table.refusal(1, kind, **fields) == "not_host"


def test_a_bot_gives_way_to_a_newcomer_and_to_a_member_who_comes_back():
    table = Sitting(2, ["easy", "hard"], start=False)
    table.join("Cora"), table.join("Dan", or_sit_out=True)
    assert [member.bot for member in table.state.members] == [None, None, "easy", None]
    assert table.do(3, "set_playing", playing=True) == ["removed", "plays"]
    assert refusal_of(lambda: table.join("Ema")) == "table_full"


def test_a_bots_level_is_changed_in_its_seat_between_games():
    table = Sitting(2, ["easy"], start=False)
    table.do(0, "set_bot_level", player=2, level="master")
    assert table.refusal(0, "set_bot_level", player=1, level="easy") == "unknown_player"
    table.do(0, "start")
    assert table.refusal(0, "set_bot_level", player=2, level="easy") == "game_running"
    assert table.reloaded().members[2].bot == "master"
