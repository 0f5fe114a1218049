"""Ostrov: an island trading game for the browser."""

__version__ = "1.4.0"
