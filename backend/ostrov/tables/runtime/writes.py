"""From a draft to what is stored: its entry, and the look-up rows that change with it."""

from collections.abc import Sequence

from ostrov.engine import waiting_on
from ostrov.store import Entry, GameRow, SeatRow, Wake, Write
from ostrov.tables.features.devices import TokensSet
from ostrov.tables.model.alerts import bits_of
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.state import TableState, player_of
from ostrov.tables.protocol.alerts import new_alerts
from ostrov.tables.protocol.journal import dump_facts
from ostrov.tables.wire.results import RESULT

# The process that stored the entry plays the bot's move. If it dies first, another does after this long.
_BOT_WAKE_MS = 2000


def write_for(
    code: str, before: TableState, draft: Draft, sender: str | None, command_id: str | None
) -> Write:
    after = draft.state
    entry = Entry(after.seq, dump_facts(draft.facts), sender, command_id, draft.at / 1000)
    wake = _wake(draft) if after.settings.slow or before.settings.slow else None
    alerts = _alerts(before, draft, player_of(sender))
    if after.club is before.club:
        return Write(code, (entry,), wake=wake, alerts=alerts)
    return Write(
        code,
        (entry,),
        creates=after.seq == 1,
        seats=[
            SeatRow(str(member.id), seat, member.name, not member.is_person)
            for seat, member in enumerate(after.everyone)
        ],
        name=None if after.club.name == before.club.name else after.club.name or "",
        games=_games(draft),
        load_from=after.seq if after.current.first_seq == after.seq else None,
        spends_link=draft.spends_link,
        # A device that loses a seat may have made itself a link to it.
        cancels_links_of=[
            str(member.id)
            for member in before.everyone
            if any(after.player_with(token) != member.id for token in member.tokens)
            or _signs_out(draft, member.id)
        ],
        wake=wake,
        alerts=alerts,
    )


def _signs_out(draft: Draft, player: int) -> bool:
    return any(
        isinstance(each, TokensSet) and (each.player, each.how) == (player, "signed_out")
        for each in draft.facts
    )


def _wake(draft: Draft) -> Wake:
    state = draft.state
    moments = state.deadlines(draft.at)
    is_running = state.is_in_play and state.runs_unattended
    if is_running and any(state.members[seat].bot for seat in waiting_on(state.running_game())):
        moments.append(draft.at + _BOT_WAKE_MS)
    return Wake(min(moments) / 1000 if moments and state.settings.slow else None)


def _alerts(before: TableState, draft: Draft, sender: int | None) -> Sequence[tuple[str, int]]:
    found = []
    for member in draft.state.members + draft.state.club.bench:
        is_listening = member.preferences.subscribed and not member.left and member.id != sender
        if is_listening and member.id not in draft.attendance.sockets.looking:
            alerts = new_alerts(before, draft.state, member.id, draft.at)
            found.append((str(member.id), bits_of(alerts)))
    return [(player, alerts) for player, alerts in found if alerts]


def _games(draft: Draft) -> Sequence[GameRow]:
    current, seq = draft.state.current, draft.state.seq
    if draft.result is not None:
        return [GameRow(current.number, current.first_seq, seq, RESULT.dump_json(draft.result).decode())]
    return [GameRow(current.number, seq)] if current.first_seq == seq else ()
