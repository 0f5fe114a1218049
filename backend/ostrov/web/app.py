"""Puts the server together: the store, the tables' routes, the built client, and the guards around them."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, NoReturn

from fastapi import FastAPI
from starlette.types import ASGIApp

from ostrov import __version__, resources
from ostrov.backups.keeper import BackupKeeper
from ostrov.backups.upgrading import open_store
from ostrov.settings import Settings
from ostrov.store import Store, StoreError
from ostrov.web import api
from ostrov.web.edge.addresses import AddressLimits
from ostrov.web.edge.admission import Admission
from ostrov.web.edge.errors import install_error_handlers
from ostrov.web.edge.guards import Answers, BodyLimits, WithoutPrefix
from ostrov.web.edge.operator_access import OperatorAccess
from ostrov.web.edge.seat_limits import SeatLimits
from ostrov.web.operator import pages as operator_pages
from ostrov.web.operator import routes as operator_routes
from ostrov.web.routes import health, openapi
from ostrov.web.routes.client import Client, build_id
from ostrov.web.socket import probe

log = logging.getLogger(__name__)

_DAY = 24 * 3600
_SWEEP_SECONDS = 3600


class _App(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        # Outside Starlette's own error handler, so that even a 500 has the headers.
        return WithoutPrefix(Answers(super().build_middleware_stack()), self.state.settings.prefix)

    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            self.openapi_schema = openapi.completed(super().openapi())
        return self.openapi_schema


def create_app(settings: Settings) -> FastAPI:
    app = _App(
        title="Ostrov",
        version=__version__,
        servers=[{"url": settings.prefix}] if settings.prefix else None,
        lifespan=_lifespan,
        separate_input_output_schemas=False,
        redirect_slashes=False,
        # FastAPI's pages of documentation would load scripts from another site. `openapi.py` has the route.
        openapi_url=None,
    )
    app.state.settings = settings
    app.state.addresses = AddressLimits(settings)
    app.state.seat_limits = SeatLimits(settings)
    app.state.openapi_json = None
    app.state.build = build_id(resources.CLIENT)
    app.add_middleware(BodyLimits, settings=settings)
    app.add_middleware(Admission, settings=settings)  # The last to be added is the first to run.
    install_error_handlers(app)
    app.include_router(api.router)
    app.include_router(health.router)
    app.include_router(probe.router)
    app.include_router(operator_routes.router)
    app.include_router(openapi.router)
    app.router.default = Client(resources.CLIENT, not_found=app.router.default)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    app.state.store = store = await open_store(settings)
    sweeper = asyncio.create_task(_erase_old_tables(store, settings.lobby_expiry_days * _DAY))
    try:
        app.state.owner = await OperatorAccess.open(settings, store)
        if app.state.owner is not None:
            operator_pages.prepare()
        async with api.running(app, settings, store):
            app.state.backups = backups = BackupKeeper(settings, store, app.state.registry.workers.backups)
            nights = asyncio.create_task(backups.each_night())
            log.info("serving", extra={"version": app.version, "build": app.state.build})
            try:
                yield
            finally:
                nights.cancel()
            log.info("stopping")
    finally:
        sweeper.cancel()
        await store.close()


async def _erase_old_tables(store: Store, idle_seconds: float) -> NoReturn:
    while True:
        with suppress(StoreError):
            if count := await store.expire_lobbies(idle_seconds):
                log.info("lobbies expired", extra={"count": count})
            if count := await store.erase_long_deleted():
                log.info("deleted tables were erased", extra={"count": count})
        await asyncio.sleep(min(_SWEEP_SECONDS, idle_seconds))
