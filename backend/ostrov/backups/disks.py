"""How much room there is for the games and for their backups."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ostrov.backups.folder import BackupFolder
from ostrov.backups.writing import RESERVE_BYTES
from ostrov.store.sqlite import Sqlite
from ostrov.store.urls import connect

_COMFORTABLE_BYTES = 10**9


@dataclass(frozen=True, slots=True)
class Disk:
    holds: Literal["games", "backups", "both"]
    path: Path
    free: int
    total: int
    #: What the next backup will take of it, going by the last.
    needed: int

    @property
    def room(self) -> Literal["enough", "low", "full"]:
        spare = self.free - self.needed
        return "full" if spare < RESERVE_BYTES else "low" if spare < _COMFORTABLE_BYTES else "enough"


def disks(database_url: str, folder: BackupFolder) -> list[Disk]:
    """PostgreSQL's own disk cannot be seen from here."""
    database, backups = connect(database_url), _nearest_folder(folder.path)
    needed = next((backup.size for backup in folder.backups()), 0)
    if not isinstance(database, Sqlite):
        return [_disk("backups", backups, needed)]
    games = _nearest_folder(database.path)
    if games.stat().st_dev == backups.stat().st_dev:
        return [_disk("both", games, needed)]
    return [_disk("games", games, 0), _disk("backups", backups, needed)]


def _disk(holds: Literal["games", "backups", "both"], path: Path, needed: int) -> Disk:
    usage = shutil.disk_usage(path)
    return Disk(holds, path, usage.free, usage.used + usage.free, needed)


def _nearest_folder(path: Path) -> Path:
    # Unlike Path.is_dir, this raises nothing for a folder that may not be entered.
    return next((each for each in (path, *path.parents) if os.path.isdir(each)), path)  # noqa: PTH112
