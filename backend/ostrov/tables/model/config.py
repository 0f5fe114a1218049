"""What all of a server's tables go by."""

from collections.abc import Callable
from dataclasses import dataclass

from ostrov.formats import Catalog
from ostrov.settings import Settings


@dataclass(frozen=True, slots=True)
class ServerConfig:
    """`catalog` reads the maps and presets as they are now."""

    settings: Settings
    catalog: Callable[[], Catalog]
