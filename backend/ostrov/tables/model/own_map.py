"""The map that a table has drawn for itself."""

from dataclasses import dataclass
from functools import lru_cache

from ostrov.formats.maps import MapPlan, read_plan

# What rules call it. No file can have this name.
OWN_MAP = "/own"


@dataclass(frozen=True, slots=True)
class OwnMap:
    """`file` is a map file that was found playable."""

    title: str
    file: str

    @property
    def plan(self) -> MapPlan:
        return _plan_of(self.file)


@lru_cache(maxsize=64)
def _plan_of(file: str) -> MapPlan:
    return read_plan(OWN_MAP, file.encode())
