"""The server's own words."""

import time
from string import Formatter

import pytest
from babel import Locale

from ostrov.tables.protocol.alerts import ALERTS
from ostrov.words import LANGUAGES, Words, catalogue, language_of


def entries(language):
    return {
        f"{section}.{name}": entry
        for section, part in catalogue(language).items()
        for name, entry in part.items()
    }


def fields(entry):
    texts = entry.values() if isinstance(entry, dict) else [entry]
    return {field for text in texts for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_sentence_and_plural_form(language):
    own = entries(language)
    assert {key: fields(entry) for key, entry in own.items()} == {
        key: fields(entry) for key, entry in entries("en").items()
    }
    forms = Locale(language).plural_form.tags | {"other"}
    assert {frozenset(entry) for entry in own.values() if isinstance(entry, dict)} == {forms}
    assert {f"alert.{alert.name}" for alert in ALERTS} <= own.keys()


def test_romanian_has_its_commas_below():
    assert not set("şţŞŢ") & set(str(catalogue("ro")))


def test_counts_sizes_and_times_are_the_languages_own():
    english, romanian = Words("en"), Words("ro")
    counted = [romanian("count.tables", n=n) for n in (0, 1, 19, 20, 101, 12_000)]
    assert counted == ["0 mese", "o masă", "19 mese", "20 de mese", "101 mese", "12.000 de mese"]
    assert [romanian.size(size).split() for size in (300, 1_540_000, 123.4e9)] == [
        ["0,3", "kB"],
        ["1,5", "MB"],
        ["123", "GB"],
    ]
    moments = [time.time() - seconds for seconds in (-5, 30, 20 * 60, 2 * 3600, 3 * 86400)]
    assert [*map(romanian.ago, moments)] == ["adineauri"] * 2 + [
        "acum 20 de minute",
        "acum 2 ore",
        "acum 3 zile",
    ]
    assert english.ago(moments[-1]) == "3 days ago"


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("", "en"),
        ("en-GB,ro", "en"),
        ("ro-MD,en", "ro"),
        ("hu, RO;q=0.8,en;q=0.5", "ro"),
        ("rom", "en"),
        ("*", "en"),
    ],
)
def test_the_first_known_language_is_spoken(accepted, language):
    assert language_of(accepted) == language
