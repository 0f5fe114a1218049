"""Reading what a socket is sent."""

import json
import re

from pydantic import TypeAdapter, ValidationError

from ostrov.tables.protocol.routing import ClientMessage
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge.errors import malformed
from ostrov.web.edge.guards import nests_deeper

_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_PLAIN_ID = re.compile(r'"id"\s*:\s*"([^"\\]{1,100})"')


def parse_frame(frame: str | bytes, max_nesting: int) -> ClientMessage:
    if isinstance(frame, bytes):
        raise Refusal("malformed", "Messages are JSON in text frames.")
    if nests_deeper(frame, max_nesting):
        raise Refusal("too_deep", f"JSON may nest {max_nesting} levels at most.")
    try:
        return _MESSAGE.validate_json(frame, strict=True)
    except ValidationError as invalid:
        raise malformed(invalid.errors(include_url=False, include_input=False)) from None


def find_id(frame: str | bytes) -> str | None:
    """The id of a command that cannot be read as a whole, so that its sender can still be answered."""
    text = frame if isinstance(frame, str) else frame.decode(errors="replace")
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        found = _PLAIN_ID.search(text)
        return found[1] if found else None
    command_id = message.get("id") if isinstance(message, dict) else None
    return command_id if isinstance(command_id, str) else None
