"""What a table is made of. These are stored in the journal as they stand, secrets included."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ostrov.engine import Board, Rules, SeededChance, seed_hash
from ostrov.tables.wire.parts import Accused, Colour, Commitment, Level, Occupant, Person, Setup
from ostrov.tables.wire.preferences import Preferences

Choices = dict[str, str | int | bool | list[str]]


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest()


@dataclass(frozen=True, slots=True)
class FormerHolder:
    """The devices that a seat was taken from. Any of them can take it back `until` then."""

    tokens: tuple[str, ...] = field(repr=False)
    until: int


@dataclass(frozen=True, slots=True)
class Member:
    """A person or a bot. `tokens` has the hash of each device's token."""

    id: int
    name: str
    colour: Colour
    tokens: tuple[str, ...] = field(default=(), repr=False)
    bot: Level | None = None
    stand_in: bool = False
    left: bool = False
    #: When each of the tokens was given the seat, where that is known.
    signed_in: Mapping[str, int] = field(default_factory=dict, repr=False)
    #: The earliest first.
    former: tuple[FormerHolder, ...] = ()
    #: The people who have not been at the table since this seat's holder came to it.
    unmet: tuple[int, ...] = ()
    has_played: bool = False
    #: Set while they play in another colour, because their own was taken.
    own_colour: Colour | None = None
    preferences: Preferences = field(default=Preferences(), repr=False)

    def former_holders(self, at: int) -> tuple[FormerHolder, ...]:
        return tuple(holder for holder in self.former if at < holder.until)

    @property
    def is_person(self) -> bool:
        """Whether somebody owns this seat, even if a bot plays it for now."""
        return not self.left and (self.bot is None or self.stand_in)

    @property
    def person(self) -> Person:
        return Person(self.id, self.name, self.colour)

    @property
    def occupant(self) -> Occupant:
        return Occupant(self.id, self.name, self.colour, self.bot, self.stand_in, self.left)


@dataclass(frozen=True, slots=True)
class Plan:
    """The host's choices with all that they came to, so that no seed file is needed to read them back."""

    choices: Choices
    rules: Rules
    board: Board
    min_seats: int
    max_seats: int
    laid: bool = False
    #: The options whose values are not the preset's on this map.
    changed: tuple[str, ...] = ()
    title: str | None = None

    @property
    def setup(self) -> Setup:
        chosen = tuple(option for option in self.choices if option != "preset")
        return Setup(
            self.rules.preset, chosen, self.min_seats, self.max_seats, self.laid, self.changed, self.title
        )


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

    @classmethod
    def fresh(cls, game: int) -> "Seed":
        return cls(game, secrets.token_hex(32))

    @property
    def randomness(self) -> tuple[str, ...]:
        return tuple(contribution.randomness for contribution in self.contributions)

    @property
    def contributors(self) -> tuple[int, ...]:
        return tuple(contribution.player for contribution in self.contributions)

    def chance(self) -> SeededChance:
        return SeededChance(bytes.fromhex(self.secret), self.randomness)

    def commitment(self, *, is_open: bool) -> Commitment:
        return Commitment(self.game, seed_hash(bytes.fromhex(self.secret)), is_open, self.contributors)


@dataclass(frozen=True, slots=True)
class Claim:
    """A request for `player`'s seat. If it is granted, `token` becomes the seat's only one."""

    player: int
    token: str = field(repr=False)
    expires: int
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()
    #: Set while a single approval waits for the owner.
    grants_at: int | None = None

    def shifted(self, by: int) -> "Claim":
        return replace(self, expires=self.expires + by, grants_at=self.grants_at and self.grants_at + by)


@dataclass(frozen=True, slots=True)
class Vote:
    """A vote to stop or for a last round. It lapses when the table's count of turns passes `last_turn`."""

    by: int | None
    yes: tuple[int, ...]
    last_turn: int
    #: Set once it has come to wait for absent people alone.
    passes_at: int | None = None
    last_round: bool = False
    starts_at: int | None = None

    def shifted(self, by: int) -> "Vote":
        return replace(self, passes_at=self.passes_at and self.passes_at + by)


@dataclass(frozen=True, slots=True)
class Foul:
    """A call that two players dealt aloud. It was made when the table's count of turns was `turn`."""

    by: int
    accused: tuple[Accused, Accused]
    turn: int
    yes: tuple[int, ...]
    no: tuple[int, ...] = ()
