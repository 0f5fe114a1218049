"""One table on the operator's page: links to its seats, its host, deleting it, and bringing it back."""

import asyncio
import logging
import time
from contextlib import suppress
from math import ceil
from typing import Annotated, NamedTuple
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Request, Response

from ostrov.loopback import is_loopback
from ostrov.store import SeatRow, TableGone, TableRow
from ostrov.tables.model.codes import read_code
from ostrov.tables.runtime import operating
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.operator.door import Form, OperatorRoute, Stopped
from ostrov.web.operator.pages import redirect, render
from ostrov.web.routes.page import site_of
from ostrov.web.services import services_of

log = logging.getLogger(__name__)

router = APIRouter(prefix="/tables/{code}", route_class=OperatorRoute)

_NOT_NAMED = {
    "unknown_table": "no_table",
    "unknown_player": "no_player",
    "roster_full": "roster_full",
    "broken_table": "broken_table",
}


class Invitation(NamedTuple):
    name: str
    link: str
    picture: str

    @property
    def is_local(self) -> bool:
        return is_loopback(urlsplit(self.link).hostname or "")


async def _row(request: Request, code: str) -> TableRow:
    row = await services_of(request).store.table(read_code(code) or "")
    if row is None:
        raise TableGone
    return row


Row = Annotated[TableRow, Depends(_row)]


@router.get("")
@limits.OPERATOR
async def show_table(request: Request, row: Row) -> Response:
    people, is_confirmed = None, True
    # A deleted table has no people to show, and a broken one must still have its page.
    with suppress(Refusal):
        state = await operating.read_table(services_of(request).store, row.code)
        people, is_confirmed = operating.candidates(state), state.is_full_host(state.host)
    days_left = row.kept_until and max(1, ceil((row.kept_until - time.time()) / 86400))
    return render(request, "table", row=row, people=people, is_confirmed=is_confirmed, days_left=days_left)


@router.post("/link")
@limits.OPERATOR
async def make_link(request: Request, row: Row, form: Form) -> Response:
    seats = [seat for seat in await _people(request, row) if seat.player == form.get("player")]
    (invitation,) = await _invite(request, row, seats)
    return render(request, "link", row=row, invitation=invitation)


@router.post("/links")
@limits.OPERATOR
async def make_links(request: Request, row: Row) -> Response:
    return render(
        request, "links", row=row, invitations=await _invite(request, row, await _people(request, row))
    )


async def _people(request: Request, row: TableRow) -> list[SeatRow]:
    return [seat for seat in await services_of(request).store.seats(row.code) if not seat.is_bot]


async def _invite(request: Request, row: TableRow, seats: list[SeatRow]) -> list[Invitation]:
    if not seats:
        raise Stopped(404, "no_player")
    store, site = services_of(request).store, site_of(request)
    links = [(seat.name, await operating.link_to(store, site, row.code, seat)) for seat in seats]
    log.info("the operator made links to seats", extra={"table": row.code[:4], "count": len(links)})
    return await asyncio.to_thread(lambda: [Invitation(name, link, _qr_code(link)) for name, link in links])


def _qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link).svg_data_uri(dark="#103942", light="#fffdf7", border=3, omitsize=True)


@router.post("/host")
@limits.OPERATOR
async def name_host(request: Request, row: Row, form: Form) -> Response:
    services, player = services_of(request), form.get("player", "")
    if not (player.isascii() and player.isdecimal()):
        raise Stopped(404, "no_player")
    try:
        await operating.name_host(services.store, services.settings, row.code, int(player))
    except Refusal as refusal:
        raise Stopped(refusal.status, _NOT_NAMED.get(refusal.code, "try_again")) from None
    services.registry.look_at(row.code)
    log.info("the operator named a host", extra={"table": row.code[:4]})
    return redirect(request, f"/tables/{row.code}")


@router.post("/delete")
@limits.OPERATOR
async def delete_table(request: Request, row: Row) -> Response:
    await services_of(request).registry.delete(row.code)
    log.info("the operator deleted a table", extra={"table": row.code[:4]})
    return redirect(request, f"/tables/{row.code}")


@router.post("/restore")
@limits.OPERATOR
async def restore_table(request: Request, row: Row) -> Response:
    await services_of(request).store.restore_table(row.code)
    log.info("the operator brought back a table", extra={"table": row.code[:4]})
    return redirect(request, f"/tables/{row.code}")
