"""The promises of who may do what hold in any order of events, and the machine that says so can fail."""

from collections import Counter

import pytest

from ostrov.tables.features import seasons, timer
from ostrov.tables.model.members import Member
from ostrov.tables.protocol import routing
from testbed.promises.attempts import COMMANDS, OPERATORS_ROUTES, ROUTES
from testbed.promises.errands import ERRANDS
from testbed.promises.games import BrokenPromise
from testbed.promises.machine import explore, unreached
from testbed.promises.simulation import simulated
from testbed.routes import every_route

# Any change to the code may change what a seed does. So a test goes on to the next until it has seen enough.
_SEEDS = range(60)


@pytest.fixture
def simulation():
    with simulated() as simulation:
        yield simulation


def test_the_machine_knows_every_command_and_every_route():
    commands = {kind.model_json_schema()["properties"]["type"]["const"] for kind in routing.COMMANDS}
    assert set(COMMANDS) == {*commands, "hint"}
    known = {name.replace(" ", " /api/tables/{code}") for name in (*ROUTES, "SOCKET /ws")}
    known |= {name.replace(" ", " /owner/tables/{code}") for name in OPERATORS_ROUTES}
    assert known | set(ERRANDS) == every_route().keys()


@pytest.mark.slow
def test_the_promises_hold_and_the_runs_go_deep(simulation):
    reached = Counter()
    for seed in _SEEDS:
        explore(simulation, seed, reached)
        if not unreached(reached):
            break
    assert unreached(reached) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("where", "name", "fault", "broken"),
    [
        pytest.param(Member, "is_surely_not", lambda *_: True, {2, 3}, id="a taken seat is a second voice"),
        pytest.param(timer, "allow_for_lost_time", lambda *_: None, {2, 3, 6}, id="an outage is charged"),
        pytest.param(seasons, "_WITNESSES", 1, {4}, id="one witness makes a result"),
    ],
)
def test_a_planted_fault_is_caught(simulation, monkeypatch, where, name, fault, broken):
    monkeypatch.setattr(where, name, fault)
    with pytest.raises(BrokenPromise) as caught:  # noqa: PT012
        for seed in _SEEDS:
            explore(simulation, seed, Counter())
    assert caught.value.number in broken
