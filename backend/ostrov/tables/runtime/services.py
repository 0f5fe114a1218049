"""What the tables of one process share."""

from dataclasses import dataclass

from ostrov.store import Store
from ostrov.tables.history.archive import Archive
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.runtime.downtime import Downtime
from ostrov.tables.runtime.writer import JournalWriter
from ostrov.tables.tasks import Tasks
from ostrov.tables.viewers.room import ProcessInfo
from ostrov.tables.workers import Workers


@dataclass(frozen=True, slots=True)
class Services:
    config: ServerConfig
    process: ProcessInfo
    store: Store
    writer: JournalWriter
    tasks: Tasks
    workers: Workers
    downtime: Downtime
    archive: Archive
