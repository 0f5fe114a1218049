"""Standing, the waits of a claim, the way back to a seat, a game's protections, and what counts."""

from contextlib import suppress
from functools import partial

import pytest

from ostrov import engine
from ostrov.tables.features import devices, roster
from ostrov.tables.model.club import MAX_MEMBERS
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.wire.refusals import Refusal
from testbed.random_play import random_move
from testbed.sitting import Sitting, able, finished, idle_move, refusal_of, without

HOUR, DAY = 3600, 24 * 3600


def approve(table, player, *approvers):
    """Returns the asker's place in `tokens`."""
    asker = table.claim(player)
    for by in approvers:
        table.do(by, "answer_claim", player=player, approve=True)
    return asker


def only(table, *present):
    table.attend(*present), table.skip(5)
    return table


# Standing


def test_a_game_that_the_host_starts_makes_regulars_and_one_that_a_guest_starts_does_not():
    table = without(Sitting(3, start=False), 0, seconds=180)
    table.do(2, "start"), table.attend(0, 1, 2)
    assert finished(table).reloaded().regulars == (0,)
    table.do(2, "set_playing", playing=False), table.do(0, "start")
    assert table.reloaded().regulars == (0, 1)


def test_the_host_lets_a_guest_in_and_takes_it_away():
    table = Sitting(3, start=False)
    assert table.do(0, "set_regular", player=2, regular=True) == ["made_regular"]
    assert without(table, 0, seconds=180).attendance.acting_host(table.state) == 2
    assert table.refusal(2, "set_regular", player=1, regular=True) == "not_host"
    assert table.do(0, "set_regular", player=2, regular=False) == ["made_guest"]
    assert table.refusal(0, "set_regular", player=0, regular=False) == "cannot_remove_host"


def test_somebody_whom_the_host_adds_on_their_device_is_a_regular():
    table = Sitting(start=False)
    for by in (1, 0):
        table.join("Cora", by=hash_token(table.tokens[by]))
    assert table.state.regulars == (0, 3)


def test_before_the_first_game_a_guest_adds_bots_and_starts_and_no_more():
    table = without(Sitting(3, start=False), 0, seconds=180)
    for kind, fields in (
        ("set_playing", {"playing": False, "player": 0}),
        ("remove", {"player": 2}),
        ("configure", {"settings": {"closed": True}}),
        ("set_rules", {"rules": {"target": 3}}),
    ):
        assert table.refusal(1, kind, **fields) == "not_host"
    table.do(1, "add_bot", level="easy"), table.do(1, "remove", player=3)
    assert table.do(1, "start") == ["game_started"]


def test_visitors_who_come_and_go_do_not_push_out_a_friend_who_left():
    table = finished(Sitting(3))
    table.do(2, "leave"), table.do(0, "start")
    for _ in range(80):
        table.now += 15_000
        table.do(table.join("Stranger", or_sit_out=True), "leave")
    assert len(table.view.club.departed) == 51
    assert table.do(0, "bring_back", player=2) == ["brought_back"]


def test_between_games_somebody_who_is_brought_back_takes_a_free_seat():
    table = Sitting(3, start=False)
    table.do(0, "remove", player=2)
    assert table.do(0, "bring_back", player=2) == ["brought_back", "plays"]


def test_somebody_who_left_the_running_game_is_brought_back_to_their_seat():
    table = Sitting(3)
    table.do(2, "leave"), table.join("Cora", or_sit_out=True), table.do(0, "bring_back", player=2)
    assert table.move(2, engine.Roll()) == ["took_back", "order_rolled"]
    assert [table.state.member(each).name for each in (2, 3)] == ["Cora", "Cora 2"]
    assert table.reloaded() == table.state


def test_the_operator_names_as_host_even_somebody_who_was_removed():
    table = finished(Sitting(3))
    table.do(0, "pass_host", player=1), table.do(1, "remove", player=0)
    table.decide(partial(roster.name_host, player=0))
    assert table.do(0, "remove", player=1) == ["removed"]


# Claims


def occasion(name):
    table = Sitting(4)
    table.do(0, "configure", settings={"slow": True, "timer": 3 * DAY} if name == "slow" else {})
    return finished(table) if name == "between" else table


@pytest.mark.parametrize(
    ("when", "approvers", "away_for", "wait"),
    [
        *[("between", (1, 2), 0, 0), ("between", (0,), 0, 0), ("between", (1,), 2 * HOUR, 120)],
        *[("live", (1, 2), 2 * HOUR, 0), ("live", (0,), 0, 120), ("live", (0,), 2 * HOUR, DAY)],
        *[("live", (1,), HOUR - 60, 120), ("live", (1,), HOUR, DAY)],
        *[("slow", (1, 2), 0, DAY), ("slow", (0,), 0, DAY), ("slow", (1,), 0, DAY)],
    ],
)
def test_how_long_an_approved_claim_waits(when, approvers, away_for, wait):
    table = only(occasion(when))
    table.skip(away_for), table.attend(*approvers)
    asker = approve(table, 3, *approvers)
    if wait:
        table.attend(), table.skip(wait - 1)
        assert table.me(asker).player is None
        table.skip(1)
    assert table.me(asker).player == 3


def test_a_wait_that_began_between_games_begins_again_when_a_slow_game_starts():
    table = finished(Sitting(3))
    table.do(0, "configure", settings={"slow": True})
    approve(only(table, 1), 2, 1), table.skip(119), table.do(0, "start")
    assert table.view.claims[0].grants_at == table.now + 1000 * DAY


def test_in_a_game_a_regular_who_sits_out_cannot_approve():
    table = finished(Sitting(3))
    table.do(1, "set_playing", playing=False), table.do(0, "start")
    only(table, 1).claim(2)
    assert table.refusal(1, "answer_claim", player=2, approve=True) == "not_approver"


def with_the_hosts_seat_on_one_approval():
    table = only(finished(Sitting(3)), 1)
    taker = approve(table, 0, 1)
    table.skip(120)
    return table, taker


def test_the_hosts_earlier_devices_keep_their_way_back_until_the_new_one_is_confirmed():
    table, taker = with_the_hosts_seat_on_one_approval()
    table.skip(60 * DAY)
    assert (table.do(taker, "open_lobby"), table.refusal(taker, "name_table", name="X")) == (
        ["lobby_opened"],
        "not_host",
    )
    assert table.regain(0) == ["seat_returned"]
    assert table.do(0, "name_table", name="Ours") == ["table_named"]


def test_a_second_regular_confirms_it():
    table, taker = with_the_hosts_seat_on_one_approval()
    table.skip(8 * DAY)
    assert table.view.club.host_confirmers == (2,)
    assert [table.refusal(by, "confirm_host") for by in (1, taker)] == ["not_approver"] * 2
    assert table.do(2, "confirm_host") + table.do(taker, "name_table", name="X") == [
        "host_confirmed",
        "table_named",
    ]
    assert (refusal_of(lambda: table.regain(0)), table.refusal(2, "confirm_host")) == (
        "bad_token",
        "nothing_to_confirm",
    )


def test_so_does_the_operators_link():
    table, _ = with_the_hosts_seat_on_one_approval()
    table.decide(partial(devices.redeem, player=0, link="link", token_hash="new", is_operators=True))
    assert (table.view.club.host_confirmers, refusal_of(lambda: table.regain(0))) == (None, "bad_token")


def test_a_member_cannot_confirm_their_own_claim_from_another_seat_that_they_took():
    table, _ = with_the_hosts_seat_on_one_approval()
    second_seat = approve(table, 2, 1)
    table.skip(30 * DAY)
    assert table.refusal(second_seat, "confirm_host") == "not_approver"


def test_somebody_who_was_removed_does_not_come_back_by_a_device_that_they_had_displaced():
    table = only(finished(Sitting(3)), 0)
    approve(table, 2, 0), table.do(0, "remove", player=2)
    assert refusal_of(lambda: table.regain(2)) == "bad_token"


def test_lost_time_is_no_part_of_a_claims_wait_or_of_the_way_back():
    table = only(finished(Sitting(3)), 1)
    asker = approve(table, 2, 1)
    table.skip(100), table.lose(HOUR), table.skip(19)
    assert table.me(asker).player is None
    table.skip(1), table.skip(6 * DAY), table.lose(30 * DAY), table.skip(DAY - 1)
    assert table.regain(2) == ["seat_returned"]


# A running game


@pytest.mark.parametrize(
    ("before", "change", "waits"),
    [
        ({}, {"timer": 600}, True),
        ({"timer": 60}, {"timer": 59}, True),
        ({"slow": True}, {"slow": False}, True),
        ({"slow": True}, {"timer": 8 * HOUR}, True),
        ({}, {"slow": True, "timer": 1}, True),
        ({}, {"slow": True}, False),
        ({"timer": 60}, {"timer": 0}, False),
        ({"timer": 60}, {"timer": 90}, False),
    ],
)
def test_a_change_that_leaves_less_time_waits_for_those_who_are_away(before, change, waits):
    table = Sitting(3)
    table.do(0, "configure", settings=before)
    was = without(table, 2).state.settings
    table.do(0, "configure", settings=change | {"hints": True})
    assert table.state.settings.hints
    assert ((was.slow, was.timer) == (table.state.settings.slow, table.state.settings.timer)) == waits
    if waits:
        haste = table.view.haste
        assert table.refusal(2, "answer_haste", slow=haste.slow, timer=7, agree=True) == "no_haste"
        table.do(2, "answer_haste", slow=haste.slow, timer=haste.timer, agree=True)
    assert (table.view.haste, {name: getattr(table.state.settings, name) for name in change}) == (
        None,
        change,
    )


def test_a_vote_waits_for_somebody_who_missed_one_timer_and_has_been_back():
    table = Sitting.found(lambda game: game.step == "roll" and game.active == 1)
    table.do(0, "configure", settings={"slow": True})
    assert "timed_out" in without(table, 1).skip(DAY)
    table.attend(0, 1), table.attend(0)
    table.state = table.reloaded()
    assert table.do(0, "call_vote") == ["vote_called"]


def test_a_standing_order_cannot_be_probed_by_an_offer_that_is_then_withdrawn():
    def can_deal(game):
        return (
            able("offer")(game)
            and game.active == 0
            and game.players[0].hand["wool"]
            and game.players[1].hand["ore"]
        )

    table = Sitting.found(can_deal)
    table.do(0, "configure", settings={"slow": True})
    table.do(1, "set_orders", orders={"trades": [{"give": {"ore": 9}, "get": {"wool": 1}}]})
    assert table.move(0, engine.MakeOffer({"wool": 1}, {"ore": 1}))[-1] == "traded"
    assert (table.game.offers, table.state.member(1).preferences.orders.trades) == ((), ())


def test_a_second_tap_on_set_aside_does_not_end_the_next_game():
    table = Sitting()
    seen = table.state.seq
    assert table.do(0, "set_aside", seen=seen) == ["set_aside", "lobby_opened"]
    assert table.refusal(0, "set_aside", seen=seen) == "not_playing"
    table.do(0, "start")
    assert table.refusal(0, "set_aside", seen=seen) == "stale"


# What counts


def played_out(table, by_bot=()):
    """To the end. The seats in `by_bot` are moved for."""
    while not table.game.over:
        seat, move = random_move(table.game, table.rng)
        table.decide(lambda draft, at=(seat, move): draft.play(*at, "bot" if at[0] in by_bot else "person"))
    return table


def rows(table):
    return {each.name: (each.played, each.won) for each in table.standings().players}


@pytest.mark.parametrize(("target", "counts"), [(4, True), (5, False)])
def test_a_game_that_was_voted_off_counts_only_if_somebody_had_half_the_target(target, counts):
    table = Sitting(3, target=target)
    table.play(lambda game: game.main_turns == 5, idle_move)
    assert [each.why for each in finished(table).standings().uncounted] == (
        [] if counts else ["too_few_points"]
    )
    assert len(rows(table)) == 3 * counts


def test_a_bot_that_wins_for_somebody_who_left_gives_them_a_game_and_no_win_or_rating():
    for seed in range(20):
        table = Sitting(target=3, seed=seed)
        table.do(1, "leave")
        if played_out(table, by_bot=[1]).game.winners == (1,):
            break
    assert (table.game.winners, rows(table)) == ((1,), {"Bogdan": (1, 0), "Ana": (1, 0)})
    ratings = {each.name: each.rating for each in table.standings().players}
    assert ratings["Bogdan"] == 1000
    assert "Bogdan" not in {each.who.name for each in table.standings().records}


def test_a_bot_that_stood_in_for_a_turn_takes_no_win_away():
    table = Sitting(target=3)
    table.play(lambda game: game.main_turns == 4, idle_move)
    table.decide(lambda draft: draft.play(*idle_move(table.game, None), "bot"))
    assert sorted(rows(played_out(table)).values()) == [(1, 0), (1, 1)]


@pytest.mark.parametrize("settles", [("accept_result", {"game": 1}), ("leave", {})])
def test_a_win_against_absent_people_counts_once_one_of_them_accepts_it_or_leaves(settles):
    table = played_out(Sitting(3, target=3), by_bot=[1, 2])
    assert (rows(table), table.view.club.unwitnessed[0].awaits) == ({}, (1, 2))
    assert table.refusal(0, "accept_result", game=1) == "nothing_to_accept"
    table.do(0, "start"), table.do(2, settles[0], **settles[1])
    assert (len(rows(table)), table.view.club.unwitnessed) == (3, ())


def test_a_closed_season_keeps_out_a_result_that_nobody_had_accepted():
    table = played_out(Sitting(target=3))
    table.do(0, "start"), played_out(table, by_bot=[1]).close_season()
    assert table.refusal(1, "accept_result", game=2) == "nothing_to_accept"
    assert [each.played for each in table.standings(season=1).players] == [1, 1]


@pytest.mark.parametrize("says", [("accept_result", {"game": 1}), ("leave", {})])
def test_a_winner_does_not_accept_their_own_result_from_a_seat_that_they_claimed(says):
    table = only(played_out(Sitting(3, target=3), by_bot=[0, 2]), 1)
    second_browser = approve(table, 2, 1)
    table.skip(120)
    with suppress(Refusal):
        table.do(second_browser, says[0], **says[1])
    assert (rows(table), table.view.club.unwitnessed[0].awaits) == ({}, (0,))


def test_a_game_played_out_with_a_seat_that_came_on_one_approval_waits_for_the_seats_holder():
    table = only(Sitting(target=3), 0)
    approve(table, 1, 0)
    table.skip(120)
    assert table.state.member(1).vouched_by == (0,)
    assert (rows(played_out(table)), table.view.club.unwitnessed[0].awaits) == ({}, ())
    table.regain(1), table.do(1, "accept_result", game=1)
    assert len(rows(table)) == 2


def test_a_full_roster_does_not_keep_out_the_host_whom_the_operator_names():
    table = finished(Sitting())
    table.do(0, "pass_host", player=1), table.do(1, "remove", player=0)
    while len(table.state.roster) < MAX_MEMBERS:
        table.join("Puppet", or_sit_out=True)
    table.decide(partial(roster.name_host, player=0))
    assert table.do(0, "remove", player=1) == ["removed"]


def test_a_guest_who_joined_anew_and_then_opens_their_link_leaves_no_second_seat():
    table = Sitting(2)
    table.do(0, "set_aside")
    table.join("Bogdan again")
    guest = table.state.roster[-1]

    def redeem(replaced):
        link = partial(devices.redeem, player=1, link="link", token_hash="new", is_operators=False)
        table.decide(partial(link, replaced=hash_token(replaced)))
        return table.state.roster

    assert redeem(table.tokens[0]) == redeem("unknown") == (0, 1, guest), "a regular keeps their place"
    assert redeem(table.tokens[2]) == (0, 1)


def test_a_guest_in_a_game_keeps_their_seat_when_their_device_takes_another():
    table = Sitting(3, start=False)
    without(table, 0, seconds=HOUR).do(1, "start")
    link = partial(devices.redeem, player=1, link="link", token_hash="new", is_operators=False)
    table.decide(partial(link, replaced=hash_token(table.tokens[2])))
    assert 2 in table.state.people
    assert 2 not in table.state.regulars
