"""Names and chat, as they are stored and shown."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ostrov.tables.model.text import clean_name, distinct_name, visible
from testbed.sitting import refusal_of


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana\t\r\n Maria\u2028", "Ana Maria"),
        ("S\u0326tefan", "Ștefan"),
        ("A\0n\x1b\ud800a", "Ana"),
        ("\u202eanA\u2066\u200f", "anA"),
        ("👩\u200d🔧 <b>&amp;", "👩\u200d🔧 <b>&amp;"),
        ("שרה", "שרה"),
        ("a\u0306" * 20, "ă" * 20),
        (" " * 60_000 + "Ana", "Ana"),
    ],
    ids=range(8),
)
def test_a_name_keeps_what_can_be_seen(typed, kept):
    assert clean_name(typed, 20) == kept


@pytest.mark.parametrize("typed", ["", " \n", "\0", "\udfff", "\u200d", "\u3164\u2800", "\u202e", "\u0301"])
def test_what_draws_nothing_is_blank(typed):
    assert refusal_of(lambda: clean_name(typed, 20)) == "blank_name"


def test_a_heap_of_accents_is_cut_before_it_is_composed_and_is_too_long():
    heap = "a" + "\u0301\u0326" * 30_000
    assert len(visible(heap, 20)) < 100
    assert refusal_of(lambda: clean_name(heap, 20)) == "name_too_long"


@pytest.mark.parametrize(
    "name",
    [
        "Ștefan Pop",
        "stefan pop",
        "\u015etefan Pop",
        "Ștefan Pop\u200d",
        "Ștefan\ufe0f Pop",
        "Ștefan \uff30op",
        "Ștefan Pop\u2065",
        "Ștefan Pop\U000e0080",
        "Ștefan Pop\U0001d159",
        "ȘT\u0415FAN POP",
        "\u200d Șt\u0435fan Pop",
    ],
    ids=range(11),
)
def test_a_name_that_differs_only_in_its_marks_gets_a_number(name):
    assert distinct_name(clean_name(name, 20), ["Ștefan Pop"], 20) == f"{clean_name(name, 20)} 2"


@pytest.mark.parametrize(
    ("name", "taken"),
    [("\u0410na", "Ana"), ("Ana", "\u0391n\u0430"), ("\u0406on", "Ion"), ("St\u0435fan", "Ștefan")],
    ids=range(4),
)
def test_a_name_that_another_script_spells_alike_gets_a_number(name, taken):
    assert distinct_name(name, [taken, f"{taken} 2"], 20) == f"{name} 3"


def test_names_with_other_letters_stay_as_they_are():
    names = ["Ana", "Ana M", "Anca", "Иван", "Илья", "Ioan", "🦊", "🐻"]
    assert [distinct_name(name, set(names) - {name}, 20) for name in names] == names


def test_a_second_bearer_of_a_long_name_still_fits():
    assert distinct_name("Abcdef", ["abcdef", "Abcd 2"], 6) == "Abcd 3"


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(), max_size=12))
def test_whatever_is_typed_becomes_one_line_that_any_database_holds(typed):
    text = visible(typed, 500)
    assert visible(text, 500) == text == text.encode().decode()
    assert not {unicodedata.category(each) for each in text} & {"Cc", "Zl", "Zp"}
    assert not {unicodedata.bidirectional(each) for each in text} & {"RLO", "LRO", "RLE", "RLI", "FSI"}
