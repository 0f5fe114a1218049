"""The table's own events, which share a log with the engine's. All of them are public."""

from dataclasses import dataclass

from ostrov.engine import Event


@dataclass(frozen=True, slots=True)
class News:
    """Each kind has a `type` of its own."""


LogEvent = Event | News
