"""Whose devices hold a seat: adding one, signing the others out, and a change of hands that can be undone."""

from dataclasses import dataclass, field, replace
from typing import Literal

from ostrov.tables.features import roster
from ostrov.tables.model import membership
from ostrov.tables.model.acts import Act, Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.members import FormerHolder, Member
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Person
from ostrov.tables.wire.refusals import Refusal, Why

NOTHING_TO_CONFIRM = Why("nothing_to_confirm", "The host's device needs no confirming.")

_MAX_DEVICES = 16
_MAX_FORMER_HOLDERS = 16
WAY_BACK_MS = 7 * 24 * 3600 * 1000


def redeem(
    draft: Draft, player: int, link: str, token_hash: str, *, is_operators: bool, replaced: str | None = None
) -> None:
    """A member's own link adds a device. The operator's leaves no other device, and no way back."""
    if player not in draft.state.roster:
        raise Refusal("bad_link")
    if is_operators:
        draft.record(HandedOver(player, (token_hash,), former=(), by_operator=True))
    else:
        tokens = (*draft.state.member(player).tokens, token_hash)
        draft.record(TokensSet(player, tokens[-_MAX_DEVICES:], "device_added"))
    draft.spends_link = link
    if (second := draft.state.player_with(replaced)) is not None and second != player:
        _give_up_second_place(draft, draft.state.member(second))


def _give_up_second_place(draft: Draft, member: Member) -> None:
    """Somebody joined anew before opening their link. The next game would wait for that seat."""
    if len(member.tokens) == 1 and not member.regular and member.id not in draft.state.current.dealt_in:
        draft.record(roster.Unseated(member.id, "left"))


@dataclass(frozen=True)
class SignOutOthers(Act, needs="member"):
    kept_token: str = field(repr=False)

    def is_repeatable(self, state: TableState, by: int) -> bool:
        """Signing out a device undoes something that was counted, so no flood can prevent it."""
        return len(state.member(by).tokens) == 1

    def decide(self, draft: Draft, by: int) -> None:
        draft.record(TokensSet(by, (self.kept_token,), "signed_out"))


def hand_over(draft: Draft, player: int, token_hash: str, vouched_by: tuple[int, ...]) -> None:
    member = draft.state.member(player)
    former = (*draft.state.ways_back(member, draft.at), _displaced(member, draft.at))
    draft.record(HandedOver(player, (token_hash,), former[:_MAX_FORMER_HOLDERS], vouched_by=vouched_by))


def regain(draft: Draft, token_hash: str) -> None:
    """The earlier holder wins, and whoever came after has no way back. So a seat cannot go to and fro."""
    if (found := draft.state.former_holder(token_hash, draft.at)) is None:
        raise Refusal("bad_token")
    member, holder = found
    if member.id not in draft.state.roster:
        draft.record(roster.BroughtBack(member.id, roster.free_name(draft, member.name, member.id)))
    place = member.former.index(holder)
    former = member.former[:place]
    if member.id == draft.state.club.host and holder.vouched_by:
        # But one member's word must never shut out the host's own devices.
        later = (*member.former[place + 1 :], _displaced(member, draft.at))
        former += tuple(each for each in later if not each.vouched_by)
    draft.record(HandedOver(member.id, holder.tokens, former, is_return=True, vouched_by=holder.vouched_by))


def _displaced(member: Member, at: int) -> FormerHolder:
    return FormerHolder(member.tokens, at + WAY_BACK_MS, member.vouched_by)


class ConfirmHost(Command, needs="regular"):
    """A second regular says that the device which came to the host's seat on one approval is the host's."""

    type: Literal["confirm_host"]

    def decide(self, draft: Draft, by: int) -> None:
        confirmers, host = _confirmers(draft.state), draft.state.host
        if confirmers is None or host is None:
            raise Refusal(NOTHING_TO_CONFIRM)
        if by not in confirmers:
            raise Refusal("not_approver", "It takes a regular other than the one who approved it.")
        draft.record(HostConfirmed(host, by))


def _confirmers(state: TableState) -> tuple[int, ...] | None:
    if state.host is None or state.is_full_host(state.host):
        return None
    host = state.member(state.host)
    return tuple(each for each in state.regulars if state.member(each).is_surely_not(host))


_SHOWN = shown("club.host_confirmers")(_confirmers)


def _with_tokens(member: Member, tokens: tuple[str, ...], at: int) -> Member:
    added = {token: at for token in tokens if token not in member.tokens}
    kept = {token: since for token, since in member.signed_in.items() if token in tokens}
    return replace(member, tokens=tokens, signed_in=kept | added)


@dataclass(frozen=True, slots=True)
class TokensSet(Fact):
    player: int
    tokens: tuple[str, ...] = field(repr=False)
    how: Literal["device_added", "signed_out"] | None = None
    fact: Literal["tokens_set"] = "tokens_set"

    def apply(self, state: TableState, at: int) -> Told:
        member = membership.put(state, _with_tokens(state.member(self.player), self.tokens, at))
        return [DeviceNews(self.how, member.person)] if self.how else []


@dataclass(frozen=True, slots=True)
class HandedOver(Fact):
    """A seat changes hands: by a claim, back to a former holder, or by the operator's link."""

    player: int
    tokens: tuple[str, ...] = field(repr=False)
    former: tuple[FormerHolder, ...]
    is_return: bool = False
    by_operator: bool = False
    vouched_by: tuple[int, ...] = ()
    fact: Literal["handed_over"] = "handed_over"

    def apply(self, state: TableState, at: int) -> Told:
        member = _with_tokens(state.member(self.player), self.tokens, at)
        membership.put(state, replace(member, former=self.former, vouched_by=self.vouched_by))
        if self.by_operator:
            return [DeviceNews("seat_reissued", member.person)]
        return [DeviceNews("seat_returned", member.person)] if self.is_return else []


@dataclass(frozen=True, slots=True)
class HostConfirmed(Fact):
    player: int
    by: int
    fact: Literal["host_confirmed"] = "host_confirmed"

    def apply(self, state: TableState, at: int) -> Told:
        membership.put(state, replace(state.member(self.player), vouched_by=()))
        return [DeviceNews("host_confirmed", state.person(self.by))]


@dataclass(frozen=True, slots=True)
class DeviceNews(News):
    """For `host_confirmed`, `who` is the regular who confirmed."""

    type: Literal["device_added", "signed_out", "seat_returned", "seat_reissued", "host_confirmed"]
    who: Person
