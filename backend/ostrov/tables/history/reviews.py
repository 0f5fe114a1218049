"""The reviews of finished games. One takes seconds, so it is stored, and is given in parts as they come."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, Protocol, TypeVar

from cachetools import TTLCache
from msgspec import DecodeError, Raw, json
from pydantic import TypeAdapter

from ostrov.bots.review import Mistake, Review, SeatReview, outline, reviewer, with_advice
from ostrov.formats.described import only_described
from ostrov.store import Entry, StoreError
from ostrov.tables.history.form import summary_of
from ostrov.tables.history.retelling import record_of, start_of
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
_Result = TypeVar("_Result")


class Reader(Protocol):
    async def __call__(self, work: Callable[[list[Entry]], _Result], queue: Queue, /) -> _Result:
        """Gives a game's entries to the work, in the queue."""


@only_described
@dataclass(frozen=True, slots=True)
class ReviewProgress:
    """`review` is null until it is ready. `ahead` reviews come before it, and `percent` of it is done.

    Meanwhile `so_far` has all but the decisions of the `pending` seats.
    """

    ahead: int
    percent: int
    review: Review | None = None
    so_far: Review | None = None
    pending: tuple[int, ...] = ()


class _Job:
    def __init__(self) -> None:
        self.task: asyncio.Task[None] | None = None
        self.so_far: Review | None = None
        # The seats whose decisions are still to come, in their order.
        self.pending: list[int] = []

    def progress(self, ahead: int) -> ReviewProgress:
        if self.so_far is None:
            return ReviewProgress(ahead, 0)
        percent = 100 - 100 * len(self.pending) // (len(self.so_far.seats) + 1)
        return ReviewProgress(ahead, min(percent, 99), None, self.so_far, tuple(self.pending))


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

    async def ask(self, code: str, number: int, read: Reader, seat: int | None = None) -> bytes:
        """A `ReviewProgress` in JSON. The decisions of `seat` are judged next."""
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
        job = self._jobs[game]
        job.pending.sort(key=lambda each: each != seat)
        return json.encode(job.progress(list(self._jobs).index(game)))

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
        job.task.add_done_callback(lambda _: self._jobs.pop(game))

    async def _work(self, game: _Game, job: _Job, read: Reader) -> None:
        # Without a database there is nothing to read, and whoever asks next is told so.
        with suppress(StoreError):
            try:
                async with self._turn:
                    body, summary = as_stored(await self._made(job, read))
            except Refusal as refusal:
                self._outcomes[game] = refusal
                return
            self._outcomes[game] = body
            await self._store.keep_review(*game, reviewer(), body, summary)

    async def _made(self, job: _Job, read: Reader) -> Review:
        if (begun := await read(_begun, self._queue)) is None:
            raise Refusal("replay_too_large", f"A review takes {MAX_MOVES} moves at most.")
        job.so_far, job.pending = begun
        while job.pending:
            seat = job.pending[0]
            job.so_far = await read(partial(_advised, found=job.so_far, seat=seat), self._queue)
            job.pending.remove(seat)
        return job.so_far


def _seats_of(body: str) -> Sequence[SeatReview]:
    return _reader().validate_json(body).seats


@cache
def _reader() -> TypeAdapter[Review]:
    return TypeAdapter(Review)


def _begun(entries: Sequence[Entry]) -> tuple[Review, list[int]] | None:
    """With the seats, people's first. None if the game is too long."""
    record, members = record_of(entries), start_of(entries).club.members
    if len(record.moves) > MAX_MOVES:
        return None
    return outline(record), sorted(range(len(members)), key=lambda seat: members[seat].bot is not None)


def _advised(entries: Sequence[Entry], found: Review, seat: int) -> Review:
    return with_advice(record_of(entries), found, seat)


def as_stored(found: Review) -> tuple[str, str]:
    return json.encode(found).decode(), json.encode(summary_of(found)).decode()
