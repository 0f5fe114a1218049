"""Who acts at the table: three friends, one member who means mischief, and a stranger."""

from testbed.promises.attempts import ATTEMPTS
from testbed.promises.oracle import DAY, HOUR, MINUTE

FRIENDS, MISCHIEF, STRANGER = ("Ana", "Bogdan", "Cora"), "Mihai", "the stranger"
SPANS = (6, 40, 2 * MINUTE + 5, 5 * MINUTE + 5, 2 * HOUR, DAY + 5, 6 * DAY, 8 * DAY)
_ANSWERS = ("vote", "answer_haste", "answer_foul", "answer_claim", "confirm_host", "accept_result", "nudge")


class Cast:
    """`rng` makes the small choices, and `wanted` are the attempts that no earlier run has had accepted."""

    def __init__(self, world, rng, wanted):
        self.world, self.rng, self._wanted = world, rng, wanted
        self.oracle, self.do = world.oracle, world.do

    def devices(self, *people):
        """Those that hold a seat."""
        held = (each for seat in self.oracle.members.values() for each in seat.hold.devices)
        return [each for each in held if not people or each.person in people]

    def device(self, player):
        seat = self.oracle.members.get(player)
        return seat and self.rng.choice(seat.hold.devices)

    def any_browser(self, person):
        known = [each for each in self.oracle.browsers if each.person == person]
        return self.rng.choice([*self.devices(person) * 6, *known[-6:], self.world.visitor(person)])

    def attempt(self, browser, name):
        scene = self.world.scene(self.rng)
        scene.me = self.oracle.player_of(browser)
        return self.do(browser, name, **ATTEMPTS[name].fields(scene))

    def timely(self, names=ATTEMPTS):
        scene = self.world.scene(self.rng)
        return [name for name in names if ATTEMPTS[name].when(scene)]

    def somebody_who_may(self, name):
        need = ATTEMPTS[name].need.replace("onlooker", "member")
        able = [each for each in self.devices() if self.oracle.may(self.oracle.player_of(each), need)]
        return self.rng.choice(able or self.oracle.browsers)

    def any_of(self, kind, times, who):
        """What has least been tried in this run comes first."""
        for _ in range(times):
            names = self.timely() if self.rng.random() < 0.8 else list(ATTEMPTS)
            name = min(self.rng.sample(names, 4), key=lambda each: self.world.reached[f"{kind}: {each}"])
            if not self.world.is_deleted:
                self.attempt(who(name), name)

    def try_what_is_wanted(self):
        """What no earlier seed has had accepted gets its chance, so that a few runs come to everything."""
        names = self.timely(name for name in self._wanted if not self.world.reached[f"accepted: {name}"])
        for name in self.rng.sample(names, min(3, len(names))):
            if not self.world.is_deleted:
                self.attempt(self.somebody_who_may(name), name)

    def answer(self):
        for name in self.timely(_ANSWERS):
            for browser in self.devices():
                if self.rng.random() < (0.9 if browser.socket else 0.3) and self.timely([name]):
                    self.attempt(browser, name)

    def ask_for(self, player, person):
        """Returns the browser that asks. The seat's holder has gone, and any earlier request is withdrawn."""
        self.world.disconnect(*self.oracle.seats[player].hold.devices)
        self.world.wait(16)
        if claim := self.oracle.claims.get(player):
            self.do(claim.asker, "DELETE /claims")
        return self.do(self.world.visitor(person), "POST /claims", player=player).new

    def wait_for_claims(self):
        for span in (100, 25, DAY):
            if self.oracle.claims:
                self.world.wait(span)
