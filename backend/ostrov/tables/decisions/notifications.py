"""What a member says about being notified."""

from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import club_facts
from ostrov.tables.wire.preferences import QuietHours
from ostrov.tables.wire.refusals import Refusal

_zones = cache(available_timezones)


def set_quiet_hours(draft: Draft, player: int, quiet: QuietHours | None) -> None:
    if quiet is not None and quiet.zone not in _zones():
        raise Refusal("bad_zone")
    preferences = replace(draft.state.member(player).preferences, quiet=quiet)
    draft.record(club_facts.PreferencesSet(player, preferences))


def note_subscription(draft: Draft, player: int) -> None:
    """It is in the journal so that a move at a table with no subscriber costs nothing more."""
    preferences = draft.state.member(player).preferences
    if not preferences.subscribed:
        draft.record(club_facts.PreferencesSet(player, replace(preferences, subscribed=True)))
