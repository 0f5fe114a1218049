"""What a member can be notified of."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from ostrov.tables.model.state import TableState

# Given a table, a member and the time: None, or something that tells this case from the last of its kind.
Concern = Callable[[TableState, int, int], Hashable | None]


@dataclass(frozen=True, slots=True)
class Alert:
    name: str
    bit: int
    rank: int
    is_news: bool
    concern: Concern


def bits_of(alerts: Iterable[Alert]) -> int:
    return sum(each.bit for each in alerts)


def alert(name: str, *, bit: int, rank: int, is_news: bool = False) -> Callable[[Concern], Alert]:
    """Waiting alerts are stored by `bit`, so one is never used again. The lowest `rank` is the gravest.

    One that `is_news` is said once. The others call for an answer.
    """
    return lambda concern: Alert(name, 1 << bit, rank, is_news, concern)
