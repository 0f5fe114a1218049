"""Asking bots for moves and hints. A bot gets one seat's view and events, and nothing else."""

import asyncio
import logging
from collections.abc import Sequence
from random import Random

from ostrov import bots
from ostrov.engine import (
    AskSpecialBuild,
    Event,
    Game,
    Move,
    Roll,
    View,
    fallback_move,
    judge,
    redact,
    view,
    waiting_on,
)
from ostrov.store import Entry, Store
from ostrov.tables.bots import thinking
from ostrov.tables.bots.guided import guided_move
from ostrov.tables.bots.table import BotTable
from ostrov.tables.bots.tutor import suggest
from ostrov.tables.model.lessons import LEARNER
from ostrov.tables.protocol import journal
from ostrov.tables.protocol.messages import HintMessage, LogEntry
from ostrov.tables.wire.news import News
from ostrov.tables.wire.parts import Level, Me
from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.workers import Workers, giving_way

log = logging.getLogger(__name__)

_HINT_SECONDS = 20
# The other levels plan, which would hold up every table in this process.
_QUICK_LEVELS = ("random", "easy")


class BotRunner:
    def __init__(self, table: BotTable, store: Store, workers: Workers, think_seconds: float) -> None:
        self._table = table
        self._store = store
        self._workers = workers
        self._think_seconds = think_seconds
        self._memories: dict[int, bots.Memory] = {}

    def observe(self, entry: LogEntry) -> None:
        if entry.seq == self._table.state.current.first_seq or self._table.state.status != "playing":
            self._memories.clear()
        for seat, memory in self._memories.items():
            _teach(memory, seat, entry)

    async def choose(self, seat: int) -> Move | None:
        """A legal move, or None for nothing to do. A bot that fails or is late plays as `easy`."""
        memory = await self._memory(seat)
        state = self._table.state
        if state.status != "playing" or seat >= state.current.seats:
            return None
        game, level = state.running_game().copy(), state.members[seat].bot
        seen, is_awaited = view(game, seat), seat in waiting_on(game)
        if level is None or not seen.legal:
            return None
        # Nothing secret goes into it, and every process draws the same.
        stream = f"{state.current.moves}:{seat}"
        for attempt in dict.fromkeys((level, "easy")):
            try:
                move = await self._think(attempt, seen, memory, stream, is_awaited=is_awaited)
                return _checked(game, seat, move, is_awaited=is_awaited)
            except (TimeoutError, Refusal):
                log.warning("a bot was late", extra={"bot": attempt})
            except Exception:
                log.exception("a bot failed", extra={"bot": attempt})
        return fallback_move(game, seat) if is_awaited else None

    async def hint(self, me: Me, command_id: str) -> HintMessage:
        if me.seat is None:
            raise Refusal("not_seated")
        self._table.state.running_game()
        is_guided = self._table.state.current.practice == "guided" and me.seat == LEARNER
        if not (is_guided or self._table.state.settings.hints):
            raise Refusal("hints_off")
        memory = await self._memory(me.seat)
        if is_guided:
            state = self._table.state
            move, lesson = suggest(state.running_game(), state.current.done, memory) or (None, None)
            return HintMessage(command_id, move, None, lesson)
        seen = view(self._table.state.running_game(), me.seat)
        try:
            async with asyncio.timeout(_HINT_SECONDS):
                hint = await self._workers.hints.run(thinking.hint, thinking.pack(seen, memory))
        except TimeoutError:
            raise Refusal("too_fast", "The bots are busy. Ask again.") from None
        return (
            HintMessage(command_id, hint.move, hint.reason) if hint else HintMessage(command_id, None, None)
        )

    async def _think(
        self, level: Level, seen: View, memory: bots.Memory, stream: str, *, is_awaited: bool
    ) -> Move | None:
        state = self._table.state
        if state.current.practice == "guided" and seen.seat != LEARNER:
            return guided_move(state.running_game(), state.current.done, seen, memory, Random(stream))
        if level in _QUICK_LEVELS:
            return bots.decide(level, seen, memory, Random(stream))
        if not _has_a_choice(seen, is_awaited=is_awaited):
            # The level is not asked, as that would load numpy into this process.
            return Roll() if is_awaited else None
        async with asyncio.timeout(self._think_seconds):
            return await self._workers.bots.run(thinking.decide, level, thinking.pack(seen, memory), stream)

    async def _memory(self, seat: int) -> bots.Memory:
        """Made from the journal when it is first needed, so that a seat with no bot costs nothing."""
        if (known := self._memories.get(seat)) is not None:
            return known
        async with self._table.queue:
            if (known := self._memories.get(seat)) is not None:  # Made during the wait.
                return known
            state = self._table.state
            entries = await self._store.read(self._table.code, state.current.first_seq, state.seq)
            if not entries:
                raise Refusal("unknown_table")
            wanted = {seat, *(other for other, member in enumerate(state.members) if member.bot)}
            try:
                self._memories |= await asyncio.to_thread(_memories_from, entries, wanted)
            except Exception:
                log.exception("a table's journal cannot be read again", extra={"table": self._table.code[:4]})
                self._table.close(Refusal("broken_table"))
                raise Refusal("broken_table") from None
            return self._memories[seat]


def _memories_from(entries: Sequence[Entry], seats: set[int]) -> dict[int, bots.Memory]:
    memories = {seat: bots.Memory(seat) for seat in seats}
    for entry in journal.replay(journal.blank_state(entries[0]), giving_way(entries)):
        for seat, memory in memories.items():
            _teach(memory, seat, entry)
    return memories


def _teach(memory: bots.Memory, seat: int, entry: LogEntry) -> None:
    events: list[Event] = [event for event in entry.events if not isinstance(event, News)]
    try:
        for event in events:
            memory.observe(redact(event, seat))
    except Exception:
        log.exception("a bot failed to follow the game")


def _has_a_choice(seen: View, *, is_awaited: bool) -> bool:
    if is_awaited:
        return len(seen.legal) > 1 or not isinstance(seen.legal[0], Roll)
    may_ask = seen.turn.step == "act" and AskSpecialBuild(True) in seen.legal
    return may_ask or any(seen.seat in offer.to for offer in seen.offers)


def _checked(game: Game, seat: int, move: Move | None, *, is_awaited: bool) -> Move | None:
    if move is not None:
        judge(game, seat, move)
    elif is_awaited:
        raise ValueError("the game waits for a bot that has no move")
    return move
