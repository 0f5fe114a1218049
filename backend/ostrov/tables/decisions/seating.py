"""Joining, taking a seat or sitting out, and leaving."""

from collections import Counter
from typing import get_args

from ostrov.tables.decisions import allowances, claims, holders
from ostrov.tables.decisions.absence import STAND_IN_LEVEL
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import club_facts, facts
from ostrov.tables.model.club import MAX_MEMBERS
from ostrov.tables.model.text import clean_name, distinct_name
from ostrov.tables.model.values import Member
from ostrov.tables.wire.parts import Colour, Level
from ostrov.tables.wire.refusals import Refusal

# Birds whose names are the same in Romanian and in English.
_BOT_NAMES = ("Pelican", "Ibis", "Flamingo", "Condor", "Kiwi", "Emu")


def join(
    draft: Draft, name: str, token_hash: str, *, or_sit_out: bool = False, by: str | None = None
) -> None:
    """`by` is the asker's own token. The host can add somebody to a closed table."""
    state = draft.state
    name = clean_name(name, draft.config.settings.max_name_length)
    is_by_host = by is not None and state.host is not None and state.player_with(by) == state.host
    if state.settings.closed and not is_by_host:
        raise Refusal("table_closed")
    if not or_sit_out:
        _require_free_seat(draft)
    if len(state.roster) >= MAX_MEMBERS:
        raise Refusal("roster_full")
    allowances.admit_visitor(draft, state.usage.joins)
    member = _newcomer(draft, name, tokens=(token_hash,))
    draft.record(facts.Seated(member) if state.open_seats else club_facts.Enrolled(member))
    if state.host is None:
        draft.record(facts.HostSet(member.id))


def add_bot(draft: Draft, level: Level) -> None:
    _require_free_seat(draft)
    taken = {member.name for member in draft.state.members + draft.state.club.bench}
    name = next((name for name in _BOT_NAMES if name not in taken), _BOT_NAMES[0])
    draft.record(facts.Seated(_newcomer(draft, name, bot=level)))


def set_playing(draft: Draft, player: int, *, playing: bool) -> None:
    state = draft.state
    _require_no_game(draft)
    if player not in state.roster:
        raise Refusal("unknown_player")
    if playing == (player in state.people):
        return
    if not playing:
        draft.record(club_facts.Benched(player))
        return
    _require_free_seat(draft)
    colour = state.member(player).colour
    holder = next((member for member in state.staying if member.colour == colour), None)
    if holder is not None and holder.is_person:
        colour = _free_colour(draft)
    elif holder is not None:
        draft.record(facts.Restyled(holder.id, holder.name, _free_colour(draft)))
    draft.record(club_facts.Unbenched(player, colour))


def rename(draft: Draft, player: int, name: str) -> None:
    limit = draft.config.settings.max_name_length
    others = [member.name for member in draft.state.members + draft.state.club.bench if member.id != player]
    name = distinct_name(clean_name(name, limit), others, limit)
    draft.record(facts.Restyled(player, name, draft.state.member(player).colour))


def pick_colour(draft: Draft, player: int, colour: Colour) -> None:
    if player in draft.state.people:
        _require_no_game(draft)
        if any(member.colour == colour and member.id != player for member in draft.state.staying):
            raise Refusal("colour_taken")
    draft.record(facts.Restyled(player, draft.state.member(player).name, colour))


def free_name(draft: Draft, name: str) -> str:
    taken = [member.name for member in draft.state.everyone]
    return distinct_name(name, taken, draft.config.settings.max_name_length)


def leave(draft: Draft, player: int) -> None:
    state = draft.state
    if state.status == "playing" and player in state.people and not state.member(player).stand_in:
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
        heirs = sorted(state.roster, key=lambda heir: (not state.member(heir).has_played, heir not in active))
        draft.record(facts.HostSet(heirs[0] if heirs else None))


def remove(draft: Draft, by: int, player: int) -> None:
    """Their games stay in the standings."""
    if draft.state.member(player) not in draft.state.club.bench:
        _require_no_game(draft)
    elif by != draft.state.host:
        raise Refusal("not_host", "An acting host cannot remove a member who sits out.")
    if player in (draft.state.host, by):
        raise Refusal("cannot_remove_host")
    if by != draft.state.host and player in draft.state.member(by).unmet:
        raise Refusal("not_host", "An acting host cannot remove somebody who left before they sat down.")
    claims.cancel(draft, player)
    draft.record(facts.Unseated(player, "removed"))


def _newcomer(draft: Draft, name: str, *, tokens: tuple[str, ...] = (), bot: Level | None = None) -> Member:
    player = draft.state.next_id
    unmet = () if bot else draft.unmet(player)
    return Member(player, free_name(draft, name), _free_colour(draft), tokens, bot, unmet=unmet)


def _free_colour(draft: Draft) -> Colour:
    """One that no seat has if there is one, and of those the one that the fewest members call their own."""
    state = draft.state
    taken = {member.colour for member in state.staying}
    owners = Counter(member.own_colour or member.colour for member in state.members + state.club.bench)
    colours: tuple[Colour, ...] = get_args(Colour)
    return min(colours, key=lambda colour: (colour in taken and state.open_seats > 0, owners[colour]))


def _require_free_seat(draft: Draft) -> None:
    _require_no_game(draft)
    if not draft.state.open_seats:
        raise Refusal("table_full")


def _require_no_game(draft: Draft) -> None:
    if draft.state.status == "playing":
        raise Refusal("game_running")
