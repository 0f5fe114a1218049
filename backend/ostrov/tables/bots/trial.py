"""Trying a map with bot games. It runs in a worker process."""

import time
from dataclasses import dataclass
from random import Random
from statistics import median

from ostrov import bots
from ostrov.bots.arena.win_rate import WinRate
from ostrov.engine import Move, View
from ostrov.formats import built_in
from ostrov.formats.maps import read_plan
from ostrov.formats.survey import playable_file
from ostrov.tables.model.own_map import OWN_MAP

MOST_GAMES = 100
MOST_SECONDS = 15
_LAST_ROUND = 100


@dataclass(frozen=True, slots=True)
class Trial:
    """Of `games` between full tables of `easy`, to `target` points. In a dead end, nobody got there.

    Whoever went first won `first_wins` of the others, and `first_interval` bounds that share at 95%.
    """

    games: int
    seats: int
    target: int
    rounds: int
    dead_ends: int
    first_wins: int
    first_interval: tuple[float, float]


class _GoesOnTooLong(Exception):
    pass


class _Player:
    """Plays every seat of one game."""

    def __init__(self) -> None:
        self.order: tuple[int, ...] = ()

    def __call__(self, view: View, memory: bots.Memory, rng: Random) -> Move | None:
        if view.turn.round > _LAST_ROUND:
            raise _GoesOnTooLong
        self.order = view.turn.order
        return bots.decide("easy", view, memory, rng)


def try_map(data: bytes, most_games: int = MOST_GAMES, most_seconds: float = MOST_SECONDS) -> Trial:
    """Raises `FormatError`. No game starts after `most_seconds`."""
    _, file = playable_file(data)
    plan = read_plan(OWN_MAP, file.encode())
    catalog = built_in().with_map(plan)
    rules, deadline = catalog.rules({"map": OWN_MAP}), time.monotonic() + most_seconds
    rounds: list[int] = []
    decided = first_wins = 0
    while len(rounds) < most_games and time.monotonic() < deadline:
        player, seed = _Player(), len(rounds)
        try:
            match = bots.play_game([player] * plan.max_seats, rules, seed, catalog.lay(rules, Random(seed)))
        except _GoesOnTooLong:
            rounds.append(_LAST_ROUND)
            continue
        rounds.append(match.rounds)
        if match.ending == "target":
            decided += 1
            first_wins += player.order[0] in match.winners
    games, interval = len(rounds), WinRate(first_wins, decided).interval if decided else (0.0, 1.0)
    return Trial(
        games, plan.max_seats, rules.target, round(median(rounds)), games - decided, first_wins, interval
    )
