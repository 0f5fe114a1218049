"""Files as people's editors save them."""

import json
import re
import tomllib
from typing import Any

from .errors import Cause, FormatError


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and any kind of line end."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as broken:
        if broken.reason in ("unexpected end of data", "truncated data"):
            raise FormatError("cut_off", "The file is cut off.") from None
        raise FormatError("bad_encoding", "The file is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_json(data: bytes) -> Any:
    text = decode(data).rstrip()
    if not text:
        raise FormatError("not_a_record", "The file is empty.", cause=Cause("empty"))
    try:
        return json.loads(text, parse_float=_whole_if_it_is)
    except json.JSONDecodeError as broken:
        raise _json_fault(text, broken) from None
    except (RecursionError, ValueError):
        message = "The file is nested too deeply, or has a huge number."
        raise FormatError("not_a_record", message, cause=Cause("too_complex")) from None


def _json_fault(text: str, broken: json.JSONDecodeError) -> FormatError:
    at = Cause("not_json", f"{broken.lineno}:{broken.colno}")
    if not text.lstrip().startswith("{"):
        # A record with something pasted before it is damaged. Any other text was never one.
        cause = at if '"format"' in text else None
        return FormatError("not_a_record", f"The file is not JSON: {broken}.", cause=cause)
    before, rest = text[: broken.pos].rstrip(), text[broken.pos :]
    if rest.startswith(",") or (before.endswith(",") and rest.startswith(("}", "]"))):
        line, column = _line_and_column(text, broken.pos if rest.startswith(",") else len(before) - 1)
        message = f"The file is not JSON: there is a stray comma at line {line}, column {column}."
        return FormatError("not_a_record", message, cause=Cause("stray_comma", f"{line}:{column}"))
    # A literal such as `false` that lost its end is reported at its start.
    at_the_end = broken.msg.startswith("Unterminated") or not set(rest) & set("}]")
    if at_the_end and broken.msg != "Extra data":
        return FormatError("cut_off", f"The file is cut off at line {broken.lineno}.")
    return FormatError("not_a_record", f"The file is not JSON: {broken}.", cause=at)


def _line_and_column(text: str, index: int) -> tuple[int, int]:
    return text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index)


def _whole_if_it_is(written: str) -> int | float:
    """Some tools write every number with a point."""
    number = float(written)
    return int(number) if number.is_integer() else number


def read_toml(data: bytes) -> dict[str, Any]:
    text = decode(data).replace("\xa0", " ")  # Text copied from a web page has no-break spaces.
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as broken:
        line = re.search(r"line (\d+)", str(broken))
        cause = Cause("not_toml", line[1] if line else str(text.rstrip().count("\n") + 1))
        raise FormatError("bad_toml", f"The file is not TOML: {broken}.", cause=cause) from None
