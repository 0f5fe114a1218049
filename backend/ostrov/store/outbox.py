"""Devices' subscriptions to notifications, and the alerts that wait in them."""

import time
from collections.abc import Callable, Collection
from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, Select, case, delete, func, insert, select, update

from ostrov.store.damage import usable
from ostrov.store.database import Database
from ostrov.store.errors import Conflict
from ostrov.store.rows import SubscriptionRow
from ostrov.store.schema import OPEN_CODE, server_keys, subscriptions

_COLUMN = subscriptions.c


def add_alerts(connection: Connection, table: str, player: str, alerts: int) -> None:
    """It is part of the entry's transaction, so an alert is stored once, whatever becomes of the process."""
    own = update(subscriptions).where(_COLUMN.table_code == table, _COLUMN.player == player)
    connection.execute(
        own.values(alerts=_COLUMN.alerts.bitwise_or(alerts), due_at=func.coalesce(_COLUMN.due_at, _soonest()))
    )


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def key(self, name: str, make: Callable[[], str]) -> str:
        """The server's key of this name. The first process to need it makes it."""
        find = select(server_keys.c.value).where(server_keys.c.name == name)

        def keep_new(connection: Connection) -> None:
            connection.execute(insert(server_keys).values(name=name, value=make()))

        while (key := await self._database.read(lambda connection: connection.scalar(find))) is None:
            with suppress(Conflict):
                await self._database.write(keep_new)
        return str(key)

    async def subscribe(self, row: SubscriptionRow, live_tokens: Collection[str]) -> None:
        """A device has one subscription. Those of the table's dead tokens go, so their number is bounded."""

        def replace(connection: Connection) -> None:
            dead = (_COLUMN.table_code == row.table) & _COLUMN.token_hash.not_in(live_tokens)
            connection.execute(delete(subscriptions).where(dead))
            # Alerts that wait are looked at again, as the quiet hours may have changed.
            renewed = update(subscriptions).values(
                body=row.body, due_at=case((_COLUMN.alerts > 0, _soonest()))
            )
            if not connection.execute(renewed.where(_own(row))).rowcount:
                values = {"token_hash": row.token_hash, "player": row.player, "body": row.body}
                fresh = insert(subscriptions).values(
                    table_code=OPEN_CODE, alerts=0, not_before=0, failures=0, **values
                )
                connection.execute(fresh, {"table": row.table})

        await self._database.write(replace)

    async def unsubscribe(self, table: str, token_hash: str, body: str | None = None) -> None:
        """With `body`, a subscription that has been replaced since is left alone."""
        gone = delete(subscriptions).where(_COLUMN.table_code == table, _COLUMN.token_hash == token_hash)
        gone = gone if body is None else gone.where(_COLUMN.body == body)
        await self._database.write(lambda connection: connection.execute(gone))

    async def take_due(self, most: int, gap_seconds: float) -> list[SubscriptionRow]:
        """Only one process gets each. Whatever comes up next for that device waits for the gap."""

        def take(connection: Connection) -> list[SubscriptionRow]:
            found = connection.execute(_due().limit(most).with_for_update(skip_locked=True)).all()
            rows = [SubscriptionRow(*usable(row, (str, str, str, str, int, int))) for row in found]
            emptied = update(subscriptions).values(
                alerts=0, due_at=None, failures=0, not_before=time.time() + gap_seconds
            )
            for row in rows:
                connection.execute(emptied.where(_own(row)))
            return rows

        is_any_due = await self._database.read(lambda connection: connection.execute(_due().limit(1)).first())
        return await self._database.write(take) if is_any_due else []

    async def put_back(self, row: SubscriptionRow, due_at: float, *, not_before: float = 0) -> None:
        waiting = update(subscriptions).values(
            alerts=_COLUMN.alerts.bitwise_or(row.alerts),
            due_at=due_at,
            not_before=not_before,
            failures=row.failures,
        )
        await self._database.write(lambda connection: connection.execute(waiting.where(_own(row))))


def _soonest() -> ColumnElement[float]:
    now = time.time()
    return case((_COLUMN.not_before > now, _COLUMN.not_before), else_=now)


def _own(row: SubscriptionRow) -> ColumnElement[bool]:
    return (_COLUMN.table_code == row.table) & (_COLUMN.token_hash == row.token_hash)


def _due() -> Select[str, str, str, str, int, int]:
    wanted = (
        _COLUMN.table_code,
        _COLUMN.token_hash,
        _COLUMN.player,
        _COLUMN.body,
        _COLUMN.alerts,
        _COLUMN.failures,
    )
    return select(*wanted).where(_COLUMN.due_at <= time.time()).order_by(_COLUMN.due_at)
