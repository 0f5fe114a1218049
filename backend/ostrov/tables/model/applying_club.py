"""What each of the club's facts does to a table, and what it tells the players."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from ostrov.tables.model import club_facts as facts
from ostrov.tables.model import membership
from ostrov.tables.model.club import Merger
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.club import EveningReply
from ostrov.tables.wire.news import GameNews, News, PersonNews, SeasonNews, TableNews


def apply_club_fact(state: TableState, fact: facts.ClubFact, at: int) -> Sequence[News]:
    club = state.club
    match fact:
        case facts.Named(name):
            state.club = replace(club, name=name)
            return [TableNews("table_named")]
        case facts.Enrolled(member):
            membership.put_on_bench(state, membership.admit(state, member, at))
            return [PersonNews("enrolled", member.person)]
        case facts.Benched(player):
            member = membership.put_on_bench(state, membership.take_out(state, player))
            return [PersonNews("sits_out", member.person)]
        case facts.Unbenched(player, colour):
            member = membership.take_out(state, player)
            if colour != member.colour:
                member = replace(member, colour=colour, own_colour=member.colour)
            membership.put_in_seat(state, member)
            return [PersonNews("plays", member.person)]
        case facts.Merged(alias):
            gone = membership.take_out(state, alias.player) if alias.player in state.roster else None
            state.club = replace(state.club, mergers=(*club.mergers, Merger(alias, gone)))
            return [PersonNews("merged", state.member(alias.into).person)]
        case facts.Unmerged():
            return _unmerge(state, fact)
        case facts.SeasonClosed(season):
            state.club = replace(club, seasons=(*club.seasons, season))
            return [SeasonNews(season.number, season.champions)]
        case facts.GameStruck(game, struck):
            games = {*club.struck, game} if struck else set(club.struck) - {game}
            state.club = replace(club, struck=tuple(sorted(games)))
            return [GameNews("game_struck" if struck else "game_put_back", game)]
        case facts.EveningSet(player, evening):
            state.club = replace(club, evening=evening)
            return [
                PersonNews(
                    "evening_proposed" if evening else "evening_cancelled", state.member(player).person
                )
            ]
        case facts.EveningAnswered(player, reply):
            if evening := club.evening:
                others = (each for each in evening.replies if each.player != player)
                answered = replace(evening, replies=(*others, EveningReply(player, reply)))
                state.club = replace(club, evening=answered)
        case facts.PreferencesSet(player, preferences):
            membership.put(state, replace(state.member(player), preferences=preferences))
        case facts.MapDrawn(own):
            state.club = replace(club, map=own)
            return [TableNews("map_drawn")]
        case _:
            assert_never(fact)
    return []


def _unmerge(state: TableState, fact: facts.Unmerged) -> Sequence[News]:
    (merger,) = (each for each in state.club.mergers if each.alias.player == fact.player)
    state.club = replace(state.club, mergers=tuple(each for each in state.club.mergers if each is not merger))
    if merger.member is not None and fact.name is not None:
        membership.put_on_bench(state, replace(merger.member, name=fact.name))
    into = (member for member in state.everyone if member.id == merger.alias.into)
    return [PersonNews("unmerged", member.person) for member in into]
