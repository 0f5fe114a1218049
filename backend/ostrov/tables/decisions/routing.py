"""Who may send each command, and which decision it goes to."""

from dataclasses import replace
from typing import assert_never

from ostrov.tables.decisions import absence, allowances, claims, door, holders, lobby, playing, seating, votes
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model import facts
from ostrov.tables.model.text import clean_chat
from ostrov.tables.wire import commands
from ostrov.tables.wire.refusals import Refusal


def decide(draft: Draft, token_hash: str | None, command: commands.Command) -> None:
    player = seated_player(draft, token_hash)
    allowances.admit_command(draft.state, player, command)
    if isinstance(command, commands.PlayMove):
        playing.move(draft, player, command.move, command.seen)
    elif isinstance(command, commands.HostCommand):
        if player not in (draft.state.host, draft.attendance.acting_host(draft.state)):
            raise Refusal("not_host")
        _decide_for_host(draft, player, command)
    else:
        _decide_for_player(draft, player, command)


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
    votes.settle_vote(draft)
    allowances.end_endless_game(draft)


def _require_same_game(draft: Draft, seen: int | None) -> None:
    """What was agreed to in the lobby, or in the last game, says nothing about this one."""
    if seen is not None and seen < draft.state.game_seq:
        raise Refusal("stale", "A game has started since.")


def _decide_for_player(draft: Draft, player: int, command: commands.PlayerCommand) -> None:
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
        case commands.Contribute():
            lobby.contribute(draft, player, command.game, command.randomness)
        case commands.Pause():
            playing.set_pause(draft, player, paused=True)
        case commands.Resume():
            playing.set_pause(draft, player, paused=False)
        case commands.CallVote():
            _require_same_game(draft, command.seen)
            votes.call_vote(draft, player)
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
        case commands.AnswerClaim():
            claims.answer(draft, player, command.player, approve=command.approve)
        case _:
            assert_never(command)


def _decide_for_host(draft: Draft, player: int, command: commands.HostCommand) -> None:
    match command:
        case commands.SetRules():
            lobby.set_rules(draft, command.rules)
        case commands.Configure():
            changes = command.settings.model_dump(exclude_none=True)
            draft.record(facts.Configured(replace(draft.state.settings, **changes)))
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
