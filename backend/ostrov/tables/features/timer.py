"""The turn timer, and the time that is charged to nobody."""

from dataclasses import dataclass, replace
from typing import Literal

from ostrov.engine import fallback_move
from ostrov.tables.model.allowances import ENTRIES_FOR_A_TABLE
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import Phase, follows
from ostrov.tables.model.state import TableState


@follows(Phase.ATTENDANCE)
def _run_or_stop(draft: Draft) -> None:
    """The timer runs while the game is not paused, and is slow or has a seated person connected."""
    state, current = draft.state, draft.state.current
    if current.clock is not None:
        is_attended = state.runs_unattended or not draft.attendance.connected.isdisjoint(state.people)
        # Coming and going is an entry each time, so in a long journal the timer no longer stops for it.
        is_long = state.seq - current.first_seq >= ENTRIES_FOR_A_TABLE
        should_run = (current.paused_by is None or not state.people) and (is_attended or is_long)
        if should_run != current.clock.running:
            draft.record(ClockSet(should_run))


@follows(Phase.TIMER)
def _move_for_late_seats(draft: Draft) -> None:
    current = draft.state.current
    while (first := current.clock and current.clock.first_deadline()) and first[0] <= draft.at:
        harmless = fallback_move(draft.state.running_game(), first[1])
        if harmless is None:
            return
        draft.play(first[1], harmless, "timer")


def counts_time_unattended(state: TableState) -> bool:
    """Whether anything at the table counts time, apart from a live game's timer."""
    members = (*state.everyone, *(each.member for each in state.club.departures))
    has_a_way_back = any(holder.until > state.timed_at for member in members for holder in member.former)
    has_a_deadline = any(moment for value in state.all_kept for moment in value.deadlines(state.timed_at))
    return has_a_way_back or has_a_deadline or state.settings.slow


def allow_for_lost_time(draft: Draft, lost: int) -> None:
    """Nobody could act for so long since the last entry. A clock that was set back makes it negative."""
    clock = draft.state.current.clock
    if lost and ((clock and clock.running) or counts_time_unattended(draft.state)):
        draft.record(TimeShifted(lost))


def stop_for_cut_lines(draft: Draft) -> None:
    """A live game's timer should have stopped when the sockets died with their server, at an unknown time."""
    clock = draft.state.current.clock
    if clock is not None and clock.running and not draft.state.settings.slow:
        draft.record(ClockSet(running=False, excused=True))


@dataclass(frozen=True, slots=True)
class ClockSet(Fact):
    """With `excused`, the time since the last move is charged to nobody."""

    running: bool
    excused: bool = False
    fact: Literal["clock_set"] = "clock_set"

    def apply(self, state: TableState, at: int) -> Told:
        if clock := state.current.clock:
            state.current.clock = clock.switched(at, running=self.running, excused=self.excused)
        return []


@dataclass(frozen=True, slots=True)
class TimeShifted(Fact):
    """Every deadline moves by this many milliseconds."""

    by: int
    fact: Literal["time_shifted"] = "time_shifted"

    def apply(self, state: TableState, at: int) -> Told:
        club, current, by = state.club, state.current, self.by
        current.clock = current.clock and current.clock.shifted(by)
        current.host_heard_at += by
        state.change_club(
            members=tuple(member.shifted(by) for member in club.members),
            bench=tuple(member.shifted(by) for member in club.bench),
            departures=tuple(replace(each, member=each.member.shifted(by)) for each in club.departures),
        )
        for value in state.all_kept:
            state.keep(value.shifted(by))
        return []
