"""What happens at a table, in any order: three friends, one member who means mischief, and a stranger."""

from collections import Counter
from random import Random

import hypothesis
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from ostrov import engine
from ostrov.formats import dump_move
from ostrov.tables.protocol import journal, older
from testbed.promises.attempts import ATTEMPTS, NEVER_ACCEPTED, OPERATORS_ROUTES
from testbed.promises.games import promise
from testbed.promises.oracle import DAY, HOUR, MINUTE
from testbed.promises.world import World
from testbed.random_play import random_move

FRIENDS, MISCHIEF, STRANGER = ("Ana", "Bogdan", "Cora"), "Mihai", "the stranger"
_SPANS = (6, 40, 2 * MINUTE + 5, 5 * MINUTE + 5, 2 * HOUR, DAY + 5, 6 * DAY, 8 * DAY)
_ANSWERS = ("vote", "answer_haste", "answer_foul", "answer_claim", "confirm_host", "accept_result", "nudge")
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
    "the operator's link",
    "the operator names the host",
    "the server is frozen",
    "the server is stopped",
    "the disk is full",
    "the table is deleted",
)
_LUCK = st.integers(0, 2**32)


def step(act):
    """A rule. Hypothesis picks the order, and a seed for the many small choices within each step."""

    def with_luck(machine, luck):
        machine.rng = Random(f"{machine.seed} {act.__name__} {luck} {len(machine.world.entries)}")
        machine.world.story.append(f"-- {act.__name__}")
        machine.guarded(act)
        machine.guarded(Club.try_what_is_wanted)

    with_luck.__name__ = act.__name__
    return rule(luck=_LUCK)(with_luck)


class Club(RuleBasedStateMachine):
    def __init__(self, simulation, salt, reached, wanted):
        super().__init__()
        self._simulation, self._salt, self._reached, self._wanted = simulation, salt, reached, wanted
        self.world, self._has_failed = None, False

    @initialize(luck=_LUCK)
    def gather(self, luck):
        hypothesis.assume(luck)  # Hypothesis begins with its simplest run, which repeats one rule.
        self.seed = f"{self._salt} {luck}"
        self.rng = rng = Random(self.seed)
        people = [*FRIENDS[: rng.choice([1, 2, 2, 3])], MISCHIEF]
        maker = people.pop(rng.choice([0, 0, -1]))
        self.world = World(self._simulation, self.seed, maker)
        self.oracle, self.do = self.world.oracle, self.world.do
        for person in people:
            self.do(self.world.visitor(person), "POST /seats", name=person)
        self.guarded(Club.try_what_is_wanted)
        if rng.random() < 0.85:
            self.guarded(Club._start_a_game)

    def guarded(self, act):
        try:
            act(self)
            if self.world.is_deleted:
                self.world.restore(self.rng.choice(_SPANS))
        except Exception as error:
            self._has_failed = True
            error.add_note("\n".join(["What happened:", *self.world.story]))
            raise

    @invariant()
    def the_table_is_its_journal(self):
        """The promises themselves are checked more often: after every entry and every answer."""
        if self.rng.random() < 0.1:
            self.guarded(lambda self: self.world.check_reload())

    def teardown(self):
        try:
            if self.world and not self._has_failed:
                self.guarded(Club._finish)
                self._reached.update(self.world.reached + Counter(runs=1, entries=len(self.world.entries)))
        finally:
            self._simulation.stop()

    def _finish(self):
        self.world.story.append("-- the end")
        host = self._take_the_table_back()
        self.world.check_results(host)
        self._get_a_new_phone()
        self.world.check_reload()
        self.try_what_is_wanted()

    # Who acts

    def _devices(self, *people):
        """Those that hold a seat."""
        held = (each for seat in self.oracle.members.values() for each in seat.hold.devices)
        return [each for each in held if not people or each.person in people]

    def _device(self, player):
        seat = self.oracle.members.get(player)
        return seat and self.rng.choice(seat.hold.devices)

    def _any_browser(self, person):
        known = [each for each in self.oracle.browsers if each.person == person]
        return self.rng.choice([*self._devices(person) * 6, *known[-6:], self.world.visitor(person)])

    def _try(self, browser, name):
        scene = self.world.scene(self.rng)
        scene.me = self.oracle.player_of(browser)
        return self.do(browser, name, **ATTEMPTS[name].fields(scene))

    def _timely(self, names=ATTEMPTS):
        scene = self.world.scene(self.rng)
        return [name for name in names if ATTEMPTS[name].when(scene)]

    def _somebody_who_may(self, name):
        need = ATTEMPTS[name].need.replace("onlooker", "member")
        able = [each for each in self._devices() if self.oracle.may(self.oracle.player_of(each), need)]
        return self.rng.choice(able or self.oracle.browsers)

    def _any_of(self, kind, times, who):
        """What has least been tried in this run comes first."""
        for _ in range(times):
            names = self._timely() if self.rng.random() < 0.8 else list(ATTEMPTS)
            name = min(self.rng.sample(names, 4), key=lambda each: self.world.reached[f"{kind}: {each}"])
            if not self.world.is_deleted:
                self._try(who(name), name)

    def try_what_is_wanted(self):
        """What no earlier seed has had accepted gets its chance, so that a few runs come to everything."""
        names = self._timely(name for name in self._wanted if not self.world.reached[f"accepted: {name}"])
        for name in self.rng.sample(names, min(3, len(names))):
            if not self.world.is_deleted:
                self._try(self._somebody_who_may(name), name)

    @step
    def members_do_what_they_may(self):
        self._any_of("accepted", 8, self._somebody_who_may)

    @step
    def somebody_tries_anything(self):
        person = self.rng.choice([MISCHIEF, MISCHIEF, STRANGER, STRANGER, *FRIENDS])
        if self.rng.random() < 0.5:
            self.world.disconnect(*(each for each in self._devices() if each.person != person))
            self.world.wait(self.rng.choice(_SPANS[:5]))
        if person == STRANGER:
            self.do(self.world.visitor(person), "POST /seats", name="Vlad", or_sit_out=True)
        self._any_of("tried", 8, lambda name: self._any_browser(person))
        for name in self.rng.sample(OPERATORS_ROUTES, 2):
            self.world.as_operator(name, signed_in=False, player=0)

    @step
    def people_come_and_go(self):
        for browser in self.oracle.browsers[-12:] + self._devices():
            self.rng.choice([self.world.connect, self.world.disconnect])(browser)
        self.world.wait(self.rng.choice(_SPANS))

    def _ask_the_table(self, name, **fields):
        """In a game, and often while a friend is away."""
        self._start_a_game()
        if not (people := self.world.table.people):
            return
        asker = self._device(self.oracle.host if name == "configure" else self.rng.choice(people))
        if self.rng.random() < 0.7:
            self.world.disconnect(*self.oracle.seats[self.rng.choice(people)].hold.devices)
            self.world.wait(6)
        if asker:
            self.do(asker, name, **fields)
        self._answer()

    @step
    def somebody_would_end_the_game(self):
        self._ask_the_table(self.rng.choice(["call_vote", "propose_last_round"]))
        for _ in range(2):
            if self._timely(["vote"]):
                self._let_time_pass()
                self._answer()

    @step
    def the_host_would_hurry_the_game(self):
        for timer in (60, 30):
            self._ask_the_table("configure", settings={"slow": False, "timer": timer})
        self._let_time_pass()

    @step
    def the_game_waits_for_somebody(self):
        self._ask_the_table("configure", settings={"slow": False, "timer": 0})
        for browser in self._devices():
            self.world.connect(browser)
        self.world.wait(4 * MINUTE)
        self._answer()

    def _answer(self):
        for name in self._timely(_ANSWERS):
            for browser in self._devices():
                if self.rng.random() < (0.9 if browser.socket else 0.3) and self._timely([name]):
                    self._try(browser, name)

    # Games

    def _start_a_game(self):
        if self.world.table.status == "playing":
            return
        host = self._device(self.oracle.host) or self._somebody_who_may("start")
        table = self.world.table
        for member in table.club.bench[: max(0, 3 - len(table.people))]:
            self.do(host, "set_playing", playing=True, player=member.id)
        if len(self.world.table.staying) < 2:
            self.do(host, "add_bot", level="easy")
        pace = self.rng.choice([{"slow": False, "timer": 0}, {"slow": False, "timer": 60}, {"slow": True}])
        self.do(host, "configure", settings=pace | {"hints": True, "closed": self.rng.random() < 0.2})
        self._try(host, self.rng.choice(self._timely(["start", "rematch", "POST /start"])))

    @step
    def people_play(self):
        self._start_a_game()
        is_alone = self.rng.random() < 0.3
        if is_alone and (own := self._devices(MISCHIEF)):
            self.world.disconnect(*self._devices(*FRIENDS, STRANGER))
            self.world.wait(6)
            for player in self.world.table.people:
                if player != self.oracle.player_of(own[0]):
                    self.do(own[0], "stand_in", player=player)
        for _ in range(self.rng.choice([5, 25, 80])):
            if not self._move(is_alone):
                break
        self._answer()

    def _move(self, is_alone):
        table = self.world.table
        if table.status != "playing" or not table.people:
            return False
        if table.current.paused_by is not None:
            return not self.do(self._device(self.rng.choice(table.people)), "resume").refusal
        seat, move = random_move(table.game, self.rng)
        member = table.members[seat]
        if member.is_person and not (is_alone and member.stand_in):
            self.do(self._device(member.id), "move", move=dump_move(move))
        elif seat in engine.waiting_on(table.game):
            self.world.wait(2)
        return True

    # Seats

    def _ask_for(self, player, person):
        """Returns the browser that asks. The seat's holder has gone, and any earlier request is withdrawn."""
        self.world.disconnect(*self.oracle.seats[player].hold.devices)
        self.world.wait(16)
        if claim := self.oracle.claims.get(player):
            self.do(claim.asker, "DELETE /claims")
        return self.do(self.world.visitor(person), "POST /claims", player=player).new

    @step
    def somebody_takes_a_seat(self):
        """They approve it from every seat that they hold, while the others are away."""
        person = self.rng.choice([MISCHIEF] * 4 + [STRANGER])
        for _ in range(self.rng.choice([1, 2, 2])):
            others = [id for id, seat in self.oracle.members.items() if seat.hold.devices[0].person != person]
            if not others:
                return
            self.world.disconnect(*(each for each in self._devices() if each.person != person))
            self.world.wait(self.rng.choice([0, 0, 2 * HOUR]))
            player = self.rng.choice(others)
            asker = self._ask_for(player, person)
            for browser in self._devices(person):
                self.do(browser, "answer_claim", player=player, approve=True)
            if asker:
                self.world.connect(asker)
            self.rng.choice(
                [self._let_time_pass, self._wait_for_claims, self._wait_for_claims, self._regain]
            )()
        for browser in self._devices(person):
            for name in self._timely(["confirm_host", "accept_result"]):
                self._try(browser, name)
        if not self.oracle.is_host(self.oracle.host) and self.rng.random() < 0.5:
            self._let_time_pass()
            self._take_the_table_back()

    def _wait_for_claims(self):
        for span in (100, 25, DAY):
            if self.oracle.claims:
                self.world.wait(span)

    def _regain(self):
        lost = [each for each in self.oracle.browsers if self.oracle.way_back(each)[0] is not None]
        self.do(self.rng.choice(lost or self.oracle.browsers), "POST /seats/regain")

    @step
    def an_earlier_device_comes_back(self):
        if self.rng.random() < 0.3:
            self._let_time_pass()
        self._regain()

    @step
    def somebody_adds_a_device(self):
        """Between the link's making and its use, its maker may lose the seat."""
        maker = self._somebody_who_may("POST /links")
        if made := self.do(maker, "POST /links").answer:
            sign_out = lambda: self.do(self._device(self.oracle.player_of(maker)), "DELETE /devices")  # noqa: E731
            self.rng.choice([self._regain, sign_out, self._answer, self._answer])()
            for _ in range(2):
                self.do(self.world.visitor(maker.person), "POST /links/redeem", link=made["link"])

    @step
    def the_operator_steps_in(self):
        player = self.rng.choice([id for id, seat in self.oracle.seats.items() if seat.owner != STRANGER])
        if player not in self.oracle.members or self.rng.random() < 0.3:
            self.world.name_host(player)
        else:
            link = self.world.operators_link(player, with_everyones=self.rng.random() < 0.2)
            owner = self.oracle.seats[player].owner
            if player in self.oracle.members:
                deed = self.do(self.world.visitor(owner), "POST /links/redeem", link=link)
                promise(deed.new, 5, "the operator's link works")

    # Time

    @step
    def time_passes(self):
        self._let_time_pass()

    def _let_time_pass(self):
        world, span = self.world, self.rng.choice(_SPANS)
        match self.rng.randrange(6):
            case 0:
                world.freeze(span)
            case 1:
                here = [each for each in self.oracle.browsers if each.socket]
                world.restart(span, from_backup=self.rng.random() < 0.4)
                for browser in here[: self.rng.choice([0, 9])]:
                    world.connect(browser)
            case 2:
                world.fill_disk(span, lambda: self._try(self._somebody_who_may("chat"), "chat"))
            case 3:
                world.as_operator("POST /delete")
                world.is_deleted = True
                self._any_of("tried", 1, self._somebody_who_may)
                world.restore(span)
            case _:
                world.wait(span)

    # What must always be possible, shown by doing it

    @step
    def the_host_takes_the_table_back(self):
        if self.rng.random() < 0.5:
            self._take_the_table_back()

    def _take_the_table_back(self):
        oracle, world = self.oracle, self.world
        if oracle.seats[oracle.host].gone and oracle.seats[oracle.host].hold.is_sure:
            world.name_host(oracle.host)  # They left of their own will, with no regular to follow them.
        host = oracle.hosts_own_devices()[0]

        def must(number, name, **fields):
            refusal = self.do(host, name, **fields).refusal
            promise(refusal is None, number, f"the host's {name} is refused: {refusal}")

        if oracle.player_of(host) is None:
            must(2, "POST /seats/regain")
            world.reached["the host takes their seat back"] += 1
        world.connect(host)
        if world.table.status != "lobby":
            must(5, "set_aside" if world.table.status == "playing" else "open_lobby")
        promise(world.table.status == "lobby", 5, "the host can get the table back to its lobby")
        for player, seat in list(oracle.seats.items()):
            if seat.owner == STRANGER and not seat.gone and player != oracle.host:
                must(2, "remove", player=player)
        for player, seat in list(oracle.seats.items()):
            if seat.owner != STRANGER and seat.gone:
                must(2, "bring_back", player=player)
                promise(world.connect(seat.hold.devices[0]), 2, "a member's devices work again")
        return host

    @step
    def a_friend_has_a_new_phone(self):
        self._get_a_new_phone()

    def _get_a_new_phone(self):
        oracle, world = self.oracle, self.world
        friends = [id for id, seat in oracle.members.items() if seat.owner in FRIENDS]
        if not friends:
            return
        player = self.rng.choice(friends)
        phone = self._ask_for(player, oracle.seats[player].owner)
        helpers = [
            each
            for each in sorted(oracle.regulars - {player})
            if each in world.table.people or world.table.status != "playing"
        ]
        helpers = helpers[: self.rng.choice([1, 2, 9, 9])]
        world.disconnect(*(each for each in self._devices() if oracle.player_of(each) not in helpers))
        world.wait(6)
        table, sure = world.table, [each for each in helpers if oracle.seats[each].hold.is_sure]
        if table.status == "playing":
            is_promised = not table.settings.slow and len(set(sure) & set(table.people)) > 1
        else:
            is_promised = any(map(oracle.is_host, helpers))
        for helper in helpers:
            if player in oracle.claims:
                self.do(self._device(helper), "answer_claim", player=player, approve=True)
        if is_promised:
            promise(
                phone and oracle.player_of(phone) == player, 5, "a friend with a new phone has their seat"
            )
            world.reached["a new phone has its seat at once"] += 1
        elif phone:
            world.connect(phone)
            self._wait_for_claims()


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


def unreached(reached):
    """What the runs should have come to between them, and did not."""
    wanted = [
        *(f"accepted: {name}" for name in ATTEMPTS if name not in NEVER_ACCEPTED),
        *(f"tried: {name}" for name in NEVER_ACCEPTED),
        *(f"tried: the operator's {name}" for name in OPERATORS_ROUTES),
        *(f"fact: {kind.__name__}" for kind in journal.FACTS if kind is not older.Met),
        *DEEP_STATES,
    ]
    return [each for each in wanted if not reached[each]]
