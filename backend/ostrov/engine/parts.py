"""The parts of a position that a view shows just as they are."""

from dataclasses import dataclass

from .cards import Cards


@dataclass(frozen=True, slots=True)
class Offer:
    """`seat` would give `give` for `get`. One of the two may be empty, to ask for proposals."""

    id: int
    seat: int
    give: Cards
    get: Cards
    to: tuple[int, ...]
    counters: int | None
    side_deal: bool
    accepted: tuple[int, ...]
    declined: tuple[int, ...]
    countered: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ScoreLine:
    """`count` things of one kind, such as three cities, which together are worth `points`."""

    source: str
    count: int
    points: int
