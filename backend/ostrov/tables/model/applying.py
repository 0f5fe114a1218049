"""What each fact does to a table, and what it tells the players. Nothing is judged here."""

from collections.abc import Sequence
from dataclasses import replace

from ostrov.engine import Event, Game, waiting_on
from ostrov.engine.events import Confiscated, GameEnded, LastRoundSet, TurnStarted
from ostrov.formats import redo_played
from ostrov.tables.model import facts, length, membership
from ostrov.tables.model.applying_club import apply_club_fact
from ostrov.tables.model.state import TableState
from ostrov.tables.model.turn_clock import Clock
from ostrov.tables.model.values import Claim, Member
from ostrov.tables.wire.messages import LogEvent
from ostrov.tables.wire.news import (
    ChatLine,
    GameStarted,
    NudgeShown,
    PersonNews,
    ReactionShown,
    TableNews,
    TableNewsType,
)
from ostrov.tables.wire.parts import TableSettings


def apply_fact(state: TableState, fact: facts.Fact, at: int) -> Sequence[LogEvent]:
    """`state.seq` is already that of the entry that holds the fact."""
    match fact:
        case facts.Moved():
            events = redo_played(state.running_game(), fact.played)
            return follow_move(state, fact, events, at)
        case facts.Opened(plan, seed):
            state.plan, state.seed = plan, seed
        case facts.Started():
            return _start(state, fact, at)
        case facts.Ended(next_seed):
            state.status, state.seed = "finished", next_seed
            state.paused_by = state.clock = state.vote = state.foul = state.last_round_at = None
            state.host_heard_at = at
        case facts.LobbyOpened():
            state.status, state.members, state.game, state.game_seats = "lobby", state.staying, None, 0
            state.stopped_by = state.practice = None
            return [TableNews("lobby_opened")]
        case facts.Planned(plan):
            same_rules, state.plan = plan.rules == state.plan.rules, plan
            return [TableNews("map_changed" if same_rules else "rules_changed")]
        case facts.Configured(settings):
            return _configure(state, settings, at)
        case facts.Contributed(contribution):
            state.seed = replace(state.seed, contributions=(*state.seed.contributions, contribution))
        case facts.Seated(member):
            state.members += (membership.admit(state, member, at),)
            return [PersonNews("bot_added" if member.bot else "joined", member.person)]
        case facts.Unseated(player, how):
            return [PersonNews(how, membership.take_out(state, player).person)]
        case facts.Restyled(player, name, colour):
            before = state.member(player)
            own_colour = before.own_colour if colour == before.colour else None
            after = membership.put(state, replace(before, name=name, colour=colour, own_colour=own_colour))
            return [PersonNews("renamed", after.person)] if name != before.name else []
        case facts.TokensSet(player, tokens, how):
            member = _set_tokens(state, player, tokens, at)
            return [PersonNews(how, member.person)] if how else []
        case facts.HandedOver(player, tokens, former, unmet, is_return):
            member = membership.put(
                state, replace(_set_tokens(state, player, tokens, at), former=former, unmet=unmet)
            )
            return [PersonNews("seat_returned", member.person)] if is_return else []
        case facts.Met(player):
            membership.change_everyone(
                state,
                lambda each: replace(each, unmet=tuple(other for other in each.unmet if other != player)),
            )
        case facts.TicketSet(ticket):
            state.ticket = ticket
        case facts.Nudged(by, player):
            state.nudged_at = at
            return [NudgeShown(state.member(player).person, state.member(by).person)]
        case facts.HostSet(player):
            # The table's maker is its host from the start, which is no news.
            is_news, state.host, state.host_heard_at = state.seq > 1, player, at
            if is_news and player is not None:
                return [PersonNews("host_changed", state.member(player).person)]
        case facts.StandInSet(player, bot):
            member = membership.put(state, replace(state.member(player), bot=bot, stand_in=bot is not None))
            return [PersonNews("stood_in" if bot else "took_back", member.person)]
        case facts.ClaimSet(claim):
            return _set_claim(state, claim, at)
        case facts.ClaimClosed(player, how):
            state.claims = tuple(claim for claim in state.claims if claim.player != player)
            return [PersonNews(how, state.member(player).person)]
        case facts.VoteSet():
            return _set_vote(state, fact)
        case facts.VoteClosed():
            return _close_vote(state, fact)
        case facts.VotePassed(outcome):
            state.stopped_by = outcome
        case facts.LastRoundAgreed(starts_at):
            state.vote, state.last_round_at = None, starts_at
            return [TableNews("last_round_timed")] if starts_at > at else []
        case facts.FoulSet(foul):
            is_new, state.foul = state.foul is None, foul
            return [PersonNews("foul_called", state.member(foul.by).person)] if is_new else []
        case facts.FoulClosed(upheld):
            state.past_fouls += ((state.foul, upheld),) if state.foul else ()
            state.foul = None
            return [TableNews("foul_upheld" if upheld else "foul_dismissed")]
        case facts.PauseSet(player, paused):
            if state.clock is not None and state.paused_by not in (None, player):
                state.clock = replace(state.clock, overruled=(*state.clock.overruled, state.paused_by))
            state.paused_by = player if paused else None
            return [PersonNews("paused" if paused else "resumed", state.member(player).person)]
        case facts.TimeShifted(by):
            state.clock = state.clock and state.clock.shifted(by)
            state.vote = state.vote and state.vote.shifted(by)
            state.claims = tuple(claim.shifted(by) for claim in state.claims)
        case facts.ClockSet(running, excused):
            state.clock = state.clock and state.clock.switched(at, running=running, excused=excused)
        case facts.Said(player, text):
            return [ChatLine(state.member(player).person, text)]
        case facts.Reacted(player, reaction):
            return [ReactionShown(state.member(player).person, reaction)]
        case facts.SpectatorsRemoved():
            return [TableNews("spectators_removed")]
        case _:
            return apply_club_fact(state, fact, at)
    return []


def follow_move(
    state: TableState, moved: facts.Moved, events: Sequence[Event], at: int
) -> Sequence[LogEvent]:
    """Bring the table up to a move that its game has already taken."""
    state.move_seq = state.seq
    state.usage.moves += 1
    new_turn = False
    for event in events:
        if type(event) is TurnStarted:
            new_turn, state.active, state.turn_seq = True, event.seat, state.seq
            state.turns += event.kind in ("setup", "main")
        elif type(event) is LastRoundSet:
            state.last_round_at = None
        elif type(event) is Confiscated:
            state.has_seen_side_deal = True
        elif type(event) is GameEnded:
            _note_length(state, event, at)
    if state.clock is not None:
        state.clock = state.clock.after(moved, at, waiting_on(state.running_game()), state.active, new_turn)
    if moved.by == "timer":
        state.overdue |= {state.members[moved.seat].id}
        return [PersonNews("timed_out", state.members[moved.seat].person), *events]
    if moved.by == "vote":
        return [TableNews("vote_passed"), *events]
    return events


def _note_length(state: TableState, ending: GameEnded, at: int) -> None:
    if not (ending.by_vote or ending.by_last_round or state.settings.slow or state.practice):
        seconds = (at - state.started_at) / 1000
        paces = length.with_game(state.club.paces, state.plan, state.members, seconds)
        state.club = replace(state.club, paces=paces)


def _start(state: TableState, fact: facts.Started, at: int) -> Sequence[LogEvent]:
    fresh = TableState(
        fact.plan,
        fact.seed,
        state.seq,
        "playing",
        tuple(replace(member, has_played=True) for member in fact.members),
        fact.host,
        fact.next_id,
        fact.settings,
        fact.claims,
        fact.ticket,
        fact.club,
        host_heard_at=at,
        started_at=at,
        practice=fact.practice,
        game=Game.new(fact.rules, fact.plan.board, len(fact.members)),
        game_number=fact.seed.game,
        game_seats=len(fact.members),
        game_seq=state.seq,
        turn_seq=state.seq,
        move_seq=state.seq,
    )
    vars(state).update(vars(fresh))
    _set_timer(state, at)
    return [GameStarted(state.game_number)]


def _configure(state: TableState, settings: TableSettings, at: int) -> Sequence[LogEvent]:
    changes_pace, state.settings = settings.slow != state.settings.slow, settings
    if changes_pace:
        # What is left of a minute, or a minute that ran out, says nothing about a day.
        state.clock, state.overdue = None, frozenset()
    _set_timer(state, at)
    pace: TableNewsType = "went_slow" if settings.slow else "went_live"
    return [TableNews(pace if changes_pace else "settings_changed")]


def _set_timer(state: TableState, at: int) -> None:
    seconds = state.settings.timer
    if state.status != "playing" or not seconds:
        state.clock = None
    elif state.clock is None:
        state.clock = Clock.wound(seconds, waiting_on(state.running_game()))
    else:
        state.clock = state.clock.rescaled(seconds, at)


def _set_tokens(state: TableState, player: int, tokens: tuple[str, ...], at: int) -> Member:
    member = state.member(player)
    added = {token: at for token in tokens if token not in member.tokens}
    kept = {token: since for token, since in member.signed_in.items() if token in tokens}
    return membership.put(state, replace(member, tokens=tokens, signed_in=kept | added))


def _set_vote(state: TableState, fact: facts.VoteSet) -> Sequence[LogEvent]:
    is_new, state.vote = state.vote is None, fact.vote
    if not is_new:
        return []
    if fact.vote.by is not None:
        return [
            PersonNews(
                "last_round_proposed" if fact.vote.last_round else "vote_called",
                state.member(fact.vote.by).person,
            )
        ]
    state.dead_end_asked_turn = state.turns
    return [TableNews("vote_proposed")]


def _close_vote(state: TableState, fact: facts.VoteClosed) -> Sequence[LogEvent]:
    state.vote = None
    if fact.declined_by is not None:
        return [PersonNews("vote_declined", state.member(fact.declined_by).person)]
    if fact.withdrawn_by is not None:
        return [PersonNews("vote_withdrawn", state.member(fact.withdrawn_by).person)]
    return [TableNews("vote_lapsed")]


def _set_claim(state: TableState, claim: Claim, at: int) -> Sequence[LogEvent]:
    is_new = state.claim_on(claim.player) is None
    state.claims = (*(other for other in state.claims if other.player != claim.player), claim)
    if not is_new:
        return []
    state.usage.claims, state.usage.visited_at = state.usage.claims + 1, at
    return [PersonNews("claim_asked", state.member(claim.player).person)]
