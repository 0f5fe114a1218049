from types import SimpleNamespace

import pytest

from ostrov import engine
from ostrov.formats import story
from ostrov.formats.highlights import Highlight, highlights
from testbed.random_play import any_additions, random_record

LEVEL = ((2, 3, 4), (2, 3, 4), (2, 3, 4))
FAIR_DICE = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)


def told(*events, winners=(0, 1), points=LEVEL, harvests=((9, 9),) * 3, rolls=FAIR_DICE):
    return highlights(SimpleNamespace(winners=winners, rolls=rolls), events, points, harvests)


def thefts(victim, count):
    return [engine.Stolen(2, victim, "ore")] * count


def test_a_game_in_which_nothing_stood_out_has_no_highlight():
    assert told() == ()


def test_a_comeback_names_the_widest_gap_and_its_last_round():
    points = ((2, 2, 3, 4, 8, 10), (2, 4, 7, 8, 8, 9), (2, 5, 5, 5, 5, 5))
    assert told(winners=(0,), points=points) == (Highlight("comeback", (0, 1), 4, round=3),)
    assert told(winners=(0, 1), points=points) == ()


def test_a_lead_counts_from_the_round_after_the_last_tie():
    points = ((2, 3, 3, 4, 5, 6, 7, 8, 10), (2, 2, 3, 3, 3, 4, 4, 5, 6))
    assert told(winners=(0,), points=points) == (Highlight("led", (0,), 6, round=3),)


def test_nobody_is_the_most_robbed_in_a_tie():
    assert told(*thefts(0, 8), *thefts(1, 8)) == ()
    assert told(*thefts(0, 8), *thefts(1, 9)) == (Highlight("robbed", (1,), 9),)


def test_an_award_counts_only_when_it_is_taken_from_somebody():
    holders = [None, 0, None, 0, 1, 2]
    moves = [engine.AwardMoved("longest_road", *pair) for pair in zip(holders[1:], holders, strict=False)]
    assert told(*moves[:3]) == ()
    assert told(*moves) == (Highlight("longest_road", (2,), 2),)


def test_partners_are_the_same_pair_whoever_was_on_turn():
    deals = [engine.Traded(*pair, {"ore": 1}, {"wool": 1}) for pair in ((0, 2), (2, 0), (0, 1))]
    assert told(*deals) == (Highlight("partners", (0, 2), 2),)


def test_the_dice_and_luck_are_set_against_what_is_usual():

    rolls = tuple(2 * count + 10 * (number == 4) for number, count in enumerate(FAIR_DICE, 2))
    assert told(rolls=rolls, harvests=((20, 34.6), (30, 30), (30, 31))) == (
        Highlight("hot_number", (), 16, usual=7, number=4),
        Highlight("unlucky", (0,), 20, usual=35),
    )


def test_a_third_must_be_remarkable_and_no_subject_comes_twice():
    events = [
        *thefts(1, 14),
        *[engine.Blocked("0,0", (0,))] * 12,
        engine.Monopolised(2, "wool", (4, 4, 0)),
        engine.Discarded(0, {"ore": 4}),
    ]
    assert [each.kind for each in told(*events)] == ["robbed", "monopoly"]
    flood = engine.WashedAway(0, {"ore": 9})
    assert [each.kind for each in told(*events, flood)] == ["robbed", "monopoly", "floods"]


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_has_two_or_three_and_they_agree_with_its_figures(seed):
    whole = story(random_record("base", seed, 700, **any_additions(seed))[0])
    assert len(whole.highlights) in (2, 3)
    for each in whole.highlights:
        seat = whole.seats[each.seats[0]] if each.seats else None
        if loss := {"robbed": "robber", "sevens": "sevens", "floods": "floods"}.get(each.kind):
            assert each.count == seat.lost[loss] == max(other.lost[loss] for other in whole.seats)
        elif each.kind in ("lucky", "unlucky", "harvest"):
            assert each.count == seat.gained["rolls"]
        elif each.kind == "partners":
            assert each.count == max(tally.trades for tally in whole.trades)
        elif each.kind == "comeback":
            assert whole.seats[each.seats[1]].points[each.round] - seat.points[each.round] == each.count
        elif each.number:
            assert each.count == whole.rolls[each.number - 2]
