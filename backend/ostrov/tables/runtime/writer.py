"""Writes entries, finds out whether each one was stored, and knows when the database is away."""

import asyncio
from collections.abc import Callable

from ostrov.store import OutcomeUnknown, Store, Unavailable, Write

_PROBE_SECONDS = 0.3
_ATTEMPTS = 3


class JournalWriter:
    def __init__(self, store: Store, on_change: Callable[[], None]) -> None:
        self._store = store
        self.works = True
        self._on_change = on_change
        self._probe: asyncio.Task[None] | None = None

    async def append(self, write: Write) -> None:
        """Raises a `Conflict` or `Unavailable`.

        When the answer to a commit is lost, the same write is made again once the database is back.
        It is then either stored or found to be there, and only then is anyone answered.
        """
        in_doubt = False
        for attempts_left in reversed(range(_ATTEMPTS)):
            try:
                return await self._store.append(write)
            except (Unavailable, OutcomeUnknown) as error:
                in_doubt = in_doubt or isinstance(error, OutcomeUnknown)
                if not attempts_left:
                    break
            if not await self._store.healthy():
                recovery = self.note_outage()
                if not in_doubt:
                    break
                await asyncio.shield(recovery)
        raise Unavailable

    async def check(self) -> None:
        if self.works and not await self._store.healthy():
            self.note_outage()

    def note_outage(self) -> asyncio.Task[None]:
        """Returns a task that ends with the outage."""
        if self._probe is None or self._probe.done():
            self.works = False
            self._probe = asyncio.create_task(self._await_recovery())
            self._on_change()
        return self._probe

    def stop(self) -> None:
        if self._probe is not None:
            self._probe.cancel()

    async def _await_recovery(self) -> None:
        while not await self._store.healthy():  # noqa: ASYNC110 - nothing announces a database's return
            await asyncio.sleep(_PROBE_SECONDS)
        self.works = True
        self._on_change()
