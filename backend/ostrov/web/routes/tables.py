"""Making a table, reading it, starting it and deleting it."""

import asyncio
import hmac
from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from ostrov.formats import OPTION_INFO
from ostrov.store import StoreError
from ostrov.tables.features import guide, planning, playing_on, seating
from ostrov.tables.features.games import Start
from ostrov.tables.features.seating import AddBot
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.runtime.registry import request_id
from ostrov.tables.viewers.views import club_view
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.routes import bodies
from ostrov.web.routes.attempts import TheAttempt
from ostrov.web.routes.openapi import CLIENT_ONLY
from ostrov.web.services import TheRegistry, TheServices, WebServices, services_of
from ostrov.web.visits import AsHost, AsStarter, Looking

router = APIRouter()

_GLANCE_SECONDS = 1


@router.get("/server", tags=[CLIENT_ONLY])
@limits.READS
async def describe_server(services: TheServices) -> bodies.ServerInfo:
    settings, catalog, password = services.settings, services.registry.config.catalog(), None
    # Pages need the rest while the database is down, and nobody makes a table then.
    with suppress(StoreError, TimeoutError):
        async with asyncio.timeout(_GLANCE_SECONDS):
            password = await _create_password(services)
    return bodies.ServerInfo(
        password=password is not None,
        max_name=settings.max_name_length,
        max_chat=settings.max_chat_length,
        max_record_bytes=settings.max_record_bytes,
        maps=tuple(
            bodies.MapInfo(each.name, each.title, each.min_seats, each.max_seats)
            for each in catalog.maps.values()
        ),
        presets=tuple(bodies.PresetInfo(each.name, each.title) for each in catalog.presets.values()),
        options=OPTION_INFO,
        problems=tuple(bodies.SeedProblem(each.file, each.message) for each in catalog.problems),
    )


async def _create_password(services: WebServices) -> str | None:
    """Under Compose, a server with an open port stands beside the one that a tunnel leads to."""
    own = services.settings.create_password
    return await services.store.sharing.neighbours_password() if own is None else own.get_secret_value()


async def _admit_new_table(request: Request, given: str | None) -> None:
    addresses = services_of(request).addresses
    if (password := await _create_password(services_of(request))) is not None:
        addresses.check_guesses(request)
        # It is pasted from a terminal or a chat, often with a space.
        if not hmac.compare_digest(hash_token((given or "").strip()), hash_token(password.strip())):
            addresses.note_wrong_guess(request, given or "")
            raise Refusal("wrong_password")
    addresses.admit_new_table(request)


@router.post("/tables", status_code=201)
@limits.CHANGES
async def create_table(
    body: bodies.NewTable, request: Request, attempt: TheAttempt, registry: TheRegistry
) -> bodies.CreatedTable:
    await _admit_new_table(request, body.password)
    plan = await registry.make_plan(body.rules or {}, body.rules_title)
    sit = partial(seating.join, name=body.name, token_hash=attempt.token_hash)
    await registry.open_table(attempt.code, attempt.id, plan, sit)
    return bodies.CreatedTable(attempt.code, attempt.token)


@router.post("/guided-games", status_code=201, tags=[CLIENT_ONLY])
@limits.PRACTICE
async def start_guided_game(
    body: bodies.NewGuidedGame, request: Request, attempt: TheAttempt, registry: TheRegistry
) -> bodies.CreatedTable:
    await _admit_new_table(request, body.password)
    sit = partial(seating.join, name=body.name, token_hash=attempt.token_hash)
    await registry.open_table(attempt.code, attempt.id, guide.plan(), sit, guide.start)
    return bodies.CreatedTable(attempt.code, attempt.token)


@router.post("/tables/{code}/games/{n}/play-on", status_code=201, tags=[CLIENT_ONLY])
@limits.PRACTICE
async def play_on(
    body: bodies.NewPlayedOnGame,
    request: Request,
    visit: Looking,
    attempt: TheAttempt,
    registry: TheRegistry,
    n: int,
) -> bodies.CreatedTable:
    """A new table, at which a finished game goes on from one of its moves."""
    await _admit_new_table(request, body.password)
    source, moves = await registry.archive.beginning(visit.table.code, visit.table.state, n, body.moves)
    if body.seat >= len(source.members):
        raise Refusal("unknown_player")
    mistake = await registry.archive.reviews.mistake(visit.table.code, n, body.seat, body.moves)
    steps = playing_on.steps(source, moves, body.seat, attempt.token_hash, mistake)
    await registry.open_table(attempt.code, attempt.id, source.plan, *steps)
    return bodies.CreatedTable(attempt.code, attempt.token)


@router.get("/tables/{code}")
@limits.READS
async def read_lobby(visit: Looking) -> bodies.Lobby:
    state = visit.table.state
    return bodies.Lobby(
        code=visit.table.code,
        seq=state.seq,
        status=state.status,
        game=state.current.number,
        seats=tuple(member.occupant for member in state.members),
        open_seats=state.open_seats,
        host=state.host,
        setup=state.plan.setup,
        rules=state.plan.rules,
        board=state.plan.board,
        settings=state.settings,
        club=club_view(state),
    )


@router.get("/tables/{code}/length", tags=[CLIENT_ONLY])
@limits.READS
async def foresee_length(
    visit: Looking,
    registry: TheRegistry,
    map: Annotated[str, Query(max_length=100)],
    seats: Annotated[int, Query(ge=2, le=6)],
    target: int | None = None,
) -> bodies.Foreseen:
    """How long a game on that map should take. Without a `target`, it is the one that goes with the map."""
    rules, length = planning.foresee(
        visit.table.state, registry.config, {"map": map, "target": target}, seats
    )
    return bodies.Foreseen(rules.target, length.minutes)


@router.delete("/tables/{code}", status_code=204)
@limits.CHANGES
async def delete_table(visit: AsHost, registry: TheRegistry) -> None:
    await registry.delete(visit.table.code)


@router.post("/tables/{code}/bots", status_code=201)
@limits.CHANGES
async def add_bot(body: bodies.NewBot, visit: AsStarter) -> bodies.Stored:
    return bodies.Stored(await visit.ask(AddBot(type="add_bot", id=request_id(), level=body.level)))


@router.post("/tables/{code}/start")
@limits.CHANGES
async def start_game(visit: AsStarter) -> bodies.Stored:
    return bodies.Stored(await visit.ask(Start(type="start", id=request_id())))
