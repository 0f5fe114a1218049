"""Who has won how much at a table, from the stored results of its games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pydantic import ValidationError

from ostrov.store import GameRow
from ostrov.tables.model.values import Member
from ostrov.tables.wire.results import RESULT, Finisher, GameResult, Standing, Standings


def standings(rows: Iterable[GameRow], members: Sequence[Member]) -> Standings:
    games: list[GameResult] = []
    broken: list[int] = []
    finishes: defaultdict[int, list[Finisher]] = defaultdict(list)
    for row in rows:
        if row.last_seq is None:
            continue
        try:
            games.append(RESULT.validate_json(row.result or ""))
        except ValidationError:
            broken.append(row.number)
            continue
        for finisher in games[-1].players:
            finishes[finisher.id].append(finisher)
    seated = {member.id: member for member in members}
    players = []
    for player, own in finishes.items():
        latest = seated.get(player) or own[-1]
        average = round(sum(finish.points for finish in own) / len(own), 2)
        wins = sum(finish.won for finish in own)
        players.append(Standing(player, latest.name, latest.colour, len(own), wins, average))
    players.sort(key=lambda standing: (-standing.won, -standing.average_points))
    return Standings(tuple(players), tuple(games), tuple(broken))
