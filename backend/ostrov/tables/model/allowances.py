"""Bounds on the journal, from one game's start to the next.

Only what can be repeated at will is ever refused, and only to whoever repeats it. So a flood ends no game,
and what leads to the next game is always taken.
"""

from ostrov.formats.records import MAX_RECORD_MOVES
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.refusals import Refusal

ENTRIES_FOR_A_SEAT = 5_000
# This leaves 10,000 of a record's moves for finishing the game.
ENTRIES_FOR_A_TABLE = MAX_RECORD_MOVES - 10_000
# Each of these counts once for sitting down, and once for asking for a seat.
VISITS_UNWATCHED = 30
VISITS_IN_ALL = 1_000
VISIT_GAP_MS = 15_000


def require_allowance(state: TableState, player: int) -> None:
    # Between games, leaving and sitting down again would get a flooder a new allowance.
    is_table_full = (
        state.status != "playing"
        and state.seq - state.current.first_seq >= ENTRIES_FOR_A_TABLE
        and player != state.host
    )
    if is_table_full or state.current.entries_by.get(player, 0) >= ENTRIES_FOR_A_SEAT:
        raise Refusal("journal_full")


def admit_visitor(draft: Draft, earlier_visits: int) -> None:
    """Past the first few, a visitor's request is taken slowly, and only while a regular is there."""
    if earlier_visits >= VISITS_IN_ALL:
        raise Refusal("journal_full")
    if earlier_visits >= VISITS_UNWATCHED:
        is_watched = not draft.attendance.connected.isdisjoint(draft.state.regulars)
        if not is_watched or 0 <= draft.at - draft.state.current.visited_at < VISIT_GAP_MS:
            raise Refusal("too_many_visits")
