"""A statement on a move's way, prepared on a connection of its own.

It is sent with libpq's own calls. A psycopg cursor costs a fifth more for each commit, and would not notice a
connection that closed while idle, down which a write has no sure outcome.
"""

import asyncio
from collections.abc import Sequence

import psycopg
from psycopg.errors import error_from_result
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGconn, PGresult

from ostrov.store.connections import DRIVER_ERRORS, Connections, Session, was_rolled_back


class HeldStatement:
    """One caller at a time runs it. Parameters and answers are in PostgreSQL's text format."""

    def __init__(self, connections: Connections, job: str, statement: str, *, commits: bool) -> None:
        self._connections = connections
        self._job = job
        self._statement = statement.encode()
        self._commits = commits
        self._line: _Line | None = None

    async def run(self, *parameters: bytes) -> PGresult:
        sent = False
        try:
            async with asyncio.timeout(self._connections.patience):
                if self._line is None or not self._line.is_open:
                    self._line = _Line(await self._connections.open(self._job))
                    await self._line.prepare(self._statement)
                sent = True
                return await self._line.execute(parameters)
        except BaseException as error:
            if not (sent and was_rolled_back(error)):
                self.close()
            if isinstance(error, DRIVER_ERRORS):
                raise self._connections.failure(error, committing=sent and self._commits) from None
            raise

    def close(self) -> None:
        if self._line is not None:
            self._line.close()


class _Line:
    """The loop watches its socket for as long as it is open."""

    def __init__(self, session: Session) -> None:
        self.is_open = True
        self._session = session
        self._libpq: PGconn = session.pgconn
        self._socket = session.fileno()
        self._loop = asyncio.get_running_loop()
        self._answer: asyncio.Future[PGresult] | None = None
        self._result: PGresult | None = None
        self._is_sending = False
        self._loop.add_reader(self._socket, self._receive)

    async def prepare(self, statement: bytes) -> None:
        self._libpq.send_prepare(b"held", statement)
        await self._exchange()

    async def execute(self, parameters: Sequence[bytes]) -> PGresult:
        self._libpq.send_query_prepared(b"held", parameters)
        return await self._exchange()

    def close(self, why: psycopg.Error | None = None) -> None:
        if self.is_open:
            self.is_open = False
            self._loop.remove_reader(self._socket)
            self._loop.remove_writer(self._socket)
            self._libpq.finish()
            if self._answer is not None and not self._answer.done():
                self._answer.set_exception(why or psycopg.OperationalError("the connection was closed"))

    async def _exchange(self) -> PGresult:
        self._answer, self._result = self._loop.create_future(), None
        self._send()
        result = await self._answer
        if result.status == ExecStatus.FATAL_ERROR:
            raise error_from_result(result)
        return result

    def _send(self) -> None:
        try:
            was_sending, self._is_sending = self._is_sending, bool(self._libpq.flush())
        except psycopg.Error as error:
            self.close(error)
            return
        if self._is_sending:
            self._loop.add_writer(self._socket, self._send)
        elif was_sending:
            self._loop.remove_writer(self._socket)

    def _receive(self) -> None:
        try:
            self._libpq.consume_input()
        except psycopg.Error as error:
            self.close(error)
            return
        # A result is not the end: the commit comes after it, and its failure is one more.
        while not self._libpq.is_busy() and self._answer is not None and not self._answer.done():
            if (result := self._libpq.get_result()) is not None:
                self._result = result
            elif self._result is None:
                self.close()
            else:
                self._answer.set_result(self._result)
