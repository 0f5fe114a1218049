"""What all of a server's tables go by."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ostrov.formats import Catalog

if TYPE_CHECKING:  # A worker that reads a journal is spared its libraries.
    from ostrov.settings import Settings


@dataclass(frozen=True, slots=True)
class ServerConfig:
    """`catalog` reads the maps and presets as they are now."""

    settings: "Settings"
    catalog: Callable[[], Catalog]
