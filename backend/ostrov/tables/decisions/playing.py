"""Moves, pauses and the turn timer."""

from dataclasses import replace

from ostrov.engine import AskSpecialBuild, IllegalMove, Move, fallback_move
from ostrov.engine.moves import AgreedMove
from ostrov.tables.decisions import claims
from ostrov.tables.decisions.allowances import ENTRIES_FOR_A_TABLE
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.wire.commands import LONGEST_LIVE_TIMER, LONGEST_SLOW_TIMER, SettingsPatch
from ostrov.tables.wire.refusals import Refusal

_USUAL_SLOW_TIMER = 24 * 3600
_AFTER_AN_OUTAGE_MS = 3600 * 1000


def move(draft: Draft, player: int, move: Move, seen: int | None) -> None:
    state = draft.state
    if state.status == "finished":
        raise IllegalMove("game_over")
    if state.paused_by is not None:
        raise Refusal("paused")
    if isinstance(move, AgreedMove):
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
    """The timer runs while the game is not paused, and is slow or has a seated person connected."""
    state = draft.state
    if state.clock is not None:
        is_attended = state.runs_unattended or not draft.attendance.connected.isdisjoint(state.people)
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


def excuse_outage(draft: Draft, over_for: int) -> None:
    """A live game charges nobody for it. In a slow one, no time runs out until a while after it is over."""
    clock = draft.state.clock
    if clock is None or not clock.running:
        return
    if not draft.state.settings.slow:
        draft.record(facts.ClockSet(running=False, excused=True))
    elif first := clock.first_deadline():
        soonest = draft.at - over_for + min(_AFTER_AN_OUTAGE_MS, clock.total // 4)
        if first[0] < soonest:
            draft.record(facts.TimeShifted(soonest - first[0]))


def configure(draft: Draft, patch: SettingsPatch) -> None:
    """A change between live and slow that names no timer gets the usual one."""
    before = draft.state.settings
    slow = before.slow if patch.slow is None else patch.slow
    usual = before.timer if slow == before.slow else _USUAL_SLOW_TIMER * slow
    timer = usual if patch.timer is None else patch.timer
    if timer > LONGEST_LIVE_TIMER and not slow:
        raise Refusal("bad_timer")
    # Without a timer, somebody who never comes back would hold up a slow game for good.
    settings = replace(before, **patch.model_dump(exclude_none=True))
    draft.record(facts.Configured(replace(settings, timer=timer or LONGEST_SLOW_TIMER * slow)))
    if slow != before.slow:
        claims.restart_waits(draft)


def move_for_late_seats(draft: Draft) -> None:
    """It follows every command, so that no run of commands can keep the timer from its turn."""
    while (first := draft.state.clock and draft.state.clock.first_deadline()) and first[0] <= draft.at:
        harmless = fallback_move(draft.state.running_game(), first[1])
        if harmless is None:
            return
        draft.play(first[1], harmless, "timer")
