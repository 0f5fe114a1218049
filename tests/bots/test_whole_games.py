"""The short form of `python -m benchmarks.bots mixed` and `maps`."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from benchmarks.bots.measures import easy_game
from benchmarks.bots.mixed import Chaperone, outing
from ostrov.bots import LEVELS, decide, play_game
from ostrov.bots.knowledge.memory import Memory
from ostrov.engine import OPTIONAL_MODULES, EndTurn, IllegalMove, Rules, events
from ostrov.engine.views import Step
from ostrov.formats import built_in
from testbed.sitting import golden


@pytest.mark.slow
def test_games_on_mixed_settings_end_with_legal_and_mannerly_moves():
    assert {outing(seed=0, number=number).ending for number in range(16)} <= {"target", "dead_end"}


@pytest.mark.slow
def test_a_bot_that_is_far_ahead_still_buys_the_cards_that_it_needs_to_win():
    """`normal` against `random`, to 20 points. Its buildings and the road bring it 15."""
    assert outing(seed=1, number=726).ending == "target"


def test_declined_terms_are_not_offered_again_after_a_trade_on_them():
    memory, ore, grain = Memory(0), {"ore": 1}, {"grain": 2}
    memory.observe(events.Offered(0, 1, ore, grain, (1,), None, False))
    memory.observe(events.OfferAnswered(1, 1, "declined"))
    refused = set(memory.refused)
    memory.observe(events.Traded(1, 0, grain, ore))
    assert memory.refused == refused != set()


def stand_in(level, waits, missing):
    """A search takes long, so `easy` plays each kind of wait once the level has played it three times."""
    watched = Chaperone(level, waits)

    def bot(view, memory, rng):
        wait = view.turn.kind if view.turn.kind in ("special_build", "paired") else view.turn.step
        is_tried = wait in missing and waits[level, wait] < 3
        return (
            watched(view, memory, rng) if is_tried or level == "random" else decide("easy", view, memory, rng)
        )

    return bot


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_every_level_plays_every_kind_of_wait(level):
    """On a board rich in gold, with a tight hand limit and cards that can be played at once."""
    missing = {*get_args(Step), "special_build", "paired"} - {"over"}
    # It asks for nothing, as it would have nothing in mind to build.
    missing -= {"special_build"} if level == "random" else set()
    for seed in range(12):
        between = ("special_build", "paired")[seed % 2]
        options = {"map": "large-shores", "target": 8, "hand_limit": 5, "play_fresh_cards": True}
        options["modules"] = list(OPTIONAL_MODULES)
        rules, waits = built_in().rules({**options, "between_turns": between}), Counter()
        board = golden(built_in().lay(rules, Random(seed)))
        play_game([stand_in(level, waits, missing) for _ in range(5)], rules, seed, board)
        missing -= {wait for _, wait in waits}
        if not missing:
            return
    pytest.fail(f"never played: {missing}")


@pytest.mark.parametrize("map_name", ["base", "large", "shores", "large-shores"])
@pytest.mark.slow
def test_easy_ends_its_games_at_the_target_and_their_records_replay(map_name):
    games = [easy_game(map_name, seed=0, number=number) for number in range(3)]
    assert sum("target" in game for game in games) >= 2
    assert not any("given_up" in game for game in games)
    if "shores" in map_name:
        assert all(game["ships"] and game["islands"] for game in games)


@pytest.mark.slow
def test_a_seed_gives_the_same_game_and_another_seed_another():
    first, again, other = (play_game(LEVELS[1:], Rules(target=6), seed).record for seed in (1, 1, 2))
    assert first == again
    assert first.moves != other.moves


def test_a_game_that_cannot_end_is_given_up():
    def idler(view, memory, rng):
        return EndTurn() if EndTurn() in view.legal else decide("easy", view, memory, rng)

    match = play_game([idler, idler], Rules(), seed=0)
    assert (match.ending, match.winners) == ("given_up", (0, 1))


@pytest.mark.parametrize(
    ("bots", "error", "cause"),
    [
        (["easy", "expert"], ValueError, "no level 'expert'"),
        (["easy"] * 5, ValueError, "seats 2 to 4, not 5"),
        (["easy", lambda *_: None], ValueError, "waits for seat 1"),
        (["easy", lambda *_: EndTurn()], IllegalMove, "something else"),
    ],
)
def test_a_wrong_table_or_bot_is_named(bots, error, cause):
    with pytest.raises(error, match=cause):
        play_game(bots, Rules(), seed=0)
