"""Everything under `/api`, and the registry of tables behind it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from ostrov.settings import Settings
from ostrov.store import Store
from ostrov.tables.runtime.registry import TableRegistry
from ostrov.web.routes import club, games, push, seats, summaries, tables, workshop
from ostrov.web.routes.bodies import ErrorBody
from ostrov.web.socket import conversation

router = APIRouter(
    prefix="/api",
    responses={
        "4XX": {"model": ErrorBody, "description": "Refused"},
        "503": {"model": ErrorBody, "description": "Not now"},
    },
    generate_unique_id_function=lambda route: route.name,
)
router.include_router(tables.router)
router.include_router(seats.router)
router.include_router(summaries.router)
router.include_router(games.router)
router.include_router(club.router)
router.include_router(push.router)
router.include_router(workshop.router)
router.include_router(conversation.router)


@asynccontextmanager
async def running(app: FastAPI, settings: Settings, store: Store) -> AsyncIterator[None]:
    app.state.registry = registry = TableRegistry(store, settings, app.state.build)
    try:
        yield
    finally:
        await registry.close()
