"""Rule options to and from JSON, and preset files."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Final, Literal, get_args

import tomli_w
from pydantic import Field, TypeAdapter

from ..engine import OPTIONAL_MODULES, Rules, target_bonus
from .errors import Cause, FormatError, validate
from .text import read_toml

MapKind = Literal["base", "large", "sea"]
Title = Annotated[str, Field(max_length=60)]

OPTIONS: Final = tuple(option.name for option in fields(Rules) if option.name != "version")

_RULES: Final = TypeAdapter(Rules)
_TARGETS: Final = TypeAdapter(dict[MapKind, int])
_TITLE: Final = TypeAdapter(dict[str, Title])
_HOUSE_TARGETS: Final[Mapping[MapKind, int]] = {"base": 10, "large": 14, "sea": 14}


@dataclass(frozen=True, slots=True)
class Preset:
    """`targets` has the points to win on each kind of map, before any module adds to them."""

    name: str
    title: str
    options: Mapping[str, Any]
    targets: Mapping[MapKind, int]


def parse_rules(data: object) -> Rules:
    """Options that are left out have their house values, apart from `fouls`, which is then off."""
    if isinstance(data, Mapping):
        for name in data:
            if name not in OPTIONS:
                cause = Cause("unknown_option", str(name)[:40])
                raise FormatError("bad_rules", f"There is no option {cause.at!r}.", cause=cause)
    rules = validate(_RULES, data, "bad_rules", "rules")
    for name in rules.modules:
        if name not in OPTIONAL_MODULES:
            cause = Cause("wrong_field", "rules.modules")
            raise FormatError("bad_rules", f"There is no module {name[:40]!r} to switch on.", cause=cause)
    return replace(rules, modules=tuple(name for name in OPTIONAL_MODULES if name in rules.modules))


def dump_rules(rules: Rules) -> dict[str, Any]:
    options = _RULES.dump_python(rules, mode="json")
    return {name: options[name] for name in OPTIONS}


def preset_file(title: str, rules: Rules, left_out: Collection[str] = ()) -> str:
    options = {name: value for name, value in dump_rules(rules).items() if name not in ("preset", *left_out)}
    return tomli_w.dumps({"title": title, **options})


def read_preset(name: str, data: bytes) -> Preset:
    options = read_toml(data)
    title = validate(_TITLE, {"title": options.pop("title", "")}, "bad_rules")["title"].strip() or name
    target = options.pop("target", {})
    by_kind = target if isinstance(target, dict) else dict.fromkeys(get_args(MapKind), target)
    for points in by_kind.values():
        parse_rules({"target": points})
    # Every option but the map's name is a lower-case word, however it was typed.
    options = {
        option: value.strip().lower() if isinstance(value, str) and option != "map" else value
        for option, value in options.items()
    }
    # A file's own target already allows for the modules that it names.
    bonus = target_bonus(parse_rules(options).modules)
    targets = {kind: points - bonus for kind, points in validate(_TARGETS, by_kind, "bad_rules").items()}
    return Preset(name, title, options, {**_HOUSE_TARGETS, **targets})
