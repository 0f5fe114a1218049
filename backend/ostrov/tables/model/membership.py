"""Changing a member wherever they are: in a seat, or on the bench."""

from collections.abc import Callable
from dataclasses import replace

from ostrov.tables.model.state import TableState
from ostrov.tables.model.values import Member


def change_everyone(state: TableState, change: Callable[[Member], Member]) -> None:
    state.members = tuple(member if member.left else change(member) for member in state.members)
    state.club = replace(state.club, bench=tuple(map(change, state.club.bench)))


def put(state: TableState, member: Member) -> Member:
    change_everyone(state, lambda other: member if other.id == member.id else other)
    return member


def admit(state: TableState, newcomer: Member, at: int) -> Member:
    """Note a newcomer's arrival. Returns them as they are to be kept."""
    state.next_id = newcomer.id + 1
    if newcomer.bot is None:
        state.usage.joins, state.usage.visited_at = state.usage.joins + 1, at
    return replace(newcomer, signed_in=dict.fromkeys(newcomer.tokens, at))


def take_out(state: TableState, player: int) -> Member:
    member = state.member(player)
    if member in state.club.bench:
        state.club = replace(state.club, bench=tuple(each for each in state.club.bench if each is not member))
    elif state.seat_of(player) < state.game_seats:
        # The game's parts of the view go by seat, so its seats stay for as long as it is shown.
        put(state, replace(member, left=True, tokens=(), signed_in={}, former=(), unmet=()))
    else:
        state.members = tuple(other for other in state.members if other is not member)
    return member


def put_on_bench(state: TableState, member: Member) -> Member:
    colour = member.own_colour or member.colour
    member = replace(member, colour=colour, own_colour=None, bot=None, stand_in=False)
    state.club = replace(state.club, bench=(*state.club.bench, member))
    return member


def put_in_seat(state: TableState, member: Member) -> None:
    """Somebody who played the game that is still shown gets that seat again."""
    if any(other.id == member.id for other in state.members):
        state.members = tuple(member if other.id == member.id else other for other in state.members)
    else:
        state.members += (member,)
