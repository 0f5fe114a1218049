"""Connections to PostgreSQL, and what it means when one fails."""

import asyncio
import os
import re
import socket
import ssl
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakSet

import certifi
import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import TupleRow
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from ostrov.store.database import reason_of
from ostrov.store.errors import CannotOpen, Conflict, OutcomeUnknown, Rejected, StoreError, Unavailable
from ostrov.store.pooler import require_own_sessions

CONNECT_SECONDS = 5
ANSWER_SECONDS = 10
# TimeoutError is an OSError.
DRIVER_ERRORS = (SQLAlchemyError, psycopg.Error, OSError)

# An ack promises a flush, whatever the database's default. A process that freezes or drops off the network
# in the middle of a transaction must not keep its locks from the others. And times come back unrounded.
_SET_UP_SESSION = f"""
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
SET idle_in_transaction_session_timeout = '{ANSWER_SECONDS}s';
SET extra_float_digits = 1
"""
_MALFORMED = "the PostgreSQL URL is malformed; write a password's signs as %XX"


class Session(psycopg.AsyncConnection[TupleRow]):
    def cut(self) -> None:
        """Whoever waits on it wakes with an error, and closes it."""
        with suppress(OSError, psycopg.Error):
            line = socket.socket(fileno=self.fileno())
            try:
                line.shutdown(socket.SHUT_RDWR)
            finally:
                line.detach()

    async def cancel_safe(self, *, timeout: float = 0) -> None:  # noqa: ASYNC109
        """psycopg calls this when a task is cancelled. Its own would wait on a line that may be dead."""
        self.cut()


class Connections:
    """All that one process has open."""

    def __init__(self, url: str) -> None:
        self._options = _options_in(url)
        self._has_own_sessions = False
        self._open: WeakSet[Session] = WeakSet()

    @property
    def patience(self) -> float:
        """Seconds for a piece of work, which may have to connect first."""
        return ANSWER_SECONDS + max(0, int(self._options["connect_timeout"]) - CONNECT_SECONDS)

    async def open(self, job: str = "") -> Session:
        if not self._has_own_sessions:
            await require_own_sessions(partial(self._connect, job))
            self._has_own_sessions = True
        session = await self._connect(job)
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                await session.execute(_SET_UP_SESSION)
        except BaseException:
            await session.close()
            raise
        return session

    async def _connect(self, job: str) -> Session:
        options: dict[str, Any] = {"fallback_application_name": f"ostrov {job}".strip()} | self._options
        try:
            session = await Session.connect(autocommit=True, **options)
        except psycopg.errors.ConnectionTimeout:
            raise TimeoutError(f"no answer in {options['connect_timeout']} s") from None
        self._open.add(session)
        return session

    def cut_all(self) -> None:
        for session in list(self._open):
            session.cut()

    def failure(self, error: Exception, *, committing: bool) -> StoreError:
        """Turn a driver's error into the store's."""
        if isinstance(error, TimeoutError):
            # If the network dropped one connection in silence, each other would take as long to find out.
            self.cut_all()
        cause = error.orig if isinstance(error, DBAPIError) else error
        if not was_rolled_back(cause):
            return OutcomeUnknown(reason_of(error)) if committing else Unavailable(reason_of(error))
        return (Conflict if isinstance(cause, psycopg.IntegrityError) else Rejected)(reason_of(error))


def was_rolled_back(error: BaseException | None) -> bool:
    """Whether PostgreSQL itself said no. A lost line (08), a shutdown (57) or a crash proves nothing."""
    if not isinstance(error, psycopg.Error) or error.sqlstate is None:
        return False
    return not error.sqlstate.startswith(("08", "57")) and error.diag.severity_nonlocalized != "PANIC"


def _options_in(url: str) -> dict[str, Any]:
    """libpq reads the URL, and the `PG*` variables. Its errors may quote a piece of a password."""
    try:
        options: dict[str, Any] = conninfo_to_dict(url)
    except (psycopg.Error, ValueError) as error:
        unknown = re.match(r'invalid URI query parameter: "\w+"', str(error))
        raise CannotOpen(f"the PostgreSQL URL has an {unknown[0]}" if unknown else _MALFORMED) from None
    # A password with a bare @ or / is cut short, and its rest is taken for the address.
    address = url.partition("://")[2].partition("?")[0]
    if re.search("[@/].*@", address) or not re.fullmatch(r"[\d,]*", options.get("port", "")):
        raise CannotOpen(_MALFORMED)

    def given(name: str, default: str = "") -> str:
        return str(options.get(name) or os.environ.get(f"PG{name.upper()}") or default)

    if given("sslrootcert") == "system" and given("sslmode", "verify-full") == "verify-full":
        # The OpenSSL in psycopg's wheel does not know where this system keeps its certificates.
        options |= {
            "sslmode": "verify-full",
            "sslrootcert": ssl.get_default_verify_paths().cafile or certifi.where(),
        }
    try:
        seconds = int(given("connect_timeout", "0"))
    except ValueError:
        raise CannotOpen("the PostgreSQL option connect_timeout must be a whole number of seconds") from None
    return options | {
        "connect_timeout": seconds if seconds > 0 else CONNECT_SECONDS,
        "client_encoding": "UTF8",
    }
