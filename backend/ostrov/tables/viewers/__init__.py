"""The sockets at a table, who is present, and what each viewer is told."""
