"""What the operator decides for a table. It goes straight into the journal, whether a server runs or not."""

import asyncio

from ostrov.formats import built_in
from ostrov.settings import Settings
from ostrov.store import LostRace, Store
from ostrov.tables.clocks import now_ms
from ostrov.tables.features import roster
from ostrov.tables.model.attendance import Attendance
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.state import OPERATOR, TableState
from ostrov.tables.protocol import journal
from ostrov.tables.runtime.writes import write_for
from ostrov.tables.wire.refusals import Refusal

_ATTEMPTS = 20


async def read_table(store: Store, code: str) -> TableState:
    if not (entries := await store.load(code)):
        raise Refusal("unknown_table")
    return await asyncio.to_thread(journal.table_from, entries)


async def name_host(store: Store, settings: Settings, code: str, player: int) -> None:
    state = await read_table(store, code)
    for _attempt in range(_ATTEMPTS):
        draft = Draft(state, now_ms(), Attendance(settings, known_since=0), ServerConfig(settings, built_in))
        roster.name_host(draft, player)
        try:
            return await store.append(write_for(code, state, draft, OPERATOR, None))
        except LostRace:
            list(journal.replay(state, await store.read_after(code, state.seq)))
    raise Refusal("too_fast", "The table is busy. Try again.")
