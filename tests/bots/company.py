"""A built position with bots at it, each remembering what it was told."""

from random import Random

from ostrov import engine
from ostrov.bots import Memory, decide, hint
from testbed.position import Position, corners, edges

THINKERS = ("normal", "hard", "master")
# `master` learned from real games, and has no sound opinion of an island with one settlement a seat.
PLANNERS = ("normal", "hard")
OFFERED = ("easy", *THINKERS)

# Each seat has a settlement at the foot of one of these hexes, with mountains below it.
HOMES = ("0,0", "2,-1", "-2,1", "0,-2")
TILES = {"0,0": ("fields", 6), "2,-1": ("forest", 8), "-2,1": ("pasture", 5), "0,-2": ("hills", 9)}
TILES |= dict.fromkeys(("0,1", "2,0", "-2,2", "0,-1"), ("mountains", 5))


class Company(Position):
    """Every seat has a settlement with a road, and four points."""

    def __init__(self, seats=3, **options):
        super().__init__(seats, tiles=TILES, **options)
        self.memories = [Memory(seat) for seat in range(seats)]
        for seat, home in enumerate(HOMES[:seats]):
            self.settle(seat, corners(home)[3]).road(seat, edges(home)[2]).points(seat, 3)

    def give(self, seat, **cards):
        self._tell([engine.Discovered(seat, cards)])
        return super().give(seat, **cards)

    def play(self, seat, move, outcome=None):
        return self._tell(super().play(seat, move, outcome))

    def choice(self, level, seat):
        return decide(level, self.view(seat), self.memories[seat], Random(0))

    def hint(self, seat):
        return hint(self.view(seat), self.memories[seat])

    def let(self, level, seat, outcome=None):
        move = self.choice(level, seat)
        self.play(seat, move, outcome)
        return move

    def offer(self, seat, give, get, to=()):
        return self.play(seat, engine.MakeOffer(give, get, to))[0].offer

    def _tell(self, events):
        for memory in self.memories:
            for event in events:
                memory.observe(engine.redact(event, memory.seat))
        return events
