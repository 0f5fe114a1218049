"""One client does its worst on each route and command in turn, while other tables are timed."""
