"""No missed win: the short form of `python -m benchmarks.bots wins`, and the cases that need the engine."""

from collections import Counter
from random import Random

import pytest

from benchmarks.bots import wins
from ostrov import bots, engine
from ostrov.engine.modules.lighthouse.state import LighthouseState
from testbed.position import COAST, SHORE, Position
from tests.bots.company import THINKERS

each_thinker = pytest.mark.parametrize("level", THINKERS)
SETTLEMENT = engine.COSTS["settlement"]


@pytest.mark.slow
def test_the_bots_take_every_win_that_an_exhaustive_search_finds(monkeypatch):
    monkeypatch.setattr(wins, "MOST_POSITIONS", 300)
    counts = sum((wins.tally(seed=0, number=number) for number in range(8)), Counter())
    assert (counts["won"] >= 10, counts["missed"]) == (True, 0)


@each_thinker
def test_a_settlement_that_joins_roads_to_ships_wins(level):
    position = Position(map="shores").road(1, *COAST[12:17]).road(0, *COAST[:3]).ship(0, *COAST[3:6])
    position.settle(0, SHORE[0], SHORE[6]).points(0, 9).give(0, **SETTLEMENT).rolled()
    assert wins.takes_the_win(level, position.game, 0)


@each_thinker
def test_a_knight_is_not_played_before_the_roll_when_another_card_wins_after_it(level):
    position = Position(tiles={"0,0": ("fields", 6)}).settle(0, "0,0,N").points(0, 8).robber("0,0")
    position.deal(0, "knight", "discoveries").give(0, ore=3)
    assert bots.decide(level, position.view(0), bots.Memory(0), Random(0)) == engine.Roll()
    assert wins.takes_the_win(level, position.rolled().game, 0)


@each_thinker
def test_the_card_for_finishing_a_rivals_storey_is_the_one_that_wins(level):
    position = (
        Position(modules=["lighthouse"]).settle(0, "0,0,N").points(0, 9).give(0, ore=2, grain=2, brick=1)
    )
    position.game.put(LighthouseState(gifts=(0, 6, 0), gifts_in_all=(0, 6, 0), leader=1))
    assert wins.takes_the_win(level, position.rolled().game, 0)


@each_thinker
def test_gold_is_taken_as_the_card_that_wins(level):
    position = Position(map="shores", tiles={"0,0": ("gold", 6)}).settle(0, "0,0,N").points(0, 12)
    position.give(0, ore=2, grain=2).roll(6)
    assert position.turn.step == "gold"
    assert wins.takes_the_win(level, position.game, 0)


@each_thinker
def test_a_discard_keeps_the_cards_that_win(level):
    position = Position().settle(0, "0,0,N").points(0, 8).give(0, ore=3, grain=2, lumber=2, brick=2, wool=1)
    position.roll(7)
    assert position.turn.step == "discard"
    assert wins.takes_the_win(level, position.game, 0)
