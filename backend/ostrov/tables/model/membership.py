"""Moving a member between a seat, the bench and the departures."""

from dataclasses import replace

from ostrov.tables.model.members import Departure, Member, Parting
from ostrov.tables.model.state import TableState

# Anyone with the link can come and go, so only so many such departures are kept.
_GUESTS_REMEMBERED = 50


def put(state: TableState, member: Member) -> Member:
    def updated(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(member if each.id == member.id and not each.left else each for each in members)

    state.change_club(members=updated(state.club.members), bench=updated(state.club.bench))
    return member


def admit(state: TableState, newcomer: Member, at: int) -> Member:
    """Note a newcomer's arrival. Returns them as they are to be kept."""
    state.change_club(next_id=newcomer.id + 1)
    if newcomer.bot is None:
        state.current.joins, state.current.visited_at = state.current.joins + 1, at
    return replace(newcomer, signed_in=dict.fromkeys(newcomer.tokens, at))


def take_out(state: TableState, player: int) -> Member:
    member, club = state.member(player), state.club
    if member in club.bench:
        state.change_club(bench=tuple(each for each in club.bench if each is not member))
    elif state.seat_of(player) < state.current.seats:
        # The game's parts of the view go by seat, so its seats stay for as long as it is shown.
        put(state, replace(member, left=True, tokens=(), signed_in={}, former=()))
    else:
        state.change_club(members=tuple(each for each in club.members if each is not member))
    return member


def put_on_bench(state: TableState, member: Member) -> Member:
    colour = member.own_colour or member.colour
    member = replace(member, colour=colour, own_colour=None, bot=None, stand_in=False)
    state.change_club(bench=(*state.club.bench, member))
    return member


def put_in_seat(state: TableState, member: Member) -> None:
    """Somebody who played the game that is still shown gets that seat again."""
    if any(other.id == member.id for other in state.members):
        state.change_club(members=tuple(member if each.id == member.id else each for each in state.members))
    else:
        state.change_club(members=(*state.members, member))


def depart(state: TableState, player: int, how: Parting) -> Member:
    member = take_out(state, player)
    if member.is_person:
        departures = (*state.club.departures, Departure(member, how))
        passing = [each for each in departures if not _must_be_remembered(state, each)]
        forgotten = passing[:-_GUESTS_REMEMBERED]
        state.change_club(departures=tuple(each for each in departures if each not in forgotten))
    return member


def _must_be_remembered(state: TableState, departure: Departure) -> bool:
    member = departure.member
    return member.regular or departure.how == "merged" or member.id in state.current.dealt_in


def bring_back(state: TableState, player: int, name: str) -> Member:
    """To the seat that they left in the running game, or else to the bench."""
    (departure,) = (each for each in state.club.departures if each.member.id == player)
    state.change_club(departures=tuple(each for each in state.club.departures if each is not departure))
    member = replace(departure.member, name=name)
    if state.status == "playing" and any(each.id == player for each in state.members):
        put_in_seat(state, member)
        return member
    return put_on_bench(state, member)
