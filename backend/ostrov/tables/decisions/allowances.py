"""Bounds on the journal, from one game's start to the next.

Only what can be repeated at will is ever refused, and only to whoever repeats it. So a flood ends no game,
and what leads to the next game is always taken.
"""

from ostrov.engine import EndByVote
from ostrov.formats.records import MAX_RECORD_MOVES
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model.state import TableState
from ostrov.tables.model.turn_clock import REPEATABLE_MOVES
from ostrov.tables.wire import commands
from ostrov.tables.wire.refusals import Refusal

ENTRIES_FOR_A_SEAT = 5_000
# This leaves 10,000 of a record's moves for finishing the game.
ENTRIES_FOR_A_TABLE = MAX_RECORD_MOVES - 10_000
# Each of these counts once for sitting down, and once for asking for a seat.
VISITS_UNWATCHED = 30
VISITS_IN_ALL = 1_000
VISIT_GAP_MS = 15_000


def admit_command(state: TableState, player: int, command: commands.Command) -> None:
    if _is_repeatable(state, player, command):
        require_allowance(state, player, is_move=isinstance(command, commands.PlayMove))


def require_allowance(state: TableState, player: int, *, is_move: bool = False) -> None:
    if state.status == "playing":
        is_table_full = is_move and state.usage.moves >= ENTRIES_FOR_A_TABLE
    else:
        # Between games, leaving and sitting down again would get a flooder a new allowance.
        is_table_full = player != state.host and state.seq - state.game_seq >= ENTRIES_FOR_A_TABLE
    if is_table_full or state.usage.by_player.get(player, 0) >= ENTRIES_FOR_A_SEAT:
        raise Refusal("journal_full")


def admit_visitor(draft: Draft, earlier_visits: int) -> None:
    """Past the first few, a visitor's request is taken slowly, and only while a regular is there."""
    if earlier_visits >= VISITS_IN_ALL:
        raise Refusal("journal_full")
    if earlier_visits >= VISITS_UNWATCHED:
        is_watched = not draft.attendance.connected.isdisjoint(draft.state.regulars)
        if not is_watched or 0 <= draft.at - draft.state.usage.visited_at < VISIT_GAP_MS:
            raise Refusal("too_many_visits")


def end_endless_game(draft: Draft) -> None:
    """A record must hold every move. Only turn after turn, by the whole table, comes this far."""
    if draft.state.status == "playing" and draft.state.usage.moves + 1 >= MAX_RECORD_MOVES:
        draft.play(0, EndByVote(), "vote")


def _is_repeatable(state: TableState, player: int, command: commands.Command) -> bool:
    """The others happen once, or undo something that was counted."""
    match command:
        case commands.PlayMove():
            return isinstance(command.move, REPEATABLE_MOVES)
        case commands.CastVote():
            return command.yes and state.vote is not None and player in state.vote.yes
        case commands.AnswerClaim():
            claim = state.claim_on(command.player)
            return claim is not None and player in (*claim.yes, *claim.no)
        case commands.AddBot():
            return len(state.staying) >= state.plan.min_seats
        case commands.SetPlaying():
            return not command.playing or len(state.staying) >= state.plan.min_seats
        case commands.Remove():
            return command.player not in state.roster
        case commands.Start() | commands.Rematch() | commands.OpenLobby() | commands.Contribute():
            return False
        case commands.Leave() | commands.Resume() | commands.TakeBack() | commands.WithdrawVote():
            return False
        case _:
            return True
