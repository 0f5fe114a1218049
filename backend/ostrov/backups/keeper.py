"""A running server's backups. They are written by another process, so that no move waits for one."""

import asyncio
import errno
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, NoReturn

from ostrov.backups.folder import BackupFolder, Occasion
from ostrov.backups.reporting import report_failure, report_written
from ostrov.backups.writing import reason_of, write_in_turn
from ostrov.settings import Settings
from ostrov.store import Store, StoreError
from ostrov.tables.workers import Queue

# It looks often, as no sleep would end on time on a laptop whose lid was shut.
_LOOK_SECONDS = 60
_RETRY_SECONDS = 900

Cause = Literal["disk", "folder", "other"]
_CAUSES: dict[int, Cause] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), "disk"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR, errno.EEXIST), "folder"),
}


@dataclass(frozen=True, slots=True)
class Failure:
    """The `reason` is the system's, in English. A known `cause` can be told in the reader's language."""

    cause: Cause
    reason: str


class BackupKeeper:
    def __init__(self, settings: Settings, store: Store, queue: Queue) -> None:
        self.folder = BackupFolder.of(settings)
        self._database_url = settings.database_url
        self._store = store
        self._queue = queue
        self._one_at_a_time = asyncio.Lock()
        self._failed: tuple[datetime, Failure] | None = None

    def failure(self) -> Failure | None:
        """Why this process's last try failed, unless some process has written a backup since."""
        if self._failed is None:
            return None
        latest, (failed_at, failure) = self.folder.latest(datetime.now(UTC)), self._failed
        return failure if latest is None or latest.made_at < failed_at else None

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
                failure = Failure(_CAUSES.get(getattr(error, "errno", 0), "other"), reason_of(error))
                self._failed = (datetime.now(UTC), failure)
                report_failure(self.folder, failure.reason)
            return self._failed is None

    def _is_due(self) -> bool:
        return self.folder.kept > 0 and self.folder.is_due(datetime.now(UTC))
