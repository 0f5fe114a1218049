"""Positions evaluated a second, here and in the release, which runs this file in a second process.

A position is a game that has not been evaluated before, with a strength for each of its four seats. They
come as in a search: each turn of some games, after each piece that the seat could place.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from random import Random

from ostrov import bots, engine
from ostrov.formats import built_in
from ostrov.formats.records import new_game, steps


def _turns(records: list) -> Iterator[list[engine.Game]]:
    for record in records:
        game = new_game(record)
        for played, _ in steps(record, game):
            if played.move.do == "roll" and game.step == "act":
                moves = [move for piece in game.pieces for move in piece.legal(game, game.active)]
                games = [game.copy() for _ in moves]
                for after, move in zip(games, moves, strict=True):
                    cost, hand = engine.COSTS[move.do.removeprefix("build_")], game.players[game.active].hand
                    after.players[game.active].hand = {kind: hand[kind] + cost.get(kind, 0) for kind in hand}
                    engine.apply(after, game.active, move, engine.RandomChance(Random(0)))
                yield [game.copy(), *(after for after in games if not after.over)]


def _rate(records: list, evaluate: Callable[[list[engine.Game]], object]) -> float:
    count, seconds = 0, 0.0
    for games in _turns(records):
        began = time.process_time()
        evaluate(games)
        count, seconds = count + len(games), seconds + time.process_time() - began
    return count / seconds


def _records(seed: int, games: int) -> list:
    return [
        bots.play_game(["easy"] * 4, built_in().rules({}), f"{seed}/{number}").record
        for number in range(games)
    ]


def against_release(run) -> Iterator[str]:
    from ostrov.bots.evaluation.chances import chances

    games = run.games or 10
    environment = os.environ | {"PYTHONPATH": str(run.release / "backend"), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", __file__, str(run.seed), str(games)]
    theirs = json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout)
    ours = _rate(_records(run.seed, games), chances)
    yield f"{ours:,.0f} positions a second, and the release {theirs:,.0f}: {ours / theirs:.1f} times as many"


if __name__ == "__main__":
    from ostrov.bots.review.chances import strengths_in

    print(_rate(_records(*map(int, sys.argv[1:])), lambda games: list(map(strengths_in, games))))
