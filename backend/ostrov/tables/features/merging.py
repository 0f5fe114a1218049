"""One person who sat down twice: the games of the one count for the other, until that is undone."""

from dataclasses import dataclass
from typing import Literal

from ostrov.tables.features.roster import (
    CANNOT_REMOVE_HOST,
    RosterNews,
    departure_of,
    part_names,
    rename,
    require_room,
)
from ostrov.tables.features.seasons import Mergers, keep_mergers
from ostrov.tables.features.seating import set_playing
from ostrov.tables.model import membership
from ostrov.tables.model.acts import Command
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.state import TableState
from ostrov.tables.model.text import is_numbered
from ostrov.tables.wire.refusals import Refusal, Why
from ostrov.tables.wire.results import Alias

BAD_MERGE = Why("bad_merge", "These two cannot be merged, or are not merged.")

_MAX_MERGERS = 100


class Merge(Command, needs="host"):
    """`player`, a member or a former one, is the same person as the member `into`."""

    type: Literal["merge"]
    player: int
    into: int

    def decide(self, draft: Draft, by: int) -> None:
        # Only games change hands. If devices did too, a host could merge their own into a rival's seat.
        state, player, mergers = draft.state, self.player, draft.state.get(Mergers)
        if self.into not in state.roster or not 0 <= player < state.club.next_id:
            raise Refusal("unknown_player")
        is_bot = any(member.id == player and not member.is_person for member in state.staying)
        if is_bot or player == self.into or mergers.of(player):
            raise Refusal(BAD_MERGE)
        if len(mergers.aliases) >= _MAX_MERGERS:
            raise Refusal(BAD_MERGE, f"A table keeps {_MAX_MERGERS} mergers at most.")
        if player == by:
            raise Refusal(CANNOT_REMOVE_HOST)
        if player in state.people:
            state.require_no_game()
        draft.record(Merged(Alias(player, self.into)))
        name, gone = draft.state.member(self.into).name, departure_of(draft.state, player)
        if gone and is_numbered(name, gone.member.name, draft.config.settings.max_name_length):
            rename(draft, self.into, gone.member.name)


class Unmerge(Command, needs="host"):
    type: Literal["unmerge"]
    player: int

    def decide(self, draft: Draft, by: int) -> None:
        if (alias := draft.state.get(Mergers).of(self.player)) is None:
            raise Refusal(BAD_MERGE)
        departure, name = departure_of(draft.state, self.player), None
        if departure is not None and departure.how == "merged":
            require_room(draft.state)
            name = departure.member.name
        draft.record(Unmerged(self.player, name))
        part_names(draft, alias)
        if name is not None and draft.state.open_seats:
            set_playing(draft, self.player, playing=True)


@dataclass(frozen=True, slots=True)
class Merged(Fact):
    alias: Alias
    fact: Literal["merged"] = "merged"

    def apply(self, state: TableState, at: int) -> Told:
        if self.alias.player in state.roster:
            membership.depart(state, self.alias.player, "merged")
        keep_mergers(state, Mergers((*state.get(Mergers).aliases, self.alias)))
        return [RosterNews("merged", state.person(self.alias.into))]


@dataclass(frozen=True, slots=True)
class Unmerged(Fact):
    """With a `name`, the merger had taken a member away, who now comes back under it."""

    player: int
    name: str | None
    fact: Literal["unmerged"] = "unmerged"

    def apply(self, state: TableState, at: int) -> Told:
        alias = state.get(Mergers).of(self.player)
        keep_mergers(state, state.get(Mergers).without(self.player))
        if self.name is not None:
            membership.bring_back(state, self.player, self.name)
        return [
            RosterNews("unmerged", each.person) for each in state.everyone if alias and each.id == alias.into
        ]
