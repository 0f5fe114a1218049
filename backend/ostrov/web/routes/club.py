"""A table's standings and seasons, and the calendar file of its next evening."""

import csv
import hashlib
import io
from datetime import UTC, datetime, timedelta
from typing import Annotated

import icalendar
from babel.numbers import get_decimal_symbol
from fastapi import APIRouter, Query, Request, Response
from msgspec import json

from ostrov.tables.features.evenings import NO_EVENING, next_evening
from ostrov.tables.features.seasons import Basis, CloseSeason
from ostrov.tables.history.form import Form
from ostrov.tables.wire.refusals import Refusal
from ostrov.tables.wire.results import Standings
from ostrov.web.edge import limits
from ostrov.web.routes import bodies
from ostrov.web.routes.files import json_response, saved_as
from ostrov.web.routes.openapi import CLIENT_ONLY
from ostrov.web.routes.page import site_of
from ostrov.web.services import TheRegistry
from ostrov.web.visits import AsHost, AsMember, Looking
from ostrov.words import Language, Words

router = APIRouter(prefix="/tables/{code}")

_Season = Annotated[int | None, Query(description="Seasons are numbered from 1. Without it, all time.")]
_COLUMNS = ("name", "bot", "played", "won", "average_points", "rating", "streak", "best_streak")
_EVENING = timedelta(hours=3)


class _Csv(Response):
    media_type = "text/csv"


class _Calendar(Response):
    media_type = "text/calendar"


@router.get("/standings", response_model=Standings)
@limits.READS
async def read_standings(visit: Looking, registry: TheRegistry, season: _Season = None) -> Response:
    return json_response(
        await registry.archive.standings(visit.table.code, Basis.of(visit.table.state), season)
    )


@router.get("/form", response_model=Form, tags=[CLIENT_ONLY])
@limits.GAMES
async def read_form(visit: AsMember, registry: TheRegistry, season: _Season = None) -> Response:
    """The asker's own, and nobody else's."""
    return json_response(
        await registry.archive.form(visit.table.code, visit.table.state, visit.player, season)
    )


@router.get("/standings.csv", response_class=_Csv)
@limits.GAMES
async def download_standings(
    visit: Looking, registry: TheRegistry, season: _Season = None, language: Language = "en"
) -> Response:
    counted = await registry.archive.standings(visit.table.code, Basis.of(visit.table.state), season)
    text, say, point = io.StringIO(), Words(language), get_decimal_symbol(language)

    def cell(value: object) -> object:
        if isinstance(value, float):
            return str(value).replace(".", point)
        return _as_text(value) if isinstance(value, str) else value

    # Where the comma marks decimals, Excel splits at semicolons.
    writer = csv.writer(text, delimiter=";" if point == "," else ",")
    writer.writerow(say(f"csv.{column}") for column in _COLUMNS)
    writer.writerows([cell(row[column]) for column in _COLUMNS] for row in json.decode(counted)["players"])
    # Without the byte order mark, Excel would spoil the diacritics.
    return _Csv(text.getvalue().encode("utf-8-sig"), headers=saved_as("ostrov-standings.csv"))


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula. Some split cells at a semicolon too."""
    return ";".join(
        f"'{cell}" if cell.lstrip(' "').startswith(tuple("=+-@")) else cell for cell in name.split(";")
    )


@router.post("/seasons", status_code=201)
@limits.CHANGES
async def close_season(visit: AsHost, registry: TheRegistry) -> bodies.Stored:
    """Close the open season, and name its champion."""
    basis = Basis.of(visit.table.state)
    counted = await registry.archive.standings(visit.table.code, basis, basis.ledger.season)
    return bodies.Stored(await visit.ask(CloseSeason(basis, json.decode(counted, type=Standings))))


@router.get("/evening.ics", response_class=_Calendar)
@limits.GAMES
async def download_evening(visit: Looking, request: Request) -> Response:
    code, state = visit.table.code, visit.table.state
    if (evening := next_evening(state)) is None:
        raise Refusal(NO_EVENING)
    start, link = datetime.fromtimestamp(evening.at // 1000, UTC), f"{site_of(request)}/t/{code}"
    event = icalendar.Event.new(
        uid=hashlib.sha256(f"{code} {evening.first_at or evening.at}".encode()).hexdigest()[:32],
        summary=f"Ostrov: {state.club.name}" if state.club.name else "Ostrov",
        sequence=evening.moves,
        description=link,
        start=start,
        end=start + _EVENING,
    )
    calendar = icalendar.Calendar.new(prodid="-//Ostrov//Evenings//EN", subcomponents=[event])
    return _Calendar(calendar.to_ical(), headers=saved_as("ostrov-evening.ics"))
