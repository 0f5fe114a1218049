"""Reading a table's past, its map, and records that people bring."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response

from ostrov.formats import Film, Story, map_file
from ostrov.tables.history import retelling
from ostrov.tables.history.reviews import ReviewProgress
from ostrov.tables.history.second_tries import SecondTry
from ostrov.tables.model.own_map import OWN_MAP
from ostrov.tables.protocol.messages import LogPage, MissedMoves
from ostrov.web.edge import limits
from ostrov.web.routes.files import FILE_BODY, Toml, json_response, saved_as, unpacking_response
from ostrov.web.routes.openapi import CLIENT_ONLY
from ostrov.web.services import TheRegistry
from ostrov.web.visits import AsHost, AsMember, Looking

router = APIRouter()

_GameNumber = Annotated[int, Path(description="Games are numbered from 1.")]


@router.get("/tables/{code}/log", response_model=LogPage)
@limits.READS
async def read_log(visit: Looking, registry: TheRegistry, before: Annotated[int, Query(ge=1)]) -> Response:
    return json_response(
        await registry.archive.log_before(visit.table.code, visit.table.state, before, visit.me.player)
    )


@router.get("/tables/{code}/map", response_class=Toml)
@limits.READS
async def download_map(visit: Looking, registry: TheRegistry) -> Response:
    """The board as it lies, as a file for a server's folder of maps."""
    plan = visit.table.state.plan
    own = visit.table.state.club.map
    source = (
        own.plan if own and plan.rules.map == OWN_MAP else registry.config.catalog().maps.get(plan.rules.map)
    )
    text = map_file(
        plan.board, "Laid map", (plan.min_seats, plan.max_seats), source.target if source else None
    )
    return Toml(text, headers=saved_as("laid-map.toml"))


@router.get("/tables/{code}/missed", response_model=MissedMoves, tags=[CLIENT_ONLY])
@limits.GAMES
async def read_missed_moves(
    visit: AsMember, registry: TheRegistry, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    table = visit.table
    return json_response(
        await registry.archive.missed_moves(
            table.code, table.state, visit.player, min(after, table.state.seq)
        )
    )


@router.get("/tables/{code}/games/{n}/record", response_model=dict[str, Any])
@limits.GAMES
async def read_record(visit: Looking, registry: TheRegistry, n: _GameNumber) -> Response:
    record = await registry.archive.finished_game(visit.table.code, visit.table.state, n, "record")
    return unpacking_response(record, saved_as(f"ostrov-game-{n}.json"))


@router.get("/tables/{code}/games/{n}/replay", response_model=Film, tags=[CLIENT_ONLY])
@limits.GAMES
async def read_replay(visit: Looking, registry: TheRegistry, n: _GameNumber) -> Response:
    return unpacking_response(
        await registry.archive.finished_game(visit.table.code, visit.table.state, n, "replay")
    )


@router.get("/tables/{code}/games/{n}/story", response_model=Story, tags=[CLIENT_ONLY])
@limits.GAMES
async def read_story(visit: Looking, registry: TheRegistry, n: _GameNumber) -> Response:
    return unpacking_response(
        await registry.archive.finished_game(visit.table.code, visit.table.state, n, "story")
    )


@router.get("/tables/{code}/games/{n}/review", response_model=ReviewProgress, tags=[CLIENT_ONLY])
@limits.READS
async def read_review(
    visit: Looking, registry: TheRegistry, n: _GameNumber, seat: int | None = None
) -> Response:
    """If it is not stored, the first request starts the work. Ask again until the review is there.

    The decisions of `seat` are judged before those of the others.
    """
    return json_response(await registry.archive.review(visit.table.code, visit.table.state, n, seat))


@router.get("/tables/{code}/second-try", response_model=SecondTry, tags=[CLIENT_ONLY])
@limits.GAMES
async def read_second_try(visit: AsHost, registry: TheRegistry) -> Response:
    """It goes by the hand of whoever made the table, so it is the host's alone."""
    return json_response(await registry.archive.second_try(visit.table.code, visit.table.state))


@router.post("/records/replay", response_model=Film, openapi_extra=FILE_BODY, tags=[CLIENT_ONLY])
@limits.IMPORTS
async def replay_file(request: Request, registry: TheRegistry) -> Response:
    name_length = registry.config.settings.max_name_length
    film = await registry.workers.imports.run(retelling.replay_file, await request.body(), name_length)
    return unpacking_response(film)
