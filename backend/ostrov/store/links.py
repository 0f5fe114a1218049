"""One-time codes that let another device take a seat. Only their hashes are stored."""

import hashlib
import secrets
import time

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select

from ostrov.store.errors import LinkSpent
from ostrov.store.rows import LinkKind, LinkRow
from ostrov.store.schema import OPEN_CODE, links

#: The life of the operator's link, which may wait in a chat until the evening.
OPERATORS_LINK_SECONDS = 24 * 3600


def create(connection: Connection, table: str, player: str, lifetime_seconds: float, kind: LinkKind) -> str:
    """A new link cancels the seat's last. But a seat may be stolen, so it cannot cancel the operator's."""
    code = secrets.token_urlsafe(18)
    if kind == "operator":
        connection.execute(delete(links).where(_is_for(table, player)))
    else:
        cancel_device_links(connection, table, player)
    connection.execute(
        insert(links).values(
            table_code=OPEN_CODE,
            code_hash=_hash(code),
            player=player,
            kind=kind,
            expires_at=time.time() + lifetime_seconds,
        ),
        {"table": table},
    )
    return code


def cancel_device_links(connection: Connection, table: str, player: str) -> None:
    connection.execute(delete(links).where(_is_for(table, player), links.c.kind == "device"))


def find(connection: Connection, table: str, code: str) -> LinkRow | None:
    found = connection.execute(select(links.c.player, links.c.kind).where(_is_valid(table, code))).first()
    return None if found is None else LinkRow(*found)


def spend(connection: Connection, table: str, code: str) -> None:
    if not connection.execute(delete(links).where(_is_valid(table, code))).rowcount:
        raise LinkSpent


def drop_expired(connection: Connection) -> None:
    connection.execute(delete(links).where(links.c.expires_at < time.time()))


def _is_for(table: str, player: str) -> ColumnElement[bool]:
    return and_(links.c.table_code == table, links.c.player == player)


def _is_valid(table: str, code: str) -> ColumnElement[bool]:
    return and_(
        links.c.table_code == table, links.c.code_hash == _hash(code), links.c.expires_at > time.time()
    )


def _hash(code: str) -> str:
    return hashlib.sha256(code.encode(errors="surrogatepass")).hexdigest()
