"""Whose devices hold a seat: adding one, signing the others out, and a change of hands that can be undone."""

from collections.abc import Collection

from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.model.values import FormerHolder
from ostrov.tables.wire.refusals import Refusal

_MAX_DEVICES = 16
_MAX_FORMER_HOLDERS = 16
_REGAIN_MS = 7 * 24 * 3600 * 1000


def add_device(draft: Draft, player: int, link: str, token_hash: str) -> None:
    """The seat's other devices keep working."""
    if player not in draft.state.roster:
        raise Refusal("bad_link")
    tokens = (*draft.state.member(player).tokens, token_hash)
    draft.record(facts.TokensSet(player, tokens[-_MAX_DEVICES:], "device_added"))
    draft.spends_link = link


def sign_out_others(draft: Draft, player: int, token_hash: str | None) -> None:
    kept = tuple(token for token in draft.state.member(player).tokens if token == token_hash)
    draft.record(facts.TokensSet(player, kept, "signed_out"))


def hand_over(draft: Draft, player: int, token_hash: str) -> None:
    member = draft.state.member(player)
    former = (*member.former_holders(draft.at), FormerHolder(member.tokens, draft.at + _REGAIN_MS))
    draft.record(facts.HandedOver(player, (token_hash,), former[:_MAX_FORMER_HOLDERS], draft.unmet(player)))


def regain(draft: Draft, token_hash: str) -> None:
    """The earlier holder wins, and whoever came after has no way back. So a seat cannot go to and fro."""
    found = draft.state.former_holder(token_hash, draft.at)
    if found is None:
        raise Refusal("bad_token")
    give_back(draft, *found)


def give_back(draft: Draft, player: int, holder: FormerHolder) -> None:
    former = draft.state.member(player).former_holders(draft.at)
    earlier = former[: former.index(holder)]
    draft.record(facts.HandedOver(player, holder.tokens, earlier, draft.unmet(player), is_return=True))


def note_meetings(draft: Draft, present: Collection[int]) -> None:
    """Whoever is at the table now meets those who sat down in their absence."""
    for player in draft.state.unmet:
        if player in present:
            draft.record(facts.Met(player))
