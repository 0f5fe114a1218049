"""A browser's seats, kept in cookies, as Safari clears a site's other storage after a week without a visit.

These routes give a page its tokens back, and nothing else reads the cookies. Each seat has a cookie of its
own, so what one tab stores cannot overwrite another's.
"""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from pydantic import Field

from ostrov.tables.clocks import now_ms
from ostrov.tables.model.codes import read_code
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.wire.incoming import Incoming
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.edge.cookies import CookieJar, is_from_another_site
from ostrov.web.routes.openapi import CLIENT_ONLY
from ostrov.web.services import TheServices

router = APIRouter(prefix="/browser", tags=[CLIENT_ONLY])

# Every browser keeps 50 cookies for a site. These make a header of 3.5 KB, and nginx takes 8.
MOST_SEATS = 48
# nginx takes only 4 KB of an answer's headers.
_COOKIES_IN_AN_ANSWER = 16
_YEAR_SECONDS = 365 * 24 * 3600
_TOKEN = "[A-Za-z0-9_-]{1,32}"
_COOKIE = re.compile(rf"seat\.(\w+)\.\w+=({_TOKEN})\.([0-9]{{1,15}})", re.ASCII)

_Token = Annotated[str, Field(pattern=f"^{_TOKEN}$")]


class SeatsToRemember(Incoming):
    code: str
    # Each may push out another's cookie in the same answer.
    tokens: list[_Token] = Field(min_length=1, max_length=_COOKIES_IN_AN_ANSWER // 2)


class SeatsToForget(Incoming):
    """Without a `token`, every seat at that table."""

    code: str
    token: _Token | None = None


@dataclass(frozen=True, slots=True)
class RememberedTable:
    code: str
    tokens: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RememberedTables:
    """Tables, and each one's tokens, come in the order in which they were last remembered."""

    tables: tuple[RememberedTable, ...]


@dataclass(frozen=True, slots=True, order=True)
class _Seat:
    remembered_at: int
    code: str
    token: str

    @property
    def cookie_name(self) -> str:
        return f"seat.{self.code}.{hash_token(self.token)[:6]}"

    def keep(self, jar: CookieJar, response: Response) -> None:
        jar.put(response, self.cookie_name, f"{self.token}.{self.remembered_at}", _YEAR_SECONDS)


async def _jar(request: Request, services: TheServices) -> CookieJar:
    if is_from_another_site(request, services.settings):
        raise HTTPException(403, "Only this site's own page may ask for a browser's seats.")
    return CookieJar(request, f"{services.settings.prefix}/api/browser", "lax")


async def _seats(request: Request) -> list[_Seat]:
    """The oldest first. A cookie that these routes cannot have written is passed over."""
    seats = []
    for name, value in request.cookies.items():
        if found := _COOKIE.fullmatch(f"{name}={value}"):
            seat = _Seat(int(found[3]), read_code(found[1]) or "", found[2])
            if seat.cookie_name == name:
                seats.append(seat)
    return sorted(seats)


_Jar = Annotated[CookieJar, Depends(_jar)]
_Seats = Annotated[list[_Seat], Depends(_seats)]


@router.post("/recall", responses={307: {"description": "There are more cookies to renew."}})
@limits.READS
async def recall_seats(
    jar: _Jar, seats: _Seats, response: Response, renewed: Annotated[int, Query(ge=0)] = 0
) -> RememberedTables:
    """It renews every seat's cookie for a year. With many, that takes a redirect or two."""
    upto = renewed + _COOKIES_IN_AN_ANSWER
    for seat in seats[-MOST_SEATS:][renewed:upto]:
        seat.keep(jar, response)
    if upto < min(len(seats), MOST_SEATS):
        response.status_code, response.headers["Location"] = 307, f"?renewed={upto}"
        return RememberedTables(())
    tables: dict[str, tuple[str, ...]] = {}
    for seat in seats:
        tables[seat.code] = (*tables.pop(seat.code, ()), seat.token)
    return RememberedTables(tuple(RememberedTable(*table) for table in tables.items()))


@router.post("/remember", status_code=204)
@limits.CHANGES
async def remember_seats(body: SeatsToRemember, jar: _Jar, seats: _Seats, response: Response) -> None:
    """It adds to the table's other seats. Past 48 in all, those go that were remembered longest ago."""
    # Later than every other, whatever the clock has done.
    code, first = _code(body.code), max([now_ms(), *(seat.remembered_at + 1 for seat in seats)])
    new = [_Seat(first + n, code, token) for n, token in enumerate(dict.fromkeys(body.tokens))]
    others = [seat for seat in seats if seat.code != code or seat.token not in body.tokens]
    for seat in new:
        seat.keep(jar, response)
    for seat in (others + new)[:-MOST_SEATS][: _COOKIES_IN_AN_ANSWER - len(new)]:
        jar.remove(response, seat.cookie_name)


@router.post("/forget", status_code=204)
@limits.CHANGES
async def forget_seats(body: SeatsToForget, jar: _Jar, seats: _Seats, response: Response) -> None:
    code = _code(body.code)
    for seat in seats:
        if seat.code == code and body.token in (None, seat.token):
            jar.remove(response, seat.cookie_name)


def _code(typed: str) -> str:
    """No table is looked up, so these routes tell nothing of which codes or tokens are real."""
    if (code := read_code(typed)) is None:
        raise Refusal("malformed", "code: No table can have this code.")
    return code
