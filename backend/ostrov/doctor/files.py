"""The room on the disks, and the backups that are on them."""

import os
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from rich.filesize import decimal

from ostrov.backups.disks import Disk, disks
from ostrov.backups.folder import BackupFolder
from ostrov.doctor.findings import Finding, ok, problem, warning
from ostrov.settings import Settings
from ostrov.store import backup

_HOLDS = {"games": "the games", "backups": "the backups", "both": "the games and the backups"}
_TIME_TO_WRITE = timedelta(hours=1)
_SEE_THE_LOG = "A running server makes one within a minute. If it does not, its log says why."


def check(settings: Settings, *, has_tables: bool) -> Iterator[Finding]:
    folder = BackupFolder.of(settings)
    yield from map(_check_disk, disks(settings.database_url, folder))
    yield _check_backups(folder, has_tables=has_tables)


def _check_disk(disk: Disk) -> Finding:
    text = f"{decimal(disk.free)} free for {_HOLDS[disk.holds]}, at {disk.path}."
    if disk.room == "enough":
        return ok("disk", text)
    advice = "Free some room. For the backups, lower OSTROV_BACKUPS_KEPT or move OSTROV_BACKUP_DIR."
    return (problem if disk.room == "full" else warning)("disk", f"Only {text}", advice)


def _check_backups(folder: BackupFolder, *, has_tables: bool) -> Finding:
    if not folder.kept:
        return warning(
            "backups", "They are turned off.", "Unset OSTROV_BACKUPS_KEPT, or run `ostrov backup` yourself."
        )
    nearest = next(each for each in (folder.path, *folder.path.parents) if os.path.lexists(each))
    if not os.access(nearest, os.R_OK | os.W_OK | os.X_OK) or not nearest.is_dir():
        advice = "Give it to the server's user, or name another folder in OSTROV_BACKUP_DIR."
        return problem("backups", f"{folder.path} cannot be written to.", advice)
    now = datetime.now(UTC)
    if (latest := folder.latest(now)) is None:
        if has_tables:
            return warning("backups", f"There is none in {folder.path}.", _SEE_THE_LOG)
        return ok("backups", f"The first will be made in {folder.path}, once there is a table.")
    try:
        backup.check(latest.path)
    except backup.BackupRefused as error:
        reason = str(error).partition(";")[0]
        return problem("backups", f"The last one does not read: {reason}.", f"Move it away. {_SEE_THE_LOG}")
    made = f"{latest.made_at.astimezone():%Y-%m-%d %H:%M}"
    if has_tables and folder.is_due(now) and now - folder.night_before(now) > _TIME_TO_WRITE:
        return warning("backups", f"The last one is from {made}, and a night has passed.", _SEE_THE_LOG)
    return ok("backups", f"The last one, from {made}, reads to its end: {latest.path}")
