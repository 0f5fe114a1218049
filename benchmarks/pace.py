"""How long one person waits for three bots, at the default pace.

    python -m benchmarks.pace [--games N] [--level LEVEL]

The person plays as `easy` and takes no time, so every second is the bots'. In each turn they also make one
offer to all, a card for a card. `testbed/paced.py` says what the clock counts.
"""

import sys
from itertools import chain, pairwise
from random import Random
from statistics import median, quantiles
from typing import Any

import typer

from ostrov import bots, engine
from ostrov.tables.bots.autoplay import Autoplay
from testbed.paced import PacedTable, skipping_sleeps
from testbed.sitting import Sitting

PERSON = 0
MOST_SHARE = 0.5


class OneBeatForEachMove(Autoplay):
    """The yardstick: the bots move one by one, each after the same pause."""

    async def _play_together(self, moves: dict[int, engine.Move], position: Any) -> None:
        self._pause_beats = 1
        await super()._play_together(dict([*moves.items()][:1]), position)


class Person:
    def __init__(self, table: PacedTable, seed: int) -> None:
        self.table, self.rng = table, Random(seed)
        self.refusals: list[float] = []
        self._asked_in = 0

    def next_move(self) -> engine.Move | None:
        seen = engine.view(self.table.sitting.game, PERSON)
        return bots.decide("easy", seen, bots.Memory(PERSON), self.rng) if seen.legal else None

    async def play(self) -> None:
        table = self.table
        while not table.sitting.game.over:
            if (move := self.next_move()) is None:
                await table.until(lambda: table.sitting.game.over or self.next_move() is not None)
            elif isinstance(move, engine.EndTurn) and self._asked_in != table.state.current.turns:
                self._asked_in = table.state.current.turns
                await self.ask_all()
            else:
                await table.move(PERSON, move)
        table.autoplay.stop()

    async def ask_all(self) -> None:
        sitting = self.table.sitting
        hand = engine.view(sitting.game, PERSON).hand
        spare, lacking = max(hand, key=hand.get), min(hand, key=hand.get)
        if hand[spare] == hand[lacking]:
            return
        await self.table.move(PERSON, engine.MakeOffer({spare: 1}, {lacking: 1}, (1, 2, 3)))

        def offer() -> engine.Offer:
            return next(each for each in sitting.game.offers if each.seat == PERSON)

        seconds = await self.table.until(
            lambda: len({*offer().accepted, *offer().declined, *offer().countered}) == 3
        )
        if len(offer().declined) == 3:
            self.refusals.append(seconds)


async def one_game(kind: type[Autoplay], seed: int, level: str) -> tuple[list[float], list[float]]:
    """The seconds from the end of each of the person's turns to their next, and those of three refusals."""
    table = PacedTable(Sitting(1, [level] * 3, seed=seed), kind)
    person = Person(table, seed)
    await person.play()
    starts = [
        (at, event.seat)
        for at, events in table.told
        for event in events
        if event.type == "turn_started" and event.kind == "main"
    ]
    handed_over = [after[0] for before, after in pairwise(starts) if PERSON in (before[1], after[1])]
    if starts[0][1] != PERSON:
        del handed_over[0]
    return [
        back - left for left, back in zip(handed_over[::2], handed_over[1::2], strict=False)
    ], person.refusals


def measure(kind: type[Autoplay], games: int, level: str) -> dict[str, list[float]]:
    waits = []
    for seed in range(games):
        with skipping_sleeps() as run:
            waits.append(run(one_game(kind, seed, level)))
    rounds, refusals = (list(chain(*each)) for each in zip(*waits, strict=True))
    return {"three bots' turns": rounds, "three refusals": refusals}


def main(games: int = 10, level: str = "normal") -> None:
    ours, plain = (measure(kind, games, level) for kind in (Autoplay, OneBeatForEachMove))
    shares = {name: median(times) / median(plain[name]) for name, times in ours.items()}
    print(f"{'seconds':<20}{'count':>6}{'median':>8}{'9 in 10':>9}{'a beat each':>13}{'share':>7}")
    for name, times in ours.items():
        own = f"{len(times):6}{median(times):8.1f}{quantiles(times, n=10)[-1]:9.1f}"
        print(f"{name:<20}{own}{median(plain[name]):13.1f}{shares[name]:7.0%}")
    print(f"The target is a share of at most {MOST_SHARE:.0%}.")
    sys.exit(max(shares.values()) > MOST_SHARE)


if __name__ == "__main__":
    typer.run(main)
