"""Brings a database to this version's schema, or refuses it without touching it."""

from collections.abc import Awaitable, Callable

from sqlalchemy import Connection, inspect, text

from ostrov import resources
from ostrov.store.database import Database
from ostrov.store.errors import CannotOpen
from ostrov.store.schema import REVISION, metadata


async def migrate(database: Database, first: Callable[[Database], Awaitable[None]] | None = None) -> None:
    if await database.read(current_revision) != REVISION:
        if first is not None:
            await first(database)
        await database.maintain(migrate_to)


def current_revision(connection: Connection) -> str | None:
    """The database's revision, or None if Ostrov never used it."""
    names = set(inspect(connection).get_table_names())
    revision: str | None = None
    if "ostrov_version" in names:
        revision = connection.scalar(text("SELECT version_num FROM ostrov_version"))
    if revision is not None and not is_known(revision):
        raise CannotOpen("it was written by a newer version of Ostrov, and is left untouched; upgrade Ostrov")
    if revision is None and (taken := names & metadata.tables.keys()):
        raise CannotOpen(f"it has another program's table, '{min(taken)}'; give Ostrov a database of its own")
    return revision


def is_known(revision: str) -> bool:
    """Revisions are counted: 0001, 0002 and so on."""
    return len(revision) == len(REVISION) and revision.isdecimal() and "0001" <= revision <= REVISION


def migrate_to(connection: Connection, revision: str = REVISION) -> None:
    """Call it inside `Database.maintain`: a server that waited for another then finds nothing to do.

    An empty database may also go back to an earlier revision, to take a backup that was made then.
    """
    current = current_revision(connection)
    if current == revision:
        return
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(resources.MIGRATIONS).replace("%", "%%"))
    move = command.downgrade if current is not None and current > revision else command.upgrade
    move(config, revision)
