"""The home page's list of a browser's tables."""

from dataclasses import replace

from fastapi import APIRouter, Request

from ostrov.engine import waiting_on
from ostrov.tables.clocks import now_ms
from ostrov.tables.features.claims import identify
from ostrov.tables.features.evenings import next_evening
from ostrov.tables.model.codes import read_code
from ostrov.tables.model.state import SPECTATOR, TableState
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.protocol.alerts import concerns
from ostrov.tables.runtime.registry import TableRegistry
from ostrov.tables.wire.parts import Me
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.routes import bodies
from ostrov.web.routes.openapi import CLIENT_ONLY
from ostrov.web.services import TheRegistry, services_of
from ostrov.web.visits import look

router = APIRouter()

# After any other refusal the table is still listed, as its seat may work again.
_LEFT_OUT = ("unknown_table", "bad_token", "table_closed", "too_many_wrong_codes")


@router.post("/summaries", tags=[CLIENT_ONLY])
@limits.SUMMARIES
async def summarise_tables(
    body: bodies.KnownTables, request: Request, registry: TheRegistry
) -> bodies.Summaries:
    """For the home page. It is a POST because tokens never go in a URL."""
    addresses = services_of(request).addresses
    existing = await registry.store.heads({code for known in body.tables if (code := read_code(known.code))})
    summaries = []
    for known in body.tables:
        code = read_code(known.code)
        if known.token is not None and code not in existing:
            continue
        await addresses.wait_to_summarise(request)
        try:
            summaries.append(await _summarise(request, registry, known))
        except Refusal as why:
            if why.code not in _LEFT_OUT:
                summaries.append(bodies.TableSummary(known.code, "playing", (), seated=True, your_turn=False))
    return bodies.Summaries(tuple(summaries))


async def _summarise(
    request: Request, registry: TableRegistry, known: bodies.KnownTable
) -> bodies.TableSummary:
    if known.token is None:
        return _summary(known.code, (await look(request, known.code, None)).table.state, SPECTATOR)
    # A wrong token is left out just as a wrong code is. So a code with a token is no guess, and is not
    # counted as one: old bookmarks lock nobody out.
    state = (await registry.table(read_code(known.code) or "")).state
    token_hash = hash_token(known.token)
    if state.former_holder(token_hash, now_ms()):
        if state.settings.closed:
            return bodies.TableSummary(known.code, state.status, (), False, False, displaced=True)
        return replace(_summary(known.code, state, SPECTATOR), displaced=True)
    me = identify(state, token_hash)
    if me.player is None and state.settings.closed:
        raise Refusal("table_closed")
    return _summary(known.code, state, me)


def _summary(code: str, state: TableState, me: Me) -> bodies.TableSummary:
    awaited, evening = waiting_on(state.running_game()) if state.is_in_play else (), next_evening(state)
    alerts = {} if me.player is None else concerns(state, me.player, now_ms())
    return bodies.TableSummary(
        code,
        state.status,
        tuple(member.name for member in state.staying),
        seated=me.player is not None,
        your_turn=me.seat in awaited,
        name=state.club.name,
        awaited=tuple(state.members[seat].name for seat in awaited),
        evening=evening.at if evening and evening.is_still_on(now_ms()) else None,
        alerts=tuple(alert.name for alert in alerts),
    )
