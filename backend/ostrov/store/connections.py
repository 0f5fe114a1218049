"""Connections to PostgreSQL, and what it means when one fails."""

import asyncio
from functools import partial
from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from ostrov.store.database import reason_of
from ostrov.store.errors import CannotOpen, Conflict, OutcomeUnknown, Rejected, StoreError, Unavailable
from ostrov.store.pooler import require_own_sessions
from ostrov.store.postgres_options import read_options

CONNECT_SECONDS = 5
ANSWER_SECONDS = 10
# TimeoutError is an OSError.
DRIVER_ERRORS = (
    SQLAlchemyError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
)

# An ack promises a flush, whatever the database's default. And a process that freezes or drops off the
# network in the middle of a transaction must not keep its locks from the others.
_SET_UP_SESSION = f"""
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
SET idle_in_transaction_session_timeout = '{ANSWER_SECONDS}s'
"""


class Connections:
    """All that one process has open."""

    def __init__(self, dsn: str) -> None:
        self._options = read_options(dsn)
        self._connect_seconds = self._options.connect_seconds or CONNECT_SECONDS
        self._has_own_sessions = False
        self._open: WeakSet[asyncpg.Connection[Any]] = WeakSet()

    @property
    def patience(self) -> float:
        """Seconds for a piece of work, which may have to connect first."""
        return ANSWER_SECONDS + max(0, self._connect_seconds - CONNECT_SECONDS)

    async def open(self, job: str = "") -> "asyncpg.Connection[Any]":
        if not self._has_own_sessions:
            await require_own_sessions(partial(self._connect, job, statement_cache_size=0))
            self._has_own_sessions = True
        connection = await self._connect(job)
        await connection.execute(_SET_UP_SESSION, timeout=CONNECT_SECONDS)
        return connection

    async def _connect(self, job: str, **more: Any) -> "asyncpg.Connection[Any]":
        settings = {"application_name": f"{self._options.application_name} {job}".strip()}
        try:
            connection: asyncpg.Connection[Any] = await asyncpg.connect(
                self._options.dsn, timeout=self._connect_seconds, server_settings=settings, **more
            )
        except TimeoutError:
            raise TimeoutError(f"no answer in {self._connect_seconds} s") from None
        except (
            asyncpg.InterfaceError,
            OSError,
        ):  # Some of these are also a ValueError, and quote no password.
            raise
        except ValueError:
            # Its message may quote a part of the password.
            raise CannotOpen("the PostgreSQL URL is malformed; write a password's signs as %XX") from None
        self._open.add(connection)
        return connection

    def cut_all(self) -> None:
        for connection in list(self._open):
            connection.terminate()

    def failure(self, error: Exception, *, committing: bool) -> StoreError:
        """Turn a driver's error into the store's."""
        if isinstance(error, TimeoutError):
            # If the network dropped one connection in silence, each other would take as long to find out.
            self.cut_all()
        if not _was_rolled_back(error):
            return OutcomeUnknown(reason_of(error)) if committing else Unavailable(reason_of(error))
        is_conflict = isinstance(_original(error), asyncpg.IntegrityConstraintViolationError)
        return Conflict(reason_of(error)) if is_conflict else Rejected(reason_of(error))


class HeldConnection:
    """For a statement on a move's way, which through SQLAlchemy's pool would cost more than the move."""

    def __init__(self, connections: Connections, job: str, *, commits: bool) -> None:
        self._connections = connections
        self._job = job
        self._commits = commits
        self._held: asyncpg.Connection[Any] | None = None

    async def run(self, statement: str, *parameters: object) -> list[asyncpg.Record]:
        sent = False
        try:
            async with asyncio.timeout(self._connections.patience):
                # One that closed while idle is replaced first: a write down it would have no sure outcome.
                if self._held is None or self._held.is_closed():
                    self._held = await self._connections.open(self._job)
                sent = True
                return await self._held.fetch(statement, *parameters)
        except DRIVER_ERRORS as error:
            if self._held is not None and not _was_rolled_back(error):
                self._held.terminate()
            raise self._connections.failure(error, committing=sent and self._commits) from None


def _original(error: Exception) -> BaseException | None:
    """asyncpg's own error, which SQLAlchemy wraps twice."""
    return error.orig and error.orig.__cause__ if isinstance(error, DBAPIError) else error


def _was_rolled_back(error: Exception) -> bool:
    """Whether PostgreSQL itself said no. A lost line (08), a shutdown (57) or a crash proves nothing."""
    cause = _original(error)
    if not isinstance(cause, asyncpg.PostgresError):
        return False
    return not (cause.sqlstate or "").startswith(("08", "57")) and cause.severity_en != "PANIC"
