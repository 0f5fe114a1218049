"""From a request to its table and to whoever is asking."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from ostrov.tables.features.claims import identify
from ostrov.tables.model.acts import Act
from ostrov.tables.model.codes import read_code
from ostrov.tables.model.permissions import Need
from ostrov.tables.model.state import SPECTATOR
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.protocol import routing
from ostrov.tables.runtime.live_table import LiveTable
from ostrov.tables.runtime.registry import request_id
from ostrov.tables.wire.parts import Me
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.services import services_of

_BEARER = HTTPBearer(auto_error=False, scheme_name="seat", description="A seat's token.")


async def _token(credentials: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> str | None:
    return credentials.credentials if credentials else None


Token = Annotated[str | None, Depends(_token)]


async def find_table(connection: HTTPConnection, code: str, token: str | None = None) -> LiveTable:
    """A seat's token is no guess, so its holder is not locked out by others who share their address."""
    addresses = services_of(connection).addresses
    try:
        addresses.check_guesses(connection)
    except Refusal:
        if token is not None:
            with suppress(Refusal):
                table = await _open(connection, code)
                identify(table.state, hash_token(token))
                return table
        raise
    try:
        return await _open(connection, code)
    except Refusal as why:
        if why.code == "unknown_table":
            addresses.note_wrong_guess(connection, read_code(code) or code)
        raise


async def _open(connection: HTTPConnection, code: str) -> LiveTable:
    if (stored_as := read_code(code)) is None:
        raise Refusal("unknown_table")
    return await services_of(connection).registry.table(stored_as)


@dataclass(frozen=True, slots=True)
class Visit:
    table: LiveTable
    token_hash: str | None
    me: Me

    @property
    def player(self) -> int:
        if self.me.player is None:
            raise Refusal("not_seated")
        return self.me.player

    async def ask(self, act: Act) -> int:
        return await self.table.submit(routing.Request(act, self.token_hash), str(self.player), request_id())

    async def require_still(self, need: Need) -> None:
        """For work outside the journal: the token may have lost its seat, or its say, meanwhile."""
        await self.table.catch_up()
        routing.admit(self.table.state, self.table.room.attendance, self.token_hash, need)


async def anyones_table(request: Request, code: str) -> LiveTable:
    return await find_table(request, code)


@dataclass(frozen=True, slots=True)
class Needs:
    need: Need

    async def __call__(self, request: Request, code: str, token: Token) -> Visit:
        table, token_hash = await find_table(request, code, token), token and hash_token(token)
        routing.admit(table.state, table.room.attendance, token_hash, self.need)
        return Visit(table, token_hash, identify(table.state, token_hash))


async def look(request: Request, code: str, token: Token) -> Visit:
    """To look takes no token, so a dead one counts as none. At a closed table, its ticket will do."""
    visit = Visit(await find_table(request, code, token), None, SPECTATOR)
    if token is not None:
        with suppress(Refusal):
            visit = Visit(visit.table, hash_token(token), identify(visit.table.state, hash_token(token)))
    if not visit.table.state.admits(token):
        raise Refusal("table_closed")
    return visit


# A route comes by its table only through one of these, and so says what it needs.
TheTable = Annotated[LiveTable, Depends(anyones_table)]
Looking = Annotated[Visit, Depends(look)]
AsMember = Annotated[Visit, Depends(Needs("member"))]
AsStarter = Annotated[Visit, Depends(Needs("starter"))]
AsHost = Annotated[Visit, Depends(Needs("host"))]
