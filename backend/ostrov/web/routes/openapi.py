"""The OpenAPI document: its route, and what it says beyond the routes themselves."""

import asyncio
from typing import Any

from fastapi import APIRouter, Response
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from ostrov.engine import Event, LegalMove, Move
from ostrov.tables.protocol.messages import NEWS, LogEvent, ServerMessage, TableView
from ostrov.tables.protocol.routing import COMMANDS, ClientMessage
from ostrov.tables.protocol.unions import union
from ostrov.web.edge import limits
from ostrov.web.services import TheServices

router = APIRouter()

# The tag of a route that serves the bundled client, and may change along with it.
CLIENT_ONLY = "client only"

# OpenAPI cannot describe a socket, so its messages join the components under these names.
_SOCKET_TYPES: dict[str, Any] = {
    "ClientMessage": ClientMessage,
    "ServerMessage": ServerMessage,
    "Command": union(COMMANDS),
    "TableView": TableView,
    "Move": Move,
    "LegalMove": LegalMove,
    "GameEvent": Event,
    "News": union(NEWS),
    "LogEvent": LogEvent,
}


@router.api_route("/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
@limits.SCHEMA
async def read_document(services: TheServices) -> Response:
    return Response(await asyncio.shield(services.openapi_json()), media_type="application/json")


class _WithoutNullDefaults(GenerateJsonSchema):
    """As in FastAPI's own schemas, a field that defaults to null is simply optional."""

    def default_schema(self, schema: Any) -> dict[str, Any]:
        described = super().default_schema(schema)
        return {key: value for key, value in described.items() if (key, value) != ("default", None)}


def completed(openapi: dict[str, Any]) -> dict[str, Any]:
    for operations in openapi["paths"].values():
        # FastAPI has no way to say that a token is welcome but not needed, as it is for looking.
        operations.get("get", {}).get("security", []).append({})
    named, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(kind)) for name, kind in _SOCKET_TYPES.items()],
        ref_template="#/components/schemas/{model}",
        schema_generator=_WithoutNullDefaults,
    )
    schemas = openapi["components"]["schemas"] | shared["$defs"]
    schemas |= {name: schema for (name, _), schema in named.items()}
    openapi["components"]["schemas"] = dict(sorted(schemas.items()))
    return openapi
