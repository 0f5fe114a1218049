"""What the operator decides for a table. It goes straight into the journal, whether a server runs or not."""

import asyncio
import logging
from dataclasses import dataclass

from ostrov.formats import built_in
from ostrov.settings import Settings
from ostrov.store import LostRace, SeatRow, Store
from ostrov.store.links import OPERATORS_LINK_SECONDS
from ostrov.tables.clocks import now_ms
from ostrov.tables.features import roster
from ostrov.tables.model.attendance import Attendance
from ostrov.tables.model.config import ServerConfig
from ostrov.tables.model.draft import Draft
from ostrov.tables.model.state import OPERATOR, TableState
from ostrov.tables.protocol import journal
from ostrov.tables.runtime.writes import write_for
from ostrov.tables.wire.refusals import Refusal

log = logging.getLogger(__name__)

_ATTEMPTS = 20
LINK_IS_FINAL = (
    "works once, within a day. "
    "Opening it signs out the seat's other devices, and none can take the seat back."
)


@dataclass(frozen=True, slots=True)
class Candidate:
    """Somebody whom the operator can name as the host."""

    player: int
    #: A member's is that of their seat, which counts bots too. Those who have gone follow.
    number: int
    name: str
    is_host: bool
    #: They left or were removed, and being named brings them back.
    has_gone: bool


def candidates(state: TableState) -> list[Candidate]:
    gone = [each.member for each in state.club.departures if each.how != "merged"]
    return [
        Candidate(member.id, number, member.name, member.id == state.host, member.id not in state.roster)
        for number, member in enumerate((*state.everyone, *gone), 1)
        if number > len(state.everyone) or member.id in state.roster
    ]


async def link_to(store: Store, site: str, code: str, seat: SeatRow) -> str:
    """It cancels the seat's earlier links. Opening it leaves the seat no other device, and no way back."""
    secret = await store.create_link(code, seat.player, OPERATORS_LINK_SECONDS, kind="operator")
    return f"{site}/t/{code}#link={secret}"


async def read_table(store: Store, code: str) -> TableState:
    if not (entries := await store.load(code)):
        raise Refusal("unknown_table")
    try:
        return await asyncio.to_thread(journal.table_from, entries)
    except Exception:
        log.exception("a table's journal cannot be loaded", extra={"table": code[:4]})
        raise Refusal("broken_table") from None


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
