"""What the host can change even in a game: the timer, the pace, hints and the door."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from ostrov.tables.model.acts import Command
from ostrov.tables.model.alerts import alert
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told, set_timer
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.kept import ForOneGame
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.incoming import Incoming
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Pace, Person, TableSettings
from ostrov.tables.wire.refusals import Refusal, Why

LONGEST_LIVE_TIMER = 600
LONGEST_SLOW_TIMER = 3 * 24 * 3600
_USUAL_SLOW_TIMER = 24 * 3600

BAD_TIMER = Why("bad_timer", f"A timer of over {LONGEST_LIVE_TIMER} seconds takes a slow game.", 422)
NO_HASTE = Why("no_haste", "Nobody is asking for that timer.")


@dataclass(frozen=True, slots=True)
class Haste:
    """The member `by` asks for a `timer` that leaves less time. Each person must be connected, or say yes."""

    by: int
    slow: bool
    timer: int
    yes: tuple[int, ...]


@dataclass(frozen=True)
class AskedHaste(ForOneGame):
    key = "haste"
    open: Haste | None = None


class SettingsPatch(Incoming):
    model_config = ConfigDict(extra="forbid")

    timer: Annotated[int, Field(ge=0, le=LONGEST_SLOW_TIMER)] | None = None
    hints: bool | None = None
    pace: Pace | None = None
    closed: bool | None = None
    slow: bool | None = None


class Configure(Command, needs="acting host"):
    """In a game, a change that leaves less time waits for each person who is not connected to agree."""

    type: Literal["configure"]
    settings: SettingsPatch

    def decide(self, draft: Draft, by: int) -> None:
        state, before = draft.state, draft.state.settings
        wanted = _patched(before, self.settings)
        haste = Haste(by, wanted.slow, wanted.timer, yes=(by,))
        if state.status == "playing" and _leaves_less_time(before, wanted) and not _is_agreed(draft, haste):
            draft.record(HasteSet(haste))
            if (rest := replace(wanted, slow=before.slow, timer=before.timer)) != before:
                draft.record(Configured(rest))
        else:
            draft.record(Configured(wanted))


class AnswerHaste(Command, needs="member"):
    """`slow` and `timer` are what is answered, as they may have changed since. Its asker can say no too."""

    type: Literal["answer_haste"]
    slow: bool
    timer: int
    agree: bool

    def decide(self, draft: Draft, by: int) -> None:
        haste = draft.state.get(AskedHaste).open
        if haste is None or (haste.slow, haste.timer) != (self.slow, self.timer):
            raise Refusal(NO_HASTE)
        if by != haste.by and by not in draft.state.people:
            raise Refusal("sitting_out")
        agreed = replace(haste, yes=tuple(sorted({*haste.yes, by})))
        if not self.agree:
            draft.record(HasteDeclined(by))
        elif _is_agreed(draft, agreed):
            draft.record(Configured(replace(draft.state.settings, slow=haste.slow, timer=haste.timer)))
        else:
            draft.record(HasteSet(agreed))


def _patched(before: TableSettings, patch: SettingsPatch) -> TableSettings:
    """A change between live and slow that names no timer gets the usual one."""
    slow = before.slow if patch.slow is None else patch.slow
    usual = before.timer if slow == before.slow else _USUAL_SLOW_TIMER * slow
    timer = usual if patch.timer is None else patch.timer
    if timer > LONGEST_LIVE_TIMER and not slow:
        raise Refusal(BAD_TIMER)
    # Without a timer, somebody who never comes back would hold up a slow game for good.
    settings = replace(before, **patch.model_dump(exclude_none=True))
    return replace(settings, timer=timer or LONGEST_SLOW_TIMER * slow)


def _leaves_less_time(before: TableSettings, after: TableSettings) -> bool:
    """With no timer, a live game still goes on without an absent player. So hours are more than that."""
    was, becomes = (each.timer or LONGEST_LIVE_TIMER + 1 for each in (before, after))
    return becomes < was or (before.slow and not after.slow)


def _is_agreed(draft: Draft, haste: Haste) -> bool:
    return set(draft.state.people) <= draft.attendance.connected.union(haste.yes)


@dataclass(frozen=True, slots=True)
class Configured(Fact):
    settings: TableSettings
    fact: Literal["configured"] = "configured"

    def apply(self, state: TableState, at: int) -> Told:
        before, after = state.settings, self.settings
        state.change_club(settings=after)
        if (before.slow, before.timer) != (after.slow, after.timer) and state.get(AskedHaste).open:
            state.keep(AskedHaste())
        if before.slow != after.slow:
            # What is left of a minute, or a minute that ran out, says nothing about a day.
            state.current.clock, state.current.overdue = None, frozenset()
        set_timer(state, at)
        if before.slow == after.slow:
            return [SettingsNews("settings_changed")]
        return [SettingsNews("went_slow" if after.slow else "went_live")]


@dataclass(frozen=True, slots=True)
class HasteSet(Fact):
    """A new request, or the same one with another yes."""

    haste: Haste
    fact: Literal["haste_set"] = "haste_set"

    def apply(self, state: TableState, at: int) -> Told:
        before = state.get(AskedHaste).open
        state.keep(AskedHaste(self.haste))
        is_same = before is not None and replace(before, yes=self.haste.yes) == self.haste
        return [] if is_same else [HasteNews("haste_asked", state.person(self.haste.by))]


@dataclass(frozen=True, slots=True)
class HasteDeclined(Fact):
    player: int
    fact: Literal["haste_declined"] = "haste_declined"

    def apply(self, state: TableState, at: int) -> Told:
        state.keep(AskedHaste())
        return [HasteNews("haste_declined", state.person(self.player))]


@dataclass(frozen=True, slots=True)
class SettingsNews(News):
    type: Literal["settings_changed", "went_slow", "went_live"]


@dataclass(frozen=True, slots=True)
class HasteNews(News):
    type: Literal["haste_asked", "haste_declined"]
    who: Person


@shown("haste")
def _open_haste(state: TableState) -> Haste | None:
    return state.get(AskedHaste).open


@shown("settings")
def _settings(state: TableState) -> TableSettings:
    return state.settings


@alert("haste", bit=10, rank=45)
def _is_asked(state: TableState, player: int, now: int) -> tuple[bool, int] | None:
    haste = state.get(AskedHaste).open
    return (haste.slow, haste.timer) if haste and player in state.people and player not in haste.yes else None
