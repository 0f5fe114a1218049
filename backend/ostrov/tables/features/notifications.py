"""What a member says about being notified."""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from functools import cache
from typing import Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from ostrov.tables.model import membership
from ostrov.tables.model.acts import Act, Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.preferences import Preferences, QuietHours
from ostrov.tables.wire.refusals import Refusal, Why

BAD_ZONE = Why("bad_zone", "There is no such time zone.", 422)
BAD_SUBSCRIPTION = Why("bad_subscription", "The subscription's keys cannot be used.", 422)
UNKNOWN_PUSH_SERVICE = Why("unknown_push_service", "The server does not post to that push service.", 422)

time_zones = cache(available_timezones)


class SetQuietHours(Command, needs="member"):
    type: Literal["set_quiet_hours"]
    quiet: QuietHours | None

    def decide(self, draft: Draft, by: int) -> None:
        if self.quiet is not None and self.quiet.zone not in time_zones():
            raise Refusal(BAD_ZONE)
        change_preferences(draft, by, quiet=self.quiet)


class NoteSubscription(Act, needs="member"):
    """It is in the journal so that a move at a table with no subscriber costs nothing more."""

    def is_repeatable(self, state: TableState, by: int) -> bool:
        return state.member(by).preferences.subscribed

    def decide(self, draft: Draft, by: int) -> None:
        change_preferences(draft, by, subscribed=True)


def change_preferences(draft: Draft, player: int, **changes: Any) -> None:
    draft.record(PreferencesSet(player, replace(draft.state.member(player).preferences, **changes)))


@dataclass(frozen=True, slots=True)
class PreferencesSet(Fact):
    player: int
    preferences: Preferences
    fact: Literal["preferences_set"] = "preferences_set"

    def apply(self, state: TableState, at: int) -> Told:
        membership.put(state, replace(state.member(self.player), preferences=self.preferences))
        return []


def end_of_quiet(quiet: QuietHours | None, now: float) -> float:
    """The first moment, from `now` on, that is outside the quiet hours. Both are in seconds."""
    if quiet is None:
        return now
    local, day = datetime.fromtimestamp(now, ZoneInfo(quiet.zone)), 24 * 60
    minute = local.hour * 60 + local.minute
    if (minute - quiet.start) % day >= (quiet.end - quiet.start) % day:
        return now
    date = local.date() + timedelta(days=minute >= quiet.end)
    end = datetime.combine(date, time(*divmod(quiet.end, 60), fold=local.fold), local.tzinfo)
    return end.timestamp()
