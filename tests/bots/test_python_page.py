"""docs/python.md: its examples run, and what it calls public stays as it is."""

import doctest
import inspect
import re
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from ostrov.bots import Memory
from ostrov.engine import Game, Rules
from ostrov.formats import Catalog

PAGE = Path(__file__).parents[2] / "docs" / "python.md"
SNAPSHOT = Path(__file__).with_name("public_names.txt")
METHODS = (Game.new, Game.copy, Game.over.fget, Memory.observe, Catalog.rules, Catalog.lay)


@pytest.mark.slow
def test_the_examples_run():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 15) == (0, True)


def parameters(function):
    return ", ".join(
        str(each.replace(annotation=each.empty)) for each in inspect.signature(function).parameters.values()
    )


def shapes(thing):
    """The fields of a class and of those inside it. A game's are internal, and the options are the API's."""
    if is_dataclass(thing) and thing not in (Game, Rules):
        yield f"{thing.__name__}({', '.join(field.name for field in fields(thing))})"
        parts = [] if thing.__name__ == "Match" else get_type_hints(thing).values()
    else:
        parts = get_args(thing)
    for part in parts:
        yield from shapes(part)


def public_names():
    lines = {
        f"{method.__qualname__.replace('GameState', 'Game')}({parameters(method)})" for method in METHODS
    }
    for module, names in re.findall(
        r"^\| `(ostrov\.\w+)` \| (.+?) \|", PAGE.read_text("utf-8"), re.MULTILINE
    ):
        for name in re.findall(r"`(\w+)`", names):
            exports = import_module(module)
            thing = getattr(exports, name)
            assert {name, *(member.__name__ for member in get_args(thing))} <= set(exports.__all__)
            is_plain = is_dataclass(thing) or get_args(thing)
            lines |= {f"{module}.{name}" + ("" if is_plain else f"({parameters(thing)})"), *shapes(thing)}
    return sorted(lines)


def test_the_public_names_are_those_of_the_snapshot():
    """A line may be added to the snapshot, or gain a field or an optional parameter. None may go.

    `python -m tests.bots.test_python_page` writes it again.
    """
    assert public_names() == SNAPSHOT.read_text("utf-8").splitlines()


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in public_names()), "utf-8")
