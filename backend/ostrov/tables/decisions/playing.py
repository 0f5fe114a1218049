"""Moves, pauses and the turn timer."""

from ostrov.engine import AskSpecialBuild, EndByVote, IllegalMove, Move, fallback_move
from ostrov.tables.decisions.allowances import ENTRIES_FOR_A_TABLE
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.wire.refusals import Refusal


def move(draft: Draft, player: int, move: Move, seen: int | None) -> None:
    state = draft.state
    if state.status == "finished":
        raise IllegalMove("game_over")
    if state.paused_by is not None:
        raise Refusal("paused")
    if isinstance(move, EndByVote):
        raise Refusal("vote_needed")
    # The switch for a special build means the same in any turn.
    if seen is not None and seen < state.turn_seq and not isinstance(move, AskSpecialBuild):
        raise Refusal("stale")
    seat = state.seat_of(player)
    if state.members[seat].stand_in:
        draft.record(facts.StandInSet(player, None))
    draft.play(seat, move, "person")


def set_pause(draft: Draft, player: int, *, paused: bool) -> None:
    draft.state.running_game()
    if paused == (draft.state.paused_by is not None):
        raise Refusal("paused" if paused else "not_paused")
    if paused and draft.state.clock is not None and player in draft.state.clock.overruled:
        raise Refusal("pause_overruled")
    draft.record(facts.PauseSet(player, paused))


def keep_clock(draft: Draft) -> None:
    """The timer runs while the game is not paused and a seated person is connected."""
    state = draft.state
    if state.clock is not None:
        is_attended = not draft.attendance.connected.isdisjoint(state.people)
        # Coming and going is an entry each time, so in a long journal the timer no longer stops for it.
        should_run = state.paused_by is None and (
            is_attended or state.seq - state.game_seq >= ENTRIES_FOR_A_TABLE
        )
        if should_run != state.clock.running:
            draft.record(facts.ClockSet(should_run))


def follow_wall_clock(draft: Draft, step: int) -> None:
    state = draft.state
    if step and (state.clock or state.vote or state.claims):
        draft.record(facts.TimeShifted(step))


def excuse_outage(draft: Draft) -> None:
    if draft.state.clock is not None and draft.state.clock.running:
        draft.record(facts.ClockSet(running=False, excused=True))


def move_for_late_seats(draft: Draft) -> None:
    """It follows every command, so that no run of commands can keep the timer from its turn."""
    while (first := draft.state.clock and draft.state.clock.first_deadline()) and first[0] <= draft.at:
        harmless = fallback_move(draft.state.running_game(), first[1])
        if harmless is None:
            return
        draft.play(first[1], harmless, "timer")
