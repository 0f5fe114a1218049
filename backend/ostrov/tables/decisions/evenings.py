"""Proposing the next evening, and answering."""

from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import club_facts
from ostrov.tables.wire.club import Evening, EveningReply, Reply
from ostrov.tables.wire.refusals import Refusal

_FURTHEST_MS = 366 * 24 * 3600 * 1000


def propose(draft: Draft, player: int, at: int) -> None:
    if not draft.at < at <= draft.at + _FURTHEST_MS:
        raise Refusal("bad_time")
    _require_say(draft, player)
    draft.record(club_facts.EveningSet(player, Evening(at, player, (EveningReply(player, "yes"),))))


def answer(draft: Draft, player: int, at: int, reply: Reply) -> None:
    evening = draft.state.club.evening
    if evening is None or evening.at != at:
        raise Refusal("no_evening")
    draft.record(club_facts.EveningAnswered(player, reply))


def cancel(draft: Draft, player: int) -> None:
    if draft.state.club.evening is None:
        raise Refusal("no_evening")
    _require_say(draft, player)
    draft.record(club_facts.EveningSet(player, None))


def _require_say(draft: Draft, player: int) -> None:
    evening = draft.state.club.evening
    if evening and evening.at > draft.at and player not in (evening.by, draft.state.host):
        raise Refusal("evening_open")
