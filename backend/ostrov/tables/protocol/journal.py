"""Between stored entries and a table. An entry is a JSON list of facts."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, TypeAdapter

from ostrov.store import Entry
from ostrov.tables.features import declared_kinds
from ostrov.tables.model.facts import Ended, Fact, Moved, Opened, Started
from ostrov.tables.model.state import TableState
from ostrov.tables.protocol import older
from ostrov.tables.protocol.messages import LogEntry
from ostrov.tables.protocol.unions import union
from ostrov.tables.wire.news import LogEvent

FACTS: tuple[type[Fact], ...] = (Moved, Opened, Started, Ended, older.Met, *declared_kinds(Fact))

if TYPE_CHECKING:
    _AnyFact = Fact
else:
    _AnyFact = Annotated[union(FACTS), Field(discriminator="fact")]

# An error in reading must not quote the entry, which may hold a seed.
_ENTRY = TypeAdapter(list[_AnyFact], config={"hide_input_in_errors": True})


def dump_facts(facts: list[Fact]) -> str:
    return _ENTRY.dump_json(facts).decode()


def parse_facts(body: str) -> Sequence[Fact]:
    if older.OLDER_START in body:
        start, *rest = json.loads(body)
        body = json.dumps([older.with_whole_club(start), *rest])
    return _ENTRY.validate_json(body)


def blank_state(first: Entry) -> TableState:
    """The table just before an entry at which loading can begin."""
    fact = parse_facts(first.body)[0]
    if not isinstance(fact, Opened | Started):
        raise ValueError(f"entry {first.seq} opens neither a table nor a game")
    return TableState(fact.club, seq=first.seq - 1)


def replay(state: TableState, entries: Iterable[Entry]) -> Iterator[LogEntry]:
    """Apply the entries to `state`, one for each step of the iterator."""
    for entry in entries:
        if entry.seq != state.seq + 1:
            raise ValueError(f"entry {entry.seq} follows entry {state.seq}")
        state.seq = entry.seq
        at = round(entry.at * 1000)
        events: list[LogEvent] = []
        for fact in parse_facts(entry.body):
            events += fact.apply(state, at)
        state.count_entry(entry.sender, at)
        yield LogEntry(entry.seq, at, tuple(events))


def table_from(entries: Sequence[Entry]) -> TableState:
    state = blank_state(entries[0])
    for _ in replay(state, entries):
        pass
    return state
