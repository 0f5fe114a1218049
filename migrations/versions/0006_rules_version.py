"""New games have version 2 of the rules, which older servers cannot play: this makes them refuse it."""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    """No table changes."""


def downgrade() -> None:
    """Only ever run on an empty database, before an older backup is restored into it."""
