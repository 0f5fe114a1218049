"""The schema, the same on both databases. Each change needs a file in `migrations/versions`."""

import json
from json.encoder import encode_basestring_ascii
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Dialect,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    bindparam,
    false,
    select,
    text,
)

# The newest migration. Knowing it here spares a start with nothing to migrate the loading of Alembic.
REVISION = "0006"


def escape(typed: str | None) -> str | None:
    """Text as printable ASCII. PostgreSQL cannot hold NUL, and neither database a lone surrogate."""
    return None if typed is None else encode_basestring_ascii(typed)[1:-1]


def unescape(stored: str | None) -> str | None:
    return json.loads(f'"{stored}"') if stored and "\\" in stored else stored


class AnyText(TypeDecorator[str]):
    """A column for text that came from outside, and so may hold any character."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return escape(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        """Damaged text comes back as bytes, which `damage.py` knows for what they are."""
        try:
            return unescape(value) if isinstance(value, str) else value
        except ValueError:
            return str(value).encode()


def _table_code() -> Column[str]:
    return Column("table_code", AnyText, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True)


metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", AnyText, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("load_from", Integer, nullable=False),
    Column("deleted_at", Double),
    # When it was last brought back, or came out of a backup.
    Column("restored_at", Double),
    Column("wake_at", Double),
    # The last seq that came out of a backup.
    Column("restored_seq", Integer),
    # Set once its journal has shown that it is more than a forgotten lobby.
    Column("never_expires", Boolean, nullable=False, server_default=false()),
    # What its host calls it, or nothing.
    Column("name", AnyText, nullable=False, server_default=""),
    Index("tables_by_wake", "wake_at"),
)

# The `deleted_at` of a table whose rows are being removed, which takes several transactions.
BEING_ERASED = 0.0
IS_OPEN = tables.c.deleted_at.is_(None)
IS_RESTORABLE = tables.c.deleted_at > BEING_ERASED
# A row that takes its table's code from here is refused if the table is deleted, as the code is then NULL.
OPEN_CODE = select(tables.c.code).where(tables.c.code == bindparam("table"), IS_OPEN).scalar_subquery()

journal = Table(
    "journal",
    metadata,
    _table_code(),
    Column("seq", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("sender", AnyText),
    Column("command_id", AnyText),
    Column("body", Text, nullable=False),
    Index(
        "journal_commands",
        "table_code",
        "sender",
        "command_id",
        unique=True,
        sqlite_where=text("command_id IS NOT NULL"),
        postgresql_where=text("command_id IS NOT NULL"),
    ),
)

seats = Table(
    "seats",
    metadata,
    _table_code(),
    Column("position", Integer, primary_key=True),
    Column("player", AnyText, nullable=False),
    Column("name", AnyText, nullable=False),
    Column("is_bot", Boolean, nullable=False),
)

games = Table(
    "games",
    metadata,
    _table_code(),
    Column("number", Integer, primary_key=True),
    Column("first_seq", Integer, nullable=False),
    Column("last_seq", Integer),
    Column("result", Text),
)

# `reviewer` tells a review that today's bots would make from one that must be made again.
reviews = Table(
    "reviews",
    metadata,
    Column("table_code", AnyText, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("reviewer", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("summary", Text, nullable=False),
    ForeignKeyConstraint(["table_code", "number"], ["games.table_code", "games.number"], ondelete="CASCADE"),
)

links = Table(
    "links",
    metadata,
    _table_code(),
    Column("code_hash", Text, primary_key=True),
    Column("player", AnyText, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("kind", Text, nullable=False, server_default="device"),
)

# Each row is also its device's outbox: `alerts` wait in it until `due_at`, and at least until `not_before`.
subscriptions = Table(
    "subscriptions",
    metadata,
    _table_code(),
    Column("token_hash", Text, primary_key=True),
    Column("player", AnyText, nullable=False),
    Column("body", Text, nullable=False),
    Column("alerts", Integer, nullable=False),
    Column("due_at", Double),
    Column("not_before", Double, nullable=False),
    Column("failures", Integer, nullable=False),
    # The alerts that a process has taken, and no service yet. Newer ones gather in `alerts`.
    Column("sending", Integer, nullable=False, server_default="0"),
    # What the device's last message said, and the table's seq at the time.
    Column("told", Integer, nullable=False, server_default="0"),
    Column("told_seq", Integer, nullable=False, server_default="0"),
    Index("subscriptions_by_due", "due_at"),
)

#: The name of the key that signs the operator's cookies.
OPERATORS_KEY = "owner"
#: The name of the address that a tunnel gives the server, for as long as it does.
SHARED_ADDRESS_KEY = "shared_address"
#: The name of the address that the latest server was started with.
OWN_ADDRESS_KEY = "own_address"
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# One row: when a server last showed that it could store a move.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)

downtime = Table(
    "downtime",
    metadata,
    Column("ended_at", Double, primary_key=True),
    Column("started_at", Double, primary_key=True),
)

table_downtime = Table(
    "table_downtime",
    metadata,
    _table_code(),
    Column("ended_at", Double, primary_key=True),
    Column("started_at", Double, primary_key=True),
)

# The last two say what is true at this moment, so a backup leaves them out.
processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("table_code", AnyText, primary_key=True),
    Column("process_id", Text, ForeignKey("processes.id", ondelete="CASCADE"), primary_key=True),
    Column("who", Text, nullable=False),
)
