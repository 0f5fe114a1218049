"""What the routes of one process share, from its start to its stop."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from ostrov.backups.keeper import BackupKeeper
from ostrov.settings import Settings
from ostrov.store import Store
from ostrov.tables.runtime.registry import TableRegistry
from ostrov.web.edge.addresses import AddressLimits
from ostrov.web.edge.operator_access import OperatorAccess
from ostrov.web.edge.seat_limits import SeatLimits


@dataclass(frozen=True, slots=True)
class WebServices:
    settings: Settings
    store: Store
    registry: TableRegistry
    backups: BackupKeeper
    addresses: AddressLimits
    seat_limits: SeatLimits
    #: None while the operator's page is off.
    operator: OperatorAccess | None
    #: The id of the client's build.
    build: str
    openapi_json: Callable[[], asyncio.Task[str]]


def services_of(connection: HTTPConnection) -> WebServices:
    """The app's lifespan gives them to every request and socket."""
    services: WebServices = connection.scope["state"]["services"]
    return services


# FastAPI would send a plain function to a thread.
async def _services(connection: HTTPConnection) -> WebServices:
    return services_of(connection)


async def _registry(connection: HTTPConnection) -> TableRegistry:
    return services_of(connection).registry


TheServices = Annotated[WebServices, Depends(_services)]
TheRegistry = Annotated[TableRegistry, Depends(_registry)]
