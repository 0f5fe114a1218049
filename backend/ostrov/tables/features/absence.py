"""A seat that keeps the game waiting: nudging it, and a bot that plays it for a while."""

from dataclasses import dataclass, replace
from typing import Literal

from ostrov.tables.model import membership
from ostrov.tables.model.acts import Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import Phase, follows
from ostrov.tables.model.kept import ForOneGame
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Level, Person
from ostrov.tables.wire.refusals import Refusal, Why

NOT_IDLE = Why("not_idle", "The game has not waited long for that player.")
JUST_NUDGED = Why("just_nudged", "A nudge was sent a moment ago.")
NOT_OVERDUE = Why("not_overdue", "In a slow game, that player's timer must run out first.")
NO_STAND_IN = Why("no_stand_in", "No bot stands in for you.")

STAND_IN_LEVEL: Level = "normal"
_NUDGE_GAP_MS = 30_000


@dataclass(frozen=True)
class LastNudge(ForOneGame):
    key = "nudge"
    at: int = 0


class Nudge(Command, needs="seat"):
    type: Literal["nudge"]
    player: int

    def decide(self, draft: Draft, by: int) -> None:
        _require_played_by_its_person(draft.state, self.player)
        if self.player == by or not draft.attendance.is_idle(self.player):
            raise Refusal(NOT_IDLE)
        if 0 <= draft.at - draft.state.get(LastNudge).at < _NUDGE_GAP_MS:
            raise Refusal(JUST_NUDGED)
        draft.record(Nudged(by, self.player))


class StandIn(Command, needs="seat"):
    """Hand an away or idle seat, or one's own, to a bot."""

    type: Literal["stand_in"]
    player: int

    def decide(self, draft: Draft, by: int) -> None:
        _require_played_by_its_person(draft.state, self.player)
        if self.player != by and self.player in draft.active:
            raise Refusal(NOT_OVERDUE if draft.state.settings.slow else "not_away")
        draft.record(StandInSet(self.player, STAND_IN_LEVEL))


class TakeBack(Command, needs="seat", repeatable=False):
    type: Literal["take_back"]

    def decide(self, draft: Draft, by: int) -> None:
        if not draft.state.member(by).stand_in:
            raise Refusal(NO_STAND_IN)
        draft.record(StandInSet(by, None))


def _require_played_by_its_person(state: TableState, player: int) -> None:
    state.running_game()
    if state.members[state.seat_of(player)].bot is not None:
        raise Refusal("bot_plays")


@follows(Phase.ATTENDANCE)
def _note_who_is_back(draft: Draft) -> None:
    for player in draft.state.current.overdue:
        if player in draft.attendance.connected:
            draft.record(CameBack(player))


@dataclass(frozen=True, slots=True)
class Nudged(Fact):
    by: int
    player: int
    fact: Literal["nudged"] = "nudged"

    def apply(self, state: TableState, at: int) -> Told:
        state.keep(LastNudge(at))
        return [NudgeShown(state.person(self.player), state.person(self.by))]


@dataclass(frozen=True, slots=True)
class StandInSet(Fact):
    """With no `bot`, its person plays again."""

    player: int
    bot: Level | None
    fact: Literal["stand_in_set"] = "stand_in_set"

    def apply(self, state: TableState, at: int) -> Told:
        member = replace(state.member(self.player), bot=self.bot, stand_in=self.bot is not None)
        return [StandInNews("stood_in" if self.bot else "took_back", membership.put(state, member).person)]


@dataclass(frozen=True, slots=True)
class CameBack(Fact):
    """Somebody whom a slow game's timer moved for has been to the table since."""

    player: int
    fact: Literal["came_back"] = "came_back"

    def apply(self, state: TableState, at: int) -> Told:
        state.current.overdue -= {self.player}
        return []


@dataclass(frozen=True, slots=True)
class NudgeShown(News):
    who: Person
    by: Person
    type: Literal["nudged"] = "nudged"


@dataclass(frozen=True, slots=True)
class StandInNews(News):
    type: Literal["stood_in", "took_back"]
    who: Person
