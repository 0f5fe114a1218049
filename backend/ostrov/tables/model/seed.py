"""A game's chance."""

import secrets
from dataclasses import dataclass, field

from ostrov.engine import SeededChance, seed_hash
from ostrov.tables.wire.parts import Commitment


@dataclass(frozen=True, slots=True)
class Contribution:
    player: int
    randomness: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Seed:
    """The chance of game number `game`: the server's secret, and what the browsers added to it."""

    game: int
    secret: str = field(repr=False)
    contributions: tuple[Contribution, ...] = ()
    #: How many moves the game had made with earlier seeds.
    from_move: int = 0

    @classmethod
    def fresh(cls, game: int, from_move: int = 0) -> "Seed":
        return cls(game, secrets.token_hex(32), from_move=from_move)

    @property
    def randomness(self) -> tuple[str, ...]:
        return tuple(contribution.randomness for contribution in self.contributions)

    @property
    def contributors(self) -> tuple[int, ...]:
        return tuple(contribution.player for contribution in self.contributions)

    def chance(self) -> SeededChance:
        return SeededChance(bytes.fromhex(self.secret), self.randomness)

    def commitment(self, *, is_open: bool) -> Commitment:
        fingerprint = seed_hash(bytes.fromhex(self.secret))
        return Commitment(self.game, fingerprint, is_open, self.contributors, self.from_move)
