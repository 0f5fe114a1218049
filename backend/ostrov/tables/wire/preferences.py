"""What a member has told the table about themselves. Nobody else is shown any of it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ostrov.engine import Resource
from ostrov.engine.state import MAX_SEATS

_Count = Annotated[int, Field(ge=1, le=9)]
_Cards = Annotated[dict[Resource, _Count], Field(min_length=1)]
_MinuteOfDay = Annotated[int, Field(ge=0, lt=24 * 60)]


@dataclass(frozen=True, slots=True)
class StandingTrade:
    """Once, accept an offer that gives at least `get` for at most `give`."""

    give: _Cards
    get: _Cards


@dataclass(frozen=True, slots=True)
class MutedSeat:
    """Decline this seat's offers in the turn with the number `turn`, or without one until the game ends."""

    seat: Annotated[int, Field(ge=0, lt=MAX_SEATS)]
    turn: Annotated[int, Field(ge=0, lt=2**31)] | None = None


@dataclass(frozen=True, slots=True)
class Orders:
    """What the table does for a seat. `roll` and `muted` hold in any game, and the rest in a slow one.

    Without `keep` or `take`, it waits for the player. A discard spares the cards of `keep` for as long as it
    can. A free choice, such as gold's, is `take`. With `roll`, it rolls for a seat with no development card.
    """

    keep: dict[Resource, _Count] | None = None
    take: Resource | None = None
    trades: Annotated[tuple[StandingTrade, ...], Field(max_length=5)] = ()
    roll: bool = False
    muted: Annotated[tuple[MutedSeat, ...], Field(max_length=MAX_SEATS)] = ()


@dataclass(frozen=True, slots=True)
class QuietHours:
    """No notification is sent from `start` until `end`, in minutes after midnight in an IANA time `zone`."""

    start: _MinuteOfDay
    end: _MinuteOfDay
    zone: Annotated[str, Field(max_length=64)]


@dataclass(frozen=True, slots=True)
class Preferences:
    """`subscribed` says whether a device of the member's has ever asked for notifications."""

    orders: Orders = Orders()
    quiet: QuietHours | None = None
    subscribed: bool = False
