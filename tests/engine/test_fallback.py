from ostrov.engine import Discard, EndTurn, MoveRobber, Roll, fallback_move
from testbed.position import Position


def test_time_running_out_rolls_and_ends_the_turn_and_spends_nothing():
    position = Position().settle(0, "0,0,N").give(0, grain=2, ore=3).deal(0, "knight")
    assert (fallback_move(position.game, 0), fallback_move(position.game, 1)) == (Roll(), None)
    assert fallback_move(position.rolled().game, 0) == EndTurn()


def test_the_discard_comes_from_the_largest_piles():
    position = Position().give(1, wool=6, ore=3, brick=1)
    position.roll(7)
    assert fallback_move(position.game, 1) == Discard({"wool": 4, "ore": 1})


def test_the_robber_spares_its_mover_and_blocks_the_least_that_it_can():
    position = Position(tiles={"0,-1": ("hills", 6), "1,-1": ("forest", 4)})
    position.settle(1, "0,0,N").points(1, 2).give(1, ore=1).settle(0, "0,0,S").points(0, 2).roll(7)
    assert fallback_move(position.game, 0) == MoveRobber("1,-1", 1)
