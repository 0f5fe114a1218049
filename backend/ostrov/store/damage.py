"""Values that are not of their column's kind. SQLite hands back whatever is in its file.

Such a value is replaced by one that either database can hold, so that it fails only whoever needs its row.
"""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

#: How the text begins that stands for a damaged value. It is not valid JSON.
MARK = "damaged:"
LARGEST_INTEGER = 2**31 - 1
#: SQLite sorts text and bytes after every number, so a time that is below this is a number.
LARGEST_TIME = 1e18


def text_or_bytes(stored: bytes) -> str | bytes:
    """For SQLite's `text_factory`, whose default fails a whole query at one byte that is not UTF-8."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def is_sound(value: object, kind: type) -> bool:
    """NULL is sound. PostgreSQL's integers have 32 bits."""
    if isinstance(value, int):
        return issubclass(kind, int) and abs(value) <= LARGEST_INTEGER
    return value is None or isinstance(value, kind)


def replacement(value: object, kind: type) -> object:
    """Zero for a number. Text is percent-encoded, so that no byte is lost to somebody who would mend it."""
    if kind is not str:
        return kind()
    return MARK + quote(value if isinstance(value, bytes) else str(value), safe=" {}[]:,")


def bytes_if_nul(stored: object) -> object:
    """Stored text is escaped, so a NUL in it is damage, which PostgreSQL would refuse to restore."""
    return stored.encode() if isinstance(stored, str) and "\0" in stored else stored


def usable(row: Sequence[object], kinds: Sequence[type]) -> list[Any]:
    return [
        value if is_sound(value, kind) else replacement(value, kind)
        for value, kind in zip(row, kinds, strict=True)
    ]
