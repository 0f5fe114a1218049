"""What the view and the catalog work out, so that a client needs no rules."""

from ostrov.engine import EndByVote, ScoreLine
from ostrov.formats import OPTION_INFO, OptionInfo
from testbed.position import COAST, SHORE, Position


def test_a_seat_is_over_the_limit_with_one_card_more_than_it():
    position = Position(hand_limit=9).give(0, ore=9).give(1, wool=10)
    assert [player.over_limit for player in position.view().players] == [False, True, False]


def test_a_score_has_a_line_for_each_source_and_hides_cards_until_the_end():
    position = Position().settle(0, SHORE[0]).city(0, SHORE[2]).road(0, *COAST[:5]).deal(0, "victory_point")
    visible = (ScoreLine("settlements", 1, 1), ScoreLine("cities", 1, 2), ScoreLine("longest_road", 1, 2))
    assert position.view().scores == (visible, (), ())
    position.play(0, EndByVote())
    assert position.view().scores[0] == (*visible, ScoreLine("victory_cards", 1, 1))


def test_each_option_is_described_by_its_kind_values_and_bounds():
    described = {option.name: option for option in OPTION_INFO}
    assert described["undo"] == OptionInfo("undo", "switch", True, (), None, None, 2)
    assert described["target"] == OptionInfo("target", "number", 10, (), 3, 20, 2)
    assert described["between_turns"] == OptionInfo(
        "between_turns", "choice", "special_build", ("special_build", "paired", "none"), None, None, 5
    )
