"""A table's socket, and the one that `ostrov doctor` tries."""
