"""The reviews of finished games. One takes seconds, so it is stored, and its progress is told."""

import asyncio
import multiprocessing
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, Protocol

from cachetools import TTLCache
from msgspec import DecodeError, Raw, json
from pydantic import TypeAdapter

from ostrov.bots.review import Mistake, Review, SeatReview, review, reviewer
from ostrov.formats.described import only_described
from ostrov.store import Entry, StoreError
from ostrov.tables.history.form import summary_of
from ostrov.tables.history.retelling import record_of
from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.workers import Queue

if TYPE_CHECKING:
    from ostrov.store import Store

MAX_WAITING = 8
MAX_WAITING_OF_A_TABLE = 2
MAX_MOVES = 5000
_OUTCOME_SECONDS = 30
_OUTCOMES_KEPT = 64

_Game = tuple[str, int]
# A review and its summary, in JSON. None if the game is too long.
_Made = tuple[str, str] | None
# Gives a game's entries to the work, in the queue.
Reader = Callable[[Callable[[list[Entry]], _Made], Queue], Awaitable[_Made]]


@only_described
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

    def __init__(self, store: "Store", queue: Queue) -> None:
        self._store, self._queue = store, queue
        self._turn = asyncio.Lock()
        self._jobs: dict[_Game, _Job] = {}
        # For whoever is waiting, also when the database cannot take the review.
        self._outcomes: TTLCache[_Game, str | Refusal] = TTLCache(_OUTCOMES_KEPT, _OUTCOME_SECONDS)

    def forget(self) -> None:
        self._outcomes.clear()
        for job in self._jobs.values():
            if job.task is not None:
                job.task.cancel()

    async def ask(self, code: str, number: int, read: Reader) -> bytes:
        """A `ReviewProgress` in JSON."""
        game = code, number
        stored = None if game in self._jobs else await self._stored(game)
        outcome = stored or self._outcomes.get(game)
        if isinstance(outcome, Refusal):
            raise Refusal(outcome.why)
        if outcome is not None:
            return json.encode({"ahead": 0, "percent": 100, "review": Raw(outcome)})
        if game not in self._jobs:
            if not self._has_room(code, MAX_WAITING, MAX_WAITING_OF_A_TABLE):
                raise Refusal("too_fast", "Too many reviews are waiting. Ask again.")
            self._start(game, read)
        return json.encode(ReviewProgress(list(self._jobs).index(game), self._jobs[game].percent()))

    def begin(self, code: str, number: int, read: Reader) -> None:
        """For one that nobody has asked for. These leave half of the places to those who do ask."""
        game = code, number
        if game not in self._outcomes and self._has_room(code, MAX_WAITING // 2, 1):
            self._start(game, read)

    def is_refused(self, code: str, number: int) -> bool:
        return isinstance(self._outcomes.get((code, number)), Refusal)

    async def mistake(self, code: str, number: int, seat: int, move: int) -> Mistake | None:
        """If the game's review names one there."""
        body = await self._stored((code, number))
        seats = await asyncio.to_thread(_seats_of, body) if body else ()
        named = (each for told in seats[seat : seat + 1] for each in told.costliest if each.move == move)
        return next((Mistake(seat, move, it.topic, it.played, it.other, it.cost) for it in named), None)

    async def _stored(self, game: _Game) -> str | None:
        """A damaged one is made again."""
        body = await self._store.review(*game, reviewer())
        try:
            return body if body and json.decode(body, type=Raw) else None
        except DecodeError:
            return None

    def _has_room(self, code: str, most: int, most_of_a_table: int) -> bool:
        return len(self._jobs) < most and sum(other == code for other, _ in self._jobs) < most_of_a_table

    def _start(self, game: _Game, read: Reader) -> None:
        job = self._jobs[game] = _Job()
        job.task = asyncio.create_task(self._work(game, job, read))
        job.task.add_done_callback(lambda _: self._finish(game))

    async def _work(self, game: _Game, job: _Job, read: Reader) -> None:
        # Without a database there is nothing to read, and whoever asks next is told so.
        with suppress(StoreError):
            try:
                async with self._turn:
                    made = await read(partial(_made, telling=job.telling), self._queue)
            except Refusal as refusal:
                self._outcomes[game] = refusal
                return
            if made is None:
                self._outcomes[game] = Refusal(
                    "replay_too_large", f"A review takes {MAX_MOVES} moves at most."
                )
                return
            self._outcomes[game] = made[0]
            await self._store.keep_review(*game, reviewer(), *made)

    def _finish(self, game: _Game) -> None:
        job = self._jobs.pop(game)
        job.told.close()
        job.telling.close()


def _seats_of(body: str) -> Sequence[SeatReview]:
    return _reader().validate_json(body).seats


@cache
def _reader() -> TypeAdapter[Review]:
    return TypeAdapter(Review)


def _made(entries: Sequence[Entry], telling: _Pipe) -> _Made:
    """Each percent is told once, so that an unread pipe never fills. A closed one ends the work."""
    record, told = record_of(entries), 0

    def tell(done: float) -> None:
        nonlocal told
        if int(done * 100) > told:
            told = int(done * 100)
            telling.send_bytes(bytes([told]))

    if len(record.moves) > MAX_MOVES:
        return None
    return as_stored(review(record, tell))


def as_stored(found: Review) -> tuple[str, str]:
    return json.encode(found).decode(), json.encode(summary_of(found)).decode()
