"""SQLite: one thread commits and another reads, so that neither a move nor the loop waits for a read."""

import asyncio
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, NullPool, create_engine, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from ostrov.store import damage, journal
from ostrov.store.database import Database, T, Work, reason_of
from ostrov.store.errors import CannotOpen, Conflict, OutcomeUnknown, Unavailable
from ostrov.store.rows import Entry, Notice, Write

_BUSY_SECONDS = 10


class Sqlite(Database):
    def __init__(self, path: str) -> None:
        super().__init__()
        if path in ("", ":memory:"):
            raise CannotOpen("the SQLite URL must name a file, as in sqlite:///ostrov.sqlite3")
        self.path = Path(path).expanduser().absolute()
        self.label = str(self.path)
        engine = create_engine("sqlite://", creator=self._open_file, poolclass=NullPool, hide_parameters=True)
        self._writer = _ConnectionThread(engine, "sqlite writer")
        self._reader = _ConnectionThread(engine, "sqlite reader")

    async def read(self, work: Work[T]) -> T:
        return await self._reader.run(work, writing=False)

    async def _write(self, work: Work[T]) -> T:
        return await self._writer.run(work, writing=True)

    async def ping(self) -> None:
        """It goes through the writer, so that a commit that hangs is noticed."""
        await self._writer.run(lambda connection: connection.scalar(select(1)), writing=False)

    async def append(self, writes: Sequence[Write]) -> None:
        await self.write(lambda connection: journal.insert_entries(connection, writes))

    async def tails(self, wanted: Sequence[tuple[str, int]]) -> list[list[Entry]]:
        return await self.read(
            lambda connection: [journal.read(connection, code, seq + 1, None, None) for code, seq in wanted]
        )

    # Every transaction here has a snapshot of its own, and every writer is alone.
    snapshot = read
    maintain = _write

    def notify(self, connection: Connection, news: Sequence[Notice]) -> None:
        """One process serves an SQLite file, so there is nobody to tell."""

    def reserve_for_server(self) -> AbstractContextManager[object]:
        """The system frees the lock when its process ends, however it ends."""
        try:
            return FileLock(f"{self.path.resolve()}.lock").acquire(blocking=False)
        except Timeout:
            raise CannotOpen(
                f"another Ostrov server is using {self.path}, and two would not see each other's players; "
                "stop it, or name another file with --database-url"
            ) from None
        except OSError as error:
            raise CannotOpen(f"cannot use the database ({self.label}): {error.strerror}") from None

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    def _open_file(self) -> sqlite3.Connection:
        if not self.path.exists():
            # A killed server's latest writes are there, and SQLite would discard them for a new file.
            if (log := Path(f"{self.path}-wal")).exists() and log.stat().st_size:
                raise FileExistsError(
                    f"the database is gone, but its latest moves are in {log}; put that beside the moved "
                    "file, under the same name with -wal added, or delete it if those games are not wanted"
                )
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # It will hold the seeds of running games.
        connection = sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)
        connection.text_factory = damage.text_or_bytes
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the drive's cache.
        return connection


class _ConnectionThread:
    """A connection, and the one thread that uses it."""

    def __init__(self, engine: Engine, name: str) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._connection: Connection | None = None
        self._in_wal = False

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)

    async def run(self, work: Work[T], *, writing: bool) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, work, writing)

    def _transact(self, work: Work[T], writing: bool) -> T:
        committing = False
        try:
            connection = self._connection = self._connection or self._engine.connect()
            if writing and not self._in_wal:
                self._enter_wal(connection)
            try:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                result = work(connection)
                committing = writing
                connection.commit()
            finally:
                connection.rollback()
        except IntegrityError as error:
            raise Conflict(reason_of(error)) from None
        except (SQLAlchemyError, OSError) as error:
            if not committing:
                raise Unavailable(reason_of(error)) from None
            self._disconnect()
            raise OutcomeUnknown(reason_of(error)) from None
        return result

    def _enter_wal(self, connection: Connection) -> None:
        """Left until the first write, so that a database that is refused stays as it was."""
        deadline = time.monotonic() + _BUSY_SECONDS
        while not self._in_wal:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
                self._in_wal = True
            except SQLAlchemyError as error:
                # This is the one lock that SQLite does not wait for by itself.
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.invalidate()
            connection.close()
