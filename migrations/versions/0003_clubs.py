"""Slow games are woken at a stored time, and devices are notified. The journal has new facts too."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("wake_at", sa.Double))
    op.create_index("tables_by_wake", "tables", ["wake_at"])
    op.create_table(
        "subscriptions",
        sa.Column("table_code", sa.Text, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("alerts", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("not_before", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
    )
    op.create_index("subscriptions_by_due", "subscriptions", ["due_at"])
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )


def downgrade() -> None:
    """Only ever run on an empty database, before an older backup is restored into it."""
    op.drop_table("server_keys")
    op.drop_table("subscriptions")
    op.drop_index("tables_by_wake", "tables")
    op.drop_column("tables", "wake_at")
