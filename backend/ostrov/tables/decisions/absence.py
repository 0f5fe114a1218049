"""A seat that keeps the game waiting: nudging it, and a bot that plays it for a while."""

from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.wire.parts import Level
from ostrov.tables.wire.refusals import Refusal

STAND_IN_LEVEL: Level = "normal"
_NUDGE_GAP_MS = 30_000


def nudge(draft: Draft, by: int, player: int) -> None:
    _require_played_by_its_owner(draft, player)
    if player == by or not draft.attendance.is_idle(player):
        raise Refusal("not_idle")
    if 0 <= draft.at - draft.state.nudged_at < _NUDGE_GAP_MS:
        raise Refusal("just_nudged")
    draft.record(facts.Nudged(by, player))


def stand_in(draft: Draft, by: int, player: int) -> None:
    _require_played_by_its_owner(draft, player)
    if player != by and player in draft.active:
        raise Refusal("not_overdue" if draft.state.settings.slow else "not_away")
    draft.record(facts.StandInSet(player, STAND_IN_LEVEL))


def take_back(draft: Draft, player: int) -> None:
    if not draft.state.member(player).stand_in:
        raise Refusal("no_stand_in")
    draft.record(facts.StandInSet(player, None))


def _require_played_by_its_owner(draft: Draft, player: int) -> None:
    draft.state.running_game()
    if draft.state.members[draft.state.seat_of(player)].bot is not None:
        raise Refusal("bot_plays")
