"""All that a table does. A feature is one file, and this is the only place that names them all.

Whatever a feature defines of these kinds is found by `declared`: its `Command`s, `Fact`s and `News`, the
`Why`s of its refusals, and its functions marked `@shown`, `@follows` or `@alert`. Its state is `Lasting`, or
`ForOneGame`.
"""

from importlib import import_module
from typing import Any, TypeVar

Kind = TypeVar("Kind")

FEATURES = (
    "absence",
    "birds",
    "claims",
    "devices",
    "dice",
    "door",
    "evenings",
    "fouls",
    "games",
    "guide",
    "merging",
    "notifications",
    "orders",
    "planning",
    "play",
    "playing_on",
    "roster",
    "seasons",
    "seating",
    "settings",
    "talk",
    "voice",
    "timer",
    "votes",
)


def _everything() -> list[object]:
    """A feature may import from another, so each thing is taken once."""
    modules = (import_module(f"{__name__}.{name}") for name in FEATURES)
    return list({id(each): each for module in modules for each in vars(module).values()}.values())


def declared(kind: type[Kind]) -> list[Kind]:
    return [each for each in _everything() if isinstance(each, kind)]


def declared_kinds(base: type) -> list[Any]:
    classes = (each for each in _everything() if isinstance(each, type))
    return [each for each in classes if issubclass(each, base) and each.__module__.startswith(__name__)]
