"""The page has words for whatever the server can name. Its own tests hold Romanian to the English."""

import json
from pathlib import Path
from typing import get_args

import pytest

from ostrov.engine.errors import Reason
from ostrov.formats import OPTION_INFO
from ostrov.tables.protocol.messages import RefusalCode

SOURCES = Path(__file__).parent.parent / "frontend" / "src"


def keys_in(words, prefix=""):
    for key, value in words.items():
        yield from keys_in(value, f"{prefix}{key}.") if isinstance(value, dict) else [prefix + key]


def values_of(literals):
    return [value for each in get_args(literals) for value in (values_of(each) or [each])]


@pytest.fixture(scope="module")
def keys():
    return {key for file in SOURCES.rglob("en.json") for key in keys_in(json.loads(file.read_bytes()))}


def test_every_refusal_has_words(keys):
    codes = values_of(Reason) + values_of(RefusalCode)
    assert {"ship_is_new", "too_fast"} <= set(codes)
    assert {f"refusal.{code}" for code in codes} - keys == set()


@pytest.mark.parametrize("option", OPTION_INFO, ids=lambda option: option.name)
def test_every_option_has_words_for_the_lobby_and_the_rules(keys, option):
    lobby, rules, values = f"lobby.option.{option.name}", f"rules.option.{option.name}", option.values
    in_the_fifteen_rules = option.name in ("target", "hand_limit")
    needed = {
        "switch": [f"{lobby}.label", f"{lobby}.hint", f"{rules}.true", f"{rules}.false"],
        "number": [f"{lobby}.label", f"{lobby}.reset", *([] if in_the_fifteen_rules else [rules])],
        "choice": [f"{lobby}.label"]
        + [f"{stem}.{value}" for value in values for stem in (lobby, f"{lobby}.hint", rules)],
        "set": [f"{lobby}.{value}.{part}" for value in values for part in ("label", "hint")],
    }
    assert set(needed[option.kind]) - keys == set()
