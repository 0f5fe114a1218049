"""The search and its features, apart from any level."""

from dataclasses import replace
from random import Random

import pytest

from ostrov import engine
from ostrov.bots import Memory
from ostrov.bots.evaluation.chances import Batch, chances
from ostrov.bots.knowledge.spread import forget_surveys
from ostrov.bots.levels.styles import MASTER
from ostrov.bots.levels.thinking import Thinker, lines
from ostrov.bots.search.choices import best_lines
from ostrov.bots.search.quick import quick_moves
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps
from testbed.random_play import random_record
from tests.bots.company import Company
from tests.bots.test_fairness import dealt_anew


def inputs(game):
    batch = Batch(game)
    batch.add_seats(game, True)
    return batch.inputs()


def test_updated_features_are_those_that_are_worked_out_afresh():
    record, _ = random_record("shores", 1, 400, modules=list(engine.OPTIONAL_MODULES))
    game = new_game(record)
    games = [game.copy() for played, _ in steps(record, game) if game.order and hasattr(played.move, "at")]
    games += Random(0).sample(games, 20)
    for game, updated in zip(games, list(map(inputs, games)), strict=True):
        forget_surveys()
        assert inputs(game) == updated


@pytest.mark.parametrize(("counts", "is_blocked"), [("visible", False), ("all", True)])
def test_the_features_follow_the_tables_reading_of_the_shield(counts, is_blocked):
    company = Company(shield_counts=counts).points(0, -2).deal(0, "victory_point")
    free = chances([company.game])[0][0]
    assert (chances([company.robber("0,0").game])[0][0] < free) == is_blocked


def test_a_lead_is_worth_more_once_the_last_round_is_set():
    company = Company().points(0, 2).rolled()
    before = chances([company.game])[0][0]
    company.play(0, engine.CallLastRound())
    assert chances([company.game])[0][0] > before + 0.1


@pytest.mark.slow
def test_the_quick_search_makes_legal_moves_whatever_the_rivals_hold():
    rules = built_in().rules({"map": "shores", "target": 7, "modules": list(engine.OPTIONAL_MODULES)})
    game, rng = engine.Game.new(replace(rules, undo=False), built_in().lay(rules, Random(0)), 3), Random(0)
    while not game.over:
        seat, moves = quick_moves(game)
        assert quick_moves(dealt_anew(game, seat, rng)) == (seat, moves)
        for move in moves:
            if not game.over:
                engine.play(game, seat, move, engine.RandomChance(rng))


def test_a_line_spells_out_its_trades_and_ends_the_turn():
    company = Company().give(0, ore=3, grain=1, brick=4).rolled()
    found = [[move.do for move in line.moves] for line in lines(company.view(0), Memory(0))]
    assert [moves for moves in found if "build_city" in moves] == [["trade_bank", "build_city", "end_turn"]]


def test_looking_ahead_corrects_a_line_that_was_misjudged():
    """A hand of eight may be halved before the seat's next turn."""
    company = Company().give(0, ore=6, grain=2).points(0, 3).points(1, 3).rolled()
    thinker = Thinker(MASTER, company.view(0), company.memories[0])
    found = best_lines(thinker.judge)
    city, idle = found[0], next(line for line in found if line.moves == (engine.EndTurn(),))
    idle.value = city.value + 0.01
    assert thinker.looked_into([idle, city])[0] is city
