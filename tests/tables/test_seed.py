"""Outside the tests, nobody can tell a game's dice from another's."""

from ostrov.tables.model.seed import Seed

# Taken while the tests are collected, before their luck is fixed.
fresh = Seed.fresh


def test_every_game_gets_a_secret_of_its_own():
    secrets = {bytes.fromhex(fresh(1).secret) for _ in range(100)}
    assert (fresh.__module__, len(secrets), {len(each) for each in secrets}) == (Seed.__module__, 100, {32})
