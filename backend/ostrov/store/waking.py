"""Tables that have something to do at a stored time."""

import time

from sqlalchemy import Connection, Select, select, update

from ostrov.store.schema import IS_OPEN, tables


def _due() -> Select[str]:
    return select(tables.c.code).where(tables.c.wake_at <= time.time(), IS_OPEN).order_by(tables.c.wake_at)


def is_any_due(connection: Connection) -> bool:
    return connection.scalar(_due().limit(1)) is not None


def take_due(connection: Connection, most: int, again_seconds: float) -> list[str]:
    """Each is due again after a while, in case this process dies. Its next entry sets the true time."""
    codes = list(connection.scalars(_due().limit(most).with_for_update(skip_locked=True, key_share=True)))
    connection.execute(
        update(tables).where(tables.c.code.in_(codes)).values(wake_at=time.time() + again_seconds)
    )
    return codes
