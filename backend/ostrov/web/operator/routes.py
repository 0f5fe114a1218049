"""Signing in, the overview and the backups."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse

from ostrov import __version__
from ostrov.backups.disks import disks
from ostrov.store import StoreError
from ostrov.store.urls import is_postgres
from ostrov.web.edge import limits
from ostrov.web.operator import tables
from ostrov.web.operator.door import Form, OperatorRoute, Stopped, require_operator
from ostrov.web.operator.listing import list_tables
from ostrov.web.operator.pages import FOLDER, access_of, redirect, render, session_of
from ostrov.web.services import TheServices, services_of

router = APIRouter(prefix="/owner", route_class=OperatorRoute, include_in_schema=False)
_signed_in = [Depends(require_operator)]


@router.get("")
@limits.OPERATOR
async def overview(request: Request, services: TheServices, find: str = "", page: str = "") -> Response:
    if (session := session_of(request)).form_token is None:
        return render(request, "sign_in", why="in_doubt" if session.is_in_doubt else None)
    store, keeper = services.store, services.backups
    is_healthy, listing = await store.healthy(), None
    with suppress(StoreError):
        listing = await list_tables(store, find, page)
    return render(
        request,
        "overview",
        is_healthy=is_healthy and listing is not None,
        version=__version__,
        database="PostgreSQL" if is_postgres(services.settings.database_url) else "SQLite",
        disks=await asyncio.to_thread(disks, services.settings.database_url, keeper.folder),
        folder=keeper.folder,
        backup=await asyncio.to_thread(keeper.folder.latest, datetime.now(UTC)),
        failure=await asyncio.to_thread(keeper.failure),
        listing=listing,
    )


@router.get("/style.css")
@limits.OPERATOR
async def style() -> Response:
    return FileResponse(FOLDER / "style.css", media_type="text/css", headers={"Cache-Control": "no-cache"})


@router.post("/sign-in")
@limits.OPERATOR
async def sign_in(request: Request, form: Form) -> Response:
    access = access_of(request)
    if access.must_wait(request):
        raise Stopped(429, "too_many_guesses")
    if not access.is_password(request, form.get("password", "")):
        raise Stopped(403, "wrong_password")
    await access.begin_session(request, response := redirect(request))
    return response


@router.post("/sign-out", dependencies=_signed_in)
@limits.OPERATOR
async def sign_out(request: Request) -> Response:
    try:
        await access_of(request).end_every_session(request, response := redirect(request))
    except StoreError:
        raise Stopped(503, "not_signed_out") from None
    return response


@router.get("/backup", dependencies=_signed_in)
@limits.OPERATOR
async def download_backup(request: Request) -> Response:
    keeper = services_of(request).backups
    if (backup := await asyncio.to_thread(keeper.folder.latest, datetime.now(UTC))) is None:
        raise Stopped(404, "no_backup")
    return FileResponse(backup.path, media_type="application/octet-stream", filename=backup.path.name)


@router.post("/backup", dependencies=_signed_in)
@limits.OPERATOR
async def make_backup(request: Request) -> Response:
    """The overview shows how it went."""
    await services_of(request).backups.back_up("manual")
    return redirect(request)


router.include_router(tables.router, dependencies=_signed_in)
