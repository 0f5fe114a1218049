import json
from dataclasses import replace

from ostrov.formats import dump_record
from testbed.random_play import random_record
from testbed.server import run_ostrov

RECORD, GAME = random_record("base", 2, target=5)


def run_replay(*arguments):
    return run_ostrov("replay", *arguments)


def test_each_file_gets_a_line_and_one_wrong_file_fails_the_run(tmp_path):
    document = dump_record(RECORD)
    (tmp_path / "good.json").write_text(json.dumps(document))
    document["moves"][1]["dice"][0] = document["moves"][1]["dice"][0] % 6 + 1
    (tmp_path / "altered.json").write_text(json.dumps(document))

    result = run_replay(*(tmp_path / name for name in ("good.json", "altered.json", "gone.json")), "--json")
    good, altered, gone = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert (good["moves"], good["winners"]) == (len(RECORD.moves), list(GAME.winners))
    assert [player["hand"] for player in good["players"]] == [player.hand for player in GAME.players]
    assert (altered["error"]["move"], altered["error"]["code"]) == (1, "wrong_draw")
    assert (gone["error"]["move"], gone["error"]["code"]) == (None, "unreadable")


def test_the_readable_table_shows_names_as_text_on_any_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    path = tmp_path / "game.json"
    path.write_text(json.dumps(dump_record(replace(RECORD, players=("[red]Ana", "\x1b[2JȘtefan")))))
    result = run_replay(path)
    assert result.returncode == 0
    assert "draws match the seed" in result.stdout
    assert "[red]Ana" in result.stdout
    assert "\x1b" not in result.stdout
