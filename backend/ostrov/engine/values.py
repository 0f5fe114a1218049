"""A base for small classes that never change. Compiled, they are made far quicker than dataclasses."""

from dataclasses import fields
from typing import Any


class Value:
    """It is compared, hashed and pickled by its `parts`: the arguments that would make it again."""

    def parts(self) -> tuple[object, ...]:
        return ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and type(other) is type(self) and other.parts() == self.parts()

    def __hash__(self) -> int:
        return hash((type(self), self.parts()))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self.parts()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join([repr(part) for part in self.parts()])})"


def by_fields(frozen: Any) -> tuple[object, ...]:
    """What `__reduce__` returns for a frozen dataclass. Compiled, it cannot be unpickled otherwise."""
    return type(frozen), tuple([getattr(frozen, each.name) for each in fields(frozen)])
