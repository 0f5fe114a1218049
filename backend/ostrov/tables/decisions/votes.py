"""Stopping a game, or setting its last round, by agreement (rule 12). A vote never holds up play."""

from dataclasses import replace

from ostrov.engine import CallLastRound, at_dead_end, judge
from ostrov.engine.moves import EndByVote
from ostrov.engine.rules.timing import round_number
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.model.values import Vote
from ostrov.tables.wire.parts import VoteOutcome
from ostrov.tables.wire.refusals import Refusal

_ROUNDS_BETWEEN_PROPOSALS = 10
_FURTHEST_MS = 366 * 24 * 3600 * 1000


def call_vote(draft: Draft, player: int) -> None:
    draft.state.running_game()
    if draft.state.vote is not None:
        raise Refusal("vote_open")
    _open(draft, player)


def propose_last_round(draft: Draft, player: int, at: int | None) -> None:
    """A time that was agreed before stands until this one is agreed."""
    state = draft.state
    judge(state.running_game(), state.seat_of(player), CallLastRound())
    if state.vote is not None:
        raise Refusal("vote_open")
    if at is not None and not draft.at < at <= draft.at + _FURTHEST_MS:
        raise Refusal("bad_time")
    draft.record(facts.VoteSet(Vote(player, (player,), _lapses_after(draft), last_round=True, starts_at=at)))


def cast_vote(draft: Draft, player: int, *, yes: bool) -> None:
    vote = draft.state.vote
    if vote is None:
        raise Refusal("no_vote")
    if yes:
        draft.record(facts.VoteSet(replace(vote, yes=tuple(sorted({*vote.yes, player})))))
    else:
        draft.record(facts.VoteClosed(declined_by=player))


def withdraw_vote(draft: Draft, player: int) -> None:
    vote = draft.state.vote
    if vote is None:
        raise Refusal("no_vote")
    if vote.by != player:
        raise Refusal("not_your_vote")
    draft.record(facts.VoteClosed(declined_by=None, withdrawn_by=player))


def settle_vote(draft: Draft) -> None:
    state = draft.state
    if state.vote is not None and state.vote.last_round and state.running_game().last_turn is not None:
        draft.record(facts.VoteClosed(declined_by=None))  # It has been set meanwhile.
    if state.vote is not None:
        _settle(draft, state.vote)
    if state.status == "playing" and state.turn_seq == state.seq:
        _propose_at_dead_end(draft)
    if state.last_round_at is not None and state.last_round_at <= draft.at and state.paused_by is None:
        draft.play(0, CallLastRound(), "table")


def _settle(draft: Draft, vote: Vote) -> None:
    """Stopping needs everyone who is playing. It waits a while for the absent, and not for the idle.

    In a slow game it waits for anyone whose timer has not run out.
    """
    state, attendance = draft.state, draft.attendance
    agreed = tuple(player for player in state.people if player in vote.yes)
    silent = tuple(player for player in state.people if player not in vote.yes)
    if state.settings.slow:
        needed = awaited = draft.active.intersection(silent)
    else:
        awaited = {player for player in silent if not attendance.is_idle(player)}
        needed = {
            each for each in awaited if not attendance.is_away(each) and not state.member(each).stand_in
        }
    if not agreed or needed:
        if state.settings.slow and vote.passes_at is not None:
            draft.record(facts.VoteSet(replace(vote, passes_at=None)))
        if state.turns > vote.last_turn:
            draft.record(facts.VoteClosed(declined_by=None))
        return
    if awaited:
        passes_at = draft.after_waiting_for(awaited, draft.config.settings.vote_wait_seconds, vote.passes_at)
        if passes_at != vote.passes_at:
            draft.record(facts.VoteSet(replace(vote, passes_at=passes_at)))
        # When the whole table's line drops, the first one back must not find the game ended for the rest.
        if draft.at < passes_at or not attendance.has_gathered():
            return
    if vote.last_round:
        draft.record(facts.LastRoundAgreed(vote.starts_at or draft.at))
        return
    too_early = round_number(state.running_game()) <= 1
    draft.record(facts.VotePassed(VoteOutcome(agreed, silent, too_early)))
    draft.play(state.seat_of(agreed[0]), EndByVote(), "vote")


def _propose_at_dead_end(draft: Draft) -> None:
    state = draft.state
    if not at_dead_end(state.running_game()):
        return
    asked = state.dead_end_asked_turn
    is_due = asked is None or state.turns >= asked + _ROUNDS_BETWEEN_PROPOSALS * state.game_seats
    if not state.people:
        draft.play(0, EndByVote(), "vote")
    elif state.vote is None and is_due:
        _open(draft, None)


def _open(draft: Draft, by: int | None) -> None:
    yes = () if by is None else (by,)
    draft.record(facts.VoteSet(Vote(by, yes, _lapses_after(draft))))


def _lapses_after(draft: Draft) -> int:
    return draft.state.turns + draft.state.game_seats
