"""Deleted tables are kept for a while. The journal has new facts too, which older servers cannot read."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("deleted_at", sa.Double))
    op.add_column("tables", sa.Column("restored_at", sa.Double))
    # These say who is connected now, in a form that has changed.
    op.execute("DELETE FROM presence")
    op.execute("DELETE FROM processes")


def downgrade() -> None:
    """Only ever run on an empty database, before an older backup is restored into it."""
    op.drop_column("tables", "restored_at")
    op.drop_column("tables", "deleted_at")
