"""Who may send each command, and which decision it goes to."""

from typing import assert_never

from ostrov.tables.decisions import (
    absence,
    allowances,
    claims,
    club,
    door,
    evenings,
    fouls,
    guide,
    holders,
    lobby,
    notifications,
    orders,
    playing,
    seating,
    votes,
)
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.model.own_map import OwnMap
from ostrov.tables.model.text import clean_chat
from ostrov.tables.wire import commands
from ostrov.tables.wire.club import Alias
from ostrov.tables.wire.refusals import Refusal


def decide(draft: Draft, token_hash: str | None, command: commands.Command) -> None:
    player = seated_player(draft, token_hash)
    allowances.admit_command(draft.state, player, command)
    if isinstance(command, commands.PlayMove):
        _require_seat(draft, player)
        playing.move(draft, player, command.move, command.seen)
    elif isinstance(command, commands.SeatCommand):
        _require_seat(draft, player)
        _decide_for_seat(draft, player, command)
    elif isinstance(command, commands.HostCommand):
        _require_host(draft, player)
        _decide_for_host(draft, player, command)
    elif isinstance(command, commands.OwnerCommand):
        require_owner(draft, player)
        _decide_for_owner(draft, command)
    else:
        _decide_for_member(draft, player, command)


def draw_map(draft: Draft, token_hash: str | None, own: OwnMap) -> None:
    """It replaces the table's own map for good, so an acting host cannot do it."""
    player = seated_player(draft, token_hash)
    allowances.require_allowance(draft.state, player)
    require_owner(draft, player)
    lobby.use_own_map(draft, own)


def require_owner(draft: Draft, player: int) -> None:
    """An acting host keeps an evening going, and has no say in what lasts."""
    if player != draft.state.host:
        raise Refusal("not_host")


def sign_out_others(draft: Draft, token_hash: str | None) -> None:
    player = seated_player(draft, token_hash)
    # Signing out a device undoes something that was counted, so no flood can prevent it.
    if len(draft.state.member(player).tokens) == 1:
        allowances.require_allowance(draft.state, player)
    holders.sign_out_others(draft, player, token_hash)


def seated_player(draft: Draft, token_hash: str | None) -> int:
    """The token is looked up in the draft, so one that was revoked a moment ago has no say.

    A command shows that its sender is at the table, as a socket does.
    """
    player = draft.state.identify(token_hash).player
    if player is None:
        raise Refusal("not_seated")
    holders.note_meetings(draft, [player])
    claims.cancel(draft, player)
    return player


def settle(draft: Draft) -> None:
    """What follows by itself from any change, be it a command, the time or who is connected."""
    holders.note_meetings(draft, draft.attendance.connected)
    claims.settle_claims(draft)
    door.keep_ticket(draft)
    playing.keep_clock(draft)
    playing.move_for_late_seats(draft)
    orders.carry_out(draft)
    guide.stage_side_deal(draft)
    fouls.settle(draft)
    votes.settle_vote(draft)
    allowances.end_endless_game(draft)


def _require_seat(draft: Draft, player: int) -> None:
    if player not in draft.state.people:
        raise Refusal("sitting_out")


def _require_host(draft: Draft, player: int) -> None:
    if player not in (draft.state.host, draft.attendance.acting_host(draft.state)):
        raise Refusal("not_host")


def _require_same_game(draft: Draft, seen: int | None) -> None:
    """What was agreed to in the lobby, or in the last game, says nothing about this one."""
    if seen is not None and seen < draft.state.game_seq:
        raise Refusal("stale", "A game has started since.")


def _decide_for_member(draft: Draft, player: int, command: commands.MemberCommand) -> None:
    match command:
        case commands.Chat():
            draft.record(facts.Said(player, clean_chat(command.text, draft.config.settings.max_chat_length)))
        case commands.React():
            draft.record(facts.Reacted(player, command.reaction))
        case commands.Rename():
            seating.rename(draft, player, command.name)
        case commands.PickColour():
            seating.pick_colour(draft, player, command.colour)
        case commands.Leave():
            _require_same_game(draft, command.seen)
            seating.leave(draft, player)
        case commands.AnswerClaim():
            claims.answer(draft, player, command.player, approve=command.approve)
        case commands.SetPlaying():
            if command.player not in (None, player):
                _require_host(draft, player)
            seating.set_playing(
                draft, player if command.player is None else command.player, playing=command.playing
            )
        case commands.ProposeEvening():
            evenings.propose(draft, player, command.at)
        case commands.AnswerEvening():
            evenings.answer(draft, player, command.at, command.reply)
        case commands.CancelEvening():
            evenings.cancel(draft, player)
        case commands.SetOrders():
            orders.set_orders(draft, player, command.orders)
        case commands.SetQuietHours():
            notifications.set_quiet_hours(draft, player, command.quiet)
        case _:
            assert_never(command)


def _decide_for_seat(draft: Draft, player: int, command: commands.SeatCommand) -> None:
    match command:
        case commands.Contribute():
            lobby.contribute(draft, player, command.game, command.randomness)
        case commands.Pause():
            playing.set_pause(draft, player, paused=True)
        case commands.Resume():
            playing.set_pause(draft, player, paused=False)
        case commands.CallVote():
            _require_same_game(draft, command.seen)
            votes.call_vote(draft, player)
        case commands.ProposeLastRound():
            _require_same_game(draft, command.seen)
            votes.propose_last_round(draft, player, command.at)
        case commands.CallFoul():
            fouls.call(draft, player, command.accused)
        case commands.AnswerFoul():
            fouls.answer(draft, player, command.number, agree=command.agree)
        case commands.WithdrawVote():
            votes.withdraw_vote(draft, player)
        case commands.CastVote():
            votes.cast_vote(draft, player, yes=command.yes)
        case commands.Nudge():
            absence.nudge(draft, player, command.player)
        case commands.StandIn():
            absence.stand_in(draft, player, command.player)
        case commands.TakeBack():
            absence.take_back(draft, player)
        case _:
            assert_never(command)


def _decide_for_host(draft: Draft, player: int, command: commands.HostCommand) -> None:
    match command:
        case commands.SetRules():
            lobby.set_rules(draft, command.rules, command.title)
        case commands.Configure():
            playing.configure(draft, command.settings)
        case commands.Reshuffle():
            lobby.reshuffle(draft)
        case commands.Swap():
            lobby.swap_on_map(draft, command)
        case commands.AddBot():
            seating.add_bot(draft, command.level)
        case commands.Remove():
            seating.remove(draft, player, command.player)
        case commands.Start():
            lobby.start(draft)
        case commands.Rematch():
            lobby.rematch(draft, command.map)
        case commands.OpenLobby():
            lobby.open_lobby(draft)
        case commands.RemoveSpectators():
            door.remove_spectators(draft)
        case _:
            assert_never(command)


def _decide_for_owner(draft: Draft, command: commands.OwnerCommand) -> None:
    match command:
        case commands.NameTable():
            club.name_table(draft, command.name)
        case commands.PassHost():
            club.pass_host(draft, command.player)
        case commands.Merge():
            club.merge(draft, Alias(command.player, command.into))
        case commands.Unmerge():
            club.unmerge(draft, command.player)
        case commands.Strike():
            club.strike(draft, command.game, struck=command.struck)
        case _:
            assert_never(command)
