"""What is stored of a game that has just ended."""

from ostrov.engine.events import GameEnded
from ostrov.engine.rules.timing import round_number
from ostrov.tables.model.state import TableState
from ostrov.tables.wire.results import Finisher, GameResult


def result_of(state: TableState, ending: GameEnded, at: int) -> GameResult:
    current = state.current
    in_last_round = current.turnout.moved_since(current.turns - current.seats)
    agreed = current.agreed_to_end if ending.by_vote or ending.by_last_round else ()
    players, witnesses = [], []
    for seat, (member, points) in enumerate(zip(state.members, ending.points, strict=True)):
        is_human = member.bot is None or member.stand_in
        won = seat in ending.winners and not current.is_set_aside
        played_for = is_human and current.turnout.was_played_for(seat)
        players.append(
            Finisher(
                member.id, member.name, member.colour, points, won, member.bot, member.stand_in, played_for
            )
        )
        saw_the_end = member.left or seat in in_last_round or member.id in agreed
        # A seat that came on one approval may be the winner's second browser.
        if is_human and saw_the_end and not member.vouched_by:
            witnesses.append(member.id)
    return GameResult(
        current.number,
        at,
        state.plan.rules.map,
        ending.by_vote and not current.is_set_aside,
        tuple(players),
        current.stopped_by,
        round_number(state.running_game()),
        ending.by_last_round,
        current.practice,
        state.plan.rules.target,
        tuple(witnesses),
        current.is_set_aside,
    )
