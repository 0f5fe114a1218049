"""The people and bots of a table. They are stored as they stand, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from ostrov.tables.wire.parts import Colour, Level, Occupant, Person
from ostrov.tables.wire.preferences import Preferences

Parting = Literal["left", "removed", "merged"]


@dataclass(frozen=True, slots=True)
class FormerHolder:
    """The devices that a seat was taken from. Any of them can take it back `until` then."""

    tokens: tuple[str, ...] = field(repr=False)
    until: int
    vouched_by: tuple[int, ...] = ()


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
    regular: bool = False
    #: Set while the devices hold the seat on one member's word, who may be holding it themselves.
    vouched_by: tuple[int, ...] = ()
    #: Set while they play in another colour, because their own was taken.
    own_colour: Colour | None = None
    preferences: Preferences = field(default=Preferences(), repr=False)

    @property
    def is_person(self) -> bool:
        """Whether somebody holds this seat, even if a bot plays it for now."""
        return not self.left and (self.bot is None or self.stand_in)

    @property
    def person(self) -> Person:
        return Person(self.id, self.name, self.colour)

    @property
    def occupant(self) -> Occupant:
        return Occupant(self.id, self.name, self.colour, self.bot, self.stand_in, self.left)

    def is_surely_not(self, other: "Member") -> bool:
        """Whether these are two people, and not one who has approved their own claim to the other seat."""
        return {self.id, *self.vouched_by}.isdisjoint({other.id, *other.vouched_by})

    def shifted(self, by: int) -> "Member":
        return replace(self, former=tuple(replace(each, until=each.until + by) for each in self.former))


@dataclass(frozen=True, slots=True)
class Departure:
    """Somebody who is no longer a member, kept whole so that they can be brought back."""

    member: Member
    how: Parting
