"""Downtime, kinds of links, restores, tables' names, reviews, alerts that stay until sent, and new facts."""

import json
import time
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_DEVICE_LINK_SECONDS = 15 * 60
_OUTBOX_COLUMNS = ("sending", "told", "told_seq")


def upgrade() -> None:
    op.create_table(
        "pulse",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "downtime",
        sa.Column("ended_at", sa.Double, primary_key=True),
        sa.Column("started_at", sa.Double, primary_key=True),
    )
    op.create_table(
        "table_downtime",
        sa.Column("table_code", sa.Text, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("ended_at", sa.Double, primary_key=True),
        sa.Column("started_at", sa.Double, primary_key=True),
    )
    op.create_table(
        "reviews",
        sa.Column("table_code", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("reviewer", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["table_code", "number"], ["games.table_code", "games.number"], ondelete="CASCADE"
        ),
    )
    op.add_column("tables", sa.Column("restored_seq", sa.Integer))
    op.add_column("tables", sa.Column("never_expires", sa.Boolean, nullable=False, server_default=sa.false()))
    for name in _OUTBOX_COLUMNS:
        op.add_column("subscriptions", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    op.add_column("links", sa.Column("kind", sa.Text, nullable=False, server_default="device"))
    # Only the operator's links lasted longer than a member's.
    outlives = sa.text("UPDATE links SET kind = 'operator' WHERE expires_at > :latest")
    op.execute(outlives.bindparams(latest=time.time() + _DEVICE_LINK_SECONDS))
    op.add_column("tables", sa.Column("name", sa.Text, nullable=False, server_default=""))
    _copy_names_from_journals()


def _copy_names_from_journals() -> None:
    namings = sa.text("SELECT table_code, body FROM journal WHERE body LIKE :named ORDER BY table_code, seq")
    names: dict[str, str] = {}
    for code, body in op.get_bind().execute(namings, {"named": '%"fact":"named"%'}).all():
        with suppress(ValueError, TypeError, KeyError):  # A damaged entry must not stop the upgrade.
            for fact in json.loads(body):
                if fact["fact"] == "named":
                    names[code] = str(fact["name"] or "")
    for code, name in names.items():
        op.get_bind().execute(
            sa.text("UPDATE tables SET name = :name WHERE code = :code"), {"name": name, "code": code}
        )


def downgrade() -> None:
    """Only ever run on an empty database, before an older backup is restored into it."""
    op.drop_column("tables", "name")
    op.drop_column("links", "kind")
    for name in _OUTBOX_COLUMNS:
        op.drop_column("subscriptions", name)
    op.drop_column("tables", "never_expires")
    op.drop_column("tables", "restored_seq")
    op.drop_table("reviews")
    op.drop_table("table_downtime")
    op.drop_table("downtime")
    op.drop_table("pulse")
