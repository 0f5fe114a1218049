"""The tables that are timed, at which people place a settlement and take it back, over and over."""

import asyncio
import time
from itertools import count, cycle, islice

from msgspec import json

from benchmarks.load.games import Script, Table, bots_play
from benchmarks.load.sockets import Party, seat_parties
from ostrov import engine
from ostrov.formats import dump_move
from ostrov.store import Store

_TABLES = 4
# Within the default limits of a seat and of an address.
_EVERY_SECONDS = 0.05


class Bystanders:
    def __init__(self, parties: list[Party], seats_and_moves: list[tuple[int, engine.Move]]) -> None:
        self._parties = parties
        self._commands = [
            zip(count(), cycle([(seat, move), (seat, engine.Undo())])) for seat, move in seats_and_moves
        ]

    @classmethod
    async def seat(cls, port: int, database_url: str) -> "Bystanders":
        tables = [Table() for _ in range(_TABLES)]
        store = await Store.open(database_url, serving=False)
        for table in tables:
            while table.state.running_game().step != "setup_settlement":
                table.play(bots_play(table.state), 1)
            await table.store(store)
        await store.close()
        parties = await seat_parties([port], [Script(table.code, []) for table in tables])
        return cls(parties, [next(bots_play(table.state)) for table in tables])

    async def play(self, seconds: float) -> list[float]:
        """For each move, the milliseconds from when it was due to the last viewer's update."""
        for party, commands in zip(self._parties, self._commands, strict=True):
            party.seconds = []
            party.script.commands = [
                (seat, json.encode({"type": "move", "id": str(n), "move": dump_move(move)}))
                for n, (seat, move) in islice(commands, round(seconds / _EVERY_SECONDS))
            ]
        start, spread = time.perf_counter(), _EVERY_SECONDS / _TABLES
        await asyncio.gather(
            *(party.play(None, start + n * spread, _EVERY_SECONDS) for n, party in enumerate(self._parties))
        )
        return [1000 * each for party in self._parties for each in party.seconds]
