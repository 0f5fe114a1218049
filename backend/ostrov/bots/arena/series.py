"""Many games on many cores. The results do not depend on how many cores there are."""

import json
import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from ...engine import Rules
from ...formats import dump_record
from ..levels import Bot, Level
from .match import Ending, play_game

Job = TypeVar("Job")
Answer = TypeVar("Answer")


@dataclass(frozen=True, slots=True)
class Result:
    """`winners` and `points` go by the order of the series' bots, wherever they sat."""

    winners: tuple[int, ...]
    points: tuple[int, ...]
    rounds: int
    moves: int
    ending: Ending
    cpu_seconds: float


@dataclass(frozen=True, slots=True)
class Series:
    bots: Sequence[Level | Bot]
    rules: Rules
    seed: int | str
    records: Path | None = None

    def play(self, number: int) -> Result:
        """Each game has a board and dice of its own, and the bots move on by one seat."""
        began, seats = time.process_time(), len(self.bots)
        seated = [self.bots[(seat - number) % seats] for seat in range(seats)]
        match = play_game(seated, self.rules, f"{self.seed}/{number}")
        if self.records:
            file = self.records / f"{self.rules.map}-{self.seed}-{number + 1:04}.json"
            file.write_text(json.dumps(dump_record(match.record)), encoding="utf-8")
        return Result(
            winners=tuple((seat - number) % seats for seat in match.winners),
            points=tuple(match.points[(bot + number) % seats] for bot in range(seats)),
            rounds=match.rounds,
            moves=len(match.record.moves),
            ending=match.ending,
            cpu_seconds=time.process_time() - began,
        )


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Job], Answer], jobs: Sequence[Job], processes: int | None = None
) -> Iterator[Answer]:
    """The answers in the order of the jobs, from a process for each core."""
    processes = min(processes or cores(), len(jobs))
    if processes <= 1:
        yield from map(work, jobs)
        return
    # Ctrl+C is the parent's to handle.
    pool = ProcessPoolExecutor(processes, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(work, jobs)
    finally:
        pool.shutdown(cancel_futures=True)
