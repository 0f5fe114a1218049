"""The changes to a view as paths and values, which take far fewer bytes than whole parts."""

from dataclasses import fields, is_dataclass
from typing import Any, Final

from ostrov.tables.viewers.views import UNTOLD, Parts

_FIELD_NAMES: Final[dict[type, list[str]]] = {}


def patch(before: Parts, after: Parts) -> dict[str, Any]:
    """What differs, such as `{"players.2.hand_size": 5, "turn.step": "act"}`."""
    return differences(before, after)[1]


def differences(before: Parts, after: Parts) -> tuple[Parts, dict[str, Any]]:
    """The parts that changed, and their patch."""
    changed: Parts = {}
    values: dict[str, Any] = {}
    for name, part in after.items():
        was, found = before.get(name, UNTOLD), len(values)
        if was is not part:
            _add_differences(values, name, was, part)
            if len(values) > found:
                changed[name] = part
    return changed, values


def _add_differences(values: dict[str, Any], path: str, old: Any, new: Any) -> None:
    is_alike = type(new) is type(old)
    if is_alike and (names := _field_names(type(new))):
        for name in names:
            was, now = getattr(old, name), getattr(new, name)
            if was is not now:
                _add_differences(values, f"{path}.{name}", was, now)
    elif is_alike and type(new) is tuple and new and len(old) == len(new) and _field_names(type(new[0])):
        for index in range(len(new)):
            if old[index] is not new[index]:
                _add_differences(values, f"{path}.{index}", old[index], new[index])
    elif old != new:
        values[path] = new


def _field_names(kind: type) -> list[str]:
    names = _FIELD_NAMES.get(kind)
    if names is None:
        names = _FIELD_NAMES[kind] = [each.name for each in fields(kind)] if is_dataclass(kind) else []
    return names
