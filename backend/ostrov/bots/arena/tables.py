"""Tables with any options, for games that are to cover them all."""

from random import Random
from typing import Literal, get_args, get_origin, get_type_hints

from ...engine import Rules


def any_options(rng: Random) -> dict[str, object]:
    """A value for every option with a list of values, so that a new option is covered by itself."""
    options: dict[str, object] = {
        "preset": rng.choice(("house", "official")),
        "hand_limit": rng.randint(5, 20),
    }
    for name, kind in get_type_hints(Rules).items():
        if kind is bool or get_origin(kind) is Literal:
            options[name] = rng.choice(get_args(kind) or (False, True))
    return options
