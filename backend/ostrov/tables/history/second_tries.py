"""What a table that tries a mistake again is told of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ostrov.bots.review import Comparison, Topic, compare
from ostrov.store import Entry
from ostrov.tables.features.playing_on import TriedAgain
from ostrov.tables.history.retelling import record_of
from ostrov.tables.protocol.journal import parse_facts

# A try is one turn. Past so many entries after it began, nobody is still choosing.
MOST_ENTRIES = 500


@dataclass(frozen=True, slots=True)
class SecondTry:
    """`topic` is null unless the table tries a mistake again, and `comparison` until the choice is made."""

    topic: Topic | None = None
    comparison: Comparison | None = None


def second_try(entries: Sequence[Entry]) -> SecondTry:
    facts = (fact for entry in entries for fact in parse_facts(entry.body))
    mistake = next((fact.mistake for fact in facts if isinstance(fact, TriedAgain)), None)
    return SecondTry(mistake.topic, compare(record_of(entries), mistake)) if mistake else SecondTry()
