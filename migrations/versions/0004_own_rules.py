"""The journal has new facts and moves, which older servers cannot read: this makes them refuse it."""

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """No table changes."""


def downgrade() -> None:
    """Only ever run on an empty database, before an older backup is restored into it."""
