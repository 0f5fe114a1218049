"""The folder of a database's backups. Its files' names are the only record of what was done, and when."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from typing import Literal, Self, cast

from filelock import BaseFileLock, FileLock
from platformdirs import user_data_path

from ostrov.settings import Settings
from ostrov.store.sqlite import Sqlite
from ostrov.store.urls import connect

Occasion = Literal["nightly", "upgrade", "manual"]

_STAMP = "%Y-%m-%d-%H%M%SZ"
_NAME = re.compile(r"ostrov-([\d-]{17}Z)-(nightly|upgrade|manual)\.backup")
_LOCK_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    occasion: Occasion
    made_at: datetime
    size: int


@dataclass(frozen=True, slots=True)
class BackupFolder:
    """It keeps the newest `kept` backups of each occasion. A night begins at the local `hour`."""

    path: Path
    kept: int
    hour: int

    @classmethod
    def of(cls, settings: Settings) -> Self:
        path = settings.backup_dir or _default_path(settings.database_url)
        return cls(path.expanduser().absolute(), settings.backups_kept, settings.backup_hour)

    def backups(self) -> list[Backup]:
        """The newest first. Files with other names are not Ostrov's to count or to remove."""
        found = []
        with suppress(OSError):
            for path in self.path.iterdir():
                with suppress(OSError, ValueError):
                    if named := _NAME.fullmatch(path.name):
                        made_at = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC)
                        found.append(Backup(path, cast(Occasion, named[2]), made_at, path.stat().st_size))
        return sorted(found, key=lambda backup: backup.made_at, reverse=True)

    def latest(self, now: datetime) -> Backup | None:
        """One that is dated in the future was made by a wrong clock, and may be of any age."""
        return next((backup for backup in self.backups() if backup.made_at <= now), None)

    def is_due(self, now: datetime) -> bool:
        """Whether none was made since the last night began. So a computer that was off then catches up."""
        latest = self.latest(now)
        return latest is None or latest.made_at < self.night_before(now)

    def night_before(self, now: datetime) -> datetime:
        local = now.astimezone()
        day = local.date() - timedelta(days=local.hour < self.hour)
        return min(datetime.combine(day, time(self.hour)).astimezone(), now)

    def path_for(self, occasion: Occasion, now: datetime) -> Path:
        return self.path / f"ostrov-{now.astimezone(UTC):{_STAMP}}-{occasion}.backup"

    def lock(self) -> BaseFileLock:
        """Held while writing, so that processes take turns. The system frees it when its process ends."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        return FileLock(self.path / ".lock", timeout=_LOCK_SECONDS, thread_local=False)

    def remove_old(self, newest: Path, occasion: Occasion) -> None:
        others = [each for each in self.backups() if each.occasion == occasion and each.path != newest]
        for backup in others[max(self.kept - 1, 0) :]:
            with suppress(OSError):  # Windows keeps a file that is being downloaded. It goes next time.
                backup.path.unlink()


def _default_path(database_url: str) -> Path:
    """Each database has its own, or one's backups would push out another's."""
    database = connect(database_url)
    if isinstance(database, Sqlite):
        return Path(f"{database.path}-backups")
    digest = hashlib.sha256(database.label.encode(errors="replace")).hexdigest()[:8]
    return user_data_path("ostrov", appauthor=False) / f"postgresql-{digest}-backups"
