"""When a table's bots move, and where they think."""
