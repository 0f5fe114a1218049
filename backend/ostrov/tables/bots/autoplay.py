"""Makes the bots' moves, slowly enough to follow, while somebody is there or the game is slow."""

import asyncio
from contextlib import suppress
from functools import partial

from ostrov.engine import AskSpecialBuild, IllegalMove, Move, waiting_on
from ostrov.store import StoreError
from ostrov.tables.bots.pauses import beats_to_see
from ostrov.tables.bots.runner import BotRunner
from ostrov.tables.bots.table import BotTable
from ostrov.tables.clocks import monotonic_ms, now_ms
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.members import Member
from ostrov.tables.protocol.messages import LogEntry
from ostrov.tables.tasks import Tasks
from ostrov.tables.wire.parts import Pace

# In beats: a beat is the server's `bot_pace`, stretched by the table's own pace.
_STRETCH: dict[Pace, float] = {"slow": 2, "normal": 1, "fast": 0.35}
_BEATS_FOR_ANSWERS = 12
_BEATS_FOR_RIVAL_ANSWERS = 4
_RETRY_SECONDS = 1

# What a bot's move was chosen for: the latest move, and who sits where. Chat changes neither.
_Position = tuple[int, tuple[Member, ...]]


class Autoplay:
    def __init__(self, table: BotTable, runner: BotRunner, tasks: Tasks, beat_seconds: float) -> None:
        self._runner = runner
        self._table = table
        self._tasks = tasks
        self._beat_seconds = beat_seconds
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._moved_at = monotonic_ms()
        #: For how long after that the bots hold still.
        self._pause_beats = 1.0
        self._deadlines: dict[int, int] = {}

    def observe(self, entry: LogEntry) -> None:
        self._runner.observe(entry)
        state = self._table.state
        if state.current.move_seq == entry.seq and self._has_bots():
            self._moved_at, self._pause_beats = monotonic_ms(), beats_to_see(entry.events, state)
        self.wake()

    def wake(self) -> None:
        if self._task is not None:
            self._changed.set()
        elif self._may_play():
            self._task = self._tasks.spawn(self._play())

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
            self._set_deadlines({})

    def _has_bots(self) -> bool:
        return any([member.bot for member in self._table.state.members])  # noqa: C419 - asked after every move

    def _may_play(self) -> bool:
        table, state = self._table, self._table.state
        if not self._has_bots():
            return False
        if state.status != "playing" or state.current.paused_by is not None or not table.takes_commands:
            return False
        if state.runs_unattended:
            return True
        # Only a process with a viewer of its own drives the bots. With no person left, any viewer will do.
        is_watched = not table.room.attendance.connected.isdisjoint(state.people) or not state.people
        return is_watched and bool(table.room.audience)

    async def _play(self) -> None:
        try:
            while self._may_play():
                try:
                    await self._take_one_step()
                except StoreError:
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._task = None
            self._set_deadlines({})

    async def _take_one_step(self) -> None:
        """Play what the bots have to play in this position, or return when the table has changed."""
        position, state = self._position(), self._table.state
        deadlines = self._answer_deadlines()
        # Whoever practises is the only person at the table, and thinks at their own pace.
        is_patient = bool(deadlines) and state.current.practice is not None
        self._set_deadlines({} if is_patient else deadlines)
        bots = [seat for seat, member in enumerate(state.members) if member.bot]
        # A bot whose turn it is goes on only when the others' answers are in.
        leading = [
            seat for seat in bots if waiting_on(state.running_game()) == (seat,) == (state.current.active,)
        ]
        moves = await self._choose([seat for seat in bots if seat not in leading], position)
        last_deadline = max(self._deadlines.values(), default=0)
        if not (moves or is_patient or await self._interrupted(last_deadline, position)):
            moves = await self._choose(leading, position)
        if moves:
            await self._play_together(moves, position)
        while not moves and self._is_still(position):
            self._changed.clear()
            await self._changed.wait()

    async def _choose(self, seats: list[int], position: _Position) -> dict[int, Move]:
        chosen = {seat: await self._runner.choose(seat) for seat in seats if self._is_still(position)}
        return {seat: move for seat, move in chosen.items() if move is not None}

    async def _play_together(self, moves: dict[int, Move], position: _Position) -> None:
        """After one pause. Each move is an entry of its own, and anybody else's move drops the rest."""
        is_unseen = all(isinstance(move, AskSpecialBuild) for move in moves.values())
        due = 0 if is_unseen else self._moved_at + self._pause_beats * self._beat()

        def play(seat: int, move: Move, draft: Draft) -> None:
            nonlocal position
            if self._is_still(position):
                draft.play(seat, move, "bot")
                position = draft.state.current.move_seq, draft.state.members

        if not await self._interrupted(due, position):
            # What followed from one bot's move, such as a standing order's trade, may have outdated the next.
            with suppress(IllegalMove):
                for seat, move in moves.items():
                    await self._table.act(partial(play, seat, move))

    def _answer_deadlines(self) -> dict[int, int]:
        """Until when the active bot waits for people to answer each offer. A deadline never moves later."""
        state, connected = self._table.state, self._table.room.attendance.connected
        deadlines = {}
        for offer in state.running_game().offers:
            if offer.seat != state.current.active or not state.members[offer.seat].bot:
                continue
            silent = set(offer.to).difference(offer.accepted, offer.declined, offer.countered)
            members = [state.members[other] for other in silent]
            if any(not member.bot and member.id in connected for member in members):
                beats = _BEATS_FOR_RIVAL_ANSWERS if offer.accepted or offer.countered else _BEATS_FOR_ANSWERS
                due = self._moved_at + round(beats * self._beat())
                deadlines[offer.id] = min(due, self._deadlines.get(offer.id, due))
        return deadlines

    def _set_deadlines(self, deadlines: dict[int, int]) -> None:
        if deadlines != self._deadlines:
            self._deadlines = deadlines
            last = max(deadlines.values()) - monotonic_ms() + now_ms() if deadlines else None
            self._table.room.tell_offer_deadline(last)

    def _beat(self) -> float:
        return 1000 * self._beat_seconds * _STRETCH[self._table.state.settings.pace]

    def _position(self) -> _Position:
        return self._table.state.current.move_seq, self._table.state.members

    def _is_still(self, position: _Position) -> bool:
        return self._position() == position and self._may_play()

    async def _interrupted(self, until: float, position: _Position) -> bool:
        """Wait until then, unless somebody moves or the bots must stop first."""
        while self._is_still(position) and (wait := until - monotonic_ms()) > 0:
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(wait / 1000):
                    await self._changed.wait()
        return not self._is_still(position)
