"""The changes to a view as paths and values, which take far fewer bytes than whole parts."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from ostrov.tables.viewers.views import Parts


def patch(before: Parts, changed: Parts) -> dict[str, Any]:
    """What differs within the `changed` parts, such as `{"players.2.hand_size": 5, "turn.step": "act"}`."""
    values: dict[str, Any] = {}
    for name, part in changed.items():
        _add_differences(values, name, before.get(name), part)
    return values


def _add_differences(values: dict[str, Any], path: str, old: Any, new: Any) -> None:
    kind = type(new)
    if kind is not type(old):
        values[path] = new
    elif names := _field_names(new.__class__):
        for name in names:
            if (was := getattr(old, name)) is not (now := getattr(new, name)) and was != now:
                _add_differences(values, f"{path}.{name}", was, now)
    elif kind is tuple and len(old) == len(new) and _field_names(new[0].__class__):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            if was is not now:
                _add_differences(values, f"{path}.{index}", was, now)
    else:
        values[path] = new


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else ()
