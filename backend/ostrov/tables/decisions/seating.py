"""Sitting down and leaving."""

from typing import get_args

from ostrov.tables.decisions import allowances, claims, holders
from ostrov.tables.decisions.absence import STAND_IN_LEVEL
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.model.text import clean_name, distinct_name
from ostrov.tables.model.values import Member
from ostrov.tables.wire.parts import Colour, Level
from ostrov.tables.wire.refusals import Refusal

# Birds whose names are the same in Romanian and in English.
_BOT_NAMES = ("Pelican", "Ibis", "Flamingo", "Condor", "Kiwi", "Emu")


def join(draft: Draft, name: str, token_hash: str) -> None:
    name = clean_name(name, draft.config.settings.max_name_length)
    if draft.state.settings.closed:
        raise Refusal("table_closed")
    _require_free_seat(draft)
    allowances.admit_visitor(draft, draft.state.usage.joins)
    member = _seat(draft, name, tokens=(token_hash,))
    if draft.state.host is None:
        draft.record(facts.HostSet(member.id))


def add_bot(draft: Draft, level: Level) -> None:
    _require_free_seat(draft)
    taken = {member.name for member in draft.state.members}
    _seat(draft, next((name for name in _BOT_NAMES if name not in taken), _BOT_NAMES[0]), bot=level)


def rename(draft: Draft, player: int, name: str) -> None:
    limit = draft.config.settings.max_name_length
    others = [member.name for member in draft.state.members if member.id != player]
    name = distinct_name(clean_name(name, limit), others, limit)
    draft.record(facts.Restyled(player, name, draft.state.member(player).colour))


def pick_colour(draft: Draft, player: int, colour: Colour) -> None:
    _require_no_game(draft)
    if any(member.colour == colour and member.id != player for member in draft.state.staying):
        raise Refusal("colour_taken")
    draft.record(facts.Restyled(player, draft.state.member(player).name, colour))


def leave(draft: Draft, player: int) -> None:
    state = draft.state
    if state.status == "playing" and not state.member(player).stand_in:
        draft.record(facts.StandInSet(player, STAND_IN_LEVEL))
    if former := state.member(player).former_holders(draft.at):
        # Somebody who took the seat must not be able to throw it away.
        holders.give_back(draft, player, former[-1])
        return
    if state.paused_by is not None and state.people == (player,):
        draft.record(facts.PauseSet(player, paused=False))  # Nobody would be left to resume.
    claims.cancel(draft, player)
    draft.record(facts.Unseated(player, "left"))
    if state.host == player:
        active = draft.active
        heirs = sorted(state.people, key=lambda heir: (not state.member(heir).has_played, heir not in active))
        draft.record(facts.HostSet(heirs[0] if heirs else None))


def remove(draft: Draft, by: int, player: int) -> None:
    _require_no_game(draft)
    if draft.state.member(player).id in (draft.state.host, by):
        raise Refusal("cannot_remove_host")
    if by != draft.state.host and player in draft.state.member(by).unmet:
        raise Refusal("not_host", "An acting host cannot remove somebody who left before they sat down.")
    claims.cancel(draft, player)
    draft.record(facts.Unseated(player, "removed"))


def _seat(draft: Draft, name: str, *, tokens: tuple[str, ...] = (), bot: Level | None = None) -> Member:
    state = draft.state
    taken = {member.colour for member in state.staying}
    on_show = {member.colour for member in state.members}
    colour = min(get_args(Colour), key=lambda colour: (colour in taken, colour in on_show))
    name = distinct_name(
        name, [member.name for member in state.staying], draft.config.settings.max_name_length
    )
    member = Member(state.next_id, name, colour, tokens, bot, unmet=() if bot else draft.unmet(state.next_id))
    draft.record(facts.Seated(member))
    return member


def _require_free_seat(draft: Draft) -> None:
    _require_no_game(draft)
    if not draft.state.open_seats:
        raise Refusal("table_full")


def _require_no_game(draft: Draft) -> None:
    if draft.state.status == "playing":
        raise Refusal("game_running")
