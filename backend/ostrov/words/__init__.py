"""All that the server itself says to people: notifications, link previews and the operator's page.

A sentence has a line in each language's file. Babel supplies the plural rules, numbers and times.
"""

import time
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from babel import Locale, negotiate_locale
from babel.dates import format_timedelta
from babel.numbers import format_decimal
from babel.units import format_unit

Language = Literal["en", "ro"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_SIZES = {"terabyte": 1e12, "gigabyte": 1e9, "megabyte": 1e6, "kilobyte": 1e3}
_MOST_LANGUAGES = 10


@cache
def catalogue(language: Language) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / f"{language}.toml").read_text(encoding="utf-8"))


def language_of(accepted: str) -> Language:
    """From an `Accept-Language` header. Browsers list the favourite first."""
    tags = [each.partition(";")[0].strip() for each in accepted.split(",")[:_MOST_LANGUAGES]]
    found = (negotiate_locale(tags, LANGUAGES, sep="-") or "").lower()
    return next((language for language in LANGUAGES if language == found), LANGUAGES[0])


class Words:
    """Each method gives plain text, which a page must escape."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._locale = Locale(language)

    def __call__(self, key: str, **values: object) -> str:
        """`key` is "section.name". An entry with plural forms takes its count as `n`."""
        section, name = key.split(".")
        entry: str | dict[str, str] = catalogue(self.language)[section][name]
        if isinstance(entry, dict):
            count = int(str(values["n"]))
            entry = entry[self._locale.plural_form(count)]
            values["n"] = format_decimal(count, locale=self._locale)
        return entry.format(**values)

    def size(self, size: float) -> str:
        unit = next((unit for unit, scale in _SIZES.items() if size >= scale), "kilobyte")
        amount = size / _SIZES[unit]
        text = format_unit(round(amount, 1 if amount < 10 else 0), unit, "short", locale=self._locale)
        return text.replace(" ", "\N{NO-BREAK SPACE}")

    def ago(self, moment: float) -> str:
        """The server does not know the reader's time zone."""
        if (passed := int(time.time() - moment)) < 60:
            return self("page.just_now")
        return format_timedelta(-passed, threshold=1, add_direction=True, locale=self._locale)
