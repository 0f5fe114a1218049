"""Whether the database is there, is sound, and keeps what it is given."""

import asyncio
import os
import time
from dataclasses import dataclass

from sqlalchemy import Connection, func, select, text

from ostrov.doctor.findings import Finding, ok, problem, warning
from ostrov.store import StoreError, catalog, challenges
from ostrov.store.database import Database
from ostrov.store.migrate import current_revision
from ostrov.store.schema import REVISION, tables
from ostrov.store.sqlite import Sqlite

_START = "Run `ostrov serve` once. If it has run, give this command the same OSTROV_DATABASE_URL."
_RESTORE = "Stop the server, move the file away, and fill a new one with `ostrov restore`."


@dataclass(frozen=True, slots=True)
class Contents:
    tables: int
    last_change: float
    #: Seconds by which PostgreSQL's clock is ahead of this one.
    clock_ahead: float | None


async def check(database: Database) -> tuple[list[Finding], Contents | None]:
    """There are contents only if Ostrov has used the database, and can write to it."""
    label, is_file = database.label, isinstance(database, Sqlite)
    # Opening a file that is not there would make an empty one.
    if is_file and not await asyncio.to_thread(os.path.lexists, label):
        return [problem("database", f"There is no database at {label}.", _START)], None
    try:
        revision = await database.read(current_revision)
        if revision is None:
            return [problem("database", f"Ostrov has never used {label}.", _START)], None
        findings = await database.snapshot(_check_file if is_file else _check_flushing)
        contents = await database.snapshot(_contents)
    except StoreError as error:
        advice = (
            f"Run this as the server's user. If the file is damaged: {_RESTORE}"
            if is_file
            else "Check that PostgreSQL runs, and that `psql` gets in with OSTROV_DATABASE_URL."
        )
        return [problem("database", f"{label} cannot be used: {error}.", advice)], None
    try:
        await database.write(
            lambda connection: challenges.take_away(connection, challenges.leave(connection))
        )
    except StoreError as error:
        advice = "Free some of its disk, and check that this user may write to it."
        return [*findings, problem("database", f"{label} takes no writes: {error}.", advice)], None
    if revision != REVISION:
        advice = "Restart the server. It makes a backup, and then migrates."
        findings.append(warning("database", "It is still as an older version left it.", advice))
    count = f"{contents.tables} table{'s' * (contents.tables != 1)}"
    return findings or [ok("database", f"{label} has {count}, and takes writes.")], contents


def _check_file(connection: Connection) -> list[Finding]:
    verdict = connection.scalar(text("PRAGMA quick_check(1)"))
    return [] if verdict == "ok" else [problem("database", "The file is damaged.", _RESTORE)]


def _check_flushing(connection: Connection) -> list[Finding]:
    if connection.scalar(text("SHOW fsync")) == "on":
        return []
    advice = "Set `fsync = on` in postgresql.conf."
    return [warning("database", "PostgreSQL does not flush, so a power cut can ruin it.", advice)]


def _contents(connection: Connection) -> Contents:
    count, changed = connection.execute(
        select(func.count(), func.max(catalog.CHANGED_AT)).select_from(tables)
    ).one()
    ahead = None
    if connection.dialect.name == "postgresql":
        ahead = connection.scalar(text("SELECT extract(epoch FROM clock_timestamp())::float8")) - time.time()
    return Contents(count, changed if isinstance(changed, float) else 0, ahead)
