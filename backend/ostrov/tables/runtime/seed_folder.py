"""The server's maps and presets, read again whenever a file in the host's folder changes."""

import logging
from pathlib import Path

from ostrov import resources
from ostrov.formats import Catalog

log = logging.getLogger(__name__)


class SeedFolder:
    def __init__(self, own_folder: Path | None) -> None:
        self._folder = own_folder
        self._stamps = self._look()
        self._catalog = self._read()

    def catalog(self) -> Catalog:
        if (stamps := self._look()) != self._stamps:
            self._stamps, self._catalog = stamps, self._read()
        return self._catalog

    def _read(self) -> Catalog:
        catalog = Catalog.load(resources.SEEDS, *([self._folder] if self._folder else []))
        for problem in catalog.problems:
            log.warning("a seed file is left out", extra={"file": problem.file, "reason": problem.message})
        return catalog

    def _look(self) -> set[tuple[Path, int, int]]:
        stamps = set()
        for path in self._folder.rglob("*.[tT][oO][mM][lL]") if self._folder else ():
            try:
                status = path.stat()
            except OSError:
                continue
            stamps.add((path, status.st_mtime_ns, status.st_size))
        return stamps
