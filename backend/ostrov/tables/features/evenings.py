"""The next evening: proposing it, and the answers, which fill the seats."""

from dataclasses import dataclass, replace
from typing import Literal

from ostrov.tables.features import seating
from ostrov.tables.model.acts import Command
from ostrov.tables.model.alerts import alert
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import Phase, follows, shown
from ostrov.tables.model.kept import ForOneGame, Lasting
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person
from ostrov.tables.wire.refusals import Refusal, Why

EVENING_OPEN = Why("evening_open", "Only whoever proposed the evening, or the host, can change it.", 403)
NO_EVENING = Why("no_evening", "No evening is proposed for that time.")

_HOUR_MS = 3600 * 1000
# A game that starts in this span around an evening's time is that evening's.
_EARLY_MS, _LATE_MS = 3 * _HOUR_MS, 12 * _HOUR_MS
_REMATCH_MS = 3 * _HOUR_MS

Reply = Literal["yes", "maybe", "no"]


@dataclass(frozen=True, slots=True)
class EveningReply:
    player: int
    reply: Reply


@dataclass(frozen=True, slots=True)
class Evening:
    """The time that the member `by` has proposed. `moves` counts its changes since it was `first_at`."""

    at: int
    by: int
    replies: tuple[EveningReply, ...]
    first_at: int | None = None
    moves: int = 0

    def is_still_on(self, now: int) -> bool:
        return now < self.at + _LATE_MS

    def reply_of(self, player: int) -> Reply | None:
        return next((each.reply for each in self.replies if each.player == player), None)


@dataclass(frozen=True)
class Evenings(Lasting):
    key = "evenings"
    next: Evening | None = None
    called_off: Evening | None = None
    #: The time of the last evening whose game began.
    last_at: int | None = None


@dataclass(frozen=True)
class Heeded(ForOneGame):
    """Whose answers have been acted on since the last game. A later word on their seats stands."""

    key = "heeded"
    players: frozenset[int] = frozenset()


class ProposeEvening(Command, needs="member"):
    type: Literal["propose_evening"]
    at: int

    def decide(self, draft: Draft, by: int) -> None:
        draft.require_coming(self.at)
        before = next_evening(draft.state)
        if before and before.at == self.at:
            draft.record(EveningAnswered(by, "yes"))
            return
        _require_say(draft, by)
        evening = Evening(self.at, by, (EveningReply(by, "yes"),))
        if before and before.is_still_on(draft.at):
            evening = replace(evening, first_at=before.first_at or before.at, moves=before.moves + 1)
        draft.record(EveningSet(by, evening))


class AnswerEvening(Command, needs="member"):
    """`at` is the time that is answered, which may have been changed since."""

    type: Literal["answer_evening"]
    at: int
    reply: Reply

    def decide(self, draft: Draft, by: int) -> None:
        evening = next_evening(draft.state)
        if evening is None or evening.at != self.at:
            raise Refusal(NO_EVENING)
        draft.record(EveningAnswered(by, self.reply))


class CancelEvening(Command, needs="member"):
    type: Literal["cancel_evening"]

    def decide(self, draft: Draft, by: int) -> None:
        if next_evening(draft.state) is None:
            raise Refusal(NO_EVENING)
        _require_say(draft, by)
        draft.record(EveningSet(by, None))


def _require_say(draft: Draft, player: int) -> None:
    evening = next_evening(draft.state)
    if evening and evening.at > draft.at and player not in (evening.by, draft.state.host):
        raise Refusal(EVENING_OPEN)


def seat_as_answered(draft: Draft) -> None:
    """In a game and soon after one, an answer waits while its player is here, as they may want a rematch."""
    state, evening = draft.state, next_evening(draft.state)
    if evening is None or state.status == "playing" or not evening.is_still_on(draft.at):
        return
    ended_at = state.current.ended_at
    may_play_again = ended_at is not None and draft.at < ended_at + _REMATCH_MS
    has_answered = any(isinstance(fact, EveningSet | EveningAnswered) for fact in draft.facts)
    a_while = round(1000 * draft.config.settings.host_away_seconds)
    # Those who cannot come go first, and leave their seats to the others.
    for answer in sorted(evening.replies, key=lambda each: each.reply != "no"):
        player, comes = answer.player, answer.reply == "yes"
        if answer.reply == "maybe" or player in state.get(Heeded).players or player not in state.roster:
            continue
        is_due = (
            (has_answered and player == draft.sender and not may_play_again)
            or draft.at >= evening.at - _EARLY_MS
            or not draft.attendance.was_here_within(player, a_while)
        )
        if is_due and (not comes or player in state.people or seating.has_room_for_a_person(state)):
            seating.set_playing(draft, player, playing=comes)
            draft.record(AnswerHeeded(player))


@follows(Phase.AFTERMATH)
def _follow_the_evening(draft: Draft) -> None:
    if (evening := next_evening(draft.state)) is None:
        return
    if draft.state.current.first_seq == draft.state.seq and draft.at >= evening.at - _EARLY_MS:
        draft.record(EveningHeld())
    seat_as_answered(draft)


def _unheed(state: TableState, players: set[int]) -> None:
    if players & (heeded := state.get(Heeded).players):
        state.keep(Heeded(heeded - players))


@dataclass(frozen=True, slots=True)
class AnswerHeeded(Fact):
    player: int
    fact: Literal["answer_heeded"] = "answer_heeded"

    def apply(self, state: TableState, at: int) -> Told:
        state.keep(Heeded(state.get(Heeded).players | {self.player}))
        return []


@dataclass(frozen=True, slots=True)
class EveningHeld(Fact):
    fact: Literal["evening_held"] = "evening_held"

    def apply(self, state: TableState, at: int) -> Told:
        evening = next_evening(state)
        state.keep(Evenings(last_at=evening.at if evening else None))
        return []


@dataclass(frozen=True, slots=True)
class EveningSet(Fact):
    player: int
    evening: Evening | None
    fact: Literal["evening_set"] = "evening_set"

    def apply(self, state: TableState, at: int) -> Told:
        before = state.get(Evenings)
        state.keep(replace(before, next=self.evening, called_off=None if self.evening else before.next))
        _unheed(state, set(state.roster))
        return [
            EveningNews(
                "evening_proposed" if self.evening else "evening_cancelled", state.person(self.player)
            )
        ]


@dataclass(frozen=True, slots=True)
class EveningAnswered(Fact):
    player: int
    reply: Reply
    fact: Literal["evening_answered"] = "evening_answered"

    def apply(self, state: TableState, at: int) -> Told:
        if evening := next_evening(state):
            others = (each for each in evening.replies if each.player != self.player)
            answered = replace(evening, replies=(*others, EveningReply(self.player, self.reply)))
            state.keep(replace(state.get(Evenings), next=answered))
            _unheed(state, {self.player})
        return []


@dataclass(frozen=True, slots=True)
class EveningNews(News):
    type: Literal["evening_proposed", "evening_cancelled"]
    who: Person


def next_evening(state: TableState) -> Evening | None:
    return state.get(Evenings).next


@shown("club.evening")
def _evening(state: TableState) -> Evening | None:
    return next_evening(state)


@shown("club.last_evening")
def _last_evening(state: TableState) -> int | None:
    return state.get(Evenings).last_at


@alert("evening", bit=5, rank=80)
def _is_unanswered(state: TableState, player: int, now: int) -> int | None:
    evening = next_evening(state)
    return evening.at if evening and evening.at > now and not evening.reply_of(player) else None


@alert("called_off", bit=8, rank=70, is_news=True)
def _is_called_off(state: TableState, player: int, now: int) -> int | None:
    evening = state.get(Evenings).called_off
    return evening.at if evening and evening.at > now else None
