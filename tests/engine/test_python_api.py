"""What a program that uses the engine may do without harming it."""

import pytest

from ostrov import engine
from testbed.position import Position
from testbed.random_play import random_record


def test_the_costs_cannot_be_changed():
    with pytest.raises(TypeError):
        engine.COSTS["road"] = {}
    with pytest.raises(TypeError, match="Change a copy"):
        engine.COSTS["road"]["lumber"] = 0
    assert engine.COSTS["road"].copy() | {"lumber": 0} == {"lumber": 0, "brick": 1}


def test_a_template_is_an_illegal_move():
    position = Position().give(0, ore=8)
    position.roll(7)
    (template,) = engine.legal_moves(position.game, 0)
    assert position.refusal(0, template) == "not_a_move"


def test_legal_moves_and_played_ones_go_into_a_set():
    listed = set()
    record, _ = random_record("shores", 0, 400, lambda game, _: listed.update(engine.legal_moves(game, 0)))
    assert engine.TradeBank in map(type, listed)
    assert {engine.MakeOffer, engine.TradeBank} <= set(map(type, {each.move for each in record.moves}))
