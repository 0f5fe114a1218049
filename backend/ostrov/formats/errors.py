"""What is wrong with a file or a message."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError, to_json

Parsed = TypeVar("Parsed")

CauseName = Literal[
    "empty",
    "stray_comma",
    "not_json",
    "too_complex",
    "missing_field",
    "unknown_field",
    "wrong_field",
    "unknown_option",
    "unknown_preset",
    "unknown_map",
    "wrong_seats",
    "too_many_moves",
    "wrong_hex",
    "wrong_token",
    "wrong_harbour",
    "listed_twice",
    "not_toml",
    "out_of_step",
    "too_far",
    "unknown_mark",
    "wrong_region",
    "no_land",
    "no_desert",
    "small_island",
    "too_much_land",
    "missing_resource",
    "out_of_reach",
]


@dataclass(frozen=True, slots=True)
class Cause:
    """What an error's message says, for a page to put in its own language.

    `at` is where in the file: `line:column`, a field, a place or a name.
    """

    name: CauseName
    at: str = ""


class FormatError(ValueError):
    """`code` is stable. `move` is the index of a record's move, when one move is at fault."""

    def __init__(self, code: str, message: str, move: int | None = None, cause: Cause | None = None) -> None:
        super().__init__(code, message, move)
        self.code = code
        self.message = message
        self.move = move
        self.cause = cause

    def __str__(self) -> str:
        return self.message


def explain(errors: Sequence[Any]) -> str:
    """The first of pydantic's errors as one short sentence, which is valid Unicode whatever it quotes."""
    first = errors[0]
    where, what = ".".join(str(step) for step in first["loc"]), first["msg"]
    if first["type"] == "union_tag_invalid":
        what = f"No {first['ctx']['discriminator']} is called {first['ctx']['tag'][:40]!r}"
    elif first["type"] == "union_tag_not_found":
        what = f"It needs a {first['ctx']['discriminator']}"
    elif first["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        what = "There is no such field"
    return f"{where}: {what}."[:300].removeprefix(": ").encode(errors="replace").decode()


def _cause_of(errors: Sequence[Any], field: str) -> Cause:
    first = errors[0]
    tag = [first["ctx"]["discriminator"].strip("'")] if first["type"].startswith("union_tag") else []
    where = ".".join(str(step) for step in (field, *first["loc"], *tag)).strip(".")[:100]
    if first["type"] in ("missing", "missing_argument", "union_tag_not_found"):
        return Cause("missing_field", where)
    if first["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        return Cause("unknown_field", where)
    return Cause("wrong_field", where)


def validate(adapter: TypeAdapter[Parsed], data: Any, code: str, field: str = "") -> Parsed:
    """Check plain data as JSON is checked, strictly: true is not 1, and "1" is not 1.

    `field` is the one that holds the data in its file.
    """
    try:
        return adapter.validate_json(to_json(data), strict=True)
    except ValidationError as invalid:
        errors = invalid.errors()
        raise FormatError(code, explain(errors), cause=_cause_of(errors, field)) from None
    except (PydanticSerializationError, ValueError):
        message = "It holds text that is not valid Unicode, or is nested too deeply."
        raise FormatError(code, message, cause=Cause("too_complex")) from None
