"""A table's past: its finished games, its standings and its older log.

Each is worked out once, away from the event loop, and kept for a while for whoever asks next.
"""

import asyncio
import logging
import pickle
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import TypeVar

from cachetools import TTLCache
from msgspec import json

from ostrov.bots.review import reviewer
from ostrov.formats import FormatError, PlayedMove
from ostrov.store import Entry, GameRow, Store
from ostrov.tables.features.seasons import Basis
from ostrov.tables.history import packed_log, retelling
from ostrov.tables.history.form import form_of, own_summaries, seats_of
from ostrov.tables.history.missed_moves import missed_moves
from ostrov.tables.history.packed_log import PackedLog
from ostrov.tables.history.reviews import Reviews
from ostrov.tables.history.second_tries import MOST_ENTRIES, SecondTry, second_try
from ostrov.tables.history.standings import counted_games, lacks_its_target, read_results, standings
from ostrov.tables.model.club import Club
from ostrov.tables.model.state import TableState
from ostrov.tables.protocol.messages import LogPage
from ostrov.tables.shared_work import SharedWork
from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.wire.results import GameResult
from ostrov.tables.workers import Queue, Workers, giving_way

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_KEPT_SECONDS = 600
_KEPT_ANSWER_BYTES = 8_000_000
_KEPT_LOG_BYTES = 8_000_000
_KEPT_TRIES = 1024
_MAX_WAITING = 32


class Archive:
    def __init__(self, store: Store, workers: Workers, reviews_at_once: bool) -> None:
        self._store = store
        self._replays = workers.replays
        self._answers: TTLCache[Hashable, bytes] = TTLCache(_KEPT_ANSWER_BYTES, _KEPT_SECONDS, getsizeof=len)
        self._logs: TTLCache[Hashable, PackedLog] = TTLCache(
            _KEPT_LOG_BYTES, _KEPT_SECONDS, getsizeof=attrgetter("size")
        )
        self._telling: SharedWork[bytes] = SharedWork(1, _MAX_WAITING)
        self._counting: SharedWork[bytes] = SharedWork(1, _MAX_WAITING)
        self._packing: SharedWork[PackedLog] = SharedWork(1, _MAX_WAITING)
        self._tries: TTLCache[str, SecondTry] = TTLCache(_KEPT_TRIES, _KEPT_SECONDS)
        self._reviews_at_once = reviews_at_once
        self.reviews = Reviews(store, workers.reviews)

    def forget(self) -> None:
        """For a stop, and for when the database has lost entries, whose places others will now take."""
        self._answers.clear()
        self._logs.clear()
        self._tries.clear()
        self.reviews.forget()

    async def finished_game(
        self, code: str, state: TableState, number: int, telling: retelling.Telling
    ) -> bytes:
        """JSON in gzip."""
        first, last = await self._span(code, state, number)
        tell = partial(self._from_entries, code, first, last, partial(retelling.tell_game, telling=telling))
        return await self._answer(self._telling, (code, number, telling), tell)

    async def review(self, code: str, state: TableState, number: int, seat: int | None) -> bytes:
        first, last = await self._span(code, state, number)
        return await self.reviews.ask(code, number, partial(self._from_entries, code, first, last), seat)

    def note_result(self, code: str, result: GameResult, first: int, last: int) -> None:
        """So that the review is there when the result has been read."""
        has_a_reader = any(each.bot is None or each.stand_in for each in result.players)
        if self._reviews_at_once and has_a_reader and not result.set_aside:
            self.reviews.begin(code, result.number, partial(self._from_entries, code, first, last))

    async def second_try(self, code: str, state: TableState) -> bytes:
        async def work_out() -> bytes:
            found = await self._from_entries(code, first, last, second_try)
            if found.comparison or not found.topic:
                self._tries[code] = found
            return json.encode(found)

        if state.current.practice != "played_on":
            return json.encode(SecondTry())
        if code in self._tries:
            return json.encode(self._tries[code])
        first, last = state.current.first_seq, min(state.seq, state.current.first_seq + MOST_ENTRIES)
        return await self._answer(self._telling, (code, "second try", last), work_out)

    async def form(self, code: str, state: TableState, player: int, season: int | None) -> bytes:
        """It begins the latest review that is missing, so asking again and again fills the season."""

        async def count() -> bytes:
            rows = await self._store.games(code)
            games = counted_games(await self._results(code, rows, basis, season), basis.ledger)
            seats = seats_of(player, games, basis.aliases)
            stored = await self._store.review_summaries(code, reviewer())
            own = await asyncio.to_thread(own_summaries, seats, stored)
            lacking = seats.keys() - own if self._reviews_at_once else ()
            missing = [
                (row.number, partial(self._from_entries, code, row.first_seq, row.last_seq))
                for row in rows
                if row.number in lacking and row.last_seq and not self.reviews.is_refused(code, row.number)
            ]
            if missing:
                self.reviews.begin(code, *missing[-1])
            return json.encode(form_of(own, len(missing)))

        basis = Basis.of(state)
        return await self._counting.run((code, basis, season, player), count)

    async def beginning(
        self, code: str, state: TableState, number: int, moves: int
    ) -> tuple[Club, Sequence[PlayedMove]]:
        """The club as a finished game began, and its first `moves`."""
        first, last = await self._span(code, state, number)
        found = await self._from_entries(code, first, last, partial(retelling.beginning_of, moves=moves))
        if found is None:
            raise Refusal("unknown_move")
        return found

    async def _span(self, code: str, state: TableState, number: int) -> tuple[int, int]:
        """The first and the last entry of a game that has ended."""
        game = await self._store.game(code, number) if 1 <= number <= state.current.number else None
        if game is None:
            raise Refusal("unknown_game")
        if game.last_seq is None:
            raise Refusal("not_finished")
        return game.first_seq, game.last_seq

    async def standings(self, code: str, basis: Basis, season: int | None) -> bytes:
        async def count() -> bytes:
            results = await self._results(code, await self._store.games(code), basis, season)
            return await asyncio.to_thread(lambda: json.encode(standings(results, basis, season)))

        return await self._answer(self._counting, (code, basis, season), count)

    async def _results(
        self, code: str, rows: Sequence[GameRow], basis: Basis, season: int | None
    ) -> dict[int, GameResult | None]:
        results = await asyncio.to_thread(read_results, giving_way(rows), basis.games_of(season))
        for row in rows:
            if (result := results.get(row.number)) and lacks_its_target(result, basis):
                results[row.number] = await self._with_its_target(result, code, row.first_seq)
        return results

    async def _with_its_target(self, result: GameResult, code: str, first_seq: int) -> GameResult | None:
        try:
            start = retelling.start_of(await self._store.read(code, first_seq, first_seq))
        except (ValueError, LookupError):
            return None
        return replace(result, target=start.club.plan.rules.target)

    async def missed_moves(self, code: str, state: TableState, player: int, after: int) -> bytes:
        """Of the running game."""
        state.running_game()
        seat = state.seat_of(player) if player in state.people else None
        tell = partial(missed_moves, player=player, seat=seat, after=after)
        work = partial(self._from_entries, code, state.current.first_seq, state.seq, tell)
        return await self._answer(self._telling, (code, state.seq, player, after), work)

    async def log_before(self, code: str, state: TableState, seq: int, player: int | None) -> bytes:
        last = min(seq - 1, state.seq)
        if last < 1:
            return json.encode(LogPage((), earlier=False))
        if last >= state.current.first_seq:
            first = max(state.current.first_seq, 1)
        else:
            first = await self._store.start_of_game_at(code, last) or 1
        packed = self._logs.get((code, first))
        while packed is None or packed.last_seq < last:
            packed = await self._packing.run((code, first), partial(self._pack_log, code, first, last))
        return json.encode(packed.page(last, player))

    async def _answer(
        self, line: SharedWork[bytes], key: Hashable, work: Callable[[], Awaitable[bytes]]
    ) -> bytes:
        async def work_and_keep() -> bytes:
            return _keep(self._answers, key, await work())

        return self._answers.get(key) or await line.run(key, work_and_keep)

    async def _pack_log(self, code: str, first: int, last: int) -> PackedLog:
        """Only the entries that the kept log lacks are read."""
        kept = self._logs.get((code, first))
        if kept is not None and kept.last_seq >= last:
            return kept
        missing = kept.last_seq + 1 if kept else first
        packed = await self._from_entries(code, missing, last, partial(packed_log.extended, kept))
        return _keep(self._logs, (code, first), packed)

    async def _from_entries(
        self,
        code: str,
        first: int,
        last: int,
        work: Callable[[list[Entry]], Result],
        queue: Queue | None = None,
    ) -> Result:
        """By default in the replays' queue. If an entry is missing or spoilt, the game is broken."""
        # Pickled a page at a time, as a long game in one piece would hold up every table.
        pages = [pickle.dumps(page) async for page in self._store.read_pages(code, first, last)]
        try:
            return await (queue or self._replays).run(retelling.work_on_pages, work, pages, first, last)
        except Refusal:
            raise
        except Exception as error:
            if isinstance(error, FormatError) and error.code == "too_large":
                raise Refusal("replay_too_large", error.message) from None
            log.exception("a stored game cannot be read", extra={"table": code[:4], "seq": first})
            raise Refusal("broken_table", "This game's journal cannot be read.") from None


def _keep(cache: TTLCache[Hashable, Result], key: Hashable, value: Result) -> Result:
    if cache.getsizeof(value) <= cache.maxsize:
        cache[key] = value
    return value
