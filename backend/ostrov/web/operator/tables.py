"""One table on the operator's page: a link for a lost seat, deleting it, and bringing it back."""

import logging
import time
from math import ceil
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from ostrov.store import TableGone, TableRow
from ostrov.store.links import OPERATORS_LINK_SECONDS
from ostrov.tables.model.codes import read_code
from ostrov.web.edge import limits
from ostrov.web.operator.door import Form, OperatorRoute, Stopped
from ostrov.web.operator.pages import redirect, render
from ostrov.web.routes.page import site_of
from ostrov.web.services import services_of

log = logging.getLogger(__name__)

router = APIRouter(prefix="/tables/{code}", route_class=OperatorRoute)


async def _row(request: Request, code: str) -> TableRow:
    row = await services_of(request).store.table(read_code(code) or "")
    if row is None:
        raise TableGone
    return row


Row = Annotated[TableRow, Depends(_row)]


@router.get("")
@limits.OPERATOR
async def show_table(request: Request, row: Row) -> Response:
    seats = await services_of(request).store.seats(row.code)
    days_left = row.kept_until and max(1, ceil((row.kept_until - time.time()) / 86400))
    return render(request, "table", row=row, seats=seats, days_left=days_left)


@router.post("/link")
@limits.OPERATOR
async def make_link(request: Request, row: Row, form: Form) -> Response:
    import segno

    store = services_of(request).store
    people = {seat.player: seat for seat in await store.seats(row.code) if not seat.is_bot}
    if (seat := people.get(form.get("player", ""))) is None:
        raise Stopped(404, "no_player")
    secret = await store.create_link(row.code, seat.player, OPERATORS_LINK_SECONDS, kind="operator")
    log.info("the operator made a link to a seat", extra={"table": row.code[:4]})
    link = f"{site_of(request)}/t/{row.code}#link={secret}"
    picture = segno.make_qr(link).svg_data_uri(dark="#103942", light="#fffdf7", border=3, omitsize=True)
    return render(request, "link", row=row, name=seat.name, link=link, picture=picture)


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
