"""Every command that the server takes, each with fields that get past the parser."""

from ostrov.tables.protocol.routing import COMMANDS

BY_TYPE = {kind.model_json_schema()["properties"]["type"]["const"]: kind for kind in COMMANDS}

_SIMPLEST = {"integer": 2, "boolean": True, "string": "Zoe", "object": {}, "null": None}
# What no schema's simplest value will do for.
_FIELDS = {
    "move": {"move": {"do": "roll"}},
    "contribute": {"game": 1, "randomness": "00" * 32},
    "call_foul": {"accused": [{"player": player, "cards": {"ore": 1}} for player in (0, 2)]},
}


def example(kind):
    """Its required fields. A `player` among them is player 2."""
    if kind in _FIELDS:
        return _FIELDS[kind]
    schema = BY_TYPE[kind].model_json_schema()
    return {name: _simplest(schema["properties"][name]) for name in set(schema["required"]) - {"id", "type"}}


def _simplest(field):
    field = field.get("anyOf", [field])[-1]
    return field["enum"][0] if "enum" in field else _SIMPLEST[field.get("type", "object")]
