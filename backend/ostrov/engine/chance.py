"""Where dice, cards and thefts come from. The engine never makes up an outcome by itself."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import count
from typing import Final, cast

from .draws import ALL_ROLLS, Option, Outcome
from .errors import IllegalMove

_WORD: Final = 2**32


def seed_hash(seed: bytes) -> str:
    """What a table publishes before the game, to commit to its seed."""
    return hashlib.sha256(seed).hexdigest()


class SeededChance:
    """Chance that anyone can check once the seed is out. docs/fair-dice.md has the derivation."""

    def __init__(self, seed: bytes, contributions: Iterable[str] = ()) -> None:
        self._seed = seed
        self._contributions = tuple(contributions)

    @cached_property
    def _key(self) -> bytes:
        """Worked out on first use, because most moves draw nothing."""
        return hmac.digest(self._seed, "\n".join(["ostrov", *self._contributions]).encode(), "sha256")

    def pick(self, stream: str, draw: int, options: Sequence[Option]) -> Option:
        # Words past the last whole multiple would favour the first options.
        fair_words = _WORD - _WORD % len(options)
        for attempt in count():
            digest = hmac.digest(self._key, f"{stream}:{draw}:{attempt}".encode(), "sha256")
            word = int.from_bytes(digest[:4], "big")
            if word < fair_words:
                break
        return options[word % len(options)]


class RecordedChance:
    """The outcomes that one stored move had, in order. One that could not have happened is refused."""

    def __init__(self, *outcomes: Outcome | None) -> None:
        self._outcomes = iter(outcomes)

    def pick(self, stream: str, draw: int, options: Sequence[Option]) -> Option:
        outcome = next(self._outcomes, None)
        # Any two dice will do, because a record may come from a deck of rolls that was shuffled elsewhere.
        if outcome not in (ALL_ROLLS if stream == "dice" else options):
            raise IllegalMove("impossible_chance")
        return cast(Option, outcome)
