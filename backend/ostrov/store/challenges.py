"""A secret that is left in the database for a moment. A server that knows it serves this very database.

A stored identity would not do, as a restored backup would carry it to another server.
"""

import hashlib
import secrets
import time

from sqlalchemy import Connection, delete, exists, insert, select

from ostrov.store.schema import processes

# Long, as it is judged by another computer's clock, which may be the thing that is wrong.
_LIFETIME_SECONDS = 24 * 3600


def leave(connection: Connection) -> str:
    secret = secrets.token_hex(16)
    connection.execute(insert(processes).values(id=_row(secret), expires_at=time.time() + _LIFETIME_SECONDS))
    return secret


def is_left(connection: Connection, secret: str) -> bool:
    found = exists().where(processes.c.id == _row(secret), processes.c.expires_at > time.time())
    return bool(connection.scalar(select(found)))


def take_away(connection: Connection, secret: str) -> None:
    connection.execute(delete(processes).where(processes.c.id == _row(secret)))


def _row(secret: str) -> str:
    return "challenge " + hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()
