"""What a member has told the table about themselves. Nobody else is shown any of it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from ostrov.engine import Resource

_Count = Annotated[int, Field(ge=1, le=9)]
_Cards = Annotated[dict[Resource, _Count], Field(min_length=1)]
_MinuteOfDay = Annotated[int, Field(ge=0, lt=24 * 60)]


@dataclass(frozen=True, slots=True)
class StandingTrade:
    """Once, accept an offer that gives at least `get` for at most `give`."""

    give: _Cards
    get: _Cards


@dataclass(frozen=True, slots=True)
class Orders:
    """What the table does for a seat in a slow game. Without `keep` or `take`, it waits for the player.

    A discard spares the cards of `keep` for as long as it can. A free choice, such as gold's, is `take`.
    """

    keep: dict[Resource, _Count] | None = None
    take: Resource | None = None
    trades: Annotated[tuple[StandingTrade, ...], Field(max_length=5)] = ()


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
