"""The one encoder of what a socket is sent."""

import json

import msgspec

_ENCODER = msgspec.json.Encoder()


def to_json(message: object) -> bytes:
    try:
        return _ENCODER.encode(message)
    except UnicodeEncodeError:
        # A malformed command's id is sent back as it came, and may hold a lone surrogate. UTF-8 has none.
        return json.dumps(msgspec.to_builtins(message), separators=(",", ":")).encode()
