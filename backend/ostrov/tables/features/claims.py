"""Asking for a seat back, for somebody whose browser has lost its token."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from ostrov.tables.features import devices
from ostrov.tables.model import allowances
from ostrov.tables.model.acts import Command
from ostrov.tables.model.alerts import alert
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import Phase, follows, shown
from ostrov.tables.model.kept import Lasting
from ostrov.tables.model.members import Member
from ostrov.tables.model.state import SPECTATOR, TableState
from ostrov.tables.model.text import same_name
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Me, Person
from ostrov.tables.wire.refusals import Refusal, Why

CLAIM_OPEN = Why("claim_open", "Somebody has already asked for that seat.")
NO_CLAIM = Why("no_claim", "Nobody is asking for that seat.")

_LIFETIME_MS = 10 * 60 * 1000
_SLOW_LIFETIME_MS = 3 * 24 * 3600 * 1000
_RECENTLY_MS = 3600 * 1000

Occasion = Literal["between", "live", "slow"]


@dataclass(frozen=True, slots=True)
class Claim:
    """A request for `player`'s seat. If it is granted, `token` becomes the seat's only one."""

    player: int
    token: str = field(repr=False)
    expires: int
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()
    #: Set while enough have approved, and it waits for the seat's holder.
    grants_at: int | None = None
    #: What that wait was set for. On another occasion it begins again.
    occasion: Occasion | None = None


@dataclass(frozen=True)
class Claims(Lasting):
    key = "claims"
    open: tuple[Claim, ...] = ()

    def on(self, player: int) -> Claim | None:
        return next((claim for claim in self.open if claim.player == player), None)

    def by(self, token_hash: str | None) -> Claim | None:
        return next((claim for claim in self.open if claim.token == token_hash), None)

    def without(self, player: int) -> tuple[Claim, ...]:
        return tuple(claim for claim in self.open if claim.player != player)

    def deadlines(self, now: int) -> Iterable[int]:
        return [claim.grants_at or claim.expires for claim in self.open]

    def shifted(self, by: int) -> Self:
        later = (
            replace(each, expires=each.expires + by, grants_at=each.grants_at and each.grants_at + by)
            for each in self.open
        )
        return replace(self, open=tuple(later))


def identify(state: TableState, token_hash: str | None) -> Me:
    """A member, somebody who asks for a seat, or with no token a spectator."""
    if token_hash is None:
        return SPECTATOR
    if me := state.holder(token_hash):
        return me
    if claim := state.get(Claims).by(token_hash):
        return replace(SPECTATOR, claim=claim.player)
    raise Refusal("bad_token")


def ask(draft: Draft, player: int, token_hash: str) -> None:
    state = draft.state
    if not state.member(player).is_person:
        raise Refusal("bot_plays")
    if not draft.attendance.is_away(player):
        raise Refusal("not_away")
    if earlier := state.get(Claims).on(player):
        _settle(draft, earlier)
    if state.get(Claims).on(player):
        raise Refusal(CLAIM_OPEN)
    allowances.admit_visitor(draft, state.current.claims)
    draft.record(ClaimSet(Claim(player, token_hash, expires=draft.at + _lifetime(state))))


def player_named(state: TableState, name: str) -> int:
    """For somebody who cannot see the seats, because the table is closed or has no room to watch."""
    members = sorted(state.everyone, key=lambda member: member.name != name)
    player = next((member.id for member in members if same_name(member.name, name)), None)
    if player is None:
        raise Refusal("unknown_player")
    return player


def withdraw(draft: Draft, token_hash: str | None) -> None:
    if (claim := draft.state.get(Claims).by(token_hash)) is None:
        raise Refusal(NO_CLAIM)
    draft.record(ClaimClosed(claim.player, "claim_cancelled"))


def cancel_all(draft: Draft) -> None:
    for claim in draft.state.get(Claims).open:
        draft.record(ClaimClosed(claim.player, "claim_cancelled"))


class AnswerClaim(Command, needs="regular"):
    type: Literal["answer_claim"]
    player: int
    approve: bool

    def is_repeatable(self, state: TableState, by: int) -> bool:
        claim = state.get(Claims).on(self.player)
        return claim is not None and by in (*claim.yes, *claim.no)

    def decide(self, draft: Draft, by: int) -> None:
        claim = draft.state.get(Claims).on(self.player)
        if claim is None or by == self.player:
            raise Refusal(NO_CLAIM)
        if by not in approvers(draft.state, claim):
            raise Refusal("not_approver", "During a game, only the regulars who play in it can answer.")
        yes, no = set(claim.yes) - {by}, set(claim.no) - {by}
        (yes if self.approve else no).add(by)
        draft.record(ClaimSet(replace(claim, yes=tuple(sorted(yes)), no=tuple(sorted(no)))))


def approvers(state: TableState, claim: Claim) -> tuple[int, ...]:
    asked = state.people if state.status == "playing" else state.roster
    return tuple(each for each in state.regulars if each in asked and each != claim.player)


@follows(Phase.AFTERMATH)
def _settle_all(draft: Draft) -> None:
    for player in [claim.player for claim in draft.state.get(Claims).open]:
        _forget_former_holders_answers(draft)
        if claim := draft.state.get(Claims).on(player):
            _settle(draft, claim)
    _forget_former_holders_answers(draft)


def _forget_former_holders_answers(draft: Draft) -> None:
    """Otherwise what somebody said from a seat that they had taken would pass for its holder's word."""
    for claim in draft.state.get(Claims).open:
        changed = {each.player for each in draft.facts if isinstance(each, devices.HandedOver)}
        yes, no = (tuple(by for by in said if by not in changed) for said in (claim.yes, claim.no))
        if (yes, no) != (claim.yes, claim.no):
            draft.record(ClaimSet(replace(claim, yes=yes, no=no)))


def _settle(draft: Draft, claim: Claim) -> None:
    """More than half of the approvers present must agree. With none there, a request waits."""
    state, connected = draft.state, draft.attendance.connected
    entitled = set(approvers(state, claim))
    present = connected if state.settings.slow else draft.active
    yes, no = (_voices(state, entitled.intersection(each)) for each in (claim.yes, claim.no))
    asked = len(_voices(state, entitled.intersection({*present, *claim.yes, *claim.no})))
    has_expired = claim.grants_at is None and draft.at >= claim.expires
    if claim.player not in state.roster or _has_a_holder(draft, claim.player) or has_expired:
        draft.record(ClaimClosed(claim.player, "claim_cancelled"))
    elif 2 * len(yes) > asked:
        _grant_when_due(draft, claim, yes)
    elif no and 2 * len(no) >= asked:
        draft.record(ClaimClosed(claim.player, "claim_denied"))
    elif claim.grants_at is not None:
        draft.record(ClaimSet(replace(claim, grants_at=None, expires=draft.at + _lifetime(state))))


def _voices(state: TableState, players: set[int]) -> list[Member]:
    """Seats that one person may be holding speak as one."""
    voices: list[Member] = []
    for member in sorted(map(state.member, players), key=lambda each: (len(each.vouched_by), each.id)):
        if all(map(member.is_surely_not, voices)):
            voices.append(member)
    return voices


def _has_a_holder(draft: Draft, player: int) -> bool:
    """Whether somebody has just shown that they hold the seat."""
    changes = (each for each in draft.facts if isinstance(each, devices.HandedOver | devices.TokensSet))
    is_here = player == draft.sender or player in draft.attendance.connected
    return is_here or any(each.player == player for each in changes)


def _grant_when_due(draft: Draft, claim: Claim, approving: list[Member]) -> None:
    """A lone approver may be the asker, in a second browser. So the holder gets time to come back."""
    state, settings = draft.state, draft.config.settings
    occasion: Occasion = "between" if state.status != "playing" else "slow" if state.settings.slow else "live"
    # In a game the host is a rival, whose word is worth no more than another's.
    has_hosts_word = occasion == "between" and any(state.is_full_host(each.id) for each in approving)
    is_sure = len(approving) > 1 or has_hosts_word
    if is_sure and occasion != "slow":
        grants_at = draft.at
    elif claim.grants_at is not None and claim.occasion == occasion:
        grants_at = claim.grants_at
    else:
        was_just_here = draft.attendance.was_here_within(claim.player, _RECENTLY_MS)
        is_short = occasion == "between" or (occasion == "live" and was_just_here)
        wait = settings.claim_wait_seconds if is_short else settings.slow_claim_wait_seconds
        grants_at = draft.at + round(1000 * wait)
    if draft.at >= grants_at:
        vouchers = {voucher for each in approving for voucher in (each.id, *each.vouched_by)}
        devices.hand_over(draft, claim.player, claim.token, () if is_sure else tuple(sorted(vouchers)))
        draft.record(ClaimClosed(claim.player, "claim_granted"))
    elif (grants_at, occasion) != (claim.grants_at, claim.occasion):
        expires = grants_at + _lifetime(state)
        draft.record(ClaimSet(replace(claim, grants_at=grants_at, occasion=occasion, expires=expires)))


def _lifetime(state: TableState) -> int:
    return _SLOW_LIFETIME_MS if state.settings.slow else _LIFETIME_MS


@dataclass(frozen=True, slots=True)
class ClaimSet(Fact):
    """A new request for a seat, or the same one with another answer."""

    claim: Claim
    fact: Literal["claim_set"] = "claim_set"

    def apply(self, state: TableState, at: int) -> Told:
        before, player = state.get(Claims), self.claim.player
        state.keep(Claims((*before.without(player), self.claim)))
        if before.on(player):
            return []
        state.current.claims, state.current.visited_at = state.current.claims + 1, at
        return [ClaimNews("claim_asked", state.person(player))]


@dataclass(frozen=True, slots=True)
class ClaimClosed(Fact):
    player: int
    how: Literal["claim_granted", "claim_denied", "claim_cancelled"]
    fact: Literal["claim_closed"] = "claim_closed"

    def apply(self, state: TableState, at: int) -> Told:
        state.keep(Claims(state.get(Claims).without(self.player)))
        return [ClaimNews(self.how, state.person(self.player))]


@dataclass(frozen=True, slots=True)
class ClaimNews(News):
    type: Literal["claim_asked", "claim_granted", "claim_denied", "claim_cancelled"]
    who: Person


@dataclass(frozen=True, slots=True)
class ClaimView:
    """Somebody asks for `player`'s seat, and some of the `approvers` have answered so far.

    Once enough have approved, the seat changes hands at `grants_at`, unless its holder comes back first.
    """

    player: int
    yes: tuple[int, ...]
    no: tuple[int, ...]
    expires: int
    approvers: tuple[int, ...]
    grants_at: int | None


@shown("claims")
def _claims(state: TableState) -> tuple[ClaimView, ...]:
    return tuple(
        ClaimView(each.player, each.yes, each.no, each.expires, approvers(state, each), each.grants_at)
        for each in state.get(Claims).open
    )


@alert("claim", bit=0, rank=10)
def _is_asked_for(state: TableState, player: int, now: int) -> str | None:
    claim = state.get(Claims).on(player)
    return claim.token if claim else None
