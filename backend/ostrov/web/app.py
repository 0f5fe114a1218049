"""Puts the server together: the store, the tables' routes, the built client, and the guards around them."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache, partial
from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp

from ostrov import __version__, resources
from ostrov.backups.keeper import BackupKeeper
from ostrov.backups.upgrading import open_store
from ostrov.settings import Settings
from ostrov.tables.runtime.expiry import sweep_hourly
from ostrov.tables.runtime.registry import TableRegistry
from ostrov.web.edge import limits
from ostrov.web.edge.addresses import AddressLimits
from ostrov.web.edge.admission import Admission
from ostrov.web.edge.errors import install_error_handlers
from ostrov.web.edge.guards import Answers, BodyLimits, WithoutPrefix
from ostrov.web.edge.operator_access import OperatorAccess
from ostrov.web.edge.seat_limits import SeatLimits
from ostrov.web.operator import pages as operator_pages
from ostrov.web.operator import routes as operator_routes
from ostrov.web.routes import api, client, health, openapi
from ostrov.web.services import WebServices
from ostrov.web.socket import conversation, probe
from ostrov.web.wakefulness import kept_awake
from ostrov.web.warming import warm_up

log = logging.getLogger(__name__)

_DAY = 24 * 3600


class _App(FastAPI):
    prefix = ""

    def build_middleware_stack(self) -> ASGIApp:
        # Outside Starlette's own error handler, so that even a 500 has the headers.
        return WithoutPrefix(Answers(super().build_middleware_stack()), self.prefix)

    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            self.openapi_schema = openapi.completed(super().openapi())
        return self.openapi_schema


def create_app(settings: Settings) -> FastAPI:
    warm_up()
    app = _App(
        title="Ostrov",
        version=__version__,
        servers=[{"url": settings.prefix}] if settings.prefix else None,
        lifespan=partial(_lifespan, settings),
        separate_input_output_schemas=False,
        redirect_slashes=False,
        # FastAPI's pages of documentation would load scripts from another site. `openapi.py` has the route.
        openapi_url=None,
    )
    app.prefix = settings.prefix
    for part in (api, conversation, health, probe, operator_routes, openapi, client):
        # `include_router` would work out every route's schemas once more, which takes most of a second.
        app.router.routes.extend(part.router.routes)
    app.router.default = client.or_the_page(app.router.default)
    install_error_handlers(app)
    app.add_middleware(BodyLimits, settings=settings)
    # The last to be added is the first to run.
    app.add_middleware(Admission, settings=settings, limit_of=limits.finder(app.routes))
    return app


@asynccontextmanager
async def _lifespan(settings: Settings, app: FastAPI) -> AsyncIterator[dict[str, WebServices]]:
    async with AsyncExitStack() as running:
        store = await open_store(settings)
        running.push_async_callback(store.close)
        if settings.share and settings.public_url:
            await store.sharing.begin(settings.public_url)
        operator = None
        if settings.owner_password is not None:
            operator = OperatorAccess(settings, settings.owner_password.get_secret_value(), store)
            operator_pages.prepare()
        build = client.build_id(resources.CLIENT)
        await store.downtime.since_last_pulse()
        registry = TableRegistry(store, settings, build)
        running.push_async_callback(registry.close)
        running.enter_context(kept_awake(registry.is_played_on))
        backups = BackupKeeper(settings, store, registry.workers.backups)
        for chore in (backups.each_night(), sweep_hourly(store, settings.lobby_expiry_days * _DAY)):
            running.callback(asyncio.create_task(chore).cancel)
        services = WebServices(
            settings,
            store,
            registry,
            backups,
            AddressLimits(settings),
            SeatLimits(settings),
            operator,
            build,
            # It takes half a second, so it is made on request, once, and off the event loop.
            cache(lambda: asyncio.create_task(asyncio.to_thread(lambda: json.dumps(app.openapi())))),
        )
        log.info("serving", extra={"version": app.version, "build": build})
        yield {"services": services}
        log.info("stopping")
