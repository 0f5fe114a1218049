"""Joining, taking a seat or sitting out, bots, and each member's name and colour."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal, get_args

from ostrov.tables.features import roster
from ostrov.tables.model import allowances, membership
from ostrov.tables.model.acts import Command
from ostrov.tables.model.chatter import BIRDS
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.facts import Fact, Told
from ostrov.tables.model.hooks import shown
from ostrov.tables.model.members import Member
from ostrov.tables.model.state import TableState
from ostrov.tables.model.text import clean_name
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Colour, Level, Occupant, Person
from ostrov.tables.wire.refusals import Refusal, Why

TABLE_FULL = Why("table_full", "Every seat is taken.")
COLOUR_TAKEN = Why("colour_taken", "Another seat has that colour.")


def join(
    draft: Draft, name: str, token_hash: str, *, or_sit_out: bool = False, by: str | None = None
) -> None:
    """`by` is the asker's own token. Somebody whom the host adds is let in, even to a closed table."""
    state = draft.state
    name = clean_name(name, draft.config.settings.max_name_length)
    adder = state.player_with(by)
    if state.settings.closed and (adder is None or adder != state.host):
        raise Refusal("table_closed")
    roster.require_room(state)
    if not or_sit_out:
        _make_room(draft)
    allowances.admit_visitor(draft, state.current.joins)
    member = replace(_newcomer(draft, name), tokens=(token_hash,), regular=state.is_full_host(adder))
    draft.record(Seated(member) if state.open_seats else Enrolled(member))
    if state.seq == 1:
        draft.record(roster.HostSet(member.id))


class BringBack(Command, needs="host"):
    """Somebody who left, was removed or was merged is a member again, and their devices work again."""

    type: Literal["bring_back"]
    player: int

    def decide(self, draft: Draft, by: int) -> None:
        roster.require_room(draft.state)
        roster.bring_back(draft, self.player)
        if draft.state.open_seats:
            set_playing(draft, self.player, playing=True)


class AddBot(Command, needs="starter"):
    type: Literal["add_bot"]
    level: Level

    def is_repeatable(self, state: TableState, by: int) -> bool:
        return len(state.staying) >= state.plan.min_seats

    def decide(self, draft: Draft, by: int) -> None:
        add_bot(draft, self.level)


def add_bot(draft: Draft, level: Level) -> None:
    _require_free_seat(draft.state)
    taken = {member.name for member in draft.state.members + draft.state.club.bench}
    name = next((name for name in BIRDS if name not in taken), BIRDS[0])
    draft.record(Seated(replace(_newcomer(draft, name), bot=level)))


class SetBotLevel(Command, needs="starter"):
    type: Literal["set_bot_level"]
    player: int
    level: Level

    def decide(self, draft: Draft, by: int) -> None:
        draft.state.require_no_game()
        if draft.state.member(self.player).is_person:
            raise Refusal("unknown_player", "That player is no bot.")
        draft.record(BotLevelSet(self.player, self.level))


class SetPlaying(Command, needs="member", for_another="acting host"):
    """Take a seat in the next game, or sit it out. The host can say so for another `player`."""

    type: Literal["set_playing"]
    playing: bool
    player: int | None = None

    @property
    def about(self) -> int | None:
        return self.player

    def is_repeatable(self, state: TableState, by: int) -> bool:
        return not self.playing or len(state.staying) >= state.plan.min_seats

    def decide(self, draft: Draft, by: int) -> None:
        state, player = draft.state, by if self.player is None else self.player
        state.require_no_game()
        if player not in state.roster:
            raise Refusal("unknown_player")
        set_playing(draft, player, playing=self.playing)


def set_playing(draft: Draft, player: int, *, playing: bool) -> None:
    if playing and player not in draft.state.people:
        _unbench(draft, player)
    elif not playing and player in draft.state.people:
        draft.record(Benched(player))


def has_room_for_a_person(state: TableState) -> bool:
    return state.status != "playing" and len(state.people) < state.plan.max_seats


def _make_room(draft: Draft) -> None:
    """A bot gives way to a person."""
    state = draft.state
    if not state.open_seats and has_room_for_a_person(state):
        draft.record(
            roster.Unseated([each.id for each in state.staying if not each.is_person][-1], "removed")
        )
    _require_free_seat(state)


def _unbench(draft: Draft, player: int) -> None:
    state = draft.state
    _make_room(draft)
    colour = state.member(player).colour
    holder = next((member for member in state.staying if member.colour == colour), None)
    if holder is not None and holder.is_person:
        colour = _free_colour(state)
    elif holder is not None:
        draft.record(roster.Restyled(holder.id, holder.name, _free_colour(state)))
    draft.record(Unbenched(player, colour))


class Rename(Command, needs="member"):
    type: Literal["rename"]
    name: str

    def decide(self, draft: Draft, by: int) -> None:
        name = roster.free_name(draft, clean_name(self.name, draft.config.settings.max_name_length), by)
        draft.record(roster.Restyled(by, name, draft.state.member(by).colour))


class PickColour(Command, needs="member"):
    type: Literal["pick_colour"]
    colour: Colour

    def decide(self, draft: Draft, by: int) -> None:
        state = draft.state
        if by in state.people:
            state.require_no_game()
            if any(member.colour == self.colour and member.id != by for member in state.staying):
                raise Refusal(COLOUR_TAKEN)
        draft.record(roster.Restyled(by, state.member(by).name, self.colour))


def _newcomer(draft: Draft, name: str) -> Member:
    player = draft.state.club.next_id
    return Member(player, roster.free_name(draft, name, player), _free_colour(draft.state))


def _free_colour(state: TableState) -> Colour:
    """One that no seat has if there is one, and of those the one that the fewest members call their own."""
    taken = {member.colour for member in state.staying}
    owners = Counter(member.own_colour or member.colour for member in state.members + state.club.bench)
    colours: tuple[Colour, ...] = get_args(Colour)
    return min(colours, key=lambda colour: (colour in taken and state.open_seats > 0, owners[colour]))


def _require_free_seat(state: TableState) -> None:
    state.require_no_game()
    if not state.open_seats:
        raise Refusal(TABLE_FULL)


@dataclass(frozen=True, slots=True)
class Seated(Fact):
    member: Member
    fact: Literal["seated"] = "seated"

    def apply(self, state: TableState, at: int) -> Told:
        membership.put_in_seat(state, membership.admit(state, self.member, at))
        return [SeatNews("bot_added" if self.member.bot else "joined", self.member.person)]


@dataclass(frozen=True, slots=True)
class BotLevelSet(Fact):
    player: int
    level: Level
    fact: Literal["bot_level_set"] = "bot_level_set"

    def apply(self, state: TableState, at: int) -> Told:
        membership.put(state, replace(state.member(self.player), bot=self.level))
        return []


@dataclass(frozen=True, slots=True)
class Enrolled(Fact):
    """A newcomer joins without taking a seat."""

    member: Member
    fact: Literal["enrolled"] = "enrolled"

    def apply(self, state: TableState, at: int) -> Told:
        membership.put_on_bench(state, membership.admit(state, self.member, at))
        return [SeatNews("enrolled", self.member.person)]


@dataclass(frozen=True, slots=True)
class Benched(Fact):
    player: int
    fact: Literal["benched"] = "benched"

    def apply(self, state: TableState, at: int) -> Told:
        return [
            SeatNews(
                "sits_out", membership.put_on_bench(state, membership.take_out(state, self.player)).person
            )
        ]


@dataclass(frozen=True, slots=True)
class Unbenched(Fact):
    """`colour` is the one that they play in, which may be lent."""

    player: int
    colour: Colour
    fact: Literal["unbenched"] = "unbenched"

    def apply(self, state: TableState, at: int) -> Told:
        member = membership.take_out(state, self.player)
        if self.colour != member.colour:
            member = replace(member, colour=self.colour, own_colour=member.colour)
        membership.put_in_seat(state, member)
        return [SeatNews("plays", member.person)]


@dataclass(frozen=True, slots=True)
class SeatNews(News):
    type: Literal["joined", "bot_added", "enrolled", "plays", "sits_out"]
    who: Person


@shown("seats")
def _seats(state: TableState) -> tuple[Occupant, ...]:
    return tuple(member.occupant for member in state.members)


@shown("club.bench")
def _bench(state: TableState) -> tuple[Occupant, ...]:
    return tuple(member.occupant for member in state.club.bench)
