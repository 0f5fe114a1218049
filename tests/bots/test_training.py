"""The trainer's quick model of the game tells the network the same as the real engine does."""

import shutil

import numpy as np
import pytest

from benchmarks.bots.training.model import INPUTS, Setting, compiled, pointer
from ostrov.bots import play_game
from ostrov.bots.master.features import PublicGame
from ostrov.bots.master.network import hand_inputs
from ostrov.engine import DEVELOPMENT_CARDS
from ostrov.engine.geometry import places_in
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the trainer needs a C compiler")


@pytest.fixture(scope="module")
def model():
    return compiled()


def held(player):
    return tuple(map(player.cards.count, DEVELOPMENT_CARDS))


def facts(public, setting):
    """As `inputs_of` in self_play.c reads them."""
    game, numbers = public.game, []
    for player, estate in zip(game.players, public.estates, strict=True):
        built = [setting.corners[corner] for corner in places_in(estate.buildings) + places_in(estate.cities)]
        for places in (built, *([*map(setting.edges.index, places_in(line))] for line in estate[:2])):
            numbers += [len(places), *places]
        numbers += [*player.hand.values(), *held(player), player.knights]
    holders = [
        -1 if seat is None else game.order.index(seat) for seat in (game.longest_road, game.largest_army)
    ]
    return np.array([*numbers, *game.deck.values(), setting.hexes.index(game.robber), *holders, 1], np.int32)


@pytest.mark.parametrize(("map_name", "preset"), [("base", "house"), ("shores", "official")])
@pytest.mark.slow
def test_the_inputs_are_the_same_in_every_position_of_a_game(model, map_name, preset):
    rules = built_in().rules({"map": map_name, "preset": preset})
    record = play_game(["easy"] * 4, rules, seed=2).record
    game, setting, compared = new_game(record), Setting(record.board, rules, 4, trades=True), 0
    for played, _ in steps(record, game):
        if played.move.do == "end_turn":
            # The model's seats play in the order of their numbers.
            turned = game.copy()
            turned.order = (0, 1, 2, 3)
            unplayed = tuple(len(player.cards) for player in game.players)
            public, theirs = (
                PublicGame(turned, unplayed, sum(game.deck.values()), 1, True),
                np.zeros((4, INPUTS), np.float32),
            )
            numbers = facts(public, setting)
            model.inputs_of(pointer(setting.numbers), pointer(numbers), pointer(theirs))
            for seat, player in enumerate(game.players):
                hand = hand_inputs(
                    np.array([[*player.hand.values()]], float), np.array([public.needs(seat)]), 7
                )
                ours = [*public.public_inputs(seat), *public.card_inputs(seat, held(player)), *hand[0]]
                assert np.flatnonzero(abs(theirs[seat] - ours) > 1e-5).tolist() == []
            compared += 1
    assert compared > 40
