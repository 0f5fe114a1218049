"""What a member is notified of."""

from collections.abc import Hashable
from datetime import datetime, time, timedelta
from enum import IntFlag, auto
from zoneinfo import ZoneInfo

from ostrov.engine import AcceptOffer, legal_moves, waiting_on
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.preferences import QuietHours


class Alert(IntFlag):
    """The most pressing first. They are stored by value, so a new one goes last."""

    CLAIM = auto()
    TURN = auto()
    OFFER = auto()
    VOTE = auto()
    START = auto()
    EVENING = auto()
    FOUL = auto()


def concerns(state: TableState, player: int, now: int) -> dict[Alert, Hashable]:
    """What now calls for this member, each with something that tells it from the last of its kind."""
    found: dict[Alert, Hashable] = {}
    if claim := state.claim_on(player):
        found[Alert.CLAIM] = claim.token
    evening = state.club.evening
    if evening and evening.at > now and all(each.player != player for each in evening.replies):
        found[Alert.EVENING] = evening.at
    if state.status == "playing" and player in state.people:
        found[Alert.START] = state.game_number
        if state.vote and player not in state.vote.yes:
            found[Alert.VOTE] = state.vote.by, state.vote.last_turn
        if state.foul and player not in (*state.foul.yes, *state.foul.no):
            found[Alert.FOUL] = len(state.past_fouls)
        if state.paused_by is None and not state.member(player).stand_in:
            found |= _in_the_game(state, state.seat_of(player))
    return found


def _in_the_game(state: TableState, seat: int) -> dict[Alert, Hashable]:
    game = state.running_game()
    found: dict[Alert, Hashable] = {Alert.TURN: game.turn_number} if seat in waiting_on(game) else {}
    # As in the page, an offer that the player cannot pay does not interrupt them.
    answered = {offer.id for offer in game.offers if seat in (*offer.declined, *offer.countered)}
    payable = {move.offer for move in legal_moves(game, seat) if isinstance(move, AcceptOffer)}
    if waiting := payable - answered:
        found[Alert.OFFER] = max(waiting)
    return found


def new_alerts(before: TableState, after: TableState, player: int, now: int) -> Alert:
    old, new = concerns(before, player, now), concerns(after, player, now)
    return Alert(sum(alert for alert, which in new.items() if alert not in old or old[alert] != which))


def end_of_quiet(quiet: QuietHours | None, now: float) -> float:
    """The first moment, from `now` on, that is outside the quiet hours. Both are in seconds."""
    if quiet is None:
        return now
    local, day = datetime.fromtimestamp(now, ZoneInfo(quiet.zone)), 24 * 60
    minute = local.hour * 60 + local.minute
    if (minute - quiet.start) % day >= (quiet.end - quiet.start) % day:
        return now
    date = local.date() + timedelta(days=minute >= quiet.end)
    end = datetime.combine(date, time(*divmod(quiet.end, 60), fold=local.fold), local.tzinfo)
    return end.timestamp()
