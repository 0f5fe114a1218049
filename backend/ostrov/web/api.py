"""Everything under `/api`, and the registry of tables behind it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from ostrov.settings import Settings
from ostrov.store import Store
from ostrov.tables.runtime.registry import TableRegistry
from ostrov.tables.workers import Workers
from ostrov.web import (
    club_routes,
    game_routes,
    push_routes,
    seat_routes,
    socket,
    summaries,
    table_routes,
    workshop_routes,
)
from ostrov.web.bodies import ErrorBody

router = APIRouter(
    prefix="/api",
    responses={
        "4XX": {"model": ErrorBody, "description": "Refused"},
        "503": {"model": ErrorBody, "description": "Not now"},
    },
    generate_unique_id_function=lambda route: route.name,
)
router.include_router(table_routes.router)
router.include_router(seat_routes.router)
router.include_router(summaries.router)
router.include_router(game_routes.router)
router.include_router(club_routes.router)
router.include_router(push_routes.router)
router.include_router(workshop_routes.router)
router.include_router(socket.router)


@asynccontextmanager
async def running(app: FastAPI, settings: Settings, store: Store) -> AsyncIterator[None]:
    app.state.registry = registry = TableRegistry(store, settings, app.state.build)
    # Imports use their own queue, so they cannot delay a table's results.
    app.state.import_pool = import_pool = Workers(1, max_waiting=8)
    try:
        yield
    finally:
        import_pool.close()
        await registry.close()
