"""Who belongs to a table, and as what: its host, its regulars, and those who have gone and can come back."""

from dataclasses import dataclass, replace
from typing import Literal

from ostrov.tables.features.absence import STAND_IN_LEVEL, StandInSet
from ostrov.tables.features.seasons import Mergers, keep_mergers
from ostrov.tables.model import membership
from ostrov.tables.model.acts import Command
from ostrov.tables.model.club import MAX_MEMBERS
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.members import Departure, Parting
from ostrov.tables.model.state import TableState
from ostrov.tables.model.text import clean_name, distinct_name
from ostrov.tables.wire.incoming import Seq
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Colour, Person
from ostrov.tables.wire.refusals import Refusal, Why
from ostrov.tables.wire.results import Alias

ROSTER_FULL = Why("roster_full", "The table has as many members as it may.")
CANNOT_REMOVE_HOST = Why(
    "cannot_remove_host", "The host stays a member and a regular until they pass on the hosting."
)

MAX_TABLE_NAME = 40


class NameTable(Command, needs="host"):
    """A blank name takes the name away."""

    type: Literal["name_table"]
    name: str

    def decide(self, draft: Draft, by: int) -> None:
        draft.record(Named(clean_name(self.name, MAX_TABLE_NAME) if self.name.strip() else None))


class Leave(Command, needs="member", repeatable=False):
    """Give up the seat for good. In a running game, a bot plays on in it.

    With `seen`, the last `seq`, it is refused if a game has started since.
    """

    type: Literal["leave"]
    seen: Seq | None = None

    def decide(self, draft: Draft, by: int) -> None:
        state = draft.state
        state.require_same_game(self.seen)
        if state.status == "playing" and by in state.people and not state.member(by).stand_in:
            draft.record(StandInSet(by, STAND_IN_LEVEL))
        passes_hosting = state.is_full_host(by)
        draft.record(Unseated(by, "left"))
        if passes_hosting and state.regulars:
            active = draft.active
            draft.record(HostSet(min(state.regulars, key=lambda heir: heir not in active)))


class Remove(Command, needs="starter", for_another="host"):
    """A bot, or a person. Their games stay in the standings."""

    type: Literal["remove"]
    player: int

    @property
    def about(self) -> int:
        return self.player

    def is_repeatable(self, state: TableState, by: int) -> bool:
        return self.player not in state.roster

    def decide(self, draft: Draft, by: int) -> None:
        state = draft.state
        if state.member(self.player) not in state.club.bench:
            state.require_no_game()
        if self.player in (state.host, by):
            raise Refusal(CANNOT_REMOVE_HOST)
        draft.record(Unseated(self.player, "removed"))


def bring_back(draft: Draft, player: int) -> None:
    if (departure := departure_of(draft.state, player)) is None:
        raise Refusal("unknown_player")
    alias, name = draft.state.get(Mergers).of(player), departure.member.name
    draft.record(BroughtBack(player, name if alias else free_name(draft, name, player)))
    if alias:
        part_names(draft, alias)


def part_names(draft: Draft, undone: Alias) -> None:
    """In this order, a name that the merger passed on goes back."""
    for player in (undone.into, undone.player):
        if player in draft.state.roster:
            rename(draft, player, draft.state.member(player).name)


def rename(draft: Draft, player: int, wanted: str) -> None:
    """With a number, if somebody else has that name."""
    member, name = draft.state.member(player), free_name(draft, wanted, player)
    if name != member.name:
        draft.record(Restyled(player, name, member.colour))


class SetRegular(Command, needs="host"):
    """Let a guest in as a regular, or take that away."""

    type: Literal["set_regular"]
    player: int
    regular: bool

    def decide(self, draft: Draft, by: int) -> None:
        _require_member(draft.state, self.player)
        if self.player == by:
            raise Refusal(CANNOT_REMOVE_HOST)
        draft.record(RegularSet(self.player, self.regular))


class PassHost(Command, needs="host"):
    type: Literal["pass_host"]
    player: int

    def decide(self, draft: Draft, by: int) -> None:
        _require_member(draft.state, self.player)
        draft.record(HostSet(self.player))


def name_host(draft: Draft, player: int) -> None:
    """The operator's word, which also brings back a host who was thrown out, even to a full roster."""
    if player not in draft.state.roster:
        bring_back(draft, player)
    draft.record(HostSet(player))


def require_room(state: TableState) -> None:
    if len(state.roster) >= MAX_MEMBERS:
        raise Refusal(ROSTER_FULL)


def free_name(draft: Draft, name: str, player: int) -> str:
    """Once there are standings, a regular who has gone keeps their name, as does whoever has their games."""
    club, mergers = draft.state.club, draft.state.get(Mergers)
    heirs = {alias.into for alias in mergers.aliases}
    departed = (each.member for each in club.departures if draft.state.finished_games)
    known = (*club.members, *club.bench, *(each for each in departed if each.regular or each.id in heirs))
    taken = [member.name for member in known if member.id != player and not mergers.of(member.id)]
    return distinct_name(name, taken, draft.config.settings.max_name_length)


def _require_member(state: TableState, player: int) -> None:
    if player not in state.roster:
        raise Refusal("unknown_player")


def departure_of(state: TableState, player: int) -> Departure | None:
    return next((each for each in state.club.departures if each.member.id == player), None)


@dataclass(frozen=True, slots=True)
class Named(Fact):
    name: str | None
    fact: Literal["named"] = "named"

    def apply(self, state: TableState, at: int) -> Told:
        state.change_club(name=self.name)
        return [TableNamed()]


@dataclass(frozen=True, slots=True)
class Unseated(Fact):
    player: int
    how: Literal["left", "removed"]
    fact: Literal["unseated"] = "unseated"

    def apply(self, state: TableState, at: int) -> Told:
        return [RosterNews(self.how, membership.depart(state, self.player, self.how).person)]


@dataclass(frozen=True, slots=True)
class BroughtBack(Fact):
    """They come back under `name`, as theirs may have been taken since."""

    player: int
    name: str
    fact: Literal["brought_back"] = "brought_back"

    def apply(self, state: TableState, at: int) -> Told:
        keep_mergers(state, state.get(Mergers).without(self.player))
        return [RosterNews("brought_back", membership.bring_back(state, self.player, self.name).person)]


@dataclass(frozen=True, slots=True)
class Restyled(Fact):
    player: int
    name: str
    colour: Colour
    fact: Literal["restyled"] = "restyled"

    def apply(self, state: TableState, at: int) -> Told:
        before = state.member(self.player)
        own_colour = before.own_colour if self.colour == before.colour else None
        after = membership.put(
            state, replace(before, name=self.name, colour=self.colour, own_colour=own_colour)
        )
        return [RosterNews("renamed", after.person)] if self.name != before.name else []


@dataclass(frozen=True, slots=True)
class RegularSet(Fact):
    player: int
    regular: bool
    fact: Literal["regular_set"] = "regular_set"

    def apply(self, state: TableState, at: int) -> Told:
        member = membership.put(state, replace(state.member(self.player), regular=self.regular))
        return [RosterNews("made_regular" if self.regular else "made_guest", member.person)]


@dataclass(frozen=True, slots=True)
class HostSet(Fact):
    """Whoever names a host vouches for the devices that they have. Old entries may name nobody."""

    player: int | None
    fact: Literal["host_set"] = "host_set"

    def apply(self, state: TableState, at: int) -> Told:
        state.change_club(host=self.player)
        state.current.host_heard_at = at
        if self.player is None:
            return []
        host = membership.put(state, replace(state.member(self.player), regular=True, vouched_by=()))
        # The table's maker is its host from the start, which is no news.
        return [RosterNews("host_changed", host.person)] if state.seq > 1 else []


@dataclass(frozen=True, slots=True)
class RosterNews(News):
    type: Literal[
        "left",
        "removed",
        "brought_back",
        "made_regular",
        "made_guest",
        "host_changed",
        "merged",
        "unmerged",
        "renamed",
    ]
    who: Person


@dataclass(frozen=True, slots=True)
class TableNamed(News):
    type: Literal["table_named"] = "table_named"


@dataclass(frozen=True, slots=True)
class Departed:
    """Somebody whom the host can bring back."""

    who: Person
    how: Parting


@shown("host")
def _host(state: TableState) -> int | None:
    return state.host


@shown("club.name")
def _name(state: TableState) -> str | None:
    return state.club.name


@shown("club.regulars")
def _regulars(state: TableState) -> tuple[int, ...]:
    return state.regulars


@shown("club.departed")
def _departed(state: TableState) -> tuple[Departed, ...]:
    return tuple(Departed(each.member.person, each.how) for each in state.club.departures)


@shown("club.aliases")
def _aliases(state: TableState) -> tuple[Alias, ...]:
    return state.get(Mergers).aliases
