import json
import pickle
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from ostrov.engine import RULES_VERSION, BuildRoad, seed_hash
from ostrov.formats import Cause, FormatError, dump_record, parse_move, read_record, replay, story
from ostrov.tables.features import dice
from ostrov.tables.history.retelling import record_of
from testbed.film import film
from testbed.random_play import random_record
from testbed.sitting import Sitting, finished

RECORD, _ = random_record("base", 0, most_moves=300)
RECORD = replace(RECORD, players=("Ștefan", "Țuca", "Ană", "Îo"))
TEXT = json.dumps(dump_record(RECORD), ensure_ascii=False)


def fault(data):
    with pytest.raises(FormatError) as wrong:
        replay(read_record(data if isinstance(data, bytes) else json.dumps(data).encode()))
    return wrong.value.code, wrong.value.move


def first(document, kind, skip=0):
    return [index for index, move in enumerate(document["moves"]) if move["do"] == kind][skip]


@pytest.mark.parametrize("name", ["base", "large", "shores", "large-shores"])
def test_a_game_comes_back_from_its_record_with_or_without_its_seed(name):
    record, game = random_record(name, 1)
    assert read_record(json.dumps(dump_record(record)).encode()) == record
    assert replay(record) == replay(replace(record, seed=None)) == game


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).replace("\n", "\r\n").encode(),
        json.dumps({"played_on": "a Friday", **json.loads(TEXT)}).encode(),
        json.dumps(json.loads(TEXT, parse_int=float)).encode(),
    ],
    ids=range(8),
)
def test_a_record_is_read_however_it_was_saved(saved):
    assert read_record(saved) == RECORD


def test_a_record_outlives_its_map_and_preset_files():
    record = replace(RECORD, rules=replace(RECORD.rules, preset="gone", map="gone too"))
    assert read_record(json.dumps(dump_record(record)).encode()) == record


def test_a_file_cut_anywhere_is_called_cut_off():
    for data in (TEXT.encode(), TEXT.encode("utf-16")):
        assert {fault(data[:length]) for length in range(4, len(data), 97)} == {("cut_off", None)}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"format": "other"}, "not_a_record"),
        ({"version": 2}, "newer_version"),
        ({"version": True}, "not_a_record"),
        ({"rules_version": RULES_VERSION + 1}, "newer_version"),
        ({"players": [{"name": "Alone"}]}, "not_a_record"),
        ({"rules": {"preset": "house", "target": 2}}, "bad_rules"),
        ({"board": {"hexes": [], "harbours": [], "robber": "0,0"}}, "bad_board"),
        ({"moves": {}}, "not_a_record"),
        ({"moves": [0] * 50_001}, "too_large"),
        ({"seed": "00" * 32}, "wrong_seed"),
    ],
)
def test_a_file_that_is_no_record_is_refused_with_the_cause(change, code):
    assert fault(json.loads(TEXT) | change) == (code, None)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not_a_record"),
        (b"[1]", "not_a_record"),
        (b"[" * 100_000, "not_a_record"),
        (b" " * 8_000_001, "too_large"),
        (b"\x89PNG\r\n\x1a\n", "bad_encoding"),
    ],
    ids=["empty", "a list", "deep", "huge", "a picture"],
)
def test_other_files_are_refused_with_the_cause(data, code):
    assert fault(data) == (code, None)


def test_the_first_wrong_move_is_named_whether_illegal_or_malformed():
    document = json.loads(TEXT)
    document["moves"][40] = {"seat": 0, "do": "fly"}
    assert fault(document) == ("bad_move", 40)
    index = first(document, "build_road")
    document["moves"][index]["at"] = "9,9,W"
    assert fault(document) == ("no_such_place", index)


def test_an_altered_roll_is_caught_by_the_seed():
    document = json.loads(TEXT)
    index = first(document, "roll", skip=12)
    roll = document["moves"][index]
    roll["dice"] = [roll["dice"][0] % 6 + 1, roll["dice"][1]]
    assert fault(document) == ("wrong_draw", index)
    assert fault(json.loads(TEXT) | {"contributions": ["decade"]})[0] == "wrong_draw"


def test_each_draw_of_a_restored_game_is_checked_against_the_seed_that_was_in_force():
    table = Sitting(3, dice="deck", robber="open", modules=["vows"], target=20)
    for turns, restores in ((0, 1), (10, 2), (30, 1)):
        table.play(lambda game, turns=turns: game.main_turns >= turns)
        for _ in range(restores):
            table.decide(dice.reseed)
    table.play(lambda game: game.main_turns >= 50)
    played = finished(table).writes[table.state.current.first_seq - 1 :]
    record = record_of([write.entries[0] for write in played])
    document = dump_record(record)
    assert read_record(json.dumps(document).encode()) == record
    assert replay(record) == table.game

    *earlier, last = later = document["later_seeds"]
    other = last | {"seed": "00" * 32, "seed_hash": seed_hash(bytes(32))}
    for seeds in (earlier, [*earlier, other], [*earlier, last | {"from_move": len(record.moves)}]):
        code, move = fault(document | {"later_seeds": seeds})
        assert (code, move >= last["from_move"]) == ("wrong_draw", True)
    assert fault(document | {"later_seeds": [*earlier, last | {"seed": "00" * 32}]}) == ("wrong_seed", None)
    for seeds in (later[::-1], [last | {"from_move": -1}], [{"from_move": 1}], [last] * 1001, "none"):
        assert fault(document | {"later_seeds": seeds}) == ("not_a_record", None)
    assert fault(document | {"seed": None}) == ("not_a_record", None)


@pytest.mark.parametrize(
    "move",
    [
        {"do": "roll", "dice": [6, 6]},
        {"do": "end_turn", "seat": 1},
        {"do": "build_road"},
        {"do": "build_road", "at": "\ud800"},
        {"do": "discard", "cards": {"wool": -1}},
        {"do": "discard", "cards": {"wool": 1.5}},
        {"do": "discard", "cards": {"gold": 1}},
        {"do": "move_robber", "to": "0,0", "victim": True},
        {"do": ["roll"]},
        None,
    ],
)
def test_a_malformed_live_move_is_refused(move):
    assert parse_move({"do": "build_road", "at": "0,0,W"}) == BuildRoad("0,0,W")
    with pytest.raises(FormatError) as wrong:
        parse_move(move)
    assert wrong.value.code == "bad_move"


def test_whatever_one_value_becomes_the_file_is_told_or_refused():
    short = replace(random_record("shores", 0, most_moves=120)[0], seed=None)
    odd = (None, True, -1, 0, 3, 10**30, "", "0,0", "0,0,N", "sea", "ore", "\ud800", [], [1], {}, {"ore": 1})
    rng, text, outcomes = Random(0), json.dumps(dump_record(short)), Counter()
    for _ in range(300):
        holder = json.loads(text)
        document, key = holder, rng.choice(["rules", "players", "board", "board", "moves", "moves"])
        while holder[key] and isinstance(holder[key], list | dict) and rng.random() < 0.9:
            holder = holder[key]
            key = rng.choice(range(len(holder)) if isinstance(holder, list) else list(holder))
        holder[key] = rng.choice(odd)
        try:
            record = read_record(json.dumps(document).encode())
            replay(record)
        except FormatError as wrong:
            outcomes[wrong.code] += 1
        else:
            outcomes["told"] += film(record).players == story(record).players
    assert outcomes.keys() >= {"told", "bad_move", "bad_board", "bad_rules", "not_a_record"}


def test_the_manuals_example_is_a_record():
    manual = (Path(__file__).parents[2] / "docs" / "record.md").read_text(encoding="utf-8")
    example = read_record(manual.split("```json")[1].split("```")[0].encode())
    assert replay(example).players[0].order_rolls == (9,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", Cause("empty")),
        ('\n{"format": "ostrov-record",\n}', Cause("stray_comma", "2:27")),
        ('{"moves": [1,, 2]}', Cause("stray_comma", "1:14")),
        ('{"moves": []},', Cause("stray_comma", "1:14")),
        ('{"version": 1\n "moves": []}', Cause("not_json", "2:2")),
        ("Dear diary,", None),
        ("// Friday\n" + TEXT, Cause("not_json", "1:1")),
        (TEXT.replace('"players"', '"people"'), Cause("missing_field", "players")),
        (TEXT.replace('"version": 1', '"version": "1"'), Cause("wrong_field", "version")),
        (TEXT.replace('"hand_limit"', '"handlimit"'), Cause("unknown_option", "handlimit")),
        (TEXT.replace('"hand_limit": 5', '"hand_limit": "5"'), Cause("wrong_field", "rules.hand_limit")),
        (TEXT.replace('"bank": 19', '"bank": 0'), Cause("wrong_field", "board.supply.bank")),
        (TEXT.replace('"dice": [', '"die": ['), Cause("missing_field", "dice")),
        (TEXT.replace('"do": "roll"', '"do": "rol"'), Cause("wrong_field", "do")),
    ],
    ids=range(14),
)
def test_a_fault_has_a_cause_that_a_page_can_translate(text, cause):
    with pytest.raises(FormatError) as wrong:
        read_record(text.encode())
    assert pickle.loads(pickle.dumps(wrong.value)).cause == cause
