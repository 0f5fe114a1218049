"""The page's words in each language, with its counts, sizes and times."""

import time
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "ro")
_SPANS = (("days", 86400), ("hours", 3600), ("minutes", 60))


def language_of(accepted: str) -> str:
    """Browsers list their languages with the favourite first."""
    tags = (each.partition(";")[0].partition("-")[0].strip().lower() for each in accepted.split(","))
    return next((tag for tag in tags if tag in LANGUAGES), LANGUAGES[0])


@cache
def words_in(language: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "words" / f"{language}.toml").read_text(encoding="utf-8"))


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language
        self._words = words_in(language)

    def __call__(self, key: str, **values: object) -> str:
        """Plain text, which the template escapes."""
        section, name = key.split(".")
        return str(self._words[section][name]).format(**values)

    def count(self, things: str, n: int) -> str:
        """Romanian has a third form, with "de", for the numbers that end in 20 to 99 or 00."""
        forms: list[str] = self._words["count"][things]
        return forms[0 if n == 1 else 1 if n == 0 or 0 < n % 100 < 20 else -1].format(n=n)

    def size(self, size: float) -> str:
        unit, scale = next(
            (each for each in (("TB", 1e12), ("GB", 1e9), ("MB", 1e6)) if size >= each[1]), ("kB", 1e3)
        )
        number = f"{size / scale:.{1 if size < 10 * scale else 0}f}"
        return f"{number.replace('.', self('page.decimal'))}\N{NO-BREAK SPACE}{unit}"

    def ago(self, moment: float) -> str:
        """The server does not know the reader's time zone."""
        passed = time.time() - moment
        spans = (self.count(name, int(passed // seconds)) for name, seconds in _SPANS if passed >= seconds)
        return self("page.ago", span=span) if (span := next(spans, None)) else self("page.just_now")
