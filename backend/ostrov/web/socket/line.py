"""The writing end of a socket. A table never waits for a reader, so its messages wait in a bounded queue."""

import asyncio
import logging
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket

from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge.errors import GONE, say_bye

log = logging.getLogger(__name__)

# Counted beyond what the server's and the operating system's own buffers have taken.
_MAX_UNSENT_BYTES = 1 << 20


class SocketLine:
    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._loop = asyncio.get_running_loop()
        self._work_came: asyncio.Future[None] | None = None
        #: Why the server is ending the socket, or None if its reader fell too far behind to be told.
        self.ended: asyncio.Future[Refusal | None] = self._loop.create_future()

    def send(self, text: bytes) -> None:
        if self.ended.done():
            return
        if self._unsent_bytes > _MAX_UNSENT_BYTES:
            log.info("a socket that does not read was cut off")
            self.ended.set_result(None)
            return
        self._unsent.append(text)
        self._unsent_bytes += len(text)
        self._wake_writer()

    def hang_up(self, why: Refusal) -> None:
        if not self.ended.done():
            self.ended.set_result(why)
            self._wake_writer()

    async def write(self) -> None:
        """Send what is queued, and after `hang_up` the goodbye. Returns when the socket is closed."""
        with suppress(*GONE):
            while self._unsent or not self.ended.done():
                if self._unsent:
                    text = self._unsent.popleft()
                    self._unsent_bytes -= len(text)
                    await self._websocket.send({"type": "websocket.send", "text": text.decode()})
                else:
                    self._work_came = self._loop.create_future()
                    await self._work_came
            if why := self.ended.result():
                await say_bye(self._websocket, why)

    def _wake_writer(self) -> None:
        if self._work_came is not None and not self._work_came.done():
            self._work_came.set_result(None)
