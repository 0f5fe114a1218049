"""What the store needs of a database. Each piece of work is written once, as plain SQLAlchemy Core."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TypeVar

from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError

from ostrov.store.errors import OutcomeUnknown, StoreError, Unavailable
from ostrov.store.rows import Entry, Notice, Write

T = TypeVar("T")
Work = Callable[[Connection], T]


class Database(ABC):
    #: Where it is, without the password.
    label: str
    #: Whether other processes may be serving the same tables.
    is_shared = False

    def __init__(self) -> None:
        self.on_failed_write: Callable[[StoreError], None] = lambda error: None

    @abstractmethod
    async def read(self, work: Work[T]) -> T:
        """Run statements that change nothing."""

    async def write(self, work: Work[T]) -> T:
        """Run statements in one transaction, and return when it is durable."""
        try:
            return await self._write(work)
        except (Unavailable, OutcomeUnknown) as error:
            self.on_failed_write(error)
            raise

    @abstractmethod
    async def _write(self, work: Work[T]) -> T: ...

    @abstractmethod
    async def append(self, writes: Sequence[Write]) -> None:
        """Commit many tables' entries together, as cheaply as this database can."""

    @abstractmethod
    async def tails(self, wanted: Sequence[tuple[str, int]]) -> list[list[Entry]]:
        """For each table's code and seq, the entries after it."""

    @abstractmethod
    async def snapshot(self, work: Work[T]) -> T:
        """Read one consistent state, for however long it takes, while others write."""

    @abstractmethod
    async def maintain(self, work: Work[T]) -> T:
        """Run one transaction of any length, while no other process runs one through this method."""

    async def ping(self) -> None:
        """Return once the database has answered."""
        await self.read(lambda connection: connection.scalar(select(1)))

    @abstractmethod
    def notify(self, connection: Connection, news: Sequence[Notice]) -> None:
        """Tell the other processes, if the transaction commits."""

    @abstractmethod
    def reserve_for_server(self) -> AbstractContextManager[object]:
        """Hold this while serving. It raises `CannotOpen` if there is no room for another server."""

    @abstractmethod
    async def close(self) -> None: ...


def reason_of(error: Exception) -> str:
    """A driver's error in one line. PostgreSQL quotes the offending row on the lines after the first."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or type(cause).__name__
