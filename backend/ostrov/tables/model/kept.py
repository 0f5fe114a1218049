"""A feature's own state."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, TypeAdapter


@dataclass(frozen=True)
class Kept:
    """A frozen value whose fields all have defaults. The table keeps it under its `key`."""

    key: ClassVar[str]

    def deadlines(self, now: int) -> Iterable[int]:
        """The moments at which time alone may change it."""
        return ()

    def shifted(self, by: int) -> Self:
        """With each deadline this much later."""
        return self


@dataclass(frozen=True)
class Lasting(Kept):
    """Part of the club: it is stored whole at each game's start, and so lasts from game to game."""


@dataclass(frozen=True)
class ForOneGame(Kept):
    """Part of the game in hand: it goes when the game ends."""


@cache
def _reader(key: str) -> TypeAdapter[Lasting]:
    (kind,) = (each for each in Lasting.__subclasses__() if each.key == key)
    return TypeAdapter(kind)


def _read(stored: Mapping[str, Any]) -> dict[str, Lasting]:
    return {key: _reader(key).validate_python(value) for key, value in stored.items()}


LastingByKey = Annotated[Mapping[str, Any], AfterValidator(_read)]
