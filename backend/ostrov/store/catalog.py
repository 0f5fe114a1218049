"""Look-ups that need no journal to be replayed."""

from collections import defaultdict

from sqlalchemy import Connection, exists, func, select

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


def seats_of(connection: Connection, table: str) -> list[SeatRow]:
    query = select(seats.c.player, seats.c.position, seats.c.name, seats.c.is_bot)
    rows = connection.execute(query.where(seats.c.table_code == table).order_by(seats.c.position))
    return [SeatRow(*row) for row in rows]


def games_of(connection: Connection, table: str) -> list[GameRow]:
    query = select(games.c.number, games.c.first_seq, games.c.last_seq, games.c.result)
    rows = connection.execute(query.where(games.c.table_code == table).order_by(games.c.number))
    return [GameRow(*row) for row in rows]


def all_tables(connection: Connection, *, deleted: bool) -> list[TableRow]:
    """Every open table, or every deleted one, the one that changed last first."""
    names: defaultdict[str, list[str]] = defaultdict(list)
    for code, name in connection.execute(select(seats.c.table_code, seats.c.name).order_by(seats.c.position)):
        names[code].append(name)
    query = select(
        tables.c.code,
        tables.c.created_at,
        CHANGED_AT,
        select(func.count()).where(ITS_GAMES).scalar_subquery(),
        exists().where(ITS_GAMES, games.c.last_seq.is_(None)),
        tables.c.deleted_at,
    ).where(IS_RESTORABLE if deleted else IS_OPEN)
    rows = [
        TableRow(code, created_at, changed_at, names[code], game_count, playing, deleted_at)
        for code, created_at, changed_at, game_count, playing, deleted_at in connection.execute(query)
    ]
    return sorted(rows, key=lambda row: row.changed_at, reverse=True)
