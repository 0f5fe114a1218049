"""Finished games, standings and the older log."""
