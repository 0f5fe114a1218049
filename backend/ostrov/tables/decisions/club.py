"""What the host decides for the club: its name, who is who, and what counts in the standings."""

from ostrov.tables.decisions import claims, seating
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import club_facts, facts
from ostrov.tables.model.club import MAX_MEMBERS
from ostrov.tables.model.text import clean_name
from ostrov.tables.wire.club import Alias, Season
from ostrov.tables.wire.parts import Person
from ostrov.tables.wire.refusals import Refusal

MAX_TABLE_NAME = 40
_MAX_MERGERS = 100


def name_table(draft: Draft, typed: str) -> None:
    draft.record(club_facts.Named(clean_name(typed, MAX_TABLE_NAME) if typed.strip() else None))


def pass_host(draft: Draft, player: int) -> None:
    if player not in draft.state.roster:
        raise Refusal("unknown_player")
    draft.record(facts.HostSet(player))


def merge(draft: Draft, alias: Alias) -> None:
    """Only games change hands. If devices did too, a host could merge their own into a rival's seat."""
    state, player = draft.state, alias.player
    if alias.into not in state.roster or not 0 <= player < state.next_id:
        raise Refusal("unknown_player")
    is_bot = any(member.id == player and not member.is_person for member in state.staying)
    if is_bot or player == alias.into or state.club.merger_of(player):
        raise Refusal("bad_merge")
    if len(state.club.mergers) >= _MAX_MERGERS:
        raise Refusal("bad_merge", f"A table keeps {_MAX_MERGERS} mergers at most.")
    if player == state.host:
        raise Refusal("cannot_remove_host")
    if state.status == "playing" and player in state.people:
        raise Refusal("game_running")
    claims.cancel(draft, player)
    draft.record(club_facts.Merged(alias))


def unmerge(draft: Draft, player: int) -> None:
    merger = draft.state.club.merger_of(player)
    if merger is None:
        raise Refusal("bad_merge")
    if merger.member is not None and len(draft.state.roster) >= MAX_MEMBERS:
        raise Refusal("roster_full")
    name = seating.free_name(draft, merger.member.name) if merger.member else None
    draft.record(club_facts.Unmerged(player, name))


def strike(draft: Draft, game: int, *, struck: bool) -> None:
    state = draft.state
    if not 1 <= game <= state.finished_games:
        raise Refusal("unknown_game")
    if game <= state.club.last_closed_game:
        raise Refusal("season_closed")
    if struck != (game in state.club.struck):
        draft.record(club_facts.GameStruck(game, struck))


def close_season(draft: Draft, champions: tuple[Person, ...]) -> None:
    """A game that is running goes to the next season."""
    if not champions:
        raise Refusal("empty_season")
    state = draft.state
    draft.record(
        club_facts.SeasonClosed(Season(state.club.season, state.finished_games, draft.at, champions))
    )
