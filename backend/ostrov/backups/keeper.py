"""A running server's backups. They are written by another process, so that no move waits for one."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from typing import NoReturn

from ostrov.backups.folder import BackupFolder, Occasion
from ostrov.backups.reporting import report_failure, report_written
from ostrov.backups.writing import reason_of, write_in_turn
from ostrov.settings import Settings
from ostrov.store import Store, StoreError
from ostrov.tables.workers import Queue

# It looks often, as no sleep would end on time on a laptop whose lid was shut.
_LOOK_SECONDS = 60
_RETRY_SECONDS = 900


class BackupKeeper:
    def __init__(self, settings: Settings, store: Store, queue: Queue) -> None:
        self.folder = BackupFolder.of(settings)
        self._database_url = settings.database_url
        self._store = store
        self._queue = queue
        self._one_at_a_time = asyncio.Lock()
        self._failed: tuple[datetime, str] | None = None

    def failure(self) -> str | None:
        """Why this process's last try failed, unless some process has written a backup since."""
        if self._failed is None:
            return None
        latest, (failed_at, reason) = self.folder.latest(datetime.now(UTC)), self._failed
        return reason if latest is None or latest.made_at < failed_at else None

    async def each_night(self) -> NoReturn:
        while True:
            has_failed = False
            with suppress(StoreError):
                # An empty database may stand in for a lost one, whose backups must not be pushed out.
                if await asyncio.to_thread(self._is_due) and not await self._store.is_empty():
                    has_failed = not await self.back_up("nightly")
            await asyncio.sleep(_RETRY_SECONDS if has_failed else _LOOK_SECONDS)

    async def back_up(self, occasion: Occasion) -> bool:
        async with self._one_at_a_time:
            try:
                if written := await self._queue.run(write_in_turn, self._database_url, self.folder, occasion):
                    report_written(written)
                self._failed = None
            except Exception as error:  # Whatever it is, it must be told, and the next night must come.
                self._failed = (datetime.now(UTC), reason_of(error))
                report_failure(self.folder, reason_of(error))
            return self._failed is None

    def _is_due(self) -> bool:
        return self.folder.kept > 0 and self.folder.is_due(datetime.now(UTC))
