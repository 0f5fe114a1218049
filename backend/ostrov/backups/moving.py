"""Readies Compose's folder of backups on the host: `python -m ostrov.backups.moving VOLUME FOLDER USER_ID`.

Docker makes that folder as root, and the server is not root. Earlier versions kept the backups in a volume.
"""

import filecmp
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from ostrov.backups.writing import flush_names


def move_backups(volume: Path, folder: Path, user: int) -> None:
    """Each leaves the volume only when its copy is on the disk, so this may be cut off and run again."""
    _give(folder, user)
    for old in sorted(volume.iterdir()):
        if old.name.startswith(".") or old.is_symlink() or not old.is_file():
            continue
        new = folder / old.name
        if not os.path.lexists(new):
            _copy(old, new, user)
        if filecmp.cmp(old, new, shallow=False):
            flush_names(folder)
            old.unlink()
        else:
            sys.stderr.write(f"{old.name} stays in the volume, as the folder has another file of that name\n")


def _copy(old: Path, new: Path, user: int) -> None:
    unfinished = new.with_name(".moving")
    unfinished.unlink(missing_ok=True)
    try:
        with old.open("rb") as source, open(unfinished, "xb", opener=_privately) as copy:
            shutil.copyfileobj(source, copy)
            copy.flush()
            os.fsync(copy.fileno())
        _give(unfinished, user)
        unfinished.replace(new)
    finally:
        unfinished.unlink(missing_ok=True)


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _give(path: Path, user: int) -> None:
    # A disk such as exFAT has no owners. If the server then cannot write there, it says so itself.
    with suppress(PermissionError):
        os.chown(path, user, -1, follow_symlinks=False)


if __name__ == "__main__":
    try:
        move_backups(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
    except OSError as error:
        sys.exit(
            f"the backups cannot be moved to their folder: {error.strerror}. None is lost. "
            "Free some room, or name another folder in OSTROV_BACKUP_DIR."
        )
