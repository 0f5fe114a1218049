"""What the bots need of a live table."""

import asyncio
from typing import Protocol

from ostrov.tables.model.draft import Decision
from ostrov.tables.model.state import TableState
from ostrov.tables.viewers.room import Room
from ostrov.tables.wire.refusals import Refusal


class BotTable(Protocol):
    code: str
    state: TableState
    room: Room
    queue: asyncio.Lock

    @property
    def takes_commands(self) -> bool: ...

    async def act(self, decide: Decision) -> None: ...

    def close(self, why: Refusal) -> None: ...
