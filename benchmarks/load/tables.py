"""The kinds of table that the scenarios use. Each is made in a worker process, with what is left to play."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from benchmarks.load.games import Script, Table, Turn, bots_play, script_of
from ostrov.bots import Level
from ostrov.tables.model.state import TableState

USUAL_MOVES = 300


def _played_games() -> Iterator[tuple[TableState, list[Turn]]]:
    """Playing ahead is most of the benchmark's time, so each game serves four tables, at different points."""
    while True:
        start = Table().state
        yield from [(start, list(bots_play(start)))] * 4


_PLAYED_GAMES = _played_games()


def rest_of_game(code: str, state: TableState, moves: int | None = None) -> Script:
    return script_of(code, state, islice(bots_play(state), moves))


def new_game(target: int = 10) -> tuple[Table, Script]:
    table = Table(target=target)
    return table, rest_of_game(table.code, table.state)


def with_a_past(earlier_games: int, earlier_moves: int) -> tuple[Table, Script]:
    """Whatever the past, what is left is the same stretch of a game: 200 moves from its first turn on."""
    table = Table()
    for _ in range(earlier_games):
        table.haggle(USUAL_MOVES)
        table.stop_and_start_again()
    table.haggle(earlier_moves)
    return table, rest_of_game(table.code, table.state, 200)


def under_way(moves_left: int) -> tuple[Table, Script]:
    """Stopped at any point of a game."""
    start, turns = next(each for each in _PLAYED_GAMES if len(each[1]) > moves_left)
    table, stop = Table(like=start), Random().randrange(len(turns) - moves_left)
    table.play(iter(turns), stop)
    return table, script_of(table.code, table.state, islice(turns, stop, stop + moves_left))


def of_bots(level: Level) -> tuple[Table, Script]:
    table = Table(bot_level=level, target=14)
    return table, Script(table.code, [])


def after_a_thousand_moves() -> tuple[Table, Script]:
    while True:
        table = Table(target=20)
        table.play(bots_play(table.state, past_dead_end=True), 1000)
        if table.state.status == "playing":
            return table, Script(table.code, [])
