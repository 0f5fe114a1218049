"""Deleting a table hides it, and can be undone. Erasing it removes its rows for good."""

import time

from sqlalchemy import ColumnElement, Connection, delete, exists, func, select, update

from ostrov.store import damage, downtime
from ostrov.store.catalog import CHANGED_AT, ITS_GAMES, KEPT_UNTIL
from ostrov.store.schema import BEING_ERASED, IS_OPEN, IS_RESTORABLE, journal, links, tables

_TABLES_AT_ONCE = 200
_ENTRIES_AT_ONCE = 500


def delete_table(connection: Connection, table: str) -> list[str]:
    connection.execute(delete(links).where(links.c.table_code == table))
    return _mark(connection, (tables.c.code == table) & IS_OPEN, time.time())


def restore_table(connection: Connection, table: str) -> bool:
    """The time for which it was deleted is its downtime."""
    it = tables.c.code == table
    found = connection.execute(select(tables.c.deleted_at).where(it, IS_RESTORABLE).with_for_update()).first()
    if found is None:
        return False
    now = time.time()
    connection.execute(update(tables).where(it).values(deleted_at=None, restored_at=now))
    downtime.record_for_table(connection, table, damage.usable(found, [float])[0], now)
    return True


def begin_erasing(connection: Connection, table: str) -> list[str]:
    return _mark(connection, tables.c.code == table, BEING_ERASED)


def idle_lobbies(connection: Connection, idle_since: float) -> list[str]:
    codes = connection.scalars(select(tables.c.code).where(_is_idle_lobby(idle_since)))
    return [code for code in codes if isinstance(code, str)]


def expire_lobby(connection: Connection, table: str, idle_since: float) -> list[str]:
    return _mark_some(connection, (tables.c.code == table) & _is_idle_lobby(idle_since), time.time())


def never_expire(connection: Connection, table: str) -> None:
    connection.execute(update(tables).where(tables.c.code == table).values(never_expires=True))


def expire_deleted(connection: Connection) -> list[str]:
    """Mark some of the tables that were deleted long ago for erasing. Call it until it returns none."""
    return _mark_some(connection, IS_RESTORABLE & (time.time() > KEPT_UNTIL), BEING_ERASED)


def erase_some(connection: Connection) -> bool:
    """Remove a few rows of a marked table, so that no move waits long. Returns whether there were any."""
    code = connection.scalar(select(tables.c.code).where(tables.c.deleted_at == BEING_ERASED).limit(1))
    if code is None:
        return False
    its_entries = journal.c.table_code == code
    last = connection.scalar(select(func.max(journal.c.seq)).where(its_entries)) or 0
    if last > _ENTRIES_AT_ONCE:
        connection.execute(delete(journal).where(its_entries, journal.c.seq > last - _ENTRIES_AT_ONCE))
    else:
        connection.execute(delete(tables).where(tables.c.code == code))
    return True


def _is_idle_lobby(idle_since: float) -> ColumnElement[bool]:
    is_idle = (idle_since > CHANGED_AT) & (idle_since > func.coalesce(tables.c.restored_at, 0))
    return IS_OPEN & ~tables.c.never_expires & ~exists().where(ITS_GAMES) & is_idle


def _mark_some(connection: Connection, which: ColumnElement[bool], deleted_at: float) -> list[str]:
    # The lock keeps writers out, and the second look sees an entry that came before it was taken.
    found = select(tables.c.code).where(which).limit(_TABLES_AT_ONCE).with_for_update(skip_locked=True)
    codes = connection.scalars(found).all()
    return _mark(connection, tables.c.code.in_(codes) & which, deleted_at) if codes else []


def _mark(connection: Connection, which: ColumnElement[bool], deleted_at: float) -> list[str]:
    marked = update(tables).where(which).values(deleted_at=deleted_at)
    return list(connection.scalars(marked.returning(tables.c.code)))
