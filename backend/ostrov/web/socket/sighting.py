"""What `ostrov doctor` and the server's probe share. The doctor need not import the whole server for it."""

from dataclasses import dataclass

PATH = "/healthz/ws"


@dataclass(frozen=True, slots=True)
class Sighting:
    """What the server says of itself, and how the visitor looked to it."""

    version: str
    now: float
    public_url: str | None
    address: str
    forwarded_for: str
