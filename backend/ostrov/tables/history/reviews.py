"""The reviews of finished games. One takes many seconds, so whoever asks is told how far it has come."""

import asyncio
import multiprocessing
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from cachetools import LRUCache, TTLCache
from msgspec import Raw, json

from ostrov.bots.review import Review, review
from ostrov.store import Entry
from ostrov.tables.history.retelling import record_of
from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.workers import Queue

MAX_WAITING = 8
MAX_WAITING_OF_A_TABLE = 2
MAX_MOVES = 5000
_KEPT_BYTES = 8_000_000
_REFUSAL_SECONDS = 30

_Game = tuple[str, int]
# Gives a game's entries to the work, in the queue.
Reader = Callable[[Callable[[list[Entry]], bytes | None], Queue], Awaitable[bytes | None]]


@dataclass(frozen=True, slots=True)
class ReviewProgress:
    """`review` is null until it is ready. `ahead` reviews come before it, and `percent` of it is done."""

    ahead: int
    percent: int
    review: Review | None = None


class _Pipe(Protocol):
    def send_bytes(self, buffer: bytes, /) -> None: ...


class _Job:
    def __init__(self) -> None:
        self.task: asyncio.Task[None] | None = None
        self.told, self.telling = multiprocessing.Pipe(duplex=False)
        self._percent = 0

    def percent(self) -> int:
        while self.told.poll():
            self._percent = self.told.recv_bytes()[0]
        return self._percent


class Reviews:
    """They are worked out one at a time, whether or not anyone still waits."""

    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        self._turn = asyncio.Lock()
        self._jobs: dict[_Game, _Job] = {}
        self._ready: LRUCache[_Game, bytes] = LRUCache(_KEPT_BYTES, getsizeof=len)
        self._refused: TTLCache[_Game, Refusal] = TTLCache(1024, _REFUSAL_SECONDS)

    def forget(self) -> None:
        self._ready.clear()
        for job in self._jobs.values():
            if job.task is not None:
                job.task.cancel()

    def ask(self, code: str, number: int, read: Reader) -> bytes:
        """A `ReviewProgress` in JSON."""
        game = code, number
        if game in self._ready:
            return json.encode({"ahead": 0, "percent": 100, "review": Raw(self._ready[game])})
        if (refusal := self._refused.get(game)) is not None:
            raise Refusal(refusal.why)
        if game not in self._jobs:
            of_this_table = sum(other == code for other, _ in self._jobs)
            if len(self._jobs) >= MAX_WAITING or of_this_table >= MAX_WAITING_OF_A_TABLE:
                raise Refusal("too_fast", "Too many reviews are waiting. Ask again.")
            job = self._jobs[game] = _Job()
            job.task = asyncio.create_task(self._work(game, job, read))
            job.task.add_done_callback(lambda _: self._finish(game))
        return json.encode(ReviewProgress(list(self._jobs).index(game), self._jobs[game].percent()))

    async def _work(self, game: _Game, job: _Job, read: Reader) -> None:
        try:
            async with self._turn:
                found = await read(partial(_review_json, telling=job.telling), self._queue)
        except Refusal as refusal:
            self._refused[game] = refusal
            return
        if found is None:
            self._refused[game] = Refusal("replay_too_large", f"A review takes {MAX_MOVES} moves at most.")
        else:
            self._ready[game] = found

    def _finish(self, game: _Game) -> None:
        job = self._jobs.pop(game)
        job.told.close()
        job.telling.close()


def _review_json(entries: Sequence[Entry], telling: _Pipe) -> bytes | None:
    """None if the game is too long. Each percent is told once, so that an unread pipe never fills."""
    record, told = record_of(entries), 0

    def tell(done: float) -> None:
        nonlocal told
        if int(done * 100) > told:
            told = int(done * 100)
            telling.send_bytes(bytes([told]))

    return json.encode(review(record, tell)) if len(record.moves) <= MAX_MOVES else None
