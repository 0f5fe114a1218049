"""Takes a table's steps in any order, and says what the runs must come to between them."""

from collections import Counter
from random import Random

import hypothesis
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from ostrov.tables.features.playing_on import TriedAgain
from ostrov.tables.protocol import journal, older
from testbed.promises.attempts import ATTEMPTS, NEVER_ACCEPTED, OPERATORS_ROUTES
from testbed.promises.cast import FRIENDS, MISCHIEF, SPANS, Cast
from testbed.promises.errands import ERRANDS
from testbed.promises.recoveries import get_a_new_phone, take_the_table_back
from testbed.promises.steps import STEPS, start_a_game
from testbed.promises.world import World

DEEP_STATES = (
    "a game played out",
    "a game voted off",
    "a game that counts",
    "a game replayed",
    "a game was hurried",
    "a vote passed without somebody",
    "a live game's timer",
    "a slow game's timer",
    "a claim granted between games",
    "a claim granted in a live game",
    "a claim granted in a slow game",
    "the host's seat granted on one word",
    "the host takes their seat back",
    "a new phone has its seat at once",
    "a seat comes back from a cookie",
    "a second place is given up",
    "the operator's link",
    "the operator names the host",
    "the server is frozen",
    "the server is stopped",
    "the disk is full",
    "the table is deleted",
)
_LUCK = st.integers(0, 2**32)


class Club(RuleBasedStateMachine):
    """It has a rule for each of the steps."""

    def __init__(self, simulation, salt, reached, wanted):
        super().__init__()
        self._simulation, self._salt, self._reached, self._wanted = simulation, salt, reached, wanted
        self.world, self._has_failed = None, False

    @initialize(luck=_LUCK)
    def gather(self, luck):
        hypothesis.assume(luck)  # Hypothesis begins with its simplest run, which repeats one rule.
        self.seed = f"{self._salt} {luck}"
        rng = Random(self.seed)
        people = [*FRIENDS[: rng.choice([1, 2, 2, 3])], MISCHIEF]
        maker = people.pop(rng.choice([0, 0, -1]))
        self.world = World(self._simulation, self.seed, maker)
        self.cast = Cast(self.world, rng, self._wanted)
        for person in people:
            self.world.do(self.world.visitor(person), "POST /seats", name=person)
        self._guarded(Cast.try_what_is_wanted)
        if rng.random() < 0.85:
            self._guarded(start_a_game)

    def take(self, step, luck):
        self.cast.rng = Random(f"{self.seed} {step.__name__} {luck} {len(self.world.entries)}")
        self.world.story.append(f"-- {step.__name__}")
        self._guarded(step)
        self._guarded(Cast.try_what_is_wanted)

    def _guarded(self, act):
        try:
            act(self.cast)
            if self.world.is_deleted:
                self.world.restore(self.cast.rng.choice(SPANS))
        except Exception as error:
            self._has_failed = True
            error.add_note("\n".join(["What happened:", *self.world.story]))
            raise

    @invariant()
    def the_table_is_its_journal(self):
        """The promises themselves are checked more often: after every entry and every answer."""
        if self.cast.rng.random() < 0.1:
            self._guarded(lambda cast: cast.world.check_reload())

    def teardown(self):
        try:
            if self.world and not self._has_failed:
                self._guarded(_finish)
                self._reached.update(self.world.reached + Counter(runs=1, entries=len(self.world.entries)))
        finally:
            self._simulation.stop()


def _rule_for(step):
    """Hypothesis picks the order, and a seed for the many small choices within each step."""

    def with_luck(club, luck):
        club.take(step, luck)

    with_luck.__name__ = step.__name__
    return rule(luck=_LUCK)(with_luck)


for _step in STEPS:
    setattr(Club, _step.__name__, _rule_for(_step))


def _finish(cast):
    cast.world.story.append("-- the end")
    cast.world.check_results(take_the_table_back(cast))
    get_a_new_phone(cast)
    cast.world.check_reload()
    cast.try_what_is_wanted()


def explore(simulation, salt, reached, runs=3, steps=25):
    """The same arguments give the same runs. It stops at the first failure, whose note tells its story."""
    settings = hypothesis.settings(
        max_examples=runs,
        stateful_step_count=steps,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    wanted = [name for name in ATTEMPTS if not reached[f"accepted: {name}"] and name not in NEVER_ACCEPTED]
    club = hypothesis.seed(salt)(lambda: Club(simulation, salt, reached, wanted))
    run_state_machine_as_test(club, settings=settings)


# Only an older release stored the first, and the second opens a table for practice.
_NOT_AT_A_CLUB = (older.Met, TriedAgain)


def unreached(reached):
    """What the runs should have come to between them, and did not."""
    wanted = [
        *(f"accepted: {name}" for name in ATTEMPTS if name not in NEVER_ACCEPTED),
        *(f"tried: {name}" for name in (*NEVER_ACCEPTED, *ERRANDS)),
        *(f"tried: the operator's {name}" for name in OPERATORS_ROUTES),
        *(f"fact: {kind.__name__}" for kind in journal.FACTS if kind not in _NOT_AT_A_CLUB),
        *DEEP_STATES,
    ]
    return [each for each in wanted if not reached[each]]
