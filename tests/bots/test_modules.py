"""How the bots play the modules and a last turn."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from ostrov import engine
from ostrov.bots import Memory, decide
from ostrov.bots.knowledge.standing import turns_to_come
from ostrov.engine.modules.floods.dykes import DYKE
from ostrov.engine.modules.lighthouse.state import LighthouseState
from ostrov.engine.modules.vows.state import pledge_of, put_pledge
from testbed.position import corners
from tests.bots.company import OFFERED, PLANNERS, THINKERS, Company
from tests.engine.test_vows import dealt

each_level = pytest.mark.parametrize("level", OFFERED)
each_thinker = pytest.mark.parametrize("level", THINKERS)
each_planner = pytest.mark.parametrize("level", PLANNERS)


def sworn(vow):
    company = Company(modules=["vows"])
    put_pledge(company.game, 0, replace(pledge_of(company.game, 0), kept=vow))
    return company


def turn_of(company, level):
    """The moves of seat 0's turn, in which every offer is left unanswered."""
    moves = [company.let(level, 0, "knight")]
    while moves[-1] != engine.EndTurn():
        moves.append(company.let(level, 0, "knight"))
    return moves


@pytest.mark.parametrize(("level", "further"), [*product(PLANNERS, [0]), *product(THINKERS, [2])])
def test_a_bot_builds_the_dyke_that_makes_it_keeper(level, further):
    """Early on, `master` may keep the ore."""
    first, second = corners("0,-2")[0], corners("0,-2")[2]
    company = Company(modules=["floods"]).settle(0, first, second)
    company.points(0, further).points(1, 2 * further).rolled()
    company.give(0, **DYKE.cost).play(0, engine.BuildDyke(first))
    assert engine.BuildDyke(second) in turn_of(company.give(0, **DYKE.cost), level)


def test_master_keeps_a_lasting_vow_secret_until_it_wins():
    assert engine.DeclareVow() not in turn_of(sworn("watchman").knights(0, 3).rolled(), "master")
    assert sworn("watchman").knights(0, 3).points(0, 5).choice("master", 0) == engine.DeclareVow()


@each_thinker
def test_a_bot_finishes_a_storey_that_it_leads_and_keeps_the_cards_for_a_city(level):
    company = Company(modules=["lighthouse"]).give(0, ore=3, grain=2).rolled()
    assert engine.GiveCards not in map(type, turn_of(company, level))
    company = Company(modules=["lighthouse"]).give(0, brick=1).rolled()
    lacking_one = (company.view().modules.lighthouse.size - 1, 0, 0)
    company.game.put(replace(company.game.get(LighthouseState), gifts=lacking_one, leader=0))
    assert engine.GiveCards({"brick": 1}) in turn_of(company, level)


@each_planner
def test_a_bot_joins_a_rivals_storey_that_is_nearly_finished_for_the_thanks(level):
    company = Company(modules=["lighthouse"]).give(0, brick=1).rolled()
    tower = company.game.get(LighthouseState)
    company.game.put(replace(tower, gifts=(0, 4, 0), gifts_in_all=(0, 4, 0), leader=1))
    assert engine.GiveCards({"brick": 1}) in turn_of(company, level)


def test_a_bot_counts_on_neighbours_when_it_chooses_a_vow():
    game, _ = dealt(seats=4)
    seat = game.order[0]
    put_pledge(game, seat, replace(pledge_of(game, seat), dealt=("potter", "innkeeper", "fisher")))
    assert decide("normal", engine.view(game, seat), Memory(seat), Random(0)) == engine.KeepVow("innkeeper")


@pytest.mark.parametrize("level", ["easy", *PLANNERS])
def test_a_bot_declares_a_vow_that_is_true(level):
    assert engine.DeclareVow() in turn_of(sworn("watchman").knights(0, 3).rolled(), level)


@each_planner
def test_a_vow_steers_where_a_city_goes(level):
    by_the_desert = corners("0,2")[0:3:2]
    company = sworn("hermit").settle(0, *by_the_desert).points(1, 4).give(0, ore=3, grain=2).rolled()
    assert company.hint(0).reason == "toward_vow"
    assert set(map(engine.BuildCity, by_the_desert)) & set(turn_of(company, level))


@each_level
def test_in_its_last_turn_a_bot_buys_what_may_score_and_saves_for_nothing(level):
    company = Company().give(0, ore=2, grain=2, wool=1).rolled()
    company.play(0, engine.CallLastRound())
    assert engine.BuyCard() in turn_of(company, level)


@pytest.mark.parametrize(("turns_before", "to_come"), [(0, [1, 1, 1]), (1, [1, 2, 2]), (5, [1, 1, 2])])
def test_a_bot_counts_the_rolls_that_it_has_still_to_make(turns_before, to_come):
    company = Company()
    for _ in range(turns_before):
        company.rolled().play(company.game.active, engine.EndTurn())
    company.play(0, engine.CallLastRound())
    assert [turns_to_come(company.game, seat) for seat in range(3)] == to_come
