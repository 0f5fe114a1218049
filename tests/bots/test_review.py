"""The review of a finished game."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest
from pydantic import TypeAdapter

from ostrov import engine
from ostrov.bots import Memory, decide, play_game
from ostrov.bots.review import Mistake, Review, compare, outline, review, with_advice
from ostrov.bots.review.adviser import Position
from ostrov.bots.review.coach import Coach, confirmed, is_true_to_life, suspected
from ostrov.bots.review.course import Course
from ostrov.bots.review.decisions import Choice, choices
from ostrov.bots.review.lines import SameDice, Trial, follow
from ostrov.bots.review.report import Decision
from ostrov.formats import PlayedMove, built_in, read_record
from testbed.position import corners
from testbed.random_play import any_additions, random_record
from tests.bots.company import Company
from tests.bots.test_fairness import dealt_anew

pytestmark = pytest.mark.slow
END = engine.EndTurn()


@cache
def reviewed():
    record = play_game(["random", "easy", "normal"], built_in().rules({"target": 6}), seed=3).record
    return record, review(record)


def decisions_in(found):
    return [
        (seat, each) for seat, told in enumerate(found.seats) for each in (*told.costliest, told.best) if each
    ]


def assert_playable(record, found):
    games = Course(record).games
    for seat, decision in decisions_in(found):
        first = record.moves[decision.move]
        assert (first.seat, first.move) == (seat, decision.played[0])
        follow(games[decision.move], seat, decision.other, SameDice(""))


def test_the_chances_run_from_even_to_the_result_and_dice_and_choice_add_up():
    record, found = reviewed()
    (winner,) = found.victory.winners
    assert found.chances[0].chances == pytest.approx([1 / 3] * 3, abs=1e-3)
    assert (found.chances[-1].move, found.chances[-1].chances[winner]) == (len(record.moves), 1)
    assert all(sum(point.chances) == pytest.approx(1, abs=1e-3) for point in found.chances)
    for seat, told in enumerate(found.seats):
        assert told.dice + told.choice == pytest.approx((seat == winner) - 1 / 3, abs=1e-3)
    assert sum(line.points for line in found.victory.scores) >= 6


def test_a_turning_point_names_what_happened_in_it_and_has_the_figures_of_the_chart():
    record, found = reviewed()
    chart, events = {point.move: point.chances for point in found.chances}, Course(record).events
    assert len(found.swings) > 1
    for swing in found.swings:
        assert (swing.before, swing.after) == (chart[swing.move][swing.seat], chart[swing.end][swing.seat])
        within = [event for each in events[swing.move : swing.end] for event in each]
        rolls = {(each.seat, sum(each.dice)) for each in within if each.type == "rolled"}
        built = {(each.seat, each.piece) for each in within if each.type == "built"}
        assert swing.end < len(record.moves) or swing.round == found.victory.round
        assert any(swing.seat in (each.seat, each.other) for each in swing.causes)
        assert {each.kind for each in swing.causes} - {"miss", "robber", "bank"}
        for cause in swing.causes:
            is_one_roll = cause.kind in ("roll", "miss") and cause.item != "several"
            assert not is_one_roll or (cause.seat, cause.count) in rolls
            assert cause.kind != "build" or (cause.seat, cause.item) in built
    assert all(one.end < other.move for one, other in zip(found.swings, found.swings[1:], strict=False))


def test_a_random_player_has_mistakes_each_with_reasons_of_its_own_and_advice_that_can_be_played():
    record, found = reviewed()
    mistakes = found.seats[0].costliest
    costs, reasons = [each.cost for each in mistakes], [repr(it) for each in mistakes for it in each.reasons]
    assert 1 <= len(costs) <= 3
    assert costs == sorted(costs, reverse=True)
    assert all(each.reasons for _, each in decisions_in(found))
    assert len(set(reasons)) == len(reasons)
    assert_playable(record, found)


def test_a_review_is_the_same_in_any_order_of_seats_and_can_be_sent():
    record, found = reviewed()
    again = outline(record)
    assert not decisions_in(again)
    for seat in (2, 0, 1):
        again = with_advice(record, again, seat)
    assert TypeAdapter(Review).validate_json(msgspec.json.encode(again)) == found


@pytest.mark.parametrize(("map_name", "seed", "moves"), [("large-shores", 1, 120), ("base", 0, 0)])
def test_any_legal_game_has_a_review(map_name, seed, moves):
    record, _ = random_record(map_name, seed, moves, agreements=True, **any_additions(seed))
    assert_playable(record, review(record))


def mistake_at(name, seat, move):
    course = Course(read_record((Path(__file__).with_name("records") / f"{name}.json").read_bytes()))
    coach = Coach(course, seat)
    (choice,) = (each for each in choices(course) if (each.move, each.seat) == (move, seat))
    coach.consider([choice])
    return next(iter(coach.costliest()), None)


@pytest.mark.parametrize(
    ("name", "seat", "move"), [("game-222", 1, 104), ("game-224", 1, 148), ("game-101", 2, 379)]
)
def test_a_city_that_was_well_built_is_no_mistake(name, seat, move):
    """Each was once told that the cards were better kept."""
    assert mistake_at(name, seat, move) is None


def judged(company, *played):
    position = Position(company.game, 0, company.view(0), company.memories[0])
    suspect = suspected(Choice(0, 0, "turn", played), position)
    return suspect and confirmed(suspect, position)


def test_a_missed_win_is_a_mistake():
    missed = judged(
        Company().points(0, 5).points(1, 5).give(1, ore=2, grain=2).give(0, ore=3, grain=2).rolled(), END
    )
    assert ([each.kind for each in missed.reasons], missed.habit) == (["wins"], "winning")
    assert missed.other == (engine.BuildCity(corners("0,0")[3]),)


def test_a_decision_is_judged_the_same_whatever_was_hidden():
    verdicts = []
    for seed in range(3):
        company = Company().settle(0, corners("2,-1")[0]).give(0, ore=3, grain=2, wool=4)
        company.deal(1, "knight", "monopoly").rolled()
        company.game = dealt_anew(company.game, 0, Random(seed))
        verdicts.append(judged(company, END))
    assert verdicts[0].cost > 0
    assert verdicts == verdicts[:1] * 3


@pytest.mark.parametrize(("real_grain", "is_told"), [(4, True), (2, False)])
def test_a_monopoly_is_spoken_of_only_if_the_real_hands_bear_it_out(real_grain, is_told):
    company = Company().give(0, ore=3).give(1, grain=4).deal(0, "monopoly").rolled()
    real = (
        Company().give(0, ore=3).give(1, grain=real_grain, wool=4 - real_grain).deal(0, "monopoly").rolled()
    )
    position = Position(real.game, 0, company.view(0), company.memories[0])
    line = (engine.PlayMonopoly("grain"), END)
    assert is_true_to_life(Decision(0, 1, "turn", (END,), line, 0.1, (), (), "cards"), position) == is_told


def test_a_lead_that_playing_on_does_not_bear_out_is_not_named():
    company = Company().give(0, ore=3, grain=2, wool=4).rolled()
    position = Position(company.game, 0, company.view(0), company.memories[0])
    suspect = suspected(Choice(0, 0, "turn", (END,)), position)
    assert confirmed(suspect, position)
    assert confirmed(replace(suspect, played=suspect.other, other=suspect.played), position) is None


def test_two_lines_that_come_to_the_same_meet_the_same_dice():
    company = Company().give(0, ore=3, grain=3, wool=1, lumber=4).rolled()
    city, trade = engine.BuildCity(corners("0,0")[3]), engine.TradeBank({"lumber": 4}, {"ore": 1})
    trial = Trial(Position(company.game, 0, company.view(0), Memory(0)))
    assert trial.margin((city, trade, END), (trade, city, END), 4) == (0, 0)
    assert trial.margin((city, END), (END,), 4).error > 0


def test_a_move_that_was_undone_is_not_judged():
    def fickle(view, memory, rng):
        if engine.Undo() in view.legal and view.turn.step == "act":
            return engine.Undo()
        roads = [move for move in view.legal if isinstance(move, engine.BuildRoad)]
        if view.turn.step == "act" and roads and view.turn.number not in tried:
            tried.add(view.turn.number)
            return roads[0]
        return END if END in view.legal else decide("easy", view, memory, rng)

    tried = set()
    record = play_game([fickle, "easy"], built_in().rules({"target": 5}), seed=1).record
    assert tried
    assert {each.played for each in choices(Course(record)) if (each.seat, each.topic) == (0, "turn")} == {
        (END,)
    }


def tried_again(record, mistake, line):
    game, moves = Course(record).games[mistake.move], list(record.moves[: mistake.move])
    for move in line:
        engine.play(game, mistake.seat, move, engine.RandomChance(Random(0)))
        moves.append(PlayedMove(mistake.seat, move, game.last_draws))
    return compare(replace(record, moves=moves), mistake)


def test_a_second_try_is_compared_once_it_is_complete():
    record, found = reviewed()
    named = [(seat, each) for seat, each in decisions_in(found) if each.cost > 0]
    assert named
    for seat, each in named:
        mistake = Mistake(seat, each.move, each.topic, each.played, each.other, each.cost)
        assert tried_again(record, mistake, each.other[:-1]) is None
        assert tried_again(record, mistake, each.played).verdict == "same"
        advised = tried_again(record, mistake, each.other)
        assert advised, each
        assert advised.gain == each.cost
        assert advised.verdict in ("advised", "wins")
        assert each.habit != "winning" or advised.verdict == "wins"


def test_a_second_try_of_its_own_is_played_on():
    record, _ = reviewed()
    course = Course(record)
    first = next(each for each in choices(course) if each.topic == "site")
    game = course.games[first.move]
    sites = [move for move in engine.legal_moves(game, first.seat) if move.do == "build_settlement"]
    sites.sort(key=lambda move: game.chart.corner_pips(engine.geometry.CORNERS[move.at]))
    poorest, middling, rich, richest = ((sites[place],) for place in (0, len(sites) // 2, -2, -1))
    assert (
        tried_again(record, Mistake(first.seat, first.move, "site", rich, richest, 0.02), poorest).verdict
        == "worse"
    )
    better = tried_again(record, Mistake(first.seat, first.move, "site", poorest, middling, 0.9), richest)
    assert (better.verdict, better.gain > 0.05) == ("better", True)
    beyond = tried_again(record, Mistake(first.seat, first.move, "site", poorest, middling, 0.0), richest)
    assert (beyond.verdict, beyond.gain) == ("beats", better.gain)


def test_a_second_try_that_wins_is_told_so():
    record = play_game(["easy", "easy"], built_in().rules({"target": 4}), seed=1).record
    *_, last = record.moves
    mistake = Mistake(last.seat, len(record.moves) - 1, "turn", (END,), (END,), 0.1)
    assert compare(record, mistake).verdict == "wins"


def test_numpy_is_loaded_only_when_a_master_or_a_review_thinks():
    code = "import sys, ostrov.bots.review, ostrov.web.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False, timeout=120).returncode == 0
