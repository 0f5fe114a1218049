"""What a program that uses the engine may do without harming it."""

import json
import pickle
from dataclasses import fields

import numpy as np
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


def test_a_copy_and_a_pickle_have_every_field_and_share_nothing_that_changes():
    _, game = random_record("large-shores", 0, 300, modules=list(engine.OPTIONAL_MODULES))
    for twin in (game.copy(), pickle.loads(pickle.dumps(game))):
        assert twin == game
        for ours, its in ((game, twin), *zip(game.players, twin.players, strict=True)):
            assert all(getattr(ours, each.name) == getattr(its, each.name) for each in fields(ours))
        twin.take(0, [1, 1, 1, 1, 1])
        assert (twin.stock != game.stock, twin.players[0] != game.players[0]) == (True, True)


def test_numpys_whole_numbers_do_for_seats_and_cards():
    position = Position().rolled().give(0, ore=4)
    seat, trade = np.int64(0), engine.TradeBank({"ore": np.int64(4)}, {"wool": np.int8(1)})
    assert trade in engine.legal_moves(position.game, seat)
    (traded,) = position.play(seat, trade)
    assert json.dumps([traded.seat, traded.give]) == '[0, {"ore": 4}]'
    assert engine.view(position.game, seat).hand["wool"] == 1
