"""Look-ups that need no journal to be replayed."""

from collections import defaultdict

from sqlalchemy import ColumnElement, Connection, case, exists, func, select

from ostrov.store.damage import usable
from ostrov.store.rows import GameRow, SeatRow, TableRow
from ostrov.store.schema import IS_OPEN, IS_RESTORABLE, games, journal, seats, tables

CHANGED_AT = (
    select(journal.c.at)
    .where(journal.c.table_code == tables.c.code)
    .order_by(journal.c.seq.desc())
    .limit(1)
    .scalar_subquery()
)
ITS_GAMES = games.c.table_code == tables.c.code
_KEPT_SECONDS = 30 * 24 * 3600
# A deleted table that came out of a backup has its days afresh.
KEPT_UNTIL = _KEPT_SECONDS + case(
    (tables.c.restored_at > tables.c.deleted_at, tables.c.restored_at), else_=tables.c.deleted_at
)


def seats_of(connection: Connection, table: str) -> list[SeatRow]:
    query = select(seats.c.player, seats.c.position, seats.c.name, seats.c.is_bot)
    rows = connection.execute(query.where(seats.c.table_code == table).order_by(seats.c.position))
    return [SeatRow(*usable(row, (str, int, str, bool))) for row in rows]


def games_of(connection: Connection, table: str, number: int | None = None) -> list[GameRow]:
    """All of a table's games, or only the one with this number."""
    query = select(games.c.number, games.c.first_seq, games.c.last_seq, games.c.result)
    query = query.where(games.c.table_code == table).order_by(games.c.number)
    rows = connection.execute(query if number is None else query.where(games.c.number == number))
    return [GameRow(*usable(row, (int, int, int, str))) for row in rows]


def start_of_game_at(connection: Connection, table: str, seq: int) -> int | None:
    started = select(func.max(games.c.first_seq)).where(games.c.table_code == table, games.c.first_seq <= seq)
    first: int | None = connection.scalar(started)
    return first


def has_any_table(connection: Connection) -> bool:
    return bool(connection.scalar(select(exists().select_from(tables))))


def all_tables(connection: Connection, *, deleted: bool) -> list[TableRow]:
    """Every open table, or every deleted one, the one that changed last first."""
    return _tables(connection, IS_RESTORABLE if deleted else IS_OPEN)


def one_table(connection: Connection, table: str) -> TableRow | None:
    """Whether it is open or deleted."""
    return next(iter(_tables(connection, (tables.c.code == table) & (IS_OPEN | IS_RESTORABLE))), None)


def _tables(connection: Connection, which: ColumnElement[bool]) -> list[TableRow]:
    seated = select(seats.c.table_code, seats.c.name).join(tables).where(which).order_by(seats.c.position)
    names: defaultdict[str, list[str]] = defaultdict(list)
    for seat in connection.execute(seated):
        code, name = usable(seat, (str, str))
        names[code].append(name)
    query = select(
        tables.c.code,
        tables.c.created_at,
        CHANGED_AT,
        select(func.count()).where(ITS_GAMES).scalar_subquery(),
        exists().where(ITS_GAMES, games.c.last_seq.is_(None)),
        tables.c.deleted_at,
        KEPT_UNTIL,
        tables.c.name,
    ).where(which)
    kinds = (str, float, float, int, bool, float, float, str)
    found = (usable(row, kinds) for row in connection.execute(query))
    rows = [
        TableRow(code, created_at, changed_at or created_at, names[code], *rest)
        for code, created_at, changed_at, *rest in found
    ]
    return sorted(rows, key=lambda row: row.changed_at, reverse=True)
