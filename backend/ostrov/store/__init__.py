"""Durable storage for tables, on SQLite or PostgreSQL. It knows nothing of the game."""

from typing import TYPE_CHECKING

from ostrov.store.errors import (
    AlreadyStored,
    CannotOpen,
    LinkSpent,
    LostRace,
    OutcomeUnknown,
    StoreError,
    TableGone,
    Unavailable,
)
from ostrov.store.rows import (
    DueAlerts,
    Entry,
    GameRow,
    LinkKind,
    LinkRow,
    Notice,
    SeatRow,
    SubscriptionRow,
    TableRow,
    Wake,
    Write,
)

if TYPE_CHECKING:
    from ostrov.store.store import Store

__all__ = [
    "AlreadyStored",
    "CannotOpen",
    "DueAlerts",
    "Entry",
    "GameRow",
    "LinkKind",
    "LinkRow",
    "LinkSpent",
    "LostRace",
    "Notice",
    "OutcomeUnknown",
    "SeatRow",
    "Store",
    "StoreError",
    "SubscriptionRow",
    "TableGone",
    "TableRow",
    "Unavailable",
    "Wake",
    "Write",
]


def __getattr__(name: str) -> object:
    """`Store` is imported when it is first named: a worker process needs the rows, and not SQLAlchemy."""
    if name != "Store":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ostrov.store.store import Store

    return Store
