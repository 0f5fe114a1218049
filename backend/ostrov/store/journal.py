"""Statements on the journal, and on the rows that are written along with it."""

import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import (
    Connection,
    ScalarSelect,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from ostrov.store import damage, links, outbox
from ostrov.store.errors import AlreadyStored, Conflict, LostRace, TableGone
from ostrov.store.rows import Entry, Write
from ostrov.store.schema import IS_OPEN, OPEN_CODE, games, journal, seats, tables

_INSERT = insert(journal).values(table_code=OPEN_CODE)
_ENTRIES = (
    select(journal.c.seq, journal.c.body, journal.c.sender, journal.c.command_id, journal.c.at)
    .where(
        journal.c.table_code == bindparam("table"),
        journal.c.seq.between(bindparam("first"), bindparam("last")),
    )
    .order_by(journal.c.seq)
)
_SET_WAKE = update(tables).where(tables.c.code == bindparam("table")).values(wake_at=bindparam("at"))
_ENTRY_KINDS = (int, str, str, str, float)
_CODES_PER_QUERY = 500


def insert_entries(connection: Connection, writes: Sequence[Write]) -> None:
    rows = [
        {
            "table": write.table,
            "seq": entry.seq,
            "at": entry.at,
            "sender": entry.sender,
            "command_id": entry.command_id,
            "body": entry.body,
        }
        for write in writes
        for entry in write.entries
    ]
    connection.execute(_INSERT, rows)


def insert_with_rows(connection: Connection, write: Write) -> None:
    code, first = write.table, write.entries[0]
    if write.creates:
        connection.execute(insert(tables).values(code=code, created_at=first.at, load_from=first.seq))
    # The entries go first: their key decides a race before any other row is touched.
    insert_entries(connection, [write])
    if write.load_from is not None:
        connection.execute(update(tables).where(tables.c.code == code).values(load_from=write.load_from))
    if write.name is not None:
        connection.execute(update(tables).where(tables.c.code == code).values(name=write.name))
    if write.seats is not None:
        connection.execute(delete(seats).where(seats.c.table_code == code))
        if write.seats:
            connection.execute(insert(seats), [{"table_code": code, **asdict(seat)} for seat in write.seats])
        # The members have changed, and with them perhaps their quiet hours.
        outbox.judge_again(connection, code)
    for game in write.games:
        connection.execute(delete(games).where(games.c.table_code == code, games.c.number == game.number))
        connection.execute(insert(games).values(table_code=code, **asdict(game)))
    if write.spends_link is not None:
        links.spend(connection, code, write.spends_link)
    for player in write.cancels_links_of:
        links.cancel_device_links(connection, code, player)
    if write.wake is not None:
        connection.execute(_SET_WAKE, {"table": code, "at": write.wake.at})
    for player, alerts in write.alerts:
        outbox.add_alerts(connection, code, player, alerts)


def explain_conflict(connection: Connection, write: Write) -> Conflict:
    """Why a write broke a key. Looking is surer than reading each driver's message."""
    if not write.creates and not heads(connection, [write.table]):
        return TableGone()
    for entry in write.entries:
        if entry.sender is not None and entry.command_id is not None:
            seq = find_command(connection, write.table, entry.sender, entry.command_id)
            if seq is not None:
                return AlreadyStored(seq)
    return LostRace()


def load_from(connection: Connection, table: str) -> int | None:
    found = connection.execute(select(tables.c.load_from).where(tables.c.code == table, IS_OPEN)).first()
    return None if found is None else int(damage.usable(found, [int])[0])


def restored_seq(connection: Connection, table: str) -> int | None:
    seq = connection.scalar(select(tables.c.restored_seq).where(tables.c.code == table))
    return None if seq is None else int(damage.usable([seq], [int])[0])


def mark_as_restored(connection: Connection) -> None:
    """Every table has just come out of a backup."""
    connection.execute(update(tables).values(restored_seq=_last_seq(), restored_at=time.time()))


def read(connection: Connection, table: str, first: int, last: int | None, limit: int | None) -> list[Entry]:
    wanted = {"table": table, "first": first, "last": damage.LARGEST_INTEGER if last is None else last}
    return [_entry(row) for row in connection.execute(_ENTRIES.limit(limit), wanted).all()]


def _entry(row: Sequence[Any]) -> Entry:
    """An entry with any damaged column gets a body that cannot be parsed."""
    if all(map(damage.is_sound, row, _ENTRY_KINDS)):
        return Entry(*row)
    return Entry(int(row[0]), damage.MARK)


def find_command(connection: Connection, table: str, sender: str, command_id: str) -> int | None:
    seq: int | None = connection.scalar(
        select(journal.c.seq).where(
            journal.c.table_code == table, journal.c.sender == sender, journal.c.command_id == command_id
        )
    )
    return seq


def _last_seq() -> ScalarSelect[int]:
    return (
        select(func.max(journal.c.seq))
        .where(journal.c.table_code == tables.c.code, journal.c.seq <= damage.LARGEST_INTEGER)
        .scalar_subquery()
    )


def heads(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for at in range(0, len(codes), _CODES_PER_QUERY):
        query = select(tables.c.code, _last_seq()).where(tables.c.code.in_(codes[at : at + _CODES_PER_QUERY]))
        found.update((code, seq) for code, seq in connection.execute(query.where(IS_OPEN)))
    return found
