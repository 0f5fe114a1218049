"""One-time codes that let another device take a seat. Only their hashes are stored."""

import hashlib
import secrets
import time

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select

from ostrov.store.errors import LinkSpent
from ostrov.store.schema import OPEN_CODE, links

#: The life of a link from whoever runs the server, which may wait in a chat until the evening.
OWNERS_LINK_SECONDS = 24 * 3600


def create(connection: Connection, table: str, player: str, lifetime_seconds: float) -> str:
    """A seat has one link at a time: a new one cancels the last."""
    code = secrets.token_urlsafe(18)
    cancel(connection, table, player)
    connection.execute(
        insert(links).values(
            table_code=OPEN_CODE,
            code_hash=_hash(code),
            player=player,
            expires_at=time.time() + lifetime_seconds,
        ),
        {"table": table},
    )
    return code


def cancel(connection: Connection, table: str, player: str) -> None:
    connection.execute(delete(links).where(links.c.table_code == table, links.c.player == player))


def find(connection: Connection, table: str, code: str) -> str | None:
    player: str | None = connection.scalar(select(links.c.player).where(_is_valid(table, code)))
    return player


def spend(connection: Connection, table: str, code: str) -> None:
    if not connection.execute(delete(links).where(_is_valid(table, code))).rowcount:
        raise LinkSpent


def drop_expired(connection: Connection) -> None:
    connection.execute(delete(links).where(links.c.expires_at < time.time()))


def _is_valid(table: str, code: str) -> ColumnElement[bool]:
    return and_(
        links.c.table_code == table, links.c.code_hash == _hash(code), links.c.expires_at > time.time()
    )


def _hash(code: str) -> str:
    return hashlib.sha256(code.encode(errors="surrogatepass")).hexdigest()
