"""Each option's kind, values and bounds, read from `Rules`, so that a client can draw any of them."""

from dataclasses import Field, dataclass, fields
from typing import Any, Final, Literal, get_args

from pydantic import TypeAdapter, ValidationError

from ..engine import OPTIONAL_MODULES, Rules
from ..resources import SEEDS
from .errors import FormatError
from .presets import OPTIONS, parse_rules, read_preset

OptionKind = Literal["switch", "choice", "number", "set"]

_KINDS: Final[dict[type, OptionKind]] = {bool: "switch", int: "number", tuple: "set"}
# The catalog lists the presets and the maps, and nobody chooses the version.
_NOT_DESCRIBED: Final = ("preset", "map", "version")
_HOUSE: Final = parse_rules(read_preset("house", (SEEDS / "presets" / "house.toml").read_bytes()).options)


@dataclass(frozen=True, slots=True)
class OptionInfo:
    """A `choice` takes one of `values`, a `set` any of them, and a `number` is from `least` to `most`.

    `default` is the house preset's. The option has no effect on a game of fewer than `min_seats`.
    """

    name: str
    kind: OptionKind
    default: bool | int | str | tuple[str, ...]
    values: tuple[str, ...]
    least: int | None
    most: int | None
    min_seats: int


def _describe(option: Field[Any]) -> OptionInfo:
    default, notes = getattr(_HOUSE, option.name), option.metadata
    kind = _KINDS.get(type(default), "choice")
    values = OPTIONAL_MODULES if option.name == "modules" else get_args(option.type)
    return OptionInfo(
        option.name, kind, default, values, notes.get("ge"), notes.get("le"), notes.get("min_seats", 2)
    )


OPTION_INFO: Final = tuple(_describe(each) for each in fields(Rules) if each.name not in _NOT_DESCRIBED)


def read_setting(typed: str) -> tuple[str, object]:
    """`NAME=VALUE` as it is typed on a command line. A set's values have commas between them."""
    name, has_value, text = (part.strip() for part in typed.partition("="))
    if not has_value:
        raise FormatError("bad_rules", f"{typed[:40]!r} needs the form NAME=VALUE.")
    if name not in OPTIONS:
        raise FormatError("bad_rules", f"There is no option {name[:40]!r}. Options: {', '.join(OPTIONS)}.")
    option = next((each for each in OPTION_INFO if each.name == name), None)
    if option is None:
        return name, text
    words = [word.strip() for word in text.lower().split(",") if word.strip()]
    try:
        value = (
            words if option.kind == "set" else TypeAdapter(type(option.default)).validate_python(text.lower())
        )
        parse_rules({name: value})
    except (ValidationError, FormatError):
        raise FormatError("bad_rules", f"{name} takes {_values_of(option)}, not {text[:40]!r}.") from None
    return name, value


def _values_of(option: OptionInfo) -> str:
    return {
        "switch": "true or false",
        "number": f"a whole number from {option.least} to {option.most}",
        "choice": " or ".join(option.values),
        "set": f"any of {', '.join(option.values)}",
    }[option.kind]
