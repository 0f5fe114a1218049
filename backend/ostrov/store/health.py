"""Whether the database could take a move now."""

import asyncio
import logging
import secrets
import time

from sqlalchemy import Connection, delete, insert

from ostrov.store.database import Database
from ostrov.store.errors import StoreError
from ostrov.store.schema import processes

log = logging.getLogger(__name__)

_FRESH_SECONDS = 0.25
_PATIENCE_SECONDS = 4


class Health:
    """However many ask, at most one probe is under way."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._failing = False
        self._probe: asyncio.Task[bool] | None = None
        self._probed_at = 0.0
        database.on_failed_write = self.note_failure

    def note_failure(self, error: StoreError) -> None:
        if not self._failing:
            log.error("the database is failing", extra={"reason": str(error)})
        self._failing = True
        self._probed_at = 0.0

    def note_write(self) -> None:
        """Only for a write that changed a row: one that changes nothing works on a full disk too."""
        if self._failing:
            log.info("the database works again")
            self._failing = False
            self._probed_at = 0.0

    async def check(self) -> bool:
        if self._probe is None or (
            self._probe.done() and time.monotonic() - self._probed_at > _FRESH_SECONDS
        ):
            self._probe = asyncio.create_task(self._run_probe())
        probe = self._probe
        await asyncio.wait([probe], timeout=_PATIENCE_SECONDS)
        return probe.done() and not probe.cancelled() and probe.result()

    def stop(self) -> None:
        if self._probe is not None:
            self._probe.cancel()

    async def _run_probe(self) -> bool:
        try:
            if self._failing:
                # A full disk still answers reads, so only a write shows that the trouble is over.
                await self._database.write(_write_nothing)
                self.note_write()
            else:
                await self._database.ping()
        except StoreError as error:
            self.note_failure(error)
        self._probed_at = time.monotonic()
        return not self._failing


def _write_nothing(connection: Connection) -> None:
    probe = secrets.token_hex(8)
    connection.execute(insert(processes).values(id=probe, expires_at=0))
    connection.execute(delete(processes).where(processes.c.id == probe))
