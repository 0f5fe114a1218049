"""Stopping a game, or setting its last round, by agreement (rule 12). A vote never holds up play."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Self

from ostrov.engine import CallLastRound, EndByVote, at_dead_end, judge
from ostrov.engine.rules.timing import round_number
from ostrov.tables.model.acts import Command
from ostrov.tables.model.alerts import alert
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import Phase, follows, shown
from ostrov.tables.model.kept import ForOneGame
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.incoming import Seq
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person, VoteOutcome
from ostrov.tables.wire.refusals import Refusal, Why

VOTE_OPEN = Why("vote_open", "A vote is already open.")
NO_VOTE = Why("no_vote", "No vote is open.")
NOT_YOUR_VOTE = Why("not_your_vote", "Only whoever called the vote can withdraw it.", 403)
NO_LAST_ROUND_TIME = Why("no_last_round_time", "No time is waiting for the last round.")

_ROUNDS_BETWEEN_PROPOSALS = 10
# Processes differ a little on how long somebody has been gone.
_SMALLEST_DELAY_MS = 1000


@dataclass(frozen=True, slots=True)
class Vote:
    """A vote to stop or for a last round. It lapses when the table's count of turns passes `last_turn`."""

    by: int | None
    yes: tuple[int, ...]
    last_turn: int
    #: Set once it has come to wait for absent people alone.
    passes_at: int | None = None
    last_round: bool = False
    starts_at: int | None = None


@dataclass(frozen=True)
class Voting(ForOneGame):
    key = "voting"
    open: Vote | None = None
    dead_end_asked_turn: int | None = None

    def deadlines(self, now: int) -> Iterable[int]:
        """A vote whose wait is over is held up by somebody who came back, and no longer by the time."""
        passes_at = self.open and self.open.passes_at
        return [passes_at] if passes_at and passes_at > now else []

    def shifted(self, by: int) -> Self:
        if self.open is None or self.open.passes_at is None:
            return self
        return replace(self, open=replace(self.open, passes_at=self.open.passes_at + by))


def open_vote(state: TableState) -> Vote | None:
    return state.get(Voting).open


class CallVote(Command, needs="seat"):
    type: Literal["call_vote"]
    seen: Seq | None = None

    def decide(self, draft: Draft, by: int) -> None:
        draft.state.require_same_game(self.seen)
        draft.state.running_game()
        _open(draft, by)


class ProposeLastRound(Command, needs="seat"):
    """A vote for a last round: now, or `at` a time. An earlier agreed time stands until this one is."""

    type: Literal["propose_last_round"]
    at: int | None = None
    seen: Seq | None = None

    def decide(self, draft: Draft, by: int) -> None:
        draft.state.require_same_game(self.seen)
        judge(draft.state.running_game(), draft.state.seat_of(by), CallLastRound())
        if self.at is not None:
            draft.require_coming(self.at)
        _open(draft, by, last_round=True, starts_at=self.at)


class CancelLastRound(Command, needs="seat", repeatable=False):
    """Takes back the agreed time, until it has come. It took everyone's yes, so one no is enough."""

    type: Literal["cancel_last_round"]

    def decide(self, draft: Draft, by: int) -> None:
        if draft.state.current.last_round_at is None:
            raise Refusal(NO_LAST_ROUND_TIME)
        draft.record(LastRoundCancelled(by))


class CastVote(Command, needs="seat"):
    type: Literal["vote"]
    yes: bool

    def is_repeatable(self, state: TableState, by: int) -> bool:
        vote = open_vote(state)
        return self.yes and vote is not None and by in vote.yes

    def decide(self, draft: Draft, by: int) -> None:
        if (vote := open_vote(draft.state)) is None:
            raise Refusal(NO_VOTE)
        draft.record(
            VoteSet(replace(vote, yes=tuple(sorted({*vote.yes, by})))) if self.yes else VoteClosed(by)
        )


class WithdrawVote(Command, needs="seat", repeatable=False):
    type: Literal["withdraw_vote"]

    def decide(self, draft: Draft, by: int) -> None:
        if (vote := open_vote(draft.state)) is None:
            raise Refusal(NO_VOTE)
        if vote.by != by:
            raise Refusal(NOT_YOUR_VOTE)
        draft.record(VoteClosed(declined_by=None, withdrawn_by=by))


def _open(draft: Draft, by: int | None, *, last_round: bool = False, starts_at: int | None = None) -> None:
    if open_vote(draft.state) is not None:
        raise Refusal(VOTE_OPEN)
    yes, current = () if by is None else (by,), draft.state.current
    draft.record(VoteSet(Vote(by, yes, current.turns + current.seats, None, last_round, starts_at)))


@follows(Phase.ENDINGS)
def _settle(draft: Draft) -> None:
    state = draft.state
    if vote := open_vote(state):
        if vote.last_round and state.running_game().last_turn is not None:
            draft.record(VoteClosed(declined_by=None))  # It has been set meanwhile.
        else:
            _count(draft, vote)
    if state.current.turn_seq == state.seq and state.status == "playing":
        _propose_at_dead_end(draft)
    if (starts_at := state.current.last_round_at) is not None and starts_at <= draft.at and state.is_in_play:
        draft.play(0, CallLastRound(), "table")


def _count(draft: Draft, vote: Vote) -> None:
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
            draft.record(VoteSet(replace(vote, passes_at=None)))
        if state.current.turns > vote.last_turn:
            draft.record(VoteClosed(declined_by=None))
        return
    if awaited:
        passes_at = _end_of_wait(draft, awaited, vote.passes_at)
        if passes_at != vote.passes_at:
            draft.record(VoteSet(replace(vote, passes_at=passes_at)))
        # When the whole table's line drops, the first one back must not find the game ended for the rest.
        if draft.at < passes_at or not attendance.has_gathered():
            return
    if vote.last_round:
        draft.record(LastRoundAgreed(vote.starts_at or draft.at))
        return
    too_early = round_number(state.running_game()) <= 1
    draft.record(VotePassed(VoteOutcome(agreed, silent, too_early)))
    draft.play(state.seat_of(agreed[0]), EndByVote(), "vote")


def _end_of_wait(draft: Draft, absent: Iterable[int], stored: int | None) -> int:
    """The wait begins now, unless its end is `stored` already. It is put off if one was here since."""
    wait, attendance = round(draft.config.settings.vote_wait_seconds * 1000), draft.attendance
    if stored is None:
        return draft.at + wait
    gone = (attendance.gone_for(each) for each in absent if each not in attendance.connected)
    due = draft.at + wait - min(gone, default=wait)
    return due if draft.at < due > stored + _SMALLEST_DELAY_MS else stored


def _propose_at_dead_end(draft: Draft) -> None:
    state = draft.state
    if not at_dead_end(state.running_game()):
        return
    asked, current = state.get(Voting).dead_end_asked_turn, state.current
    is_due = asked is None or current.turns >= asked + _ROUNDS_BETWEEN_PROPOSALS * current.seats
    if not state.people:
        draft.play(0, EndByVote(), "vote")
    elif open_vote(state) is None and is_due:
        _open(draft, None)


@dataclass(frozen=True, slots=True)
class VoteSet(Fact):
    """A new vote, or the same one with another yes."""

    vote: Vote
    fact: Literal["vote_set"] = "vote_set"

    def apply(self, state: TableState, at: int) -> Told:
        before, vote = state.get(Voting), self.vote
        state.keep(replace(before, open=vote))
        if before.open is not None:
            return []
        if vote.by is not None:
            return [
                VoterNews("last_round_proposed" if vote.last_round else "vote_called", state.person(vote.by))
            ]
        state.keep(replace(before, open=vote, dead_end_asked_turn=state.current.turns))
        return [VoteNews("vote_proposed")]


@dataclass(frozen=True, slots=True)
class VoteClosed(Fact):
    """With neither player, it lapsed."""

    declined_by: int | None
    withdrawn_by: int | None = None
    fact: Literal["vote_closed"] = "vote_closed"

    def apply(self, state: TableState, at: int) -> Told:
        state.keep(replace(state.get(Voting), open=None))
        if self.declined_by is not None:
            return [VoterNews("vote_declined", state.person(self.declined_by))]
        if self.withdrawn_by is not None:
            return [VoterNews("vote_withdrawn", state.person(self.withdrawn_by))]
        return [VoteNews("vote_lapsed")]


@dataclass(frozen=True, slots=True)
class VotePassed(Fact):
    """The move that ends the game follows it."""

    outcome: VoteOutcome
    fact: Literal["vote_passed"] = "vote_passed"

    def apply(self, state: TableState, at: int) -> Told:
        state.current.stopped_by, state.current.agreed_to_end = self.outcome, self.outcome.agreed
        return []


@dataclass(frozen=True, slots=True)
class LastRoundAgreed(Fact):
    """It closes the vote. The last round starts `at` that time."""

    at: int
    fact: Literal["last_round_agreed"] = "last_round_agreed"

    def apply(self, state: TableState, at: int) -> Told:
        voting = state.get(Voting)
        state.current.agreed_to_end = voting.open.yes if voting.open else ()
        state.current.last_round_at = self.at
        state.keep(replace(voting, open=None))
        return [VoteNews("last_round_timed")] if self.at > at else []


@dataclass(frozen=True, slots=True)
class LastRoundCancelled(Fact):
    by: int
    fact: Literal["last_round_cancelled"] = "last_round_cancelled"

    def apply(self, state: TableState, at: int) -> Told:
        state.current.last_round_at, state.current.agreed_to_end = None, ()
        return [VoterNews("last_round_cancelled", state.person(self.by))]


@dataclass(frozen=True, slots=True)
class VoterNews(News):
    type: Literal[
        "vote_called", "vote_declined", "vote_withdrawn", "last_round_proposed", "last_round_cancelled"
    ]
    who: Person


@dataclass(frozen=True, slots=True)
class VoteNews(News):
    type: Literal["vote_proposed", "vote_lapsed", "last_round_timed"]


@dataclass(frozen=True, slots=True)
class VoteView:
    """A vote to stop, or for a `last_round`: now, or at `starts_at`. `by` is null at a dead end.

    Once everyone present has agreed, it waits for the others until `passes_at`.
    """

    by: int | None
    yes: tuple[int, ...]
    passes_at: int | None
    last_round: bool = False
    starts_at: int | None = None


@shown("vote")
def _vote(state: TableState) -> VoteView | None:
    vote = open_vote(state)
    return VoteView(vote.by, vote.yes, vote.passes_at, vote.last_round, vote.starts_at) if vote else None


@shown("last_round_at")
def _last_round_at(state: TableState) -> int | None:
    return state.current.last_round_at


@shown("stopped_by")
def _stopped_by(state: TableState) -> VoteOutcome | None:
    return state.current.stopped_by


def _unanswered(state: TableState, player: int, *, last_round: bool) -> tuple[int | None, int] | None:
    vote = open_vote(state)
    if vote is None or vote.last_round != last_round or player not in state.people or player in vote.yes:
        return None
    return vote.by, vote.last_turn


@alert("vote", bit=3, rank=40)
def _is_asked_to_stop(state: TableState, player: int, now: int) -> tuple[int | None, int] | None:
    return _unanswered(state, player, last_round=False)


@alert("last_round", bit=11, rank=41)
def _is_asked_for_last_round(state: TableState, player: int, now: int) -> tuple[int | None, int] | None:
    return _unanswered(state, player, last_round=True)
