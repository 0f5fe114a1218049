"""What is known of any tunnel."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    #: Whether the tunnel will have the same one when it starts again.
    lasts: bool


class Tunnel(Protocol):
    def address(self) -> Address | None:
        """The latest that it has had. A tunnel that is down keeps it, and one that is starting has none."""

    def close(self) -> None: ...


class NoTunnel(Exception):
    """Its text says what to do."""
