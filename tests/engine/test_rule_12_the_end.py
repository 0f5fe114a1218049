import pytest

from ostrov.engine import BuildCity, EndByVote, EndTurn, GameEnded, Roll, legal_moves
from ostrov.formats import built_in
from testbed.position import Position


@pytest.mark.parametrize(("preset", "targets"), [("house", [10, 14, 14, 14]), ("official", [10, 10, 14, 14])])
def test_rule_12_the_target_is_ten_or_fourteen_with_an_extension(preset, targets):
    maps = ["base", "large", "shores", "large-shores"]
    assert [built_in().rules({"preset": preset, "map": name}).target for name in maps] == targets
    assert built_in().rules({"preset": preset, "map": "shores", "target": 9}).target == 9


def test_rule_12_the_game_ends_with_the_move_that_reaches_the_target():
    position = Position().settle(0, "0,0,N").points(0, 8).give(0, grain=2, ore=3).rolled()
    assert position.play(0, BuildCity("0,0,N"))[-1] == GameEnded((0,), (10, 0, 0), by_vote=False)
    assert position.refusal(0, EndTurn()) == position.refusal(1, Roll(), (1, 1)) == "game_over"
    assert legal_moves(position.game, 0) == []


def test_rule_12_a_seat_wins_only_in_its_own_turn():
    position = Position().points(1, 10).rolled()
    assert position.view().winners == ()
    position.play(0, EndTurn())
    assert position.view().winners == (1,)


def test_rule_12_a_table_that_stops_gives_the_win_to_most_points_and_ties_share():
    position = Position().points(0, 6).points(1, 5).deal(1, "victory_point").points(2, 5)
    assert position.play(2, EndByVote()) == [GameEnded((0, 1), (6, 6, 5), by_vote=True)]


def test_rule_12_a_dead_end_is_an_empty_deck_and_ten_whole_rounds_without_a_point():
    position = Position().points(0, 1)
    full_deck, position.game.deck = position.game.deck, {"knight": 0}
    for _ in range(1 + 10 * 3):
        assert not position.turn.dead_end
        position.rolled().play(position.turn.seat, EndTurn())
    assert position.turn.dead_end
    position.game.deck = full_deck
    assert not position.turn.dead_end
