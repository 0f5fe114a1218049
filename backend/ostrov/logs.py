"""Structured logs: one line for each event, as JSON or, on a terminal, as text."""

import json
import logging
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from pydantic import ValidationError

from ostrov.settings import Settings
from ostrov.terminal import printable

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
_OWN_FIELDS = ("time", "level", "event", "logger", "pid", "trace")
# No code logs a secret on purpose, but an exception's text may quote one. Seeds and tokens are long,
# and have digits or capitals, which a function's name does not.
_SECRET = re.compile(r"(?<![\w-])(?=[\w-]*[0-9A-Z])[\w-]{32,}", re.ASCII)


class Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        when = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, event = record.levelname.lower(), _hide_secrets(record.getMessage().strip())
        fields = {
            f"event_{key}" if key in _OWN_FIELDS else key: _plain(value)
            for key, value in vars(record).items()
            if key not in _STANDARD_FIELDS
        }
        error = record.exc_info[1] if record.exc_info else None
        trace = _describe(error) if error else []
        if self._as_json:
            line = {
                "time": when,
                "level": level,
                "event": event,
                "logger": record.name,
                "pid": record.process,
            }
            return json.dumps({**line, **fields, **({"trace": trace} if trace else {})})
        pairs = "".join(f" {key}={json.dumps(value)}" for key, value in fields.items())
        lines = [f"{when} {level:<7} {event}{pairs}", *(f"    {step}" for step in trace)]
        return "\n".join(printable(line) for line in lines)


def configure(settings: Settings) -> None:
    logging.basicConfig(handlers=[_handler(settings)], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger("ostrov").setLevel(settings.log_level.upper())
    # Below this level uvicorn logs every URL and every frame, tokens included.
    logging.getLogger("uvicorn.error").setLevel(logging.WARNING)


@contextmanager
def shown(settings: Settings) -> Iterator[None]:
    """For a command, which shows Ostrov's own events while it works."""
    logger, handler = logging.getLogger("ostrov"), _handler(settings)
    level = logger.level
    logger.setLevel(settings.log_level.upper())
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)


def _handler(settings: Settings) -> logging.Handler:
    as_json = settings.log_format == "json" or (settings.log_format == "auto" and not sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(as_json=as_json))
    return handler


def _plain(value: object) -> object:
    return value if value is None or isinstance(value, int | float) else _hide_secrets(str(value))


def _hide_secrets(text: str) -> str:
    return _SECRET.sub("[hidden]", text)


def _describe(error: BaseException, causes_left: int = 4) -> list[str]:
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if isinstance(error, BaseExceptionGroup):
        cause = error.exceptions[0]
    earlier = _describe(cause, causes_left - 1) if cause and causes_left else []
    frames = [f"{at.filename}:{at.lineno} in {at.name}" for at in traceback.extract_tb(error.__traceback__)]
    # Pydantic quotes the input, shortened too much to be recognised as a secret.
    said = (
        error.errors(include_input=False, include_url=False) if isinstance(error, ValidationError) else error
    )
    return [*earlier, *frames, f"{type(error).__name__}: {_hide_secrets(str(said))}"]
