"""From stored entries to a table."""

from collections.abc import Iterable, Iterator

from ostrov.store import Entry
from ostrov.tables.model.applying import apply_fact
from ostrov.tables.model.facts import Opened, Started, parse_facts
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.messages import LogEntry, LogEvent


def blank_state(first: Entry) -> TableState:
    """The table just before an entry at which loading can begin."""
    fact = parse_facts(first.body)[0]
    if not isinstance(fact, Opened | Started):
        raise ValueError(f"entry {first.seq} opens neither a table nor a game")
    return TableState(fact.plan, fact.seed, seq=first.seq - 1)


def replay(state: TableState, entries: Iterable[Entry]) -> Iterator[LogEntry]:
    """Apply the entries to `state`, one for each step of the iterator."""
    for entry in entries:
        if entry.seq != state.seq + 1:
            raise ValueError(f"entry {entry.seq} follows entry {state.seq}")
        state.seq = entry.seq
        at = round(entry.at * 1000)
        events: list[LogEvent] = []
        for fact in parse_facts(entry.body):
            events += apply_fact(state, fact, at)
        state.count_entry(entry.sender, at)
        yield LogEntry(entry.seq, at, tuple(events))
