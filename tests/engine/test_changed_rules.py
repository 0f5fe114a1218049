"""Effects are changed here on purpose. The frozen games must notice, and a stored game must say so."""

from dataclasses import replace

import pytest

from ostrov import engine
from ostrov.engine.modules.sea import islets
from ostrov.engine.rules import awards, robber
from testbed.position import Position
from testbed.sitting import Sitting
from tests.engine.frozen.games import first_difference, frozen_games

CHANGES = {
    "the shield": (robber, "SHIELD_POINTS", 1),
    "an award": (awards, "AWARD_POINTS", 3),
    "an islet": (islets, "ISLAND_POINTS", 1),
}


@pytest.fixture(scope="module")
def games():
    return frozen_games()


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.slow
def test_the_frozen_games_notice_a_changed_effect(games, monkeypatch, change):
    monkeypatch.setattr(*CHANGES[change])
    assert any(map(first_difference, games))


def test_after_a_change_a_stored_game_loads_as_it_stood_or_says_that_the_rules_changed(monkeypatch):
    tables = [Sitting(3, seed=seed, target=20) for seed in range(20)]
    for table in tables:
        table.play(lambda game: game.main_turns >= 15)
    monkeypatch.setattr(*CHANGES["the shield"])
    complaints = []
    for table in tables:
        try:
            assert table.reloaded().game == table.game
        except engine.RulesChanged as changed:
            complaints.append(str(changed))
    assert complaints
    assert all("version 2 of the rules has been changed" in each for each in complaints)


def test_a_game_of_a_later_version_is_refused():
    game = Position().game
    with pytest.raises(ValueError, match="up to version 2, not 3"):
        engine.Game.new(replace(game.rules, version=3), game.board, 3)
