"""Each option's kind, values and bounds, read from `Rules`, so that a client can draw any of them."""

from dataclasses import Field, dataclass, fields
from typing import Any, Final, Literal, get_args

from ..engine import OPTIONAL_MODULES, Rules

OptionKind = Literal["switch", "choice", "number", "set"]

_KINDS: Final[dict[type, OptionKind]] = {bool: "switch", int: "number", tuple: "set"}
# The catalog lists the presets and the maps, and nobody chooses the version.
_NOT_DESCRIBED: Final = ("preset", "map", "version")


@dataclass(frozen=True, slots=True)
class OptionInfo:
    """A `choice` takes one of `values`, a `set` any of them, and a `number` is from `least` to `most`.

    The option has no effect on a game of fewer than `min_seats`.
    """

    name: str
    kind: OptionKind
    default: bool | int | str | tuple[str, ...]
    values: tuple[str, ...]
    least: int | None
    most: int | None
    min_seats: int


def _describe(option: Field[Any]) -> OptionInfo:
    default, notes = getattr(Rules(), option.name), option.metadata
    kind = _KINDS.get(type(default), "choice")
    values = OPTIONAL_MODULES if option.name == "modules" else get_args(option.type)
    return OptionInfo(
        option.name, kind, default, values, notes.get("ge"), notes.get("le"), notes.get("min_seats", 2)
    )


OPTION_INFO: Final = tuple(_describe(each) for each in fields(Rules) if each.name not in _NOT_DESCRIBED)
