"""Ostrov: an island trading game for the browser."""

__version__ = "1.1.0"
