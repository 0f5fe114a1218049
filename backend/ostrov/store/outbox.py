"""Devices' subscriptions to notifications, and the alerts that wait in them.

A process that takes a row only borrows it. The alerts stay until it says what became of them, so if it dies,
the row comes due again when the loan ends.
"""

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, case, delete, exists, insert, select, update

from ostrov.store.damage import usable
from ostrov.store.database import Database
from ostrov.store.errors import Conflict
from ostrov.store.rows import DueAlerts, SubscriptionRow
from ostrov.store.schema import IS_OPEN, OPEN_CODE, journal, server_keys, subscriptions, tables

_COLUMN = subscriptions.c
_UNSENT = _COLUMN.alerts.bitwise_or(_COLUMN.sending)
_HAS_ACTED_SINCE_TOLD = exists().where(
    journal.c.table_code == _COLUMN.table_code,
    journal.c.seq > _COLUMN.told_seq,
    journal.c.sender == _COLUMN.player,
)


def add_alerts(connection: Connection, table: str, player: str, alerts: int) -> None:
    """It is part of the entry's transaction, so an alert is stored once, whatever becomes of the process."""
    own = update(subscriptions).where(_COLUMN.table_code == table, _COLUMN.player == player)
    connection.execute(own.values(alerts=_COLUMN.alerts.bitwise_or(alerts), due_at=time.time()))


def judge_again(connection: Connection, table: str) -> None:
    """Whatever is held at this table comes due."""
    held = update(subscriptions).where(_COLUMN.table_code == table, _COLUMN.due_at.is_not(None))
    connection.execute(held.values(due_at=time.time()))


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def key(self, name: str, make: Callable[[], str]) -> str:
        """The server's key of this name. The first process to need it makes it."""

        def keep_new(connection: Connection) -> None:
            connection.execute(insert(server_keys).values(name=name, value=make()))

        while (key := await self.find_key(name)) is None:
            with suppress(Conflict):
                await self._database.write(keep_new)
        return key

    async def find_key(self, name: str) -> str | None:
        find = select(server_keys.c.value).where(server_keys.c.name == name)
        key: str | None = await self._database.read(lambda connection: connection.scalar(find))
        return key

    async def put_key(self, name: str, value: str) -> None:
        await self.drop_key(name)
        await self.key(name, lambda: value)

    async def drop_key(self, name: str) -> None:
        drop = delete(server_keys).where(server_keys.c.name == name)
        await self._database.write(lambda connection: connection.execute(drop))

    async def subscribe(self, row: SubscriptionRow, live_tokens: Collection[str]) -> None:
        """A device has one subscription. Those of the table's dead tokens go, so their number is bounded."""

        def replace(connection: Connection) -> None:
            dead = (_COLUMN.table_code == row.table) & _COLUMN.token_hash.not_in(live_tokens)
            connection.execute(delete(subscriptions).where(dead))
            # What waits does not wait on for an address that the device no longer has.
            moved = update(subscriptions).where(_own(row), _COLUMN.body != row.body)
            connection.execute(moved.values(not_before=0, failures=0))
            renewed = update(subscriptions).values(
                body=row.body, player=row.player, due_at=case((_UNSENT > 0, time.time()))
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

    async def take_due(self, most: int, loan_seconds: float) -> list[DueAlerts]:
        """One process at a time gets each. It ends the loan with `sent`, `drop`, `hold` or `failed`."""

        def take(connection: Connection) -> list[DueAlerts]:
            until = time.time() + loan_seconds
            found = _due().limit(most).with_for_update(skip_locked=True, of=subscriptions)
            lent = update(subscriptions).values(sending=_UNSENT, alerts=0, due_at=until, not_before=until)
            taken = []
            for each in connection.execute(found).all():
                row = SubscriptionRow(*usable(each[:4], (str, str, str, str)))
                unsent, told, failures = usable(each[4:], (int, int, int))
                connection.execute(lent.where(_own(row)))
                taken.append(DueAlerts(row, unsent, told, failures, until))
            return taken

        is_any_due = await self._database.read(lambda connection: connection.execute(_due().limit(1)).first())
        return await self._database.write(take) if is_any_due else []

    async def sent(self, due: DueAlerts, told: int, seq: int, not_before: float) -> None:
        """A service has taken a message that says `told`, as the table stood at `seq`."""
        await self._end_loan(due, None, sending=0, failures=0, told=told, told_seq=seq, not_before=not_before)

    async def drop(self, due: DueAlerts) -> None:
        await self._end_loan(due, None, sending=0, failures=0, not_before=0)

    async def hold(self, due: DueAlerts, alerts: int, until: float) -> None:
        await self._end_loan(due, until, sending=alerts, not_before=0)

    async def failed(self, due: DueAlerts, again: float, not_before: float) -> None:
        await self._end_loan(due, again, failures=due.failures + 1, not_before=not_before)

    async def _end_loan(self, due: DueAlerts, due_at: float | None, **values: float) -> None:
        """Anything that happened during the loan has moved `due_at`, and then the row stays due."""
        mine = update(subscriptions).where(_own(due.device), _COLUMN.not_before == due.lent_until)
        next_due = case((_COLUMN.due_at != due.lent_until, _COLUMN.due_at), else_=due_at)
        await self._database.write(
            lambda connection: connection.execute(mine.values(due_at=next_due, **values))
        )


def _own(row: SubscriptionRow) -> ColumnElement[bool]:
    return (_COLUMN.table_code == row.table) & (_COLUMN.token_hash == row.token_hash)


def _due() -> Select[*tuple[Any, ...]]:
    now = time.time()
    told = case((_COLUMN.told == 0, 0), (_HAS_ACTED_SINCE_TOLD, 0), else_=_COLUMN.told)
    device = (_COLUMN.table_code, _COLUMN.token_hash, _COLUMN.player, _COLUMN.body)
    return (
        select(*device, _UNSENT, told, _COLUMN.failures)
        .join_from(subscriptions, tables)
        .where(_COLUMN.due_at <= now, _COLUMN.not_before <= now, IS_OPEN)
        .order_by(_COLUMN.due_at)
    )
