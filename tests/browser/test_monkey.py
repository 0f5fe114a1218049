"""The monkey's short run. `python -m benchmarks.monkey` is the long one."""

from random import Random

from testbed.browser import monkey


def test_an_impatient_player_meets_no_error_and_no_dead_end(visitor, new_table):
    antics = monkey.run(visitor, new_table, Random(1), steps=150)

    assert antics.total() == 150
    assert antics["play_on"] > 0
