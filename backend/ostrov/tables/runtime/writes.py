"""From a draft to what is stored: its entry, and the look-up rows that change with it."""

from collections.abc import Sequence

from ostrov.engine import waiting_on
from ostrov.engine.events import GameEnded
from ostrov.engine.rules.timing import round_number
from ostrov.store import Entry, GameRow, SeatRow, Wake, Write
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model.alerts import new_alerts
from ostrov.tables.model.facts import HandedOver, TokensSet, dump_facts
from ostrov.tables.model.state import TableState, player_of
from ostrov.tables.wire.results import RESULT, Finisher, GameResult

# The process that stored the entry plays the bot's move. If it dies first, another does after this long.
_BOT_WAKE_MS = 2000


def write_for(
    code: str, before: TableState, draft: Draft, sender: str | None, command_id: str | None
) -> Write:
    after = draft.state
    entry = Entry(after.seq, dump_facts(draft.facts), sender, command_id, draft.at / 1000)
    wake = _wake(draft) if after.settings.slow or before.settings.slow else None
    alerts = _alerts(before, draft, player_of(sender))
    if after.members is before.members and after.club is before.club and after.status == before.status:
        return Write(code, (entry,), wake=wake, alerts=alerts)
    started = after.game_seq == after.seq
    return Write(
        code,
        (entry,),
        creates=after.seq == 1,
        seats=[
            SeatRow(str(member.id), seat, member.name, not member.is_person)
            for seat, member in enumerate(after.everyone)
        ],
        games=[GameRow(after.game_number, after.seq)] if started else _ended_games(draft),
        load_from=after.seq if started else None,
        spends_link=draft.spends_link,
        # A device that loses a seat may have made itself a link to it.
        cancels_links_of=[
            str(fact.player)
            for fact in draft.facts
            if isinstance(fact, HandedOver) or (isinstance(fact, TokensSet) and fact.how == "signed_out")
        ],
        wake=wake,
        alerts=alerts,
    )


def _wake(draft: Draft) -> Wake:
    state = draft.state
    moments = state.deadlines(draft.at)
    is_running = state.status == "playing" and state.paused_by is None and state.runs_unattended
    if is_running and any(state.members[seat].bot for seat in waiting_on(state.running_game())):
        moments.append(draft.at + _BOT_WAKE_MS)
    return Wake(min(moments) / 1000 if moments and state.settings.slow else None)


def _alerts(before: TableState, draft: Draft, sender: int | None) -> Sequence[tuple[str, int]]:
    found = []
    for member in draft.state.members + draft.state.club.bench:
        is_listening = member.preferences.subscribed and not member.left and member.id != sender
        if is_listening and member.id not in draft.attendance.sockets.looking:
            found.append((str(member.id), int(new_alerts(before, draft.state, member.id, draft.at))))
    return [(player, alerts) for player, alerts in found if alerts]


def _ended_games(draft: Draft) -> Sequence[GameRow]:
    state = draft.state
    ending = next((event for event in draft.events if isinstance(event, GameEnded)), None)
    if ending is None or state.game is None:
        return ()
    players = tuple(
        Finisher(
            member.id, member.name, member.colour, points, seat in ending.winners, member.bot, member.stand_in
        )
        for seat, (member, points) in enumerate(zip(state.members, ending.points, strict=True))
    )
    result = GameResult(
        state.game_number,
        draft.at,
        state.plan.rules.map,
        ending.by_vote,
        players,
        state.stopped_by,
        round_number(state.game),
        ending.by_last_round,
        state.practice,
    )
    return [GameRow(state.game_number, state.game_seq, state.seq, RESULT.dump_json(result).decode())]
