"""Writes one backup into its folder, whole and checked or not at all."""

import asyncio
import errno
import io
import os
import shutil
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from ostrov.backups.folder import BackupFolder, Occasion
from ostrov.store import backup, loop
from ostrov.store.database import Database
from ostrov.store.urls import connect

#: A backup stops short of the disk's end, as the games may be on the same one.
RESERVE_BYTES = 64 * 1024 * 1024
_BUFFER_BYTES = 1024 * 1024
# A line to the database that goes silent must not hold the folder's lock for good.
_LONGEST_SECONDS = 3000


@dataclass(frozen=True, slots=True)
class Written:
    path: Path
    tables: int
    damaged_tables: int


class _SparingFile(io.FileIO):
    def write(self, data: Any) -> int:
        if shutil.disk_usage(Path(self.name).parent).free - len(data) < RESERVE_BYTES:
            raise OSError(errno.ENOSPC, "the disk is full, but for the room that is left to the games")
        return super().write(data)


async def write(database: Database, folder: BackupFolder, occasion: Occasion) -> Written:
    """Call it with the folder's lock. Older backups go only once this one has been read back."""
    unfinished, path = folder.path / ".unfinished", folder.path_for(occasion, datetime.now(UTC))
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)
        with io.BufferedWriter(_SparingFile(unfinished, "w"), _BUFFER_BYTES) as file:
            saved = await database.snapshot(partial(backup.dump, file=file))
            file.flush()
            os.fsync(file.fileno())
        backup.check(unfinished)
        unfinished.replace(path)
        flush_names(folder.path)
    finally:
        unfinished.unlink(missing_ok=True)
    folder.remove_old(path, occasion)
    return Written(path, saved.rows["tables"], len(saved.damaged))


def write_in_turn(database_url: str, folder: BackupFolder, occasion: Occasion) -> Written | None:
    """For a process of its own. None if another process has made this night's backup meanwhile."""

    async def connect_and_write() -> Written:
        database = connect(database_url)
        try:
            return await asyncio.wait_for(write(database, folder, occasion), _LONGEST_SECONDS)
        finally:
            await database.close()

    with folder.lock():
        is_wanted = occasion != "nightly" or folder.is_due(datetime.now(UTC))
        return loop.run(connect_and_write()) if is_wanted else None


def reason_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error) or type(error).__name__


def flush_names(folder: Path) -> None:
    """Or a power cut could keep the removal of an old backup, and lose the new one's name."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
