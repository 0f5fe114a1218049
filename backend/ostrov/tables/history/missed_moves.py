"""The moves that a returning player has not seen. It runs in a worker process."""

from collections.abc import Sequence

from msgspec import json

from ostrov.engine import public_view
from ostrov.store import Entry
from ostrov.tables.model.state import player_of
from ostrov.tables.protocol import journal
from ostrov.tables.protocol.messages import MissedMove, MissedMoves
from ostrov.tables.viewers import views
from ostrov.tables.viewers.patches import patch

_MOST_ENTRIES = 400


def missed_moves(entries: Sequence[Entry], player: int, seat: int | None, after: int) -> bytes:
    """`entries` are one game's. Whatever came before the player's own last command, they have seen."""
    own = (entry.seq for entry in entries if player_of(entry.sender) == player)
    after = max(after, entries[0].seq, entries[-1].seq - _MOST_ENTRIES, *own)
    state = journal.blank_state(entries[0])
    log, moves = journal.replay(state, entries), []
    for entry in log:
        if entry.seq >= after:
            break
    if state.game is None:
        raise ValueError(f"entry {state.seq} is in no game")
    start = public_view(state.game)
    shown = vars(start)
    for entry in log:
        if state.current.move_seq == entry.seq:
            now = vars(public_view(state.game))
            moves.append(MissedMove(views.events_for(entry.events, seat), patch(shown, now)))
            shown = now
    return json.encode(MissedMoves(start, tuple(moves), state.seq))
