"""The socket by which `ostrov doctor` learns whether an address leads to its own server."""

import asyncio
import time
from contextlib import suppress
from dataclasses import asdict

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ostrov import __version__
from ostrov.settings import Settings
from ostrov.store import StoreError
from ostrov.web.edge import limits
from ostrov.web.services import TheServices
from ostrov.web.socket.sighting import PATH, Sighting

router = APIRouter()


@router.websocket(PATH)
@limits.PROBES
async def probe(websocket: WebSocket, services: TheServices) -> None:
    """Whoever sends a secret that is in the database gets a `Sighting`. Anyone else gets `null`."""
    settings = services.settings
    # A send raises RuntimeError once the peer has gone.
    with suppress(WebSocketDisconnect, RuntimeError):
        await websocket.accept()
        with suppress(TimeoutError, StoreError):
            message = await asyncio.wait_for(websocket.receive(), settings.hello_seconds)
            is_known = await services.store.has_challenge(message.get("text") or "")
            await websocket.send_json(asdict(_sighting(websocket, settings)) if is_known else None)
        await websocket.close()


def _sighting(websocket: WebSocket, settings: Settings) -> Sighting:
    address = websocket.client.host if websocket.client else ""
    forwarded_for = ",".join(websocket.headers.getlist("x-forwarded-for"))
    return Sighting(__version__, time.time(), settings.public_url, address, forwarded_for)
