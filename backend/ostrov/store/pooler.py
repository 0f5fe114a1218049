"""Finds a pooler that lends its sessions by the transaction, through which Ostrov cannot work."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import Any

import asyncpg

from ostrov.store.errors import CannotOpen

Connect = Callable[[], Awaitable["asyncpg.Connection[Any]"]]


async def require_own_sessions(connect: Connect) -> None:
    """`connect` must name no prepared statement, which would stay behind in a session that others use."""
    with ExitStack() as opened:
        first = await connect()
        opened.callback(first.terminate)
        session = await _session_of(first)
        if session != first.get_server_pid():  # A pooler makes up the number that it greets with.
            second = await connect()
            opened.callback(second.terminate)
            # A pool either lends its latest session to both, or takes turns and so changes the first's.
            again, other, last = [await _session_of(each) for each in (first, second, first)]
            if other == session or {again, last} != {session}:
                raise CannotOpen(
                    "it is behind a pooler in transaction mode, which loses Ostrov's notices and session "
                    "settings; use the database's direct address, or the pooler in session mode"
                )
            await second.close()
        await first.close()


async def _session_of(connection: "asyncpg.Connection[Any]") -> int:
    async with (
        connection.transaction()
    ):  # Or the statement could be parsed in one session and run in another.
        return int(await connection.fetchval("SELECT pg_backend_pid()"))
