"""What is `master`'s own. Its fairness and manners are tested with the other levels'.

A few games say little of a bot's strength, so each of its parts is judged on many positions of quick games.
`python -m benchmarks.bots master` has the whole.
"""

from collections import Counter
from dataclasses import replace
from importlib.resources import files
from math import exp, log
from random import Random
from statistics import fmean

import pytest

from benchmarks.bots.mixed import Chaperone
from ostrov import engine
from ostrov.bots import Memory, decide, play_game
from ostrov.bots.evaluation.chances import chances
from ostrov.bots.levels.styles import MASTER
from ostrov.bots.levels.thinking import Thinker, choose
from ostrov.engine import BuildRoad, PlayRoadBuilding, Rules, Stolen
from ostrov.engine.geometry import CORNERS, HEXES, HEXES_OF_CORNER
from ostrov.formats.records import new_game, steps
from tests.bots.company import Company


@pytest.fixture(scope="module")
def positions():
    """Those of eight games of `easy` at which the game came to a new wait, each with the game's winner."""
    found = []
    for seed in range(8):
        match = play_game(["easy"] * 4, Rules(), seed)
        game, step = new_game(match.record), None
        for _ in steps(match.record, game):
            if game.step != step and not game.over:
                found.append((game.copy(), match.winners[0]))
            step = game.step
    return found


def sample(positions, step, count):
    games = [game for game, _ in positions if game.step == step]
    return [game.copy() for game in Random(0).sample(games, count)]


def masters_move(game):
    return decide("master", engine.view(game, game.active), Memory(game.active), Random(0))


def test_the_network_foretells_the_winner_better_than_the_points_do(positions):
    turns = [(game, winner) for game, winner in positions if game.step == "roll"][::4]

    def surprise(scores, scale):
        weights = [([exp(scale * each) for each in scores(game)], winner) for game, winner in turns]
        return fmean(-log(each[winner] / sum(each)) for each, winner in weights)

    def points(game):
        return [player.visible_points for player in game.players]

    by_points = min(surprise(points, tenths / 10) for tenths in range(15))
    assert surprise(lambda game: map(log, chances([game])[0]), 1) < by_points - 0.1


def test_master_starts_on_rich_sites(positions):
    def pips(game, move):
        return sum(game.chart.pips[tile] for tile in HEXES_OF_CORNER[CORNERS[move.at]])

    behind_the_richest = [
        max(pips(game, move) for move in engine.legal_moves(game, game.active))
        - pips(game, masters_move(game))
        for game in sample(positions, "setup_settlement", 6)
    ]
    assert fmean(behind_the_richest) <= 1.5


@pytest.mark.slow
def test_master_scores_in_a_turn_in_which_it_can_build(positions):
    def can_build(game):
        return any(
            move.do in ("build_city", "build_settlement") for move in engine.legal_moves(game, game.active)
        )

    scored = []
    for game in (game.copy() for game, _ in positions if game.step == "act" and can_build(game)):
        seat, before = game.active, game.players[game.active].points
        while game.active == seat and not game.over and game.players[seat].points == before:
            engine.play(game, seat, masters_move(game), engine.RandomChance(Random(0)))
            while game.offers:
                engine.play(game, seat, engine.WithdrawOffer(game.offers[0].id), None)
        scored.append(game.players[seat].points > before)
    assert fmean(scored) >= 0.7


def test_masters_robber_blocks_rich_hexes_and_spares_its_own(positions):
    blocked = []
    for game in sample(positions, "robber", 10):
        tile = HEXES[masters_move(game).to]
        blocked += [
            claim.count * game.chart.pips[tile] * (-3 if claim.seat == game.active else 1)
            for claim in game.claims.get(tile, ())
        ]
    assert sum(blocked) / 10 >= 7


def test_master_offers_and_closes_trades_with_good_manners():
    match = play_game([Chaperone("master", Counter()), "easy", "easy"], Rules(target=5), seed=0)
    assert {played.move.do for played in match.record.moves if played.seat == 0} >= {"offer", "close_trade"}


def test_the_guesses_at_a_hand_fit_all_that_the_seat_has_seen():
    company = (
        Company()
        .give(1, ore=2)
        .give(2, wool=1, grain=1)
        .deal(1, "knight", "knight")
        .deal(0, "monopoly", "monopoly")
    )
    company.game.hand_over(2, 1, [0, 1, 0, 0, 0])
    company.memories[0].observe(Stolen(1, 2, None))
    guessed = Thinker(replace(MASTER, guesses=20), company.view(0), company.memories[0]).judge.guesses[1]
    assert {each.hand for each in guessed} == {(0, 1, 0, 0, 2), (0, 0, 1, 0, 2)}
    assert {(sum(each.held), each.held[-1]) for each in guessed} == {(2, 0)}


def test_master_plays_on_however_sure_it_is_of_winning():
    company = Company().deal(0, "road_building").points(0, 3).rolled()
    company.play(0, PlayRoadBuilding())
    choice = choose(replace(MASTER, greed=10.0), company.view(0), company.memories[0])
    assert isinstance(choice.move, BuildRoad)


def test_the_weights_are_under_two_megabytes():
    assert len(files("ostrov.bots.evaluation").joinpath("network.npz").read_bytes()) < 2_000_000
