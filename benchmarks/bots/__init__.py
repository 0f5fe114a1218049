"""Measuring the bots. docs/bots.md has the commands and the figures."""
