from dataclasses import astuple, replace

import pytest

from ostrov.engine import public_view
from ostrov.formats import story
from testbed.film import film
from testbed.random_play import random_record

each_map = pytest.mark.parametrize("name", ["base", "large", "shores", "large-shores"])


@each_map
@pytest.mark.parametrize("seed", range(3))
def test_the_story_reconciles_with_the_final_hands_and_scores(name, seed):
    record, game = random_record(name, seed)
    told = story(record)
    for seat, (figures, player) in enumerate(zip(told.seats, game.players, strict=True)):
        assert sum(figures.gained.values()) - sum(figures.lost.values()) == sum(player.hand.values())
        assert min(*figures.gained.values(), *figures.lost.values()) >= 0
        assert sum(astuple(figures.score)[:-1]) == figures.score.total == figures.points[-1] == player.points
        assert sum(line.points for line in figures.score_lines) == player.points
        assert (figures.points[0], len(figures.points)) == (2, told.rounds + 1)
        gave = [t.gave if t.seat == seat else t.got for t in told.trades if seat in (t.seat, t.partner)]
        assert sum(gave) == figures.lost["trades"]
    assert sum(each.gained["thefts"] - each.lost["robber"] for each in told.seats) == 0
    assert sum(told.expected_rolls) == pytest.approx(sum(told.rolls), abs=0.1)


def test_over_many_games_seats_receive_what_they_are_expected_to():
    seats = [each for seed in range(12) for each in story(random_record("base", seed, 700)[0]).seats]
    received, expected = sum(each.gained["rolls"] for each in seats), sum(each.expected for each in seats)
    assert received == pytest.approx(expected, rel=0.08)


@each_map
def test_a_films_frames_add_up_to_the_last_position(name):
    record, game = random_record(name, 0, most_moves=600)
    reel = film(record)
    scene = reel.start
    for frame in reel.frames:
        scene = replace(scene, **frame.changes)
    assert vars(public_view(game)).items() <= vars(scene).items()
    assert scene.hands == tuple(player.hand for player in game.players)
    kinds = [point.kind for point in reel.turning_points]
    assert (kinds[0], kinds[-1], reel.turning_points[-1].move) == ("first_turn", "end", len(record.moves) - 1)
