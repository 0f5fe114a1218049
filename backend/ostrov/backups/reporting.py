"""Tells the log and the metrics how a backup went."""

import logging

from ostrov import metrics
from ostrov.backups.folder import BackupFolder
from ostrov.backups.writing import Written

log = logging.getLogger(__name__)


def report_written(written: Written) -> None:
    metrics.BACKUPS.labels("written").inc()
    # Not by its name, which is so long that the log would hide it as a secret.
    log.info("a backup was written", extra={"folder": str(written.path.parent), "tables": written.tables})
    if written.damaged_tables:
        log.error("the backup has damaged tables", extra={"count": written.damaged_tables})


def report_failure(folder: BackupFolder, reason: str) -> None:
    metrics.BACKUPS.labels("failed").inc()
    log.error("the backup failed", extra={"folder": str(folder.path), "reason": reason})
