"""Migrates a database after a backup of it, which the version before can still restore."""

import asyncio
from contextlib import ExitStack

from ostrov.backups import writing
from ostrov.backups.folder import BackupFolder
from ostrov.backups.reporting import report_written
from ostrov.settings import Settings
from ostrov.store import CannotOpen, Store
from ostrov.store.database import Database
from ostrov.store.migrate import current_revision
from ostrov.store.schema import REVISION


async def open_store(settings: Settings, *, serving: bool = True) -> Store:
    """If the backup fails, it raises `CannotOpen`, and nothing is migrated."""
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
                reason = writing.reason_of(error)
                raise CannotOpen(
                    f"it was not upgraded, as its backup in {folder.path} failed: {reason}. "
                    "It is as it was. Free some room, or name a folder that can be written in "
                    "OSTROV_BACKUP_DIR, and start again. OSTROV_BACKUPS_KEPT=0 upgrades without a backup"
                ) from None

        return await Store.open(settings.database_url, serving=serving, before_migration=back_up)


async def _is_old(database: Database) -> bool:
    return await database.read(current_revision) not in (None, REVISION)
