"""Migrates a database after a backup of it, which the version before can still restore."""

import asyncio
from contextlib import ExitStack

from ostrov.backups import writing
from ostrov.backups.folder import BackupFolder
from ostrov.backups.reporting import report_failure, report_written
from ostrov.settings import Settings
from ostrov.store import Store
from ostrov.store.database import Database
from ostrov.store.migrate import current_revision
from ostrov.store.schema import REVISION


async def open_store(settings: Settings, *, serving: bool = True) -> Store:
    """A backup that fails is logged, and does not keep the games from going on."""
    with ExitStack() as until_migrated:

        async def back_up(database: Database) -> None:
            if not settings.backups_kept or not await _is_old(database):
                return
            folder = BackupFolder.of(settings)
            try:
                lock = folder.lock()
                await asyncio.to_thread(lock.acquire)
                until_migrated.callback(lock.release)
                if await _is_old(database):  # The process that had the lock may have migrated it.
                    report_written(await writing.write(database, folder, "upgrade"))
            except Exception as error:
                report_failure(folder, writing.reason_of(error))

        return await Store.open(settings.database_url, serving=serving, before_migration=back_up)


async def _is_old(database: Database) -> bool:
    return await database.read(current_revision) not in (None, REVISION)
