"""The Lighthouse."""

from dataclasses import replace

import pytest

from ostrov.engine import EndTurn, GameEnded, GiveCards, StoreyBuilt, TakeThanks, Undo, Wait
from ostrov.engine.modules.lighthouse.state import LighthouseState
from testbed.position import Position


def site(**state):
    """Three seats, of which the first has rolled."""
    position = Position(modules=["lighthouse"]).rolled()
    position.game.put(replace(position.game.get(LighthouseState), **state))
    return position


def tower(position):
    return position.view().modules.lighthouse


SIZE = tower(site()).size


def give(position, **cards):
    seat = position.game.active
    return position.give(seat, **cards).play(seat, GiveCards(cards))


def pass_on(position):
    events = position.play(position.game.active, EndTurn())
    if not position.game.over:
        position.rolled()
    return events


@pytest.mark.parametrize(
    ("cards", "refusal"),
    [
        ({"wool": 1}, "wrong_material"),
        ({"ore": 4}, "gift_too_large"),
        ({"brick": 1}, "cannot_afford"),
        ({}, "wrong_count"),
        ({"ore": 2, "brick": -1}, "wrong_count"),
    ],
)
def test_a_wrong_gift_is_refused(cards, refusal):
    assert site().give(0, ore=4, wool=1).refusal(0, GiveCards(cards)) == refusal


@pytest.mark.parametrize(("version", "seats", "size"), [(1, 2, 5), (1, 4, 7), (2, 2, 6), (2, 4, 8)])
def test_a_storeys_size_follows_the_seats_and_the_games_version(version, seats, size):
    assert tower(Position(seats, version=version, modules=["lighthouse"])).size == size


def test_a_seat_gives_three_cards_a_turn_to_the_bank_for_good():
    position = site()
    give(position, ore=1, brick=1)
    assert position.refusal(0, Undo()) == "nothing_to_undo"
    assert position.give(0, ore=2).legal(0, GiveCards) == [GiveCards({"ore": 1})]
    assert (position.view().bank.resources["brick"], tower(position).gifts) == (19, (2, 0, 0))
    assert position.give(1, ore=1).refusal(1, GiveCards({"ore": 1})) == "not_your_turn"
    pass_on(position)
    assert tower(position).allowance == 3


def test_in_a_tie_the_lead_stays_with_whoever_reached_the_count_first():
    position = site()
    give(position, ore=2)
    pass_on(position)
    give(position, brick=2)
    assert tower(position).leader == 0


def test_the_greatest_giver_scores_and_the_others_take_a_card_in_order_of_play():
    position = site(gifts=(0, SIZE - 2, 1), leader=1)
    assert position.give(0, ore=2).refusal(0, GiveCards({"ore": 2})) == "gift_too_large"
    assert StoreyBuilt(1, 1, 1, lamp=False) in give(position, ore=1)
    for seat in (0, 2):
        assert (position.turn.step, position.turn.waiting) == ("thanks", (Wait(seat, 1),))
        position.play(seat, TakeThanks({"wool": 1}))
    assert (position.turn.step, position.hand(2), position.player(1).points) == ("act", {"wool": 1}, 1)
    assert (tower(position).gifts, tower(position).storeys[0].builder) == ((0, 0, 0), 1)


@pytest.mark.parametrize(
    ("rival_points", "rival_gifts", "winners"), [(3, 0, (1,)), (2, 0, (0,)), (2, 10, (1,)), (2, 9, (0, 1))]
)
def test_after_the_lamp_each_seat_has_a_turn_and_points_then_gifts_decide(rival_points, rival_gifts, winners):
    position = site(builders=(2,) * 4, gifts=(SIZE - 1, 0, 0), leader=0, gifts_in_all=(8, rival_gifts, 0))
    assert StoreyBuilt(0, 5, 2, lamp=True) in give(position.points(1, rival_points), grain=1)
    assert position.give(0, ore=1).refusal(0, GiveCards({"ore": 1})) == "lamp_is_lit"
    turns = []
    for _ in range(3):
        pass_on(position)
        turns.append((position.turn.seat, position.turn.turns_left))
    assert turns == [(1, 2), (2, 1), (0, 0)]
    assert pass_on(position) == [GameEnded(winners, (2, rival_points, 0), False, by_last_round=True)]


def test_the_view_says_how_large_a_gift_would_light_the_lamp():
    almost = {"gifts": (SIZE - 2, 0, 0), "leader": 0}
    assert tower(site(builders=(2,) * 3, **almost)).lamp_lacks is None
    position = site(builders=(2,) * 4, **almost)
    assert tower(position).lamp_lacks == 2
    assert StoreyBuilt(0, 5, 2, lamp=True) in give(position, grain=2)
    assert tower(position).lamp_lacks is None
