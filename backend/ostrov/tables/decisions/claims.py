"""Asking for a seat back, for somebody whose browser has lost its token."""

from dataclasses import replace

from ostrov.tables import facts
from ostrov.tables.draft import Draft
from ostrov.tables.values import Claim
from ostrov.tables.wire.refusals import Refusal

_LIFETIME_MS = 10 * 60 * 1000


def ask(draft: Draft, player: int, token_hash: str) -> None:
    state = draft.state
    if state.settings.closed:
        raise Refusal("table_closed")
    if not state.member(player).is_person:
        raise Refusal("bot_plays")
    if not draft.is_away(player):
        raise Refusal("not_away")
    settle_claims(draft)
    if state.claim_on(player):
        raise Refusal("claim_open")
    draft.record(facts.ClaimSet(Claim(player, token_hash, expires=draft.at + _LIFETIME_MS)))


def withdraw(draft: Draft, token_hash: str | None) -> None:
    claim = next((each for each in draft.state.claims if each.token == token_hash), None)
    if claim is None:
        raise Refusal("no_claim")
    draft.record(facts.ClaimClosed(claim.player, "claim_cancelled"))


def answer(draft: Draft, by: int, player: int, *, approve: bool) -> None:
    claim = draft.state.claim_on(player)
    if claim is None or by == player:
        raise Refusal("no_claim")
    yes, no = set(claim.yes) - {by}, set(claim.no) - {by}
    (yes if approve else no).add(by)
    draft.record(facts.ClaimSet(replace(claim, yes=tuple(sorted(yes)), no=tuple(sorted(no)))))


def settle_claims(draft: Draft) -> None:
    """More than half of the other people present must approve. With nobody there, a request waits."""
    for claim in draft.state.claims:
        asked = len({*draft.present, *claim.yes, *claim.no} - {claim.player})
        if claim.player in draft.attendance.connected or draft.at >= claim.expires:
            draft.record(facts.ClaimClosed(claim.player, "claim_cancelled"))
        elif 2 * len(claim.yes) > asked:
            draft.record(facts.TokensSet(claim.player, (claim.token,)))
            draft.record(facts.ClaimClosed(claim.player, "claim_granted"))
        elif claim.no and 2 * len(claim.no) >= asked:
            draft.record(facts.ClaimClosed(claim.player, "claim_denied"))
