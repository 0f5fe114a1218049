"""The trainer: its games, its gradient, and its command."""

from random import Random

import numpy as np
import pytest

from ostrov.bots.evaluation.network import NETWORK, Network, shipped
from ostrov.bots.modules import PLAYS
from ostrov.bots.training import course
from ostrov.bots.training.__main__ import main
from ostrov.bots.training.learning import Learner, Positions
from ostrov.bots.training.self_play import SelfPlay, Setting, any_setting
from ostrov.engine import OPTIONAL_MODULES
from ostrov.formats import built_in


def short(modules=("floods", "vows")):
    rules = built_in().rules({"target": 4, "modules": list(modules), "undo": False})
    return Setting(rules, built_in().lay(rules, Random(0)), seats=2, trades=True, called_at=0)


def test_the_settings_have_every_map_number_of_seats_module_and_reading(monkeypatch):
    monkeypatch.setattr("ostrov.bots.training.self_play._board", lambda *_: None)
    settings = [any_setting(Random(number)) for number in range(300)]
    assert {each.rules.map for each in settings} == set(built_in().maps)
    assert {each.seats for each in settings} == {2, 3, 4, 5, 6}
    assert len({each.rules.modules for each in settings}) == 2 ** len(OPTIONAL_MODULES)
    assert len({(each.rules.shield_counts, each.trades) for each in settings}) == 4


def test_learning_brings_the_network_that_plays_nearer_to_the_targets():
    setting = short()
    played = SelfPlay(setting, [NETWORK] * 2, NETWORK, "seed", 0.0).play()
    assert played.targets.sum(axis=1) == pytest.approx(1)
    played.targets[:] = 0.9, 0.1
    positions, learner = Positions(2, NETWORK.weights, len(played.targets)), Learner(NETWORK.weights)
    positions.add(played, setting.rules.modules)

    def error(weights):
        strengths = np.reshape(
            Network(weights).strengths(played.inputs.tobytes(), setting.rules.modules), (-1, 2)
        )
        return np.abs(1 / (1 + np.exp(strengths[:, 1] - strengths[:, 0])) - 0.9).mean()

    for _ in range(300):
        learner.learn([positions.sample(8, np.random.default_rng(_))], 0.003)
    assert error(learner.average()) < error(NETWORK.weights) / 2
    assert learner.average()["lighthouse"] == pytest.approx(shipped()["lighthouse"], abs=1e-4)


def test_a_module_that_the_weights_do_not_know_changes_nothing_until_it_is_learned():
    base = {name: each for name, each in shipped().items() if name not in OPTIONAL_MODULES}
    row, network = np.random.default_rng(0).random(len(base["first"])), Network(base)
    with_floods = np.append(row, np.ones(next(play.width for play in PLAYS if play.name == "floods")))
    assert network.strengths(with_floods.tobytes(), ("floods",)) == network.strengths(row.tobytes(), ())


def test_the_command_goes_on_from_its_checkpoint_and_keeps_only_what_wins(tmp_path, monkeypatch, capsys):
    asked = []
    monkeypatch.setattr(course, "any_setting", lambda rng: asked.append(rng.random()) or short(()))
    checkpoint, output = tmp_path / "course.npz", tmp_path / "network.npz"
    for games in (1, 2):
        main([str(checkpoint), "--games", str(games), "--pairs", "1", "--output", str(output)])
    # Two games to learn from, and the match's one setting twice.
    assert (course.load(checkpoint)[1], len(asked), len(set(asked))) == (2, 4, 3)
    assert (output.exists(), capsys.readouterr().out.count("The old weights stay.")) == (False, 2)
    assert (course.has_won([0.55, 0.6, 0.65]), course.has_won([0.3, 0.6, 0.9])) == (True, False)
