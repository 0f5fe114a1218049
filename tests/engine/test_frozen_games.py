"""Games that earlier releases played go exactly as they did. A change to an effect needs a new version."""

from typing import get_args

import pytest

from ostrov import engine
from testbed.random_play import OPTIONS, READINGS
from tests.engine.frozen.games import first_difference, frozen_games

MAPS = {"base": (2, 3, 4), "large": (3, 4, 5, 6), "shores": (2, 3, 4), "large-shores": (3, 4, 5, 6)}


@pytest.fixture(scope="module")
def games():
    return frozen_games()


@pytest.mark.slow
def test_every_frozen_game_goes_as_it_did(games):
    assert len(games) >= 200
    assert list(filter(None, map(first_difference, games))) == []


def test_they_cover_every_map_number_of_seats_option_and_move(games):
    records = [game.record for game in games]
    tables = {(record["rules"]["map"], len(record["players"])) for record in records}
    assert tables >= {(name, seats) for name, sizes in MAPS.items() for seats in sizes}
    for option, values in {
        **OPTIONS,
        **READINGS,
        "layout": ["balanced", "random", "spiral"],
        "undo": [True, False],
    }.items():
        assert {record["rules"].get(option) for record in records} >= set(values)
    assert {name for record in records for name in record["rules"].get("modules", ())} == set(
        engine.OPTIONAL_MODULES
    )
    made = {move["do"] for record in records for move in record["moves"]}
    assert made == {kind.__dataclass_fields__["do"].default for kind in get_args(engine.Move)}
