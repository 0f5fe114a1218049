"""A table as a value: its state, the facts that change it, and its turn clock."""
