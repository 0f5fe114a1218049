"""From a request to its table and to whoever is asking."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from ostrov.tables.decisions import routing
from ostrov.tables.model.codes import read_code
from ostrov.tables.model.state import SPECTATOR
from ostrov.tables.model.values import hash_token
from ostrov.tables.runtime.live_table import LiveTable
from ostrov.tables.wire.commands import Command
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
                table.state.identify(hash_token(token))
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

    async def send(self, command: Command) -> int:
        decide = partial(routing.decide, token_hash=self.token_hash, command=command)
        return await self.table.submit(decide, str(self.player), command.id)


async def _table(request: Request, code: str) -> LiveTable:
    return await find_table(request, code)


async def _seated(request: Request, code: str, token: Token) -> Visit:
    table = await find_table(request, code, token)
    if token is None:
        raise Refusal("not_seated")
    me = table.state.identify(hash_token(token))
    if me.player is None:
        raise Refusal("not_seated")
    return Visit(table, hash_token(token), me)


async def look(request: Request, code: str, token: Token) -> Visit:
    """To look takes no token, so a dead one counts as none. At a closed table, its ticket will do."""
    visit = Visit(await find_table(request, code, token), None, SPECTATOR)
    if token is not None:
        with suppress(Refusal):
            visit = Visit(visit.table, hash_token(token), visit.table.state.identify(hash_token(token)))
    if not visit.table.state.admits(token):
        raise Refusal("table_closed")
    return visit


TheTable = Annotated[LiveTable, Depends(_table)]
Seated = Annotated[Visit, Depends(_seated)]
Looking = Annotated[Visit, Depends(look)]
