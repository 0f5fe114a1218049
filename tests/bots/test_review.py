"""The review of a finished game."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from random import Random

import msgspec
import pytest
from pydantic import TypeAdapter

from ostrov import engine
from ostrov.bots import decide, play_game
from ostrov.bots.review import Review, review
from ostrov.bots.review.decisions import Coach
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps
from testbed.position import corners
from testbed.random_play import any_additions, random_record
from tests.bots.company import Company
from tests.bots.test_fairness import dealt_anew


@cache
def reviewed():
    record = play_game(["random", "easy", "normal"], built_in().rules({"target": 6}), seed=3).record
    done = []
    return record, review(record, done.append), done


def position_before(record, index):
    game = new_game(record)
    for _ in steps(replace(record, moves=record.moves[:index]), game):
        pass
    return game


def assert_playable(record, found):
    for seat, told in enumerate(found.seats):
        for decision in filter(None, (*told.costliest, told.best)):
            assert (record.moves[decision.move].seat, record.moves[decision.move].move) == (
                seat,
                decision.played[0],
            )
            game = position_before(record, decision.move)
            for move in decision.better:
                if game.step in ("thanks", "robber", "over") and move != decision.better[0]:
                    break
                engine.play(game, seat, move, engine.RandomChance(Random(0)))


def test_the_chances_run_from_even_to_the_result_and_dice_and_choice_add_up():
    record, found, done = reviewed()
    winner = position_before(record, len(record.moves)).winners[0]
    assert found.chances[0].chances == pytest.approx([1 / 3] * 3, abs=1e-3)
    assert (found.chances[-1].move, found.chances[-1].chances[winner]) == (len(record.moves), 1)
    assert all(sum(point.chances) == pytest.approx(1, abs=1e-3) for point in found.chances)
    for seat, told in enumerate(found.seats):
        assert told.dice + told.choice == pytest.approx((seat == winner) - 1 / 3, abs=1e-3)
    assert found.swings
    assert all(swing.dice + swing.choice == pytest.approx(swing.change) for swing in found.swings)
    assert (done, done[-1]) == (sorted(done), 1)


def test_a_random_player_has_costly_decisions_and_the_advice_can_be_played():
    record, found, _ = reviewed()
    costs = [decision.cost for decision in found.seats[0].costliest]
    assert (1 <= len(costs) <= 3, costs, found.seats[2].best.cost < 0) == (
        True,
        sorted(costs, reverse=True),
        True,
    )
    assert_playable(record, found)


def test_a_review_is_the_same_each_time_and_can_be_sent():
    record, found, _ = reviewed()
    assert TypeAdapter(Review).validate_json(msgspec.json.encode(review(record))) == found


@pytest.mark.parametrize(("map_name", "seed", "moves"), [("large-shores", 1, 400), ("base", 0, 0)])
@pytest.mark.slow
def test_any_legal_game_has_a_review(map_name, seed, moves):
    record, _ = random_record(map_name, seed, moves, agreements=True, **any_additions(seed))
    assert_playable(record, review(record))


def coached(company, *moves):
    coach = Coach(0)
    coach.observe([engine.Discovered(seat, company.hand(seat)) for seat in range(3)])
    for index, move in enumerate(moves):
        coach.before(company.game, index, move)
        coach.observe(company.play(0, move))
    return coach.costliest()


def test_a_missed_win_is_the_costliest_decision():
    (missed,) = coached(Company().points(0, 5).give(0, ore=3, grain=2).rolled(), engine.EndTurn())
    assert (missed.reason, missed.better) == ("wins_game", (engine.BuildCity(corners("0,0")[3]),))


def test_a_decision_is_judged_the_same_whatever_was_hidden():
    verdicts = set()
    for seed in range(3):
        company = (
            Company()
            .settle(0, corners("2,-1")[0])
            .give(0, ore=3, grain=2, wool=3)
            .deal(1, "knight", "monopoly")
        )
        company.rolled()
        company.game = dealt_anew(company.game, 0, Random(seed))
        verdicts.add(coached(company, engine.EndTurn()))
    ((verdict,),) = verdicts
    assert (verdict.played, verdict.cost > 0) == ((engine.EndTurn(),), True)


@pytest.mark.slow
def test_a_move_that_was_undone_is_not_judged():
    def fickle(view, memory, rng):
        if engine.Undo() in view.legal and view.turn.step == "act":
            return engine.Undo()
        roads = [move for move in view.legal if isinstance(move, engine.BuildRoad)]
        if view.turn.step == "act" and roads and view.turn.number not in tried:
            tried.add(view.turn.number)
            return roads[0]
        return engine.EndTurn() if engine.EndTurn() in view.legal else decide("hard", view, memory, rng)

    tried = set()
    record = play_game([fickle, "easy"], built_in().rules({"target": 5}), seed=1).record
    judged = review(record).seats[0].costliest
    assert tried
    assert {move.do for each in judged if each.round for move in each.played} == {"end_turn"}


@pytest.mark.slow
def test_numpy_is_loaded_only_when_a_master_or_a_review_thinks():
    code = "import sys, ostrov.bots.review, ostrov.web.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False, timeout=120).returncode == 0
