import json
import logging
import secrets

import pytest
from pydantic import TypeAdapter, ValidationError

from ostrov.logs import Formatter

SEED = "9f" * 32
TOKEN = "Zx" + secrets.token_urlsafe(32)


def logged(message, *, as_json=True, error=None, **fields):
    details = (type(error), error, error.__traceback__) if error else None
    record = logging.makeLogRecord({"msg": message, "levelname": "ERROR", "exc_info": details, **fields})
    return Formatter(as_json=as_json).format(record)


def test_an_event_is_one_json_object_with_its_fields():
    event = json.loads(logged("lobbies expired", count=3))
    assert (event["level"], event["event"], event["count"]) == ("error", "lobbies expired", 3)


@pytest.mark.parametrize("as_json", [True, False])
def test_what_was_typed_cannot_forge_a_line_or_steer_a_terminal(as_json):
    typed = "Ana\n\x1b[2J\u202e\ud800\0"
    assert logged(typed, as_json=as_json, player=typed).isprintable()


def test_a_secret_in_an_errors_text_is_hidden():
    with pytest.raises(ValidationError) as cause:
        TypeAdapter(dict[str, int]).validate_python({"seed": SEED})
    error = KeyError(SEED)
    error.__cause__ = cause.value
    line = logged(f"cannot load with {TOKEN}", error=error, token=TOKEN)
    assert ("ValidationError" in line, "KeyError" in line, "test_logs.py" in line) == (True, True, True)
    assert "9f9f9f" not in line
    assert TOKEN[:12] not in line


@pytest.mark.parametrize("name", ["time", "level", "event", "logger", "pid", "trace"])
def test_an_events_field_cannot_replace_a_lines_own(name):
    line = json.loads(logged("a bot was late", **{name: "hard"}))
    assert (line.get(name) != "hard", line[f"event_{name}"]) == (True, "hard")
