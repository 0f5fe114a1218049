"""Asking for a seat back, for somebody whose browser has lost its token."""

from dataclasses import replace

from ostrov.tables.decisions import allowances, holders
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.model.text import same_name
from ostrov.tables.model.values import Claim
from ostrov.tables.wire.refusals import Refusal

_LIFETIME_MS = 10 * 60 * 1000
_SLOW_LIFETIME_MS = 3 * 24 * 3600 * 1000


def ask(draft: Draft, player: int, token_hash: str) -> None:
    state = draft.state
    if not state.member(player).is_person:
        raise Refusal("bot_plays")
    if not draft.attendance.is_away(player):
        raise Refusal("not_away")
    settle_claims(draft)
    if state.claim_on(player):
        raise Refusal("claim_open")
    allowances.admit_visitor(draft, state.usage.claims)
    draft.record(facts.ClaimSet(Claim(player, token_hash, expires=draft.at + _lifetime(draft))))


def ask_by_name(draft: Draft, name: str, token_hash: str) -> None:
    """For somebody who cannot see the seats, because the table is closed or has no room to watch."""
    members = sorted(draft.state.everyone, key=lambda member: member.name != name)
    player = next((member.id for member in members if same_name(member.name, name)), None)
    if player is None:
        raise Refusal("unknown_player")
    ask(draft, player, token_hash)


def withdraw(draft: Draft, token_hash: str | None) -> None:
    claim = next((each for each in draft.state.claims if each.token == token_hash), None)
    if claim is None:
        raise Refusal("no_claim")
    cancel(draft, claim.player)


def cancel(draft: Draft, player: int) -> None:
    if draft.state.claim_on(player):
        draft.record(facts.ClaimClosed(player, "claim_cancelled"))


def answer(draft: Draft, by: int, player: int, *, approve: bool) -> None:
    claim = draft.state.claim_on(player)
    if claim is None or by == player:
        raise Refusal("no_claim")
    if by not in draft.state.approvers_for(player):
        raise Refusal("not_approver")
    yes, no = set(claim.yes) - {by}, set(claim.no) - {by}
    (yes if approve else no).add(by)
    draft.record(facts.ClaimSet(replace(claim, yes=tuple(sorted(yes)), no=tuple(sorted(no)))))


def settle_claims(draft: Draft) -> None:
    for claim in draft.state.claims:
        _settle(draft, claim)


def _settle(draft: Draft, claim: Claim) -> None:
    """More than half of the approvers present must agree. With none there, a request waits."""
    there = draft.attendance.connected if draft.state.settings.slow else draft.active
    present = there.intersection(draft.state.approvers_for(claim.player))
    asked = len({*present, *claim.yes, *claim.no})
    if claim.player in draft.attendance.connected or draft.at >= claim.expires:
        cancel(draft, claim.player)
    elif 2 * len(claim.yes) > asked:
        _grant_when_due(draft, claim)
    elif claim.no and 2 * len(claim.no) >= asked:
        draft.record(facts.ClaimClosed(claim.player, "claim_denied"))
    elif claim.grants_at is not None:
        draft.record(facts.ClaimSet(replace(claim, grants_at=None)))


def _grant_when_due(draft: Draft, claim: Claim) -> None:
    """A lone approver may be the asker, in a second browser. So the owner gets time to come back."""
    settings, slow = draft.config.settings, draft.state.settings.slow
    if slow:
        grants_at = claim.grants_at or draft.at + round(1000 * settings.slow_claim_wait_seconds)
    else:
        grants_at = draft.after_waiting_for([claim.player], settings.claim_wait_seconds, claim.grants_at)
    if (len(claim.yes) > 1 and not slow) or draft.at >= grants_at:
        holders.hand_over(draft, claim.player, claim.token)
        draft.record(facts.ClaimClosed(claim.player, "claim_granted"))
    elif grants_at != claim.grants_at:
        draft.record(
            facts.ClaimSet(replace(claim, grants_at=grants_at, expires=grants_at + _lifetime(draft)))
        )


def restart_waits(draft: Draft) -> None:
    """A wait that began in a live game is too short for a slow one, and the other way round."""
    for claim in draft.state.claims:
        draft.record(facts.ClaimSet(replace(claim, grants_at=None, expires=draft.at + _lifetime(draft))))


def _lifetime(draft: Draft) -> int:
    return _SLOW_LIFETIME_MS if draft.state.settings.slow else _LIFETIME_MS
