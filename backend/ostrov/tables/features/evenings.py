"""Proposing the next evening, and answering."""

from dataclasses import dataclass, replace
from typing import Literal

from ostrov.tables.model.acts import Command
from ostrov.tables.model.alerts import alert
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.kept import Lasting
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person
from ostrov.tables.wire.refusals import Refusal, Why

EVENING_OPEN = Why("evening_open", "Only whoever proposed the evening, or the host, can change it.", 403)
NO_EVENING = Why("no_evening", "No evening is proposed for that time.")

Reply = Literal["yes", "maybe", "no"]


@dataclass(frozen=True, slots=True)
class EveningReply:
    player: int
    reply: Reply


@dataclass(frozen=True, slots=True)
class Evening:
    """The time that the member `by` has proposed for the next game."""

    at: int
    by: int
    replies: tuple[EveningReply, ...]

    def reply_of(self, player: int) -> Reply | None:
        return next((each.reply for each in self.replies if each.player == player), None)


@dataclass(frozen=True)
class Evenings(Lasting):
    key = "evenings"
    next: Evening | None = None
    called_off: Evening | None = None


class ProposeEvening(Command, needs="member"):
    type: Literal["propose_evening"]
    at: int

    def decide(self, draft: Draft, by: int) -> None:
        draft.require_coming(self.at)
        _require_say(draft, by)
        draft.record(EveningSet(by, Evening(self.at, by, (EveningReply(by, "yes"),))))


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


@dataclass(frozen=True, slots=True)
class EveningSet(Fact):
    player: int
    evening: Evening | None
    fact: Literal["evening_set"] = "evening_set"

    def apply(self, state: TableState, at: int) -> Told:
        state.keep(Evenings(self.evening, called_off=None if self.evening else next_evening(state)))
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
            state.keep(Evenings(replace(evening, replies=(*others, EveningReply(self.player, self.reply)))))
        return []


@dataclass(frozen=True, slots=True)
class EveningNews(News):
    type: Literal["evening_proposed", "evening_cancelled"]
    who: Person


def next_evening(state: TableState) -> Evening | None:
    return state.get(Evenings).next


_SHOWN = shown("club.evening")(next_evening)


@alert("evening", bit=5, rank=80)
def _is_unanswered(state: TableState, player: int, now: int) -> int | None:
    evening = next_evening(state)
    return evening.at if evening and evening.at > now and not evening.reply_of(player) else None


@alert("called_off", bit=8, rank=70, is_news=True)
def _is_called_off(state: TableState, player: int, now: int) -> int | None:
    evening = state.get(Evenings).called_off
    return evening.at if evening and evening.at > now else None
