"""What Compose runs before the server, to ready the folder of backups on the host."""

import errno
import os
import re
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from ostrov.backups.moving import move_backups

ROOT = Path(__file__).parents[2]
USER = 10001 if os.geteuid() == 0 else os.geteuid()


@pytest.fixture
def places(tmp_path):
    volume, folder = tmp_path / "volume", tmp_path / "folder"
    volume.mkdir(), folder.mkdir()
    for name in ("first", "second", ".lock"):
        (volume / name).write_text(name)
    return volume, folder


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_the_backups_move_once_and_are_the_servers_alone(places):
    volume, folder = places
    command = [sys.executable, "-m", "ostrov.backups.moving", volume, folder, str(USER)]
    subprocess.run(command, check=True)
    assert (contents(volume), contents(folder)) == (
        {".lock": ".lock"},
        {"first": "first", "second": "second"},
    )
    assert {path.stat().st_uid for path in (folder, *folder.iterdir())} == {USER}
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    (folder / "first").unlink()
    move_backups(volume, folder, USER)
    assert contents(folder) == {"second": "second"}


def test_nothing_is_lost_to_a_full_disk_or_to_a_file_of_the_same_name(places, monkeypatch):
    def fill_disk(source, copy):
        copy.write(source.read(1))
        raise OSError(errno.ENOSPC, "full")

    volume, folder = places
    (folder / "first").write_text("another")
    with monkeypatch.context() as full, pytest.raises(OSError, match="full"):
        full.setattr(shutil, "copyfileobj", fill_disk), move_backups(volume, folder, USER)
    assert (len(contents(volume)), contents(folder)) == (3, {"first": "another"})
    move_backups(volume, folder, USER)
    assert (contents(volume)["first"], contents(folder)) == (
        "first",
        {"first": "another", "second": "second"},
    )


def test_compose_gives_the_servers_user_the_folder_on_the_host_that_the_server_writes_to():
    compose = (ROOT / "docker-compose.yml").read_text()
    (user,) = re.findall(r"^USER (\d+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    (folder,) = re.findall(r"OSTROV_BACKUP_DIR: (\S+)", compose)
    assert f'ostrov.backups.moving, /volume, {folder}, "{user}"]' in compose
    assert re.findall(rf"(\S+):{folder}\b", compose) == [
        "${OSTROV_BACKUP_DIR:-./backups}/${COMPOSE_PROJECT_NAME}"
    ]
