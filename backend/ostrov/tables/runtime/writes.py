"""From a draft to what is stored: its entry, and the look-up rows that change with it."""

from collections.abc import Sequence

from ostrov.engine.events import GameEnded
from ostrov.store import Entry, GameRow, SeatRow, Write
from ostrov.tables.decisions.draft import Draft
from ostrov.tables.model.facts import HandedOver, TokensSet, dump_facts
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.results import RESULT, Finisher, GameResult


def write_for(
    code: str, before: TableState, draft: Draft, sender: str | None, command_id: str | None
) -> Write:
    after = draft.state
    entry = Entry(after.seq, dump_facts(draft.facts), sender, command_id, draft.at / 1000)
    if after.members is before.members and after.status == before.status:
        return Write(code, (entry,))
    started = after.game_seq == after.seq
    return Write(
        code,
        (entry,),
        creates=after.seq == 1,
        seats=[
            SeatRow(str(member.id), seat, member.name, not member.is_person)
            for seat, member in enumerate(after.staying)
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
    )


def _ended_games(draft: Draft) -> Sequence[GameRow]:
    state = draft.state
    ending = next((event for event in draft.events if isinstance(event, GameEnded)), None)
    if ending is None:
        return ()
    players = tuple(
        Finisher(
            member.id, member.name, member.colour, points, seat in ending.winners, member.bot, member.stand_in
        )
        for seat, (member, points) in enumerate(zip(state.members, ending.points, strict=True))
    )
    result = GameResult(
        state.game_number, draft.at, state.plan.rules.map, ending.by_vote, players, state.stopped_by
    )
    return [GameRow(state.game_number, state.game_seq, state.seq, RESULT.dump_json(result).decode())]
