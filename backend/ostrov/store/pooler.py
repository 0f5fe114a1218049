"""Finds a pooler that lends its sessions by the transaction, through which Ostrov cannot work."""

from collections.abc import Awaitable, Callable

from psycopg import AsyncConnection

from ostrov.store.errors import CannotOpen


async def require_own_sessions(connect: Callable[[], Awaitable[AsyncConnection]]) -> None:
    async with await connect() as first:
        session = await _session_of(first)
        if session == first.info.backend_pid:  # A pooler makes up the number that it greets with.
            return
        async with await connect() as second:
            # A pool either lends its latest session to both, or takes turns and so changes the first's.
            again, other, last = [await _session_of(each) for each in (first, second, first)]
    if other == session or {again, last} != {session}:
        raise CannotOpen(
            "it is behind a pooler in transaction mode, which loses Ostrov's notices and session "
            "settings; use the database's direct address, or the pooler in session mode"
        )


async def _session_of(connection: AsyncConnection) -> int:
    # A prepared statement would stay behind in a session that others use.
    ((number,),) = await (await connection.execute("SELECT pg_backend_pid()", prepare=False)).fetchall()
    return int(number)
