"""The routes under `/api`."""

from fastapi import APIRouter

from ostrov.web.routes import browser, club, games, push, seats, summaries, tables, workshop
from ostrov.web.routes.bodies import ErrorBody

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
router.include_router(browser.router)
router.include_router(games.router)
router.include_router(club.router)
router.include_router(push.router)
router.include_router(workshop.router)
